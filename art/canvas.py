"""Small drawing helpers for pixel art. Nothing here smooths an edge."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence

from PIL import Image, ImageDraw

from palette import CLEAR, INK, Color, Ramp

Point = tuple[float, float]
Asset = Callable[[], Image.Image | bytes]

_BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def noise(x: int, y: int, seed: int = 0) -> float:
    """Hash a position to a number from 0 up to 1."""
    n = (x * 374761393 + y * 668265263 + seed * 2246822519 + 97) & 0xFFFFFFFF
    n = ((n ^ (n >> 13)) * 1274126177) & 0xFFFFFFFF
    return (n ^ (n >> 16)) / 2**32


def dither(x: int, y: int) -> float:
    """Return the ordered-dither threshold of a pixel, between 0 and 1."""
    return (_BAYER[y % 4][x % 4] + 0.5) / 16


def tone(ramp: Ramp, index: float) -> Color:
    """Pick from a ramp, holding at both ends."""
    return ramp[max(0, min(len(ramp) - 1, math.floor(index)))]


class Canvas:
    """An RGBA picture. Drawing outside it is ignored, and boxes are x, y, width, height."""

    def __init__(self, width: int, height: int, fill: Color = CLEAR) -> None:
        self.width = width
        self.height = height
        self.image = Image.new("RGBA", (width, height), fill)
        self._draw = ImageDraw.Draw(self.image)

    @classmethod
    def of(cls, image: Image.Image) -> "Canvas":
        """Copy a Pillow image."""
        canvas = cls(image.width, image.height)
        canvas.image.paste(image)
        return canvas

    @classmethod
    def parse(cls, text: str, legend: Mapping[str, Color]) -> "Canvas":
        """Read rows of letters, separated by white space. A dot is transparent."""
        rows = text.split()
        canvas = cls(max(map(len, rows)), len(rows))
        for y, row in enumerate(rows):
            for x, letter in enumerate(row):
                if letter != ".":
                    canvas.put(x, y, legend[letter])
        return canvas

    def points(self) -> Iterator[tuple[int, int]]:
        """Visit every pixel, row by row."""
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def get(self, x: int, y: int) -> Color:
        """Read a pixel. Outside is transparent."""
        if 0 <= x < self.width and 0 <= y < self.height:
            pixel = self.image.getpixel((x, y))
            if isinstance(pixel, tuple):
                return (pixel[0], pixel[1], pixel[2], pixel[3])
        return CLEAR

    def put(self, x: float, y: float, color: Color) -> None:
        """Replace a pixel."""
        self._draw.point((math.floor(x), math.floor(y)), color)

    def rect(self, x: int, y: int, width: int, height: int, color: Color) -> None:
        """Fill a box."""
        if width > 0 and height > 0:
            self._draw.rectangle((x, y, x + width - 1, y + height - 1), color)

    def line(self, points: Sequence[Point], color: Color, width: int = 1) -> None:
        """Join points with straight lines."""
        self._draw.line([(round(x), round(y)) for x, y in points], color, width)

    def polygon(self, points: Sequence[Point], color: Color) -> None:
        """Fill a polygon, edges included."""
        self._draw.polygon([(round(x), round(y)) for x, y in points], color)

    def ellipse(self, cx: float, cy: float, rx: float, ry: float, color: Color) -> None:
        """Fill an ellipse, given its centre and radii."""
        self.ball(cx, cy, rx, ry, (color,))

    def ball(self, cx: float, cy: float, rx: float, ry: float, ramp: Ramp) -> None:
        """Fill an ellipse, shaded as a ball lit from the upper left."""
        for y in range(math.floor(cy - ry), math.ceil(cy + ry)):
            for x in range(math.floor(cx - rx), math.ceil(cx + rx)):
                u, v = (x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry
                if u * u + v * v <= 1:
                    light = 1 - math.hypot(u + 0.35, v + 0.45) / 1.55
                    self.put(x, y, tone(ramp, light * len(ramp)))

    def paste(self, other: "Canvas", x: int = 0, y: int = 0) -> "Canvas":
        """Blend another picture on top of this one, and return this one."""
        self.image.alpha_composite(other.image, (x, y))
        return self

    def copy(self) -> "Canvas":
        """Return an independent copy."""
        return Canvas.of(self.image)

    def crop(self, x: int, y: int, width: int, height: int) -> "Canvas":
        """Return a copy of a box."""
        return Canvas.of(self.image.crop((x, y, x + width, y + height)))

    def mirrored(self) -> "Canvas":
        """Return a copy flipped left to right."""
        return Canvas.of(self.image.transpose(Image.Transpose.FLIP_LEFT_RIGHT))

    def recolored(self, swaps: Mapping[Color, Color]) -> "Canvas":
        """Return a copy with some colours exchanged."""
        result = self.copy()
        for x, y in self.points():
            if (color := self.get(x, y)) in swaps:
                result.put(x, y, swaps[color])
        return result

    def outlined(self, color: Color = INK) -> "Canvas":
        """Return a copy of the same size with a one-pixel line around everything opaque."""
        solid = self.image.getchannel("A").point(lambda alpha: 255 if alpha == 255 else 0)
        result = Canvas(self.width, self.height)
        for offset in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            result.image.paste(color, offset, solid)
        return result.paste(self)


def sheet(cells: Sequence[Canvas], columns: int | None = None) -> Image.Image:
    """Lay equal cells out in rows, or in one row when `columns` is absent."""
    columns = columns or len(cells)
    width, height = cells[0].width, cells[0].height
    result = Canvas(width * columns, height * math.ceil(len(cells) / columns))
    for index, cell in enumerate(cells):
        result.paste(cell, index % columns * width, index // columns * height)
    return result.image
