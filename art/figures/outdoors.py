"""Open-air backdrops: the classic meadow, and the duel's two stages."""

from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image

from canvas import noise
from figures import inks, props
from figures.inks import BLUE, GOLD, GREEN, PINK, PURPLE, ROCK, TEAL
from figures.strip import (
    Colour,
    Strip,
    Y,
    across,
    blend,
    courses,
    gradient,
    grain,
    scatter,
    skyline,
)

_WHITE = inks.LINEN[5]


def _hazed(ramp: inks.Ramp, haze: Colour, tenths: int) -> inks.Ramp:
    mixed = (blend(colour, haze, 10)[tenths] for colour in ramp)
    return tuple((red, green, blue) for red, green, blue in mixed)


def _mountains(
    strip: Strip, peaks: Sequence[tuple[int, int]], colours: Sequence[Colour], snowline: float
) -> None:
    """`colours` are shaded rock, lit rock, shaded snow and lit snow."""
    crags, gullies = grain(8, 270, 1) * 5 + grain(24, 270, 2) * 9, grain(8, 9, 3)
    for x, top in peaks:
        dx = across(x)
        mask = top + np.abs(dx) * 0.72 + crags - 7 < Y
        lit = dx + (gullies - 0.5) * (Y - top) * 0.8 < (Y - top) * 0.15
        snow = snowline + grain(6, 14, x) * 20 - 10 > Y
        strip.wash(mask, colours, lit + snow * 2.0, 0)


def _meadow_sky() -> Image.Image:
    strip = Strip()
    strip.wash(Y >= 0, gradient([*BLUE[2:], _WHITE], 3), 1 + Y / 15, 0.6)
    vapour = (BLUE[3], BLUE[4], BLUE[4], BLUE[5], _WHITE, _WHITE)
    for x, y, width in ((70, 58, 104), (215, 34, 54), (335, 72, 128), (445, 28, 44), (190, 92, 60)):
        strip.place(props.cloud(width, vapour, x), x, y)
    return strip.image()


