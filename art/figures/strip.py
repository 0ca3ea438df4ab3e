"""A screen-sized backdrop layer on which everything wraps from the right edge to the left."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PIL import Image

from canvas import dither, noise
from figures.clay import Field, Mask, Tones

WIDTH, HEIGHT = 480, 270
Colour = tuple[int, ...]

Y, X = np.indices((HEIGHT, WIDTH)).astype(np.float64)
_DITHER = np.tile([[dither(x, y) for x in range(4)] for y in range(4)], (68, 120))[:HEIGHT]


def grain(cell_x: int, cell_y: float, seed: int) -> Field:
    """Smooth noise from 0 to 1. `cell_x` must divide the width."""
    columns = WIDTH // cell_x
    rows = range(int(HEIGHT / cell_y) + 2)
    grid = np.array([[noise(x % columns, y, seed) for x in range(columns + 1)] for y in rows])
    (u, left), (v, top) = np.modf(X / cell_x), np.modf(Y / cell_y)
    i, j = left.astype(int), top.astype(int)
    u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
    upper = grid[j, i] * (1 - u) + grid[j, i + 1] * u
    lower = grid[j + 1, i] * (1 - u) + grid[j + 1, i + 1] * u
    out: Field = upper * (1 - v) + lower * v
    return out


def skyline(level: float, swell: float, cell: int, seed: int) -> Field:
    """The height of a rolling line at each column."""
    line = grain(cell, HEIGHT, seed)[0] + grain(cell // 4, HEIGHT, seed + 1)[0] * 0.16
    out: Field = level + (line - 0.58) * swell
    return out


def across(centre: float, period: int = WIDTH) -> Field:
    """The signed distance to the nearest repeat of a column."""
    return (X - centre + period / 2) % period - period / 2


def scatter(count: int, top: float, bottom: float, seed: int) -> list[tuple[int, int]]:
    """Evenly spread places, from the top down."""
    places = [
        (
            int((index + noise(index, 0, seed)) * WIDTH / count),
            int(top + noise(index, 1, seed) * (bottom - top)),
        )
        for index in range(count)
    ]
    return sorted(places, key=lambda place: place[1])


def courses(rows: Sequence[int], width: int, seed: int) -> Field:
    """Light on staggered blocks between the given rows: 0 at most, less in the joints."""
    row: Tones = np.searchsorted(rows, Y, side="right")
    x = (X + row * width // 2 + row % 3 * 3) % WIDTH
    chance = np.array(
        [[noise(i, j, seed) for i in range(WIDTH // width)] for j in range(row.max() + 1)]
    )
    block = chance[row, (x // width).astype(int)]
    light = np.where(block < 0.3, -0.45, np.where(block > 0.8, 0.3, 0))
    light += np.isin(Y - 1, rows) * 0.7 + (grain(4, 2, seed) - 0.5) * 0.5
    return np.where(np.isin(Y, rows) | (x % width == 0), -1.3, light)


def cobbles(count: int, top: int, seed: int) -> tuple[Field, Field]:
    """Irregular stones seen at a slant: each pixel's distance to a crack, and its stone's shade."""
    depth = np.sqrt(np.maximum(Y - top, 0) + 12) * 34
    first, second, shade = np.full(X.shape, 1e9), np.full(X.shape, 1e9), np.zeros(X.shape)
    low, high = float(depth.min()), float(depth.max())
    for index in range(count):
        x = (index * 0.7549 + noise(index, 0, seed) * 0.04) % 1 * WIDTH
        y = low + (index * 0.5698 + noise(index, 1, seed) * 0.04) % 1 * (high - low)
        distance = np.hypot((X[:1] - x + WIDTH / 2) % WIDTH - WIDTH / 2, depth[:, :1] - y)
        shade[distance < first] = noise(index, 2, seed)
        second = np.minimum(second, np.maximum(first, distance))
        first = np.minimum(first, distance)
    return second - first, shade


class Strip:
    """The pixels of one layer."""

    def __init__(self) -> None:
        self._pixels = np.zeros((HEIGHT, WIDTH, 4), dtype=np.uint8)

    def fill(self, mask: Mask, colour: Colour) -> None:
        """One flat colour."""
        self._pixels[mask] = (*colour[:3], 255)

    def dot(self, x: int, y: int, colour: Colour) -> None:
        """One pixel."""
        self._pixels[y, x] = (*colour[:3], 255)

    def wash(self, mask: Mask, colours: Sequence[Colour], level: Field, soft: float = 0.4) -> None:
        """Picks colours by `level`, dithering over `soft` of each step."""
        index = np.clip(np.floor(level + (_DITHER - 0.5) * soft), 0, len(colours) - 1).astype(int)
        table = np.array([(*colour[:3], 255) for colour in colours], dtype=np.uint8)
        self._pixels[mask] = table[index[mask]]

    def place(self, prop: Image.Image, x: int, y: int) -> None:
        """Stands a picture with the middle of its bottom edge at a point."""
        pixels = np.asarray(prop)
        rows, columns = np.nonzero(pixels[..., 3])
        down = rows + y - prop.height
        seen = (down >= 0) & (down < HEIGHT)
        along = (columns + x - prop.width // 2) % WIDTH
        self._pixels[down[seen], along[seen]] = pixels[rows[seen], columns[seen]]

    def image(self) -> Image.Image:
        """The finished layer."""
        return Image.fromarray(self._pixels)


def blend(a: Colour, b: Colour, steps: int) -> list[Colour]:
    """Colours from `a` up to, but without, `b`: the in-between tones of skies and haze."""
    return [
        tuple(round(p + (q - p) * step / steps) for p, q in zip(a, b, strict=True))
        for step in range(steps)
    ]


def gradient(stops: Sequence[Colour], steps: int = 2) -> list[Colour]:
    """A ramp through the stops, with in-between tones."""
    return [colour for a, b in pairwise(stops) for colour in blend(a, b, steps)] + [stops[-1]]
