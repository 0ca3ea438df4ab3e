"""A painter that models figures from shaded solids and resolves them to palette ramps.

Each pixel holds a ramp and a tone (0 outline, 1 deep shadow, 2 shadow, 3 base, 4 light,
5 highlight), so a picture only ever contains colours of the ramps it names.
"""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from figures.geometry import Node, Point, spline
from figures.inks import INK, Ramp

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Tones = NDArray[np.int_]
Legend = Mapping[str, tuple[Ramp, int]]

_BANDS = (-0.32, 0.27, 0.76)
_GLINT = 0.95


def shifted(mask: Mask, dx: int, dy: int) -> Mask:
    """The mask moved by whole pixels, without wrapping."""
    pad = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, pad)[pad - dy : pad - dy + height, pad - dx : pad - dx + width]


def grown(mask: Mask) -> Mask:
    """The mask and its four-way neighbours."""
    out = mask.copy()
    out[1:] |= mask[:-1]
    out[:-1] |= mask[1:]
    out[:, 1:] |= mask[:, :-1]
    out[:, :-1] |= mask[:, 1:]
    return out


def _blurred(field: Field, passes: int) -> Field:
    for _ in range(passes):
        wide = np.pad(field, 1)
        rows = wide[:-2] + wide[1:-1] + wide[2:]
        field = (rows[:, :-2] + rows[:, 1:-1] + rows[:, 2:]) / 9
    return field


