"""Battle backdrops of the three dungeon themes. The floor starts at row 150."""

from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image

from figures import inks, props
from figures.clay import Field, Mask
from figures.inks import COAL, DEEP, FIRE, GREEN, NAVY, WINE
from figures.strip import (
    Colour,
    Strip,
    Y,
    across,
    cobbles,
    courses,
    gradient,
    grain,
    scatter,
    skyline,
)

_FLOOR = 150


def _pointed_arch(dx: Field, half: float, spring: float) -> Mask:
    """The opening under a Gothic arch whose curve starts at row `spring`."""
    return np.hypot(np.abs(dx) + half * 0.6, np.maximum(spring - Y, 0)) < half * 1.6


def _floor_light() -> Field:
    """Brightest where the fighters stand."""
    light: Field = -np.abs(Y - 182) / 30 - (Y < _FLOOR + 4)
    return light


def _crypt_wall() -> Image.Image:
    strip = Strip()
    stone, dx = gradient(COAL), across(60, 120)
    glow = np.maximum(0, 2.4 - np.hypot(dx, (Y - 84) * 0.7) / 24)
    strip.wash(Y >= 0, stone, 1.4 + Y / 130 + glow + courses(range(0, 270, 10), 20, 1) * 1.2)
    frame = _pointed_arch(dx, 18, 70) & (Y < 116)
    strip.wash(frame, stone, 5.5 - (Y % 8 == 0) * 2.0 + (Y > 111), 0)
    glass = _pointed_arch(dx, 14, 70) & (Y < 111)
    strip.wash(glass, gradient(NAVY[1:]), (120 - Y) / 16 + grain(4, 5, 2) * 1.6)
    lead = ((dx + Y) % 8 == 0) | ((dx - Y) % 8 == 0)
    strip.fill(glass & lead, NAVY[1])
    strip.fill(glass & ((np.abs(dx) < 1.5) | (np.abs(Y - 74) < 1)), COAL[1])
    return strip.image()


def _crypt_pillars() -> Image.Image:
    strip = Strip()
    dx = across(80, 160)
    opening = np.hypot(dx / 70, np.maximum(58 - Y, 0) / 48)
    strip.wash(
        (opening > 1) & (Y < 58), gradient(COAL), 2.2 + Y / 40 + courses(range(0, 60, 8), 16, 2)
    )
    joints = np.degrees(np.arctan2(58 - Y, dx)) % 10 < 1
    ring = (opening > 1) & (opening < 1.17) & (Y < 58)
    strip.wash(ring, COAL, 3.2 - joints * 2.0 - (opening > 1.14) * 2 + (opening < 1.03), 0)
    for x in (0, 160, 320):
        strip.place(props.column(100, COAL), x, 155)
        strip.place(props.brazier(inks.TEAL, 8), x, 112)
    strip.place(props.tomb(), 240, 154)
    strip.place(props.tomb(), 60, 154)
    for x in (190, 372, 440):
        strip.place(props.chain(40 + x % 30), x, 40 + x % 30)
    return strip.image()


def _crypt_floor() -> Image.Image:
    strip = Strip()
    flags = courses((150, 155, 162, 171, 183, 198, 217, 241), 40, 4)
    cracks = (cobbles(26, _FLOOR, 2)[0] < 1.2) & (grain(30, 14, 3) > 0.6)
    strip.wash(Y >= _FLOOR, gradient(COAL), 6.4 + flags * 1.5 + _floor_light() * 1.3 - cracks * 2)
    for x, y in scatter(9, 155, 166, 1):
        strip.place(props.boulder(3 + x % 3, COAL if x % 2 else inks.DUST), x, y)
    return strip.image()


def _spikes(cell: int, seed: int) -> Field:
    """Lengths from 0 to 1 of a row of pointed rocks."""
    shift = grain(cell * 2, 270, seed) * cell
    point = 1 - np.abs((across(0) + shift) % cell / cell * 2 - 1)
    lengths: Field = point**1.5 * (0.15 + grain(cell, 270, seed + 1))
    return lengths


