"""The frozen look of the monsters that walk in sieges."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from figures import inks
from figures.clay import Clay
from figures.gear import sparkle
from figures.lights import crystal

_LEVELS = (26, 52, 84, 125, 180)


def _frozen(frame: Image.Image) -> Image.Image:
    width, height = frame.size
    clay = Clay(frame.size, (width / 2, height - 1))
    tones = np.digitize(np.asarray(frame.convert("L")), _LEVELS)
    clay.glow(np.asarray(frame)[..., 3] > 0, inks.ICE, tones)
    for x, angle in ((-3, -115), (3, -65)):
        crystal(clay, (x, 0), angle, height / 3, inks.ICE)
    sparkle(clay, (width / 4, -height * 0.6), 2, inks.ICE)
    return clay.image()


def with_frozen_row(walk_sheet: Callable[[], Image.Image]) -> Image.Image:
    """A 4x4 walk sheet with a fifth row: frozen, facing down, left, right and up."""
    walk = walk_sheet()
    width, height = walk.width // 4, walk.height // 4
    out = Image.new("RGBA", (walk.width, walk.height + height))
    out.paste(walk)
    for row in range(4):
        standing = walk.crop((0, row * height, width, (row + 1) * height))
        out.paste(_frozen(standing), (row * width, walk.height))
    return out
