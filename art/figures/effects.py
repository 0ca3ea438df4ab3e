"""Battle effects: six 64x64 frames each, centred on the target."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from canvas import noise
from figures import inks
from figures.clay import Clay, grown, sheet
from figures.gear import sparkle
from figures.geometry import Node, Point, add, mix, placed, polar, wave
from figures.inks import Ramp
from figures.lights import burst, crystal, flame, radiate, ring, sparks

Effect = Callable[[Clay, int], None]


def _cut(
    clay: Clay, ends: tuple[Point, Point], bow: float, size: float, step: int, ramp: Ramp
) -> None:
    """A curved blade trail that grows from one end and fades to the other over five steps."""
    if not 0 <= step < 5:
        return
    start, stop, thick = ((0, 0.45, 0.55), (0, 0.9, 0.9), (0, 1, 1), (0.3, 1, 0.5), (0.65, 1, 0.2))[
        step
    ]
    (ax, ay), (bx, by) = ends
    nodes: list[Node] = []
    for index in range(13):
        t = start + (stop - start) * index / 12
        out = bow * (4 * t * (1 - t) - 0.6)
        x, y = add(mix(*ends, t), (by - ay) * out, (ax - bx) * out)
        nodes.append((x, y, size * thick * math.sin(math.pi * (index / 12) ** 1.4)))
    radiate(clay, clay.stroke(nodes), ramp, 2 if size * thick > 3.5 else 3)


def _slash(clay: Clay, step: int) -> None:
    _cut(clay, ((-20, -26), (18, 26)), 0.2, 5.5, step, inks.ICE)
    _cut(clay, ((-22, -15), (5, 22)), 0.2, 1.2, step - 1, inks.ICE)
    if step == 2:
        burst(clay, (3, -2), 15, 8, inks.ICE, 10)
    if step > 2:
        sparks(clay, (2, 0), step * 5.5, 11 - step * 2, inks.ICE)


def _critical(clay: Clay, step: int) -> None:
    if step in (3, 4):
        clay.glow(ring(clay, (0, 0), step * 7, step * 7, 9 - step * 2), inks.FLASH, 2)
    _cut(clay, ((-26, -26), (26, 26)), 0.1, 6.5, step, inks.FLASH)
    _cut(clay, ((26, -26), (-26, 26)), -0.1, 6.5, step - 1, inks.FLASH)
    if step in (2, 3):
        burst(clay, (0, 0), step * 12 - 6, 8, inks.FLASH)
    if step > 2:
        sparks(clay, (0, 0), 15 + step * 3, 14 - step * 2, inks.FLASH, 14)


def _claw(clay: Clay, step: int) -> None:
    for x, y in ((-10, -5), (0, 0), (10, 5)):
        _cut(clay, ((x + 14, y - 21), (x - 14, y + 21)), -0.12, 3.8, step, inks.RED)
        _cut(clay, ((x + 11, y - 18), (x - 12, y + 18)), -0.13, 1.1, step, inks.LINEN)
    if step > 2:
        sparks(clay, (-2, step), step * 5, 6 - step, inks.RED, 11)


def _bolt(clay: Clay, a: Point, b: Point, size: float, seed: int) -> None:
    nodes = [(*a, size * 0.4)]
    for index in range(1, 7):
        jag = (-1) ** (index + seed) * (1.5 + noise(index, seed) * 5) * (index < 6)
        nodes.append((*add(mix(a, b, index / 6), jag, noise(seed, index) * 4 - 2), size))
    core = clay.stroke(nodes)
    clay.glow(grown(core) & ~clay.filled, inks.BLUE, 3)
    radiate(clay, core, inks.FLASH if size > 2 else inks.ICE, 3 if size > 2 else 4)


def _lightning(clay: Clay, step: int) -> None:
    if step:
        clay.glow(ring(clay, (0, 22), 8 + step * 4, 3 + step, 6 - step), inks.ICE, 3)
    if step in (1, 2, 3, 4):
        for side in (-1, 1):
            _bolt(clay, (side * 3, step * 5 - 24), (side * 23, 20 - step * 2), 0.9, step + side)
    if step < 4:
        _bolt(clay, (4, -29), (0, 21 if step else 0), (0.9, 3.6, 2.2, 3)[step], step)
    if step in (1, 3):
        burst(clay, (0, 17), 14, 8, inks.FLASH)
    if step > 1:
        for index in range(5):
            sparkle(clay, polar((0, 2), index * 72 + step * 40, 9 + step * 3), 2.5, inks.ICE)


_SKULL = """
    ...wwwwwww... .wwwwwwwwwwv. wwwwwwwwwwwvv wwwwwwwwwwwvv weeewwwwweeev weeeewwweeeev
    weeRewwweReev wweewwewweevv .vwwweeewwvv. ...wwwwwwv... ...wewewewe.. ...v.v.v.v...