def _cavern(strip: Strip, colours: Sequence[Colour], cell: int, reach: float, seed: int) -> Mask:
    """Stalactites and stalagmites, lit along their left edges."""
    rough = grain(4, 5, seed) * 5
    roof = 4 + grain(80, 270, seed) * reach * 0.4 + _spikes(cell, seed) * reach + rough
    rock = (roof > Y) | (152 - _spikes(cell * 2, seed + 5) * reach * 0.8 - rough < Y)
    lit = ~np.roll(rock, 3, axis=1) * 1.0 + ~np.roll(rock, 1, axis=1) * 0.6
    strip.wash(rock, colours, 0.3 + lit + grain(6, 16, seed) * 0.9, 0)
    return rock


def _cave_depths() -> Image.Image:
    strip = Strip()
    haze = gradient(DEEP[:5], 3)
    shafts = np.maximum(0, 1 - np.abs((across(0) + Y * 0.4) % 240 - 130) / 30)
    strip.wash(Y >= 0, haze, 8.6 - np.abs(Y - 104) / 20 + shafts * 2.4, 0.7)
    _cavern(strip, haze[5:8], 20, 70, 3)
    _cavern(strip, haze[3:6], 30, 60, 11)
    for x, y in scatter(40, 50, 140, 2):
        strip.dot(x, y, DEEP[4 + x % 2])
    return strip.image()


def _cave_rocks() -> Image.Image:
    strip = Strip()
    rock = _cavern(strip, gradient(COAL)[1:5], 40, 40, 21)
    for x, size in ((30, 11), (290, 15)):
        dx = across(x) + (grain(40, 30, x) - 0.5) * 14
        half = size + ((Y - 84) / 17) ** 2 + grain(6, 6, x) * 4
        pillar = (np.abs(dx) < half) & (Y < 160)
        strip.wash(pillar, gradient(COAL), 2 - dx / half * 2 + grain(5, 14, x) * 2.4 - (Y < 30), 0)
        rock |= pillar
    moss = grain(16, 9, 4) + grain(2, 4, 5) * 0.35 + Y / 600
    strip.wash(rock & (moss > 0.98), GREEN[:4], (moss - 0.94) * 7, 0)
    for x, length in scatter(26, 25, 80, 9):
        vine = (np.abs(across(x) + np.sin(Y / 7 + x)) < 0.6 + (Y % 5 < 2)) & (length > Y)
        strip.wash(vine, GREEN[:4], 0.5 + Y / length * 2 + (Y % 5 == 0), 0)
    for x, scale, cap in ((92, 1.3, inks.TEAL), (236, 0.8, inks.PURPLE), (410, 1.1, inks.TEAL)):
        strip.place(props.toadstools(scale, cap), x, 155)
    for x, scale in ((165, 0.8), (336, 1)):
        strip.place(props.crystals(scale, inks.BLUE), x, 154)
    return strip.image()


def _cave_floor() -> Image.Image:
    strip = Strip()
    ground = skyline(151, 6, 40, 2) < Y
    crack, shade = cobbles(120, _FLOOR, 1)
    stones = np.where(crack < 2, -1.6, shade * 1.2 + np.roll(crack < 2, 1, axis=0))
    strip.wash(ground, gradient(COAL), 5 + stones + _floor_light() * 1.2, 0.2)
    moss = grain(48, 12, 7) + grain(3, 2, 8) * 0.26 + (crack < 3) * 0.12 + (Y < 158) * 0.25
    mossy = ground & (moss > 0.76)
    strip.wash(mossy, gradient(GREEN[:4]), np.minimum(moss - 0.6, 0.5) * 8 + _floor_light(), 0)
    for x, y in scatter(90, 153, 268, 2):
        if mossy[y, x]:
            strip.place(props.tuft(GREEN, 3 + x % 3, inks.TEAL if x % 6 == 0 else None), x, y)
    return strip.image()


