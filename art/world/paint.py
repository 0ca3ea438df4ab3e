"""Textures and shorthand shared by the scenery."""

import math
from collections.abc import Callable, Sequence

from canvas import Canvas, Point, noise, tone
from palette import GOLD, INK, SHADOW, STONE, WHITE, WOOD, Color, Ramp

TILE = 16


def art(text: str, main: Ramp = STONE, second: Ramp = GOLD, third: Ramp = WOOD) -> Canvas:
    """Read a letter picture: 0-6 index `main`, a-g `second`, A-G `third`; k is ink, w white."""
    legend = {"k": INK, "w": WHITE}
    for letters, ramp in (("0123456", main), ("abcdefg", second), ("ABCDEFG", third)):
        legend |= {letter: tone(ramp, index) for index, letter in enumerate(letters)}
    return Canvas.parse(text, legend)


def centred(picture: Canvas, size: int = TILE) -> Canvas:
    """Outline a picture in the middle of a square cell."""
    x, y = (size - picture.width) // 2, (size - picture.height) // 2
    return Canvas(size, size).paste(picture, x, y).outlined()


def grounded(picture: Canvas, radius: float, outline: Color = INK) -> Canvas:
    """Outline a picture and put a shadow under its foot."""
    result = Canvas(picture.width, picture.height)
    result.ellipse(picture.width / 2, picture.height - 2.5, radius, 2.5, SHADOW)
    return result.paste(picture.outlined(outline))


def standing(picture: Canvas, width: int = TILE, height: int = TILE) -> Canvas:
    """Stand a picture on the floor of a cell, with an outline and a shadow."""
    x, y = (width - picture.width) // 2, height - picture.height - 2
    return grounded(Canvas(width, height).paste(picture, x, y), picture.width / 2 + 2)


def painted(width: int, height: int, shader: Callable[[int, int], Color]) -> Canvas:
    """Colour every pixel by a function of its position."""
    canvas = Canvas(width, height)
    for x, y in canvas.points():
        canvas.put(x, y, shader(x, y))
    return canvas


def slab(canvas: Canvas, x: int, y: int, width: int, height: int, ramp: Ramp) -> None:
    """Draw a bevelled block from three tones: shade, body and light."""
    canvas.rect(x, y, width, height, ramp[0])
    canvas.rect(x, y, width - 1, height - 1, ramp[1])
    canvas.rect(x, y, width - 1, 1, ramp[2])


def column(canvas: Canvas, x: int, y: int, width: int, height: int, ramp: Ramp) -> None:
    """Draw an upright cylinder lit from the left."""
    for step in range(width):
        light = 1 - abs((step + 0.5) / width - 0.3) / 0.72
        canvas.rect(x + step, y, 1, height, tone(ramp, light * len(ramp)))


def brick(x: int, y: int, seed: int = 0, width: int = 8, height: int = 4) -> int:
    """Return the tone of running-bond masonry at a pixel: 0 mortar up to 3 highlight."""
    row, v = divmod(y, height)
    block, u = divmod((x + row % 2 * width // 2) % TILE, width)
    if v == height - 1 or u == width - 1:
        return 0
    body = 1 if noise(block, row, seed if block else 0) < 0.3 else 2
    return body + 1 if v == 0 and u < width - 3 else body


def cobbles(centres: Sequence[Point], stretch: float = 1) -> list[list[int]]:
    """Return a tileable grid of stones around `centres`: 0 gap, 1 shade, 2 body, 3 light."""
    spots = [(cx + i, cy + j) for cx, cy in centres for i in (-16, 0, 16) for j in (-16, 0, 16)]

    def nearest(x: int, y: int) -> Point:
        return min(spots, key=lambda spot: math.hypot(x - spot[0], (y - spot[1]) / stretch))

    owner = {(x, y): nearest(x, y) for x in range(-1, TILE + 2) for y in range(-1, TILE + 3)}

    def level(x: int, y: int) -> int:
        here = owner[x, y]
        if here != owner[x + 1, y] or here != owner[x, y + 1]:
            return 0
        if here != owner[x, y - 1]:
            return 3
        return 1 if here != owner[x, y + 2] else 2

    return [[level(x, y) for x in range(TILE)] for y in range(TILE)]


def scatter(canvas: Canvas, mark: Canvas, count: int, seed: int) -> None:
    """Stamp a small mark at several places, wholly inside the canvas."""
    for index in range(count):
        x = int(noise(index, 1, seed) * (canvas.width - mark.width + 1))
        y = int((index + noise(index, 2, seed)) / count * (canvas.height - mark.height + 1))
        canvas.paste(mark, x, y)


def flame(frame: int, ramp: Ramp = GOLD) -> Canvas:
    """Return one of the four frames of a small fire."""
    frames = (
        "..1... ..11.. .121.. .1221. 123321 134431 134421 .2332.",
        "...1.. .1.1.. ..121. .1231. .23321 124431 134431 .2332.",
        "....1. ...... ...11. ..1221 .12331 123431 134431 .2332.",
        "...... .1..1. .11... .221.. 12321. 134321 134431 .2332.",
    )
    return art(frames[frame % 4], ramp)


class TileSheet:
    """A tileset picture filled in reading order, which remembers where each named part went."""

    def __init__(self, rows: int, size: int = TILE) -> None:
        self.canvas = Canvas(16 * size, rows * size)
        self.size = size
        self.places: dict[str, list[tuple[int, int, int, int]]] = {}
        self._column = self._row = self._next_row = 0

    def add(self, name: str, *pictures: Canvas) -> None:
        """Append pictures, each a whole number of tiles, wrapping at the right edge."""
        for picture in pictures:
            columns, rows = picture.width // self.size, picture.height // self.size
            if self._column + columns > 16:
                self.new_row()
            self.canvas.paste(picture, self._column * self.size, self._row * self.size)
            self.places.setdefault(name, []).append((self._column, self._row, columns, rows))
            self._column += columns
            self._next_row = max(self._next_row, self._row + rows)
        if self._next_row * self.size > self.canvas.height:
            raise ValueError(f"the sheet has no room for {name}")

    def new_row(self) -> None:
        """Go on below everything placed so far."""
        self._column, self._row = 0, self._next_row
