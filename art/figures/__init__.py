"""Characters, monsters, effects and the backdrops that they fight in front of."""

from collections.abc import Callable
from functools import partial

from PIL.Image import Image

from figures import (
    cast,
    critters,
    dolls,
    drake,
    effects,
    fighters,
    heroes,
    monsters,
    outdoors,
    portraits,
    underground,
)

_DOLLS = {
    **cast.HEROES,
    **cast.TOWNSFOLK,
    "skeleton": cast.SKELETON,
    "dark_knight": cast.DARK_KNIGHT,
    "imp": cast.IMP,
}

ASSETS: dict[str, Callable[[], Image]] = {
    **{f"{name}_walk.png": partial(dolls.walk_sheet, look) for name, look in _DOLLS.items()},
    **{f"{name}_battle.png": partial(heroes.battle_sheet, name) for name in cast.HEROES},
    "drake.png": drake.drake_sheet,
    **{f"fighter_{name}.png": partial(fighters.fighter_sheet, name) for name in fighters.FIGHTERS},
    **{
        f"{name}_portrait.png": partial(portraits.portrait, name)
        for name in cast.HEROES | cast.TOWNSFOLK
    },
    **monsters.ASSETS,
    **critters.ASSETS,
    **effects.ASSETS,
    **outdoors.ASSETS,
    **underground.ASSETS,
}