def _forge_falls() -> Image.Image:
    strip = Strip()
    heat = gradient((*WINE[:4], FIRE[1]), 3)
    dx = across(100, 160) + (grain(20, 24, 1) - 0.5) * 7
    glow = np.maximum(0, 3.4 - np.abs(dx) / 11)
    crack, shade = cobbles(70, -20, 4)
    strip.wash(Y >= 0, heat, 0.4 + Y / 36 + glow + shade * 1.3 - (crack < 2) * 1.4)
    half = 5 + Y / 34
    strip.wash(np.abs(dx) < half, FIRE[1:], 1.8 - np.abs(dx) / half * 2 + grain(2, 22, 3) * 3, 0)
    strip.wash(Y > 128, (*WINE[2:5], *FIRE[2:]), grain(16, 2, 5) * 2.8 + glow * 0.9 - 0.3, 0)
    crags = (134 - _spikes(40, 3) * 46 < Y) & (131 + grain(8, 270, 2) * 4 > Y) & (np.abs(dx) > 18)
    strip.wash(crags, heat[2:7], 0.5 + ~np.roll(crags, 2, axis=1) * 3.0 + grain(4, 9, 2), 0)
    for x, y in scatter(50, 20, 128, 5):
        strip.dot(x, y, FIRE[2 + x % 3])
    return strip.image()


def _forge_works() -> Image.Image:
    strip = Strip()
    for x, y, radius in ((52, 74, 34), (98, 44, 20), (300, 52, 26)):
        strip.place(props.cog(radius, inks.LEATHER), x, y)
    parapet = 2.6 + courses((137, 143, 150), 24, 6) * 1.4
    strip.wash((Y > 137) & (Y < 156), gradient(COAL), parapet, 0)
    strip.fill(Y == 137, WINE[4])
    dx = across(10, 240)
    iron = (*gradient(COAL)[:6], WINE[3], FIRE[2])
    brace = (np.abs(np.abs(dx) + Y - 62) < 5) & (Y < 56)
    strip.wash(brace, iron, 2.2 + (np.abs(dx) + Y > 64) * 4.0, 0)
    rivets = (Y % 12 == 5) & (np.abs(np.abs(dx) - 8) < 1)
    post = 3.4 - (np.abs(dx) < 5) * 1.5 + rivets * 2 - (Y % 48 == 0) * 2
    strip.wash(
        (np.abs(dx) < 14) & (Y < 156), iron, np.where(np.abs(dx) > 11, 6 + (Y > 110), post), 0
    )
    beam = 2.4 + ((Y == 6) & (across(0) % 12 < 2)) * 3 + (Y == 11) - (across(0) % 60 == 0) * 2
    strip.wash(Y < 15, iron, np.where(Y == 14, 6, beam), 0)
    for x, length in ((150, 84), (178, 56), (372, 66), (440, 92)):
        strip.place(props.chain(length - 14), x, length)
    strip.place(props.anvil(), 200, 154)
    for x in (62, 310, 440):
        strip.place(props.brazier(FIRE, 14), x, 154)
    return strip.image()


def _forge_floor() -> Image.Image:
    strip = Strip()
    ground = skyline(150, 4, 40, 5) < Y
    crack, shade = cobbles(90, _FLOOR, 7)
    stone = 4.2 + shade * 1.3 + np.roll(crack < 2.4, 1, axis=0) + grain(4, 2, 1) * 0.6
    strip.wash(ground, gradient(COAL), stone + _floor_light(), 0.2)
    heat = grain(60, 20, 3)
    strip.fill(ground & (crack < heat * 6), WINE[1])
    strip.wash(ground & (crack < 2.2), (*WINE[:4], *FIRE[1:4]), heat * 8 - crack * 0.7 - 0.5, 0)
    strip.fill(ground & ~np.roll(ground, 1, axis=0), FIRE[1])
    return strip.image()


ASSETS: dict[str, Callable[[], Image.Image]] = {
    "crypt_far.png": _crypt_wall,
    "crypt_mid.png": _crypt_pillars,
    "crypt_near.png": _crypt_floor,
    "cave_far.png": _cave_depths,
    "cave_mid.png": _cave_rocks,
    "cave_near.png": _cave_floor,
    "forge_far.png": _forge_falls,
    "forge_mid.png": _forge_works,
    "forge_near.png": _forge_floor,
}
