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
    frost,
    heroes,
    monsters,
    outdoors,
    portraits,
    underground,
)

_PEOPLE = cast.HEROES | cast.TOWNSFOLK
_ROAMERS = critters.WALKERS | {
    name: partial(dolls.walk_sheet, look) for name, look in cast.MONSTERS.items()
}

ASSETS: dict[str, Callable[[], Image]] = {
    **{f"{name}_walk.png": partial(dolls.walk_sheet, look) for name, look in _PEOPLE.items()},
    **{f"{name}_walk.png": partial(frost.with_frozen_row, walk) for name, walk in _ROAMERS.items()},
    **{f"{name}_portrait.png": partial(portraits.portrait, name) for name in _PEOPLE},
    **{f"{name}_battle.png": partial(heroes.battle_sheet, name) for name in cast.HEROES},
    **{f"fighter_{name}.png": partial(fighters.fighter_sheet, name) for name in fighters.FIGHTERS},
    "drake.png": drake.drake_sheet,
    **monsters.ASSETS,
    **effects.ASSETS,
    **outdoors.ASSETS,
    **underground.ASSETS,
}
