"""Map figures of monsters, modelled in three dimensions and seen from four sides.

A model's axes are x to its side, y the way it faces and z up.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from figures import inks
from figures.clay import Clay, sheet
from figures.geometry import Node, Point, polar, wave
from figures.inks import Ramp

_SIDES = (-1, 1)
_TILT = 0.22


@dataclass(frozen=True)
class _Part:
    """A limb through `(x, y, z, radius)` nodes, or a flat mark if it has a `tone`."""

    ramp: Ramp
    nodes: tuple[tuple[float, float, float, float], ...]
    tone: int | None = None
    dome: float = 0
    """If set, the part is a dome of this height on its only node."""


Model = Callable[[float], list[_Part]]


def _solid(ramp: Ramp, *nodes: tuple[float, float, float, float]) -> _Part:
    return _Part(ramp, nodes)


def _eyes(x: float, y: float, z: float, ramp: Ramp, tone: int, tall: float = 1) -> list[_Part]:
    return [_Part(ramp, ((side * x, y, z, 0), (side * x, y, z + tall, 0)), tone) for side in _SIDES]


def _slime(phase: float) -> list[_Part]:
    squash, hop = wave(phase) * 0.8, max(-wave(phase), 0) * 2
    top = 11 + hop - squash * 2
    return [
        _Part(inks.LIME, ((0, 0, hop + 1, 7.5 + squash),), dome=top - hop - 1),
        *(_solid(inks.LIME, (0, -1, top, 0.5), (side * 3, -1, top + 2.5, 1.2)) for side in _SIDES),
        *_eyes(2.5, 4, 4.5 + hop, inks.INK, 0, 2),
    ]


def _rat(phase: float) -> list[_Part]:
    step = wave(phase) * 1.6
    return [
        _solid(inks.PINK, (0, -5, 3, 0.8), (step, -8, 4, 0.7), (-step, -9.5, 8, 0.5)),
        _solid(inks.DUST, (0, -2, 5, 4.4), (0, 1, 4.5, 3.6)),
        _solid(inks.DUST, (0, 4.5, 5.5, 3.2), (0, 8, 4.5, 1.4)),
        _solid(inks.PINK, (0, 9, 4.5, 0.9)),
        *(_solid(inks.PINK, (side * 3, 3.5, 9, 1.7)) for side in _SIDES),
        *(
            _solid(inks.PINK, (s * 3, y + s * y * step / 3, 0.5, 1))
            for s in _SIDES
            for y in (-3, 3)
        ),
        *_eyes(1.6, 6, 7.5, inks.INK, 0, 0),
    ]


def _bat(phase: float) -> list[_Part]:
    z, flap = 10 - wave(phase), wave(phase) * 3.5
    parts = [_solid(inks.PLUM, (0, 0.6, z + 1, 3.8), (0, -0.6, z - 2, 2.4))]
    for side in _SIDES:
        wrist = (side * 6, -2, z + 2 + flap, 1.1)
        for x, y, drop in ((9.5, -4, 0), (8, -3.5, 3.5), (4.5, -3, 4.5)):
            parts.append(_solid(inks.PURPLE, wrist, (side * x, y, z + flap * x / 8 - drop, 0.8)))
        parts.append(
            _solid(inks.PINK, (side * 2, -1.8, z - 1, 1.2), (side * 7, -3, z + flap * 0.8 - 1, 1.8))
        )
        parts.append(_solid(inks.PURPLE, (side * 2, 0, z + 3, 1.4), (side * 2.6, 0, z + 6.5, 0.5)))
    return [*parts, *_eyes(1.5, 2.4, z + 1.5, inks.GOLD, 5, 0)]


def _spider(phase: float) -> list[_Part]:
    parts = [_solid(inks.PURPLE, (0, -3, 7, 4.8)), _solid(inks.PLUM, (0, 4, 4.5, 3.6))]
    parts.append(_Part(inks.GOLD, ((0, -2.5, 10, 1.3),), 4))
    for side in _SIDES:
        for index, y in enumerate((-6, 0, 5)):
            step = wave(phase, index / 2 + side / 4) * 1.5
            knee = (side * 6.5, y * 0.8 + step, 6.5 + step / 2, 0.7)
            parts.append(
                _solid(
                    inks.DUST,
                    (side * 3, y / 4, 4, 0.7),
                    knee,
                    (side * 8.5, y * 1.1 + step, 0.5, 0.5),
                )
            )
    return [*parts, *_eyes(1.5, 5.6, 5.5, inks.GOLD, 5, 0)]


def _mushroom(phase: float) -> list[_Part]:
    step = wave(phase)
    z = 12 - abs(step)
    spots = ((-4.5, 2, 1.5), (1, 2, 4.5), (4, 4, 1), (4, -2, 1), (-2, -1, 3))
    return [
        *(_solid(inks.WOOD, (side * 2.5, side * step * 2.5, 1, 1.8)) for side in _SIDES),
        _solid(inks.BONE, (0, 0, 4.5, 4.4), (0, 0, 8, 3.6)),
        _Part(inks.RED, ((0, 0, z - 1, 8.4),), dome=7),
        *(_Part(inks.BONE, ((x, y, z + up, 1.1),), 5) for x, y, up in spots),
        *_eyes(1.5, 2.6, 5.5, inks.INK, 0),
    ]


def _giant(ramp: Ramp, fists: Ramp, size: float, phase: float) -> list[_Part]:
    """A broad walker with its shoulders at 12 units, scaled by `size`."""
    step = wave(phase) * 2.4
    z = 11 - abs(step) / 3
    parts = [_solid(ramp, (0, 0, z - 3.5, 3.6), (0, 0, z, 5))]
    for side in _SIDES:
        lift = max(side * step, 0) / 2
        parts.append(
            _solid(ramp, (side * 2.8, -0.4, 5, 2), (side * 3, side * step, 1.4 + lift, 2.2))
        )
        parts.append(
            _solid(ramp, (side * 6, 0, z + 1, 2.6), (side * 7.4, -side * step, z - 4, 1.8))
        )
        parts.append(_solid(fists, (side * 7.4, 0.4 - side * step, z - 5, 2.5)))
    parts.append(_solid(ramp, (0, 2.4, z + 4.5, 3.3)))
    parts.append(_Part(inks.INK, ((-2.4, 4.2, z + 5, 0), (2.4, 4.2, z + 5, 0)), 0))
    parts += _eyes(1.5, 5.4, z + 5.4, inks.FLASH, 4, 0)
    parts.append(_solid(inks.FIRE, (0, 4, z - 1, 1.7)))
    return [
        _Part(
            part.ramp,
            tuple((a * size, b * size, c * size, r * size) for a, b, c, r in part.nodes),
            part.tone,
        )
        for part in parts
    ]


def _tyrant(phase: float) -> list[_Part]:
    z = 20 - abs(wave(phase))
    parts = _giant(inks.RED, inks.ROCK, 1.2, phase)
    parts.append(
        _solid(inks.WINE, (0, -4, 7, 1.8), (wave(phase) * 2, -10, 4, 1.4), (0, -13, 8, 0.5))
    )
    for side in _SIDES:
        parts.append(
            _solid(
                inks.BONE,
                (side * 3, 3, z, 1.5),
                (side * 6.5, 4, z + 2, 1.3),
                (side * 5.5, 6, z + 5.5, 0.5),
            )
        )
        parts.append(_solid(inks.ROCK, (side * 7.6, 0.6, z - 5, 3.2)))
    return parts


def _lich(phase: float) -> list[_Part]:
    z = 16.5 + round(wave(phase))
    parts = [
        _Part(inks.WINE, ((wave(phase), -2.5, z - 15, 8.5),), dome=14),
        _Part(inks.PURPLE, ((0, 0, z - 15, 6),), dome=14),
        _solid(inks.GOLD, (0, 3.5, z - 6, 0.8), (0, 5, z - 15, 1)),
        _solid(inks.BONE, (0, 2.4, z + 1, 4.2), (0, 3, z - 1.5, 2.6)),
        _solid(inks.WOOD, (-9, 6, z - 15, 0.7), (-9, 6, z + 4, 0.7)),
        _solid(inks.TEAL, (-9, 6.2, z + 5, 2.4), (-9 + wave(phase), 6.2, z + 8, 0.6)),
        *(_Part(inks.INK, ((side * 2, 3.4, z + 1.5, 1.2),), 0) for side in _SIDES),
    ]
    for x, y in ((-3, 2), (3, 2), (0, 3.4), (0, -1)):
        parts.append(_solid(inks.GOLD, (x, y, z + 5, 1.7), (x * 1.2, y, z + 8, 0.5)))
    for side in _SIDES:
        parts.append(_solid(inks.PURPLE, (side * 4.5, 0.4, z - 4, 2), (side * 7.5, 3, z - 8, 2.2)))
        parts.append(_solid(inks.GOLD, (side * 5, 2, z - 2.5, 2.2)))
    return parts


def _frame(parts: list[_Part], facing: Point, cell: int) -> Image.Image:
    clay = Clay((cell, cell), (cell / 2, cell - 3.5))
    right, down = facing

    def depth(part: _Part) -> float:
        nearness = (y * down + x * right + z * _TILT for x, y, z, _ in part.nodes)
        return sum(nearness) / len(part.nodes)

    for part in sorted(parts, key=depth):
        nodes: list[Node] = [
            (y * right - x * down, (y * down + x * right) * _TILT - z, radius)
            for x, y, z, radius in part.nodes
        ]
        x, y, radius = nodes[0]
        if part.dome:
            underside = (clay.y < y) | clay.oval((x, y), radius, radius * 0.3)
            clay.ball((x, y), (radius, part.dome), part.ramp, clip=underside, shiny=True)
        elif part.tone is None:
            clay.tube([nodes[0], *nodes], part.ramp, edge=max(node[2] for node in nodes) > 2.1)
        elif radius:
            clay.paint(clay.oval((x, y), radius), part.ramp, part.tone)
        else:
            clay.line([node[:2] for node in nodes], part.ramp, part.tone)
    return clay.image()


def _walk_sheet(model: Model, cell: int, turn: float) -> Image.Image:
    """Rows: down, left, right, up. `turn` is the degrees from down to a sideways view."""
    poses = [model(step / 4) for step in range(4)]
    facings = [(0, 1), polar((0, 0), 90 + turn, 1), polar((0, 0), 90 - turn, 1), (0, -1)]
    return sheet([[_frame(parts, facing, cell) for parts in poses] for facing in facings])


_MODELS: dict[str, tuple[Model, int, float]] = {
    "slime": (_slime, 24, 50),
    "rat": (_rat, 24, 85),
    "bat": (_bat, 24, 22),
    "spider": (_spider, 24, 75),
    "mushroom": (_mushroom, 24, 45),
    "golem": (partial(_giant, inks.DUST, inks.DUST, 1), 24, 40),
    "lich": (_lich, 32, 25),
    "tyrant": (_tyrant, 32, 35),
}

WALKERS = {name: partial(_walk_sheet, *model) for name, model in _MODELS.items()}