class Clay:
    """One frame. Coordinates are relative to `origin`, with y down; later shapes lie on top."""

    def __init__(
        self,
        size: tuple[int, int],
        origin: Point = (0, 0),
        *,
        light: float = -1,
        scale: float = 1,
    ) -> None:
        """`light` is the side the light comes from: -1 left, 1 right."""
        self.size = size
        self.origin = origin
        self.light = light
        self.scale = scale
        shape = (size[1], size[0])
        rows, columns = np.indices(shape)
        self.x: Field = (columns + 0.5 - origin[0]) / scale
        self.y: Field = (rows + 0.5 - origin[1]) / scale
        self._ramps: list[Ramp] = []
        self._ramp: Tones = np.full(shape, -1)
        self._tone: Tones = np.zeros(shape, dtype=np.int_)
        self._glows: Mask = np.zeros(shape, dtype=np.bool_)

    @property
    def filled(self) -> Mask:
        """Every painted pixel."""
        return self._ramp >= 0

    def oval(self, centre: Point, rx: float, ry: float | None = None) -> Mask:
        """The pixels of an ellipse."""
        u, v = (self.x - centre[0]) / rx, (self.y - centre[1]) / (ry or rx)
        return u * u + v * v <= 1

    def area(self, points: Sequence[Point]) -> Mask:
        """The pixels of a polygon."""
        inside = np.zeros(self.x.shape, dtype=np.bool_)
        for (ax, ay), (bx, by) in pairwise([*points, points[0]]):
            if ay != by:
                crossing = ax + (self.y - ay) * (bx - ax) / (by - ay)
                inside ^= ((ay > self.y) != (by > self.y)) & (self.x < crossing)
        return inside

    def path(self, points: Sequence[Point]) -> Mask:
        """The pixels of a line one pixel wide."""
        mask = np.zeros(self.x.shape, dtype=np.bool_)
        cells = [self._cell(point) for point in points]
        for (ax, ay), (bx, by) in pairwise([cells[0], *cells]):
            steps = max(abs(bx - ax), abs(by - ay), 1)
            for step in range(steps + 1):
                x = math.floor(ax + (bx - ax) * step / steps + 0.5)
                y = math.floor(ay + (by - ay) * step / steps + 0.5)
                if 0 <= x < self.size[0] and 0 <= y < self.size[1]:
                    mask[y, x] = True
        return mask

    def stroke(self, nodes: Sequence[Node]) -> Mask:
        """The pixels of a line whose radius changes from node to node."""
        u, v = self._tube_normals(nodes)
        return u * u + v * v <= 1

    def paint(self, mask: Mask, ramp: Ramp, tone: int | Tones, *, edge: bool = False) -> Mask:
        """Fills the mask. With `edge`, what lies around it darkens into a dividing line."""
        if edge:
            rim = grown(mask) & ~mask & ~self._glows
            self._tone[rim] = np.clip(self._tone[rim] - 2, 0, 1)
        if ramp not in self._ramps:
            self._ramps.append(ramp)
        self._ramp[mask] = self._ramps.index(ramp)
        self._tone = np.where(mask, np.clip(tone, 0, 5), self._tone)
        self._glows[mask] = False
        return mask

    def glow(self, mask: Mask, ramp: Ramp, tone: int | Tones) -> Mask:
        """Fills the mask with light, which takes no outline."""
        self._glows |= self.paint(mask, ramp, tone)
        return mask

    def dye(self, mask: Mask, ramp: Ramp, lift: int = 0) -> Mask:
        """Changes the ramp of painted pixels and keeps their shading."""
        return self.paint(mask & self.filled, ramp, self._tone + lift)

    def shade(self, mask: Mask, lift: int = -1) -> None:
        """Darkens or lightens painted pixels."""
        self._tone = np.where(mask, np.clip(self._tone + lift, 0, 5), self._tone)

    def soften(self) -> None:
        """Leaves everything painted so far without an outline."""
        self._glows |= self.filled

    def erase(self, mask: Mask) -> None:
        """Makes pixels transparent."""
        self._ramp[mask] = -1

    def ball(
        self,
        centre: Point,
        radii: float | Point,
        ramp: Ramp,
        *,
        lift: int = 0,
        edge: bool = True,
        shiny: bool = False,
        clip: Mask | None = None,
    ) -> Mask:
        """A shaded ellipsoid."""
        rx, ry = radii if isinstance(radii, tuple) else (radii, radii)
        u, v = (self.x - centre[0]) / rx, (self.y - centre[1]) / ry
        mask = u * u + v * v <= 1
        if clip is not None:
            mask &= clip
        return self.paint(mask, ramp, self._lit(u, v, shiny) + lift, edge=edge)

    def tube(
        self,
        nodes: Sequence[Node],
        ramp: Ramp,
        *,
        lift: int = 0,
        edge: bool = True,
        shiny: bool = False,
        curved: bool = False,
    ) -> Mask:
        """A shaded limb through `(x, y, radius)` nodes."""
        u, v = self._tube_normals(spline(nodes) if curved else nodes)
        return self.paint(u * u + v * v <= 1, ramp, self._lit(u, v, shiny) + lift, edge=edge)

    def slab(
        self,
        shape: Sequence[Point] | Mask,
        ramp: Ramp,
        *,
        bevel: int = 2,
        lift: int = 0,
        edge: bool = True,
        shiny: bool = False,
    ) -> Mask:
        """A polygon or mask with rounded, shaded edges about `bevel` pixels deep."""
        mask = shape if isinstance(shape, np.ndarray) else self.area(shape)
        passes = max(1, round((bevel * self.scale) ** 2 / 2))
        height = _blurred(mask.astype(np.float64), passes)
        dy, dx = (np.asarray(np.gradient(height, axis=axis)) for axis in (0, 1))
        steep = -2.3 * math.sqrt(passes)
        return self.paint(mask, ramp, self._lit(dx * steep, dy * steep, shiny) + lift, edge=edge)

    def line(self, points: Sequence[Point], ramp: Ramp, tone: int) -> Mask:
        """A flat line, or a single pixel."""
        return self.paint(self.path(points), ramp, tone)

    def stamp(
        self, at: Point, art: str, legend: Legend, *, edge: bool = False, turns: int = 0
    ) -> Mask:
        """Places pixel art with its top left at `at`, turned anticlockwise by quarter turns.

        Rows are separated by white space, and `.` is transparent.
        """
        rows = art.split()
        width = max(map(len, rows))
        grid = np.rot90(np.array([list(row.ljust(width, ".")) for row in rows]), turns)
        left, top = self._cell(at)
        letters = np.full(self.x.shape, ".")
        for (y, x), letter in np.ndenumerate(grid):
            if 0 <= left + x < self.size[0] and 0 <= top + y < self.size[1]:
                letters[top + y, left + x] = letter
        mask: Mask = letters != "."
        if edge:
            self.paint(mask, INK, 0, edge=True)
        for letter in sorted(set("".join(rows)) - {"."}):
            self.paint(letters == letter, *legend[letter])
        return mask

    def image(self, *, outline: bool = True) -> Image.Image:
        """The finished frame. The outline takes its hue from the shape on the lit side."""
        pixels = np.zeros((*self.x.shape, 4), dtype=np.uint8)
        solid = self.filled & ~self._glows
        if outline:
            pixels[grown(solid) & ~self.filled] = (*INK[0], 255)
        for index, ramp in enumerate(self._ramps):
            own = self._ramp == index
            colours = np.array([(*colour, 255) for colour in ramp], dtype=np.uint8)
            pixels[own] = colours[self._tone[own]]
            if outline:
                pixels[shifted(own & solid, 0, -1) & ~self.filled] = colours[0]
        return Image.fromarray(pixels)

    def _cell(self, point: Point) -> tuple[int, int]:
        return (
            math.floor(point[0] * self.scale + self.origin[0]),
            math.floor(point[1] * self.scale + self.origin[1]),
        )

    def _tube_normals(self, nodes: Sequence[Node]) -> tuple[Field, Field]:
        best_u, best_v = np.full(self.x.shape, 9.0), np.full(self.x.shape, 9.0)
        for (ax, ay, ar), (bx, by, br) in pairwise(nodes):
            dx, dy = bx - ax, by - ay
            along = ((self.x - ax) * dx + (self.y - ay) * dy) / (dx * dx + dy * dy + 1e-9)
            along = np.clip(along, 0, 1)
            radius = np.maximum(ar + (br - ar) * along, 0.55 / self.scale)
            u, v = (self.x - ax - dx * along) / radius, (self.y - ay - dy * along) / radius
            nearer = u * u + v * v < best_u * best_u + best_v * best_v
            best_u, best_v = np.where(nearer, u, best_u), np.where(nearer, v, best_v)
        return best_u, best_v

    def _lit(self, u: Field, v: Field, shiny: bool) -> Tones:
        facing = np.sqrt(np.clip(1 - u * u - v * v, 0, 1))
        light = u * 0.48 * self.light - v * 0.66 + facing * 0.58
        tones: Tones = 1 + np.digitize(light, (*_BANDS, _GLINT) if shiny else _BANDS)
        return tones


def sheet(rows: Sequence[Sequence[Image.Image]]) -> Image.Image:
    """Lays out frames of one size, a clip to a row."""
    width, height = rows[0][0].size
    out = Image.new("RGBA", (width * max(map(len, rows)), height * len(rows)))
    for y, row in enumerate(rows):
        for x, frame in enumerate(row):
            out.paste(frame, (x * width, y * height))
    return out