"""


def _deadly(clay: Clay, step: int) -> None:
    if step < 2:
        sparks(clay, (0, 0), 30 - step * 9, 9, inks.PURPLE, 12)
        radiate(clay, clay.oval((0, 0), 5 + step * 5), inks.PURPLE, 3)
        clay.glow(clay.oval((0, 0), 3 + step * 5), inks.INK, 0)
        return
    if step < 4:
        burst(clay, (0, 0), 31, 12, inks.RED, step * 15)
        clay.glow(clay.oval((0, 0), 15), inks.PURPLE, 3)
        clay.glow(clay.oval((0, 0), 13), inks.INK, 0)
    else:
        sparks(clay, (0, 0), 10 + step * 4, 13 - step * 2, inks.RED, 14)
    clay.glow(ring(clay, (0, 0), 10 + step * 4, 10 + step * 4, 6 - step), inks.PURPLE, 3)
    if step < 5:
        legend = {"w": (inks.BONE, 5), "v": (inks.BONE, 3), "e": (inks.INK, 0), "R": (inks.RED, 3)}
        clay.stamp((-6, -2 - step * 2), _SKULL, legend)


def _motes(step: int, count: int) -> list[tuple[Point, float]]:
    """Points that rise round the target, each with a size that swells from 0 to 1 and back."""
    motes = []
    for index in range(count):
        age = (step + 0.8 - index % 3) / 4.6
        if 0 < age < 1:
            x = (index + 0.5) / count * 44 - 22
            motes.append(((x, 22 - noise(index, 4) * 18 - age * 30), math.sin(age * math.pi)))
    return motes


def _mend(clay: Clay, step: int) -> None:
    for age in (step, step - 2):
        if 0 <= age < 5:
            size = 15 + math.sin(age / 4 * math.pi) * 9
            radiate(clay, ring(clay, (0, 22 - age * 10), size, size / 3.5, 4), inks.TEAL, 3)
    for index, ((x, y), size) in enumerate(_motes(step, 10)):
        if index % 2 and size > 0.6:
            x, y = round(x), round(y)
            dx, dy = np.abs(clay.x - x), np.abs(clay.y - y)
            radiate(clay, (dx < 5) & (dy < 2) | (dx < 2) & (dy < 5), inks.LIME, 3)
        else:
            sparkle(clay, (x, y), 1 + size * 4, inks.LIME)


def _puffs(clay: Clay, step: int, ramp: Ramp, lift: int = 0) -> None:
    spread, size = ((4, 5), (10, 9), (14, 11), (17, 9.5), (20, 6.5), (22, 3))[step]
    for index in range(10):
        at = polar((0, 6 - step * 1.6), index * 137, spread * (1 - index * 0.06))
        puff = size * (0.7 + noise(index, 2) * 0.4)
        clay.ball(at, (puff * 1.15, puff), ramp, edge=False, lift=lift)
        if step > 3:
            clay.erase(clay.oval(mix(at, (0, 4), 0.2), puff * 0.8))
    clay.soften()


def _smoke(clay: Clay, step: int) -> None:
    _puffs(clay, step, inks.LINEN)
    if step < 2:
        sparks(clay, (0, 4), 18 + step * 8, 5, inks.LINEN)


def _fire(clay: Clay, step: int) -> None:
    width, height = ((6, 14), (11, 36), (15, 56), (14, 54), (9, 36), (4, 14))[step]
    flame(clay, (0, 27 - max(step - 3, 0) * 10), width, height, step / 4, inks.FIRE)
    for at, size in _motes(step, 9):
        radiate(clay, clay.oval(add(at, at[0] / 5, 0), 0.6 + size, 0.6 + size * 2), inks.FIRE, 3)


def _ice(clay: Clay, step: int) -> None:
    if step < 4:
        for angle, length in ((-90, 52), (-114, 40), (-64, 42), (-142, 26), (-38, 27), (-96, 22)):
            base = polar((0, 27), angle, 3)
            crystal(clay, base, angle, length * (0.3, 0.7, 1, 1)[step], inks.ICE)
        for index in range(step + 1):
            sparkle(clay, polar((0, 0), index * 110 + step * 70, 19), 2 + step, inks.ICE)
        return
    for index in range(11):
        at = polar((0, step * 3 - 12), index * 137, (step * 7 - 10) * (0.45 + index / 22))
        crystal(clay, at, index * 137 + step * 30, 25 - step * 4, inks.ICE)


def _poison(clay: Clay, step: int) -> None:
    _puffs(clay, step, inks.PURPLE)
    for at, swell in _motes(step, 8):
        size = 2 + swell * 3.5
        clay.glow(clay.oval(at, size), inks.LIME, 4)
        clay.glow(clay.oval(at, size - 1), inks.LIME, 2)
        clay.glow(clay.oval(add(at, -size / 3, -size / 3), size / 4), inks.LIME, 5)


def _stun(clay: Clay, step: int) -> None:
    clay.glow(ring(clay, (0, -14), 21, 7, 1.2), inks.FLASH, 2)
    for index in range(3):
        turn = (index + step / 6) / 3
        at = (wave(turn) * 20, -14 + wave(turn, 0.25) * 6)
        size = 6 + wave(turn, 0.25) * 1.5
        star = [polar(at, step * 12 + k * 36 - 90, size * (1 - k % 2 * 0.5)) for k in range(10)]
        clay.slab(star, inks.GOLD, bevel=1, lift=1)


def _buff(clay: Clay, step: int) -> None:
    radiate(clay, ring(clay, (0, 22), 13 + step * 3, 4 + step, 6 - step), inks.FLASH)
    for (x, y), size in _motes(step, 11):
        clay.glow(clay.path([(x, y), (x, y + size * 13)]), inks.FLASH, 3)
    arrow = [(0, -8), (7, 0), (3, 0), (3, 8), (-3, 8), (-3, 0), (-7, 0)]
    for x, lag in ((-15, 1), (15, 2), (0, 0)):
        if 0 <= step - lag < 5:
            radiate(clay, clay.area(placed((x, 14 - (step - lag) * 9), 0, arrow)), inks.FIRE, 1)


def _bite(clay: Clay, step: int) -> None:
    if step in (2, 3):
        burst(clay, (0, 0), 18 + step * 4, 10, inks.RED, step * 18)
    if step > 2:
        sparks(clay, (0, 0), step * 6, 4, inks.RED, 12)
    if step < 5:
        gap = (17, 21, 6, 5, 9)[step]
        for side, xs in ((1, (-12, -4, 4, 12)), (-1, (-16, -8, 0, 8, 16))):
            for x in xs:
                y = side * (gap + 3 - x * x / 70)
                tip = y - side * (12 if abs(x) > 10 else 8)
                clay.slab([(x - 4, y), (x + 4, y), (x * 0.92, tip)], inks.LINEN, bevel=1, lift=1)
            jaw = [(x, side * (gap + 4 - x * x / 70), 3 - abs(x) / 10) for x in range(-24, 25, 4)]
            clay.tube(jaw, inks.STEEL, lift=1)


def _explosion(clay: Clay, step: int) -> None:
    if step == 0:
        burst(clay, (0, 4), 20, 8, inks.FLASH)
        return
    _puffs(clay, step, inks.FIRE if step < 4 else inks.ROCK, (0, 1, 0, -1, 0, 0)[step])
    if step < 3:
        burst(clay, (0, 3), 38 - step * 12, 10, inks.FLASH, step * 20)
    sparks(clay, (0, 0), 20 + step * 2, 7 - step, inks.FIRE, 13)


def _hit_spark(clay: Clay, step: int) -> None:
    if step < 3:
        burst(clay, (0, 0), (9, 15, 12)[step], 8, inks.FLASH, step * 20)
    if step > 1:
        clay.erase(clay.oval((0, 0), step * 2))
        sparks(clay, (0, 0), 8 + step * 1.4, 6 - step, inks.FLASH)


def _block_spark(clay: Clay, step: int) -> None:
    if step < 5:
        radiate(clay, ring(clay, (0, 0), 4 + step * 1.4, 7 + step * 2, 5 - step), inks.ICE, 3)
    if step < 2:
        sparkle(clay, (0, 0), 6 + step * 4, inks.ICE)
    else:
        sparks(clay, (0, 0), 8 + step * 1.4, 2, inks.ICE, 7)


def _fireball(clay: Clay, step: int) -> None:
    for tone, share in ((1, 1.0), (2, 0.82), (4, 0.6), (5, 0.38)):
        for side in (-1, 0, 1):
            tail = -14 * share + abs(side) * 3 + wave(step / 6, side / 3) * 2
            y = side * 6 * share + wave(step / 6, side / 4)
            nodes = [(7, 0, 7.5 * share), (0, y * 0.7, 3.6 * share), (tail, y, 0.3)]
            clay.glow(clay.stroke(nodes), inks.FIRE, tone)
    clay.glow(
        clay.path([(-4 - step * 2, -9)]) | clay.path([(-2 - (step + 3) % 6 * 2, 9)]), inks.FIRE, 4
    )


def _crescent(clay: Clay, step: int) -> None:
    for y in (-8, -3, 3, 8):
        x = 2 - (step * 2 + y * 5) % 12
        clay.glow(clay.path([(x - 5, y), (x + 2, y)]), inks.TEAL, 3 + y % 2)
    tall = 12.5 + wave(step / 3)
    radiate(clay, clay.oval((3, 0), 11, tall) & ~clay.oval((-3, 0), 10, tall - 1), inks.TEAL, 2)


def _sheet(effect: Effect, cell: int) -> Image.Image:
    frames = []
    for step in range(6):
        clay = Clay((cell, cell), (cell / 2, cell / 2))
        effect(clay, step)
        frames.append(clay.image())
    return sheet([frames])


_BATTLE: dict[str, Effect] = {
    "slash": _slash,
    "critical": _critical,
    "claw": _claw,
    "lightning": _lightning,
    "deadly": _deadly,
    "mend": _mend,
    "smoke": _smoke,
    "fire": _fire,
    "ice": _ice,
    "poison": _poison,
    "stun": _stun,
    "buff": _buff,
    "bite": _bite,
    "explosion": _explosion,
}
_DUEL: dict[str, Effect] = {
    "hit_spark": _hit_spark,
    "block_spark": _block_spark,
    "fireball": _fireball,
    "crescent": _crescent,
}

ASSETS: dict[str, Callable[[], Image.Image]] = {
    f"fx_{name}.png": partial(_sheet, effect, cell)
    for effects, cell in ((_BATTLE, 64), (_DUEL, 32))
    for name, effect in effects.items()
}
