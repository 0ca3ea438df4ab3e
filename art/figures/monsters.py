"""Monsters' battle sheets: eight idle frames, with the feet 3 pixels above the bottom."""

from collections.abc import Callable
from functools import partial

from PIL import Image, ImageOps

from figures import bosses
from figures import cave_monsters as cave
from figures import crypt_monsters as crypt
from figures import forge_monsters as forge
from figures.clay import Clay, sheet

Monster = Callable[[Clay, float], None]


def _idle_sheet(draw: Monster, cell: int, faces_right: bool) -> Image.Image:
    frames = []
    for step in range(8):
        clay = Clay((cell, cell), (cell / 2, cell - 3), light=1 if faces_right else -1)
        draw(clay, step / 8)
        frames.append(ImageOps.mirror(clay.image()) if faces_right else clay.image())
    return sheet([frames])


_COMMON = (
    crypt.rat,
    crypt.bat,
    crypt.ghost,
    cave.slime,
    cave.mushroom,
    cave.spider,
    cave.serpent,
    forge.imp,
    forge.golem,
    forge.fire_elemental,
)
_POSED = (crypt.skeleton, forge.dark_knight)
_BOSSES = (bosses.lich, bosses.tyrant)

ASSETS: dict[str, Callable[[], Image.Image]] = {
    f"{draw.__name__}.png": partial(_idle_sheet, draw, cell, faces_right)
    for group, cell, faces_right in (
        (_COMMON, 64, False),
        (_POSED, 64, True),
        (_BOSSES, 112, False),
    )
    for draw in group
}