def _meadow_hills() -> Image.Image:
    strip = Strip()
    rock = _hazed(BLUE, ROCK[5], 5)
    peaks = ((150, 82), (400, 88), (95, 66), (300, 92), (345, 74), (20, 96), (225, 104))
    _mountains(strip, peaks, (rock[2], rock[3], rock[5], _WHITE), 92)
    far = skyline(126, 34, 80, 5)
    teal = _hazed(GREEN, BLUE[4], 4)
    strip.wash(far < Y, teal[4:1:-1], (Y - far) / 9 + grain(20, 4, 1) * 0.8)
    keep = _hazed(inks.STEEL, BLUE[4], 3)
    for x, height in ((236, 18), (262, 14), (249, 30)):
        strip.place(props.tower(height, keep, _hazed(inks.RED, BLUE[4], 3)), x, int(far[x]) + 7)
    for x, y in scatter(70, 4, 16, 2):
        if noise(x // 40, 0, 7) > 0.35:
            strip.place(props.pine(12 + y // 2, teal), x, int(far[x]) + y)
    near = skyline(143, 24, 120, 9)
    green = _hazed(GREEN, BLUE[4], 1)
    strip.wash(near < Y, green[4:1:-1], (Y - near) / 9 + grain(24, 3, 2) * 0.7)
    for x, scale in ((22, 0.8), (48, 0.55), (170, 0.6), (318, 0.5), (415, 0.9), (440, 0.6)):
        strip.place(props.tree(scale, green, x), x, int(near[x]) + 7)
    return strip.image()


def _meadow_grass() -> Image.Image:
    strip = Strip()
    edge = skyline(152, 5, 40, 3) - grain(1, 270, 4)[0] * 3
    patches = grain(40, 7, 5) * 0.9 + grain(2, 3, 6) * 0.4
    strip.wash(edge < Y, gradient(GREEN[5:1:-1]), 0.6 + (Y - 150) / 26 + patches * 1.3, 0)
    trail = np.abs(Y - skyline(184, 9, 120, 8)) + grain(3, 2, 9) * 4 + grain(24, 9, 2) * 5
    strip.fill(trail < 16, GREEN[3])
    earth = (inks.WOOD[3], *gradient(inks.WOOD[4:]))
    strip.wash(trail < 15, earth, np.minimum((15.6 - trail) / 1.6, 1.4 + grain(12, 2, 3) * 1.3), 0)
    for x, y in scatter(26, 177, 191, 5):
        strip.fill((np.abs(across(x)) < 2) & (np.abs(Y - y) < 1), inks.WOOD[3])
        strip.dot(x, y - 1, inks.DUST[5])
    blooms = (None, None, inks.LINEN, None, PINK, None, None, GOLD, None)
    for x, y in scatter(190, 154, 272, 1):
        if trail[min(y, 269), x] > 15:
            strip.place(props.tuft(GREEN, 2.5 + (y - 150) / 18, blooms[x % 9]), x, y)
    for x, y in ((120, 161), (372, 160), (260, 226)):
        strip.place(props.boulder(7, inks.STEEL), x, y)
    return strip.image()


def _town_sky() -> Image.Image:
    strip = Strip()
    sun = np.hypot(across(300), Y - 112)
    dusk = gradient([PURPLE[0], PURPLE[1], PINK[2], PINK[3], inks.RED[4], GOLD[3], GOLD[4]], 3)
    strip.wash(Y >= 0, dusk, Y / 9.5 + np.maximum(0, 3.5 - sun / 26), 0.6)
    strip.fill(sun < 24, GOLD[5])
    vapour = (PURPLE[1], PINK[2], PINK[2], PINK[3], inks.RED[4], PINK[4])
    for x, y, width in ((60, 84, 110), (200, 56, 70), (400, 70, 96), (338, 122, 56)):
        strip.place(props.cloud(width, vapour, x), x, y)
    shades = blend(PINK[2], PINK[3], 3)
    _mountains(strip, ((90, 104), (170, 122), (420, 112), (10, 126), (270, 140)), shades, -20)
    return strip.image()


def _town_roofs() -> Image.Image:
    strip = Strip()
    shadow = _hazed(inks.PLUM, PINK[2], 4)
    for x, height in ((128, 84), (168, 72), (148, 108), (392, 80)):
        strip.place(props.tower(height, _hazed(ROCK, PINK[2], 5), shadow), x, 200)
    for index in range(12):
        house = props.house(36, 30 + index * 7 % 20, _hazed(ROCK, PURPLE[1], 5), shadow)
        strip.place(house, index * 40 + 15, 204)
    wall = _hazed(inks.BONE, PINK[2], 4)
    for x, width, height in (
        (30, 54, 58),
        (88, 48, 44),
        (222, 54, 50),
        (356, 48, 46),
        (440, 60, 62),
    ):
        strip.place(props.house(width, height, wall, inks.WINE if x % 4 else shadow), x, 214)
    strip.fill(Y > 203, shadow[1])
    return strip.image()


def _town_square() -> Image.Image:
    strip = Strip()
    stone = gradient(_hazed(inks.DUST, PURPLE[1], 2))
    top = np.where(np.abs(across(0, 40)) < 11, 184, 193)
    light = 4.4 + courses(range(184, 224, 9), 20, 1) * 1.6 + (top + 2 > Y) * 3 - (Y > 217) * 1.5
    strip.wash(top <= Y, stone, light, 0)
    paving = courses((222, 226, 231, 238, 247, 258), 32, 2)
    strip.wash(Y >= 222, stone, 7.3 + paving * 1.7 - (Y < 226) * 2 - np.maximum(Y - 248, 0) / 9, 0)
    for x in (80, 240, 400):
        strip.place(props.column(78, _hazed(inks.DUST, PURPLE[1], 1)), x, 226)
        strip.place(props.banner(inks.WINE), x, 204)
        strip.place(props.brazier(inks.FIRE, 3), x, 148)
    for x, y in scatter(16, 223, 226, 3):
        strip.place(props.tuft(GREEN, 4), x, y)
    return strip.image()


def _ruins_sky() -> Image.Image:
    strip = Strip()
    moon = np.hypot(across(150), Y - 74)
    night = gradient([inks.INK[1], *BLUE[:3], TEAL[3]], 4)
    strip.wash(Y >= 0, night, 1 + Y / 17 + np.maximum(0, 5 - moon / 17), 0.6)
    for x, y in scatter(110, 0, 140, 4):
        reach = np.abs(across(x)) + np.abs(Y - y)
        strip.fill((reach <= (x % 11 == 0)) & (moon > 48), BLUE[3 + x % 3])
    seas = grain(12, 10, 8) + grain(4, 4, 2) * 0.3 + across(150) / 110
    strip.wash(moon < 32, (_WHITE, BLUE[5], inks.LINEN[2]), seas * 1.9 - 0.2)
    vapour = (BLUE[0], BLUE[1], BLUE[1], BLUE[1], BLUE[2], BLUE[3])
    for x, y, width in ((196, 112, 84), (380, 78, 100), (40, 126, 70)):
        strip.place(props.cloud(width, vapour, x), x, y)
    shades = (BLUE[1], blend(BLUE[1], BLUE[2], 2)[1], BLUE[2], BLUE[4])
    _mountains(strip, ((300, 108), (365, 124), (70, 132), (450, 128), (200, 144)), shades, 132)
    return strip.image()


def _ruins_forest() -> Image.Image:
    strip = Strip()
    for level, tenths, height, count in ((186, 6, 34, 56), (212, 2, 56, 30)):
        ramp = _hazed(inks.DEEP, BLUE[1], tenths)
        strip.fill(skyline(level - 6, 8, 80, level) < Y, ramp[1])
        for x, y in scatter(count, level - 6, level + 6, level):
            strip.place(props.pine(int(height * (0.7 + noise(x, y) * 0.6)), ramp), x, y)
    for x, y in scatter(22, 165, 215, 6):
        strip.dot(x, y, GREEN[5])
    return strip.image()


def _ruins_terrace() -> Image.Image:
    strip = Strip()
    stone = _hazed(ROCK, BLUE[2], 2)
    paving = courses((221, 226, 232, 240, 250, 262), 48, 5)
    strip.wash(Y >= 221, gradient(stone), 6.4 + paving * 1.8 - np.maximum(Y - 244, 0) / 8, 0)
    moss = grain(24, 5, 3) + grain(2, 2, 1) * 0.3 - paving * 0.14
    strip.wash((Y >= 221) & (moss > 0.98), TEAL[1:3], (moss - 0.98) * 8, 0)
    for x, height, broken in (
        (28, 128, False),
        (92, 128, False),
        (232, 40, True),
        (350, 92, True),
        (420, 26, True),
    ):
        strip.place(props.column(height, stone, broken=broken), x, 225)
    lintel = (Y >= 82) & (Y < 97) & (np.abs(across(60)) < 50 + grain(8, 4, 2) * 8)
    strip.wash(lintel, stone, 3.3 + courses((81, 90, 96), 30, 3), 0)
    ivy = (np.abs(across(54)) < 42) & (Y >= 81) & (grain(3, 270, 7) ** 3 * 52 + 83 > Y)
    strip.wash(ivy, TEAL[:4], 0.6 + grain(2, 2, 5) * 3, 0)
    for x in (165, 295):
        strip.place(props.brazier(inks.ICE, 24), x, 226)
    for x in (128, 262, 385, 455):
        strip.place(props.boulder(7 + x % 5, stone), x, 226)
    for x, y in scatter(44, 222, 227, 3):
        strip.place(props.tuft(inks.DEEP, 4 + x % 4, inks.ICE if x % 7 == 0 else None), x, y)
    return strip.image()


ASSETS: dict[str, Callable[[], Image.Image]] = {
    "meadow_sky.png": _meadow_sky,
    "meadow_hills.png": _meadow_hills,
    "meadow_grass.png": _meadow_grass,
    "stage_town_far.png": _town_sky,
    "stage_town_mid.png": _town_roofs,
    "stage_town_near.png": _town_square,
    "stage_ruins_far.png": _ruins_sky,
    "stage_ruins_mid.png": _ruins_forest,
    "stage_ruins_near.png": _ruins_terrace,
}
