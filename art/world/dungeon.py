"""The dungeon tileset: floors, ledges, walls and liquids in three themes."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from canvas import Canvas, dither, noise, tone
from palette import (
    BLUE,
    CLEAR,
    FIRE,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PURPLE,
    RED,
    SAND,
    STONE,
    TEAL,
    WOOD,
    Color,
    Ramp,
)
from world import dungeon_props
from world.paint import TILE, TileSheet, art, brick, cobbles, painted, scatter, slab
from world.terrain import BLOB, EDGE, Shape

LIQUID_FRAMES = 3
FACE_HEIGHT = 10
_CRAGS = cobbles([(2, 3), (8, 1), (13, 6), (5, 11), (11, 14)], stretch=1.5)
_BOULDERS = cobbles([(3, 3), (11, 5), (5, 11), (13, 13)])
_FLAGS = (
    ((0, 0, 16, 8), (0, 8, 8, 8), (8, 8, 8, 8)),
    ((0, 0, 8, 8), (8, 0, 8, 8), (0, 8, 16, 8)),
    ((0, 0, 16, 16),),
    ((0, 0, 10, 9), (10, 0, 6, 9), (0, 9, 6, 7), (6, 9, 10, 7)),
)


def _crypt_ground(variant: int) -> Canvas:
    tile = Canvas(TILE, TILE, STONE[3])
    scatter(tile, art("22"), 2, variant)
    scatter(tile, art("4"), 2, variant + 9)
    for x, y, width, height in _FLAGS[variant]:
        right, bottom = x + width - 1, y + height - 1
        tile.line([(x, bottom), (right, bottom), (right, y)], STONE[2])
        tile.line([(x, y + 1), (x, y), (x + width // 2, y)], STONE[4])
        tile.put(right, bottom, STONE[1])
        tile.put(right - 1, bottom - 1, STONE[2])
    if variant == 2:
        tile.paste(art("....2 ...24 ..22. .24.2 .2... 24..."), 7, 4)
    if variant == 3:
        tile.paste(art(".2... 23.2. 12321", TEAL), 7, 6)
    return tile


def _cave_ground(variant: int) -> Canvas:
    tile = Canvas(TILE, TILE, SAND[1])
    scatter(tile, art("00. ..0", SAND), 2, variant + 3)
    scatter(tile, art("22", SAND), 3, variant + 20)
    if variant == 1:
        tile.paste(art(".33.... 3221... .000... .....32 .....00", SAND), 4, 6)
    if variant == 2:
        moss = "...2332.... .23343322.. 2334333432. 23333233332 .222.233221 ..11..2221. .......11.."
        tile.paste(art(moss, GREEN), 2, 4)
    if variant == 3:
        tile.paste(art("4..4. 3.3.4 .323. .111.", GREEN), 9, 2)
        tile.paste(art(".33. 2332 .11.", GREEN), 2, 11)
    return tile


def _forge_ground(variant: int) -> Canvas:
    plates = cobbles([(4, 4), (12, 3), (0, 11), (8, 11 + variant % 2)])
    tones = (WOOD[0], SAND[0], SAND[0], SAND[1])

    def shade(x: int, y: int) -> Color:
        heat = 6.5 - math.hypot(x - 8, y - 7)
        if variant == 3 and not plates[y][x] and heat > 0:
            return tone(FIRE, heat * 0.7)
        return tones[plates[y][x]]

    tile = painted(TILE, TILE, shade)
    if variant == 2:
        tile.paste(art("11. ..1 ..1", WOOD), 7, 9)
    return tile


@dataclass(frozen=True)
class Theme:
    """The colours and patterns of one kind of dungeon."""

    name: str
    ground: Callable[[int], Canvas]
    masonry: Callable[[int, int, int], int]
    rock: Ramp
    cap: Ramp
    deep: Color
    liquid: Ramp
    glow: Ramp
    cloth: Ramp


THEMES = (
    Theme("crypt", _crypt_ground, brick, STONE[:5], STONE[2:6], NIGHT, BLUE[:5], BLUE[1:], RED),
    Theme(
        "cave",
        _cave_ground,
        lambda x, y, _: _CRAGS[y % TILE][x],
        (NIGHT, TEAL[0], STONE[1], STONE[2], STONE[3]),
        GREEN[1:5],
        TEAL[0],
        (GREEN[1], TEAL[2], TEAL[3], GREEN[5]),
        TEAL,
        PURPLE,
    ),
    Theme(
        "forge",
        _forge_ground,
        lambda x, y, seed: brick(x, y, seed, 8, 5),
        (NIGHT, WOOD[0], WOOD[1], WOOD[2], WOOD[3]),
        SAND[:4],
        RED[0],
        FIRE[1:6],
        GOLD,
        BLUE,
    ),
)


def _face(theme: Theme, variant: int) -> Canvas:
    tile = painted(
        TILE, TILE, lambda x, y: tone(theme.rock, theme.masonry(x, y, variant) - (y > 13))
    )
    if variant == 2:
        tile.paste(art("..k. ..k. .k3. .kk. ..3k ...k ..k3 ..k.", theme.rock), 6, 2)
    if variant == 3:
        niche = "..4444.. .4kkkk3. 4kkkkkk3 4kkkkkk3 4kkcdkk3 4kkdekk3 4kbcdbk3 44444443 00000000"
        tile.paste(art(niche, theme.rock, theme.glow), 4, 3)
    return tile


def _abyss(theme: Theme, variant: int) -> Canvas:
    tile = Canvas(TILE, TILE, INK)
    if variant < 2:
        scatter(tile, art("000.. ..000", (NIGHT,)), 1 + variant, variant + 4)
    elif variant == 2:
        spire = "...1... ..110.. ..110.. .1110.. .11000. .10100. 1010.00 .0.0.0."
        tile.paste(art(spire, (NIGHT, theme.deep)), 4, 4)
    else:
        tile.paste(art(".0. 0b0 .0.", (theme.deep,), theme.glow), 9, 4)
        tile.put(3, 12, theme.deep)
    return tile


def _rail(theme: Theme, variant: int) -> Canvas:
    ramp = (INK, NIGHT, *theme.rock)

    def shade(x: int, y: int) -> Color:
        level = theme.masonry(x, y + 1, variant) + 2.4
        fall = max(0, y - 6 - 2 * noise(x // 2, 0, variant)) * 0.62
        return tone(ramp, level - fall + dither(x, y) * 0.5 - (y == 3) * 2)

    tile = painted(TILE, TILE, shade)
    if theme.name == "cave":
        for x in range(TILE):
            hang = 2 + int(noise(x // 2, 1, variant) * 3)
            tile.rect(x, 0, 1, hang + 1, theme.cap[0])
            tile.rect(x, 0, 1, hang, theme.cap[1])
            tile.rect(x, 0, 1, hang // 2, theme.cap[2])
    else:
        for x in (0, 8):
            slab(tile, x, 0, 8, 3, theme.cap[1:])
    if variant == 3:
        hanging = {
            "crypt": art(".4. 4.3 4.3 .3. .3. 3.2 3.2 .2. .1. 1.1"),
            "cave": art(".2. 32. .23 .2. 32. .1. .12 .1. 21. .1.", GREEN),
            "forge": art("454 353 .4. .4. .3. .3. .2. ... .2. .1.", FIRE),
        }
        tile.paste(hanging[theme.name], 6, 3)
    return tile


def _wall(theme: Theme, mask: int) -> Canvas:
    shape = Shape(mask)

    def on_top(x: int, y: int) -> bool:
        return shape.covers(x, y) and shape.covers(x, y + FACE_HEIGHT)

    def shade(x: int, y: int) -> Color:
        if not on_top(x, y):
            if y == TILE - 1 or not (shape.covers(x - 1, y) and shape.covers(x + 1, y)):
                return NIGHT
            return tone(theme.rock, theme.masonry(x, y + 1, 1) + 1 - (y == 6) * 2 - (y > 13))
        for reach in range(1, 6):
            ring = [(i, j) for i in (-reach, 0, reach) for j in (-reach, 0, reach)]
            if not all(on_top(x + i, y + j) for i, j in ring):
                return _coping(theme, x, y, reach, front=not on_top(x, y + 1))
        return theme.rock[1] if _BOULDERS[y][x] == 3 else theme.rock[0]

    return painted(TILE, TILE, shade)


def _coping(theme: Theme, x: int, y: int, reach: int, front: bool) -> Color:
    if reach == 1:
        return theme.cap[1] if front else NIGHT
    if reach == 5:
        return NIGHT
    if theme.name == "cave":
        return tone(theme.cap, 3.9 - reach * 0.8 + noise(x // 2, y // 2) * 1.8)
    joint = x % 8 == 7 or y % 8 == 7
    return theme.cap[0 if joint else 3 if reach == 2 else 2]


def ripple(x: int, y: int, frame: int) -> int:
    """Return the tone of a tileable, looping liquid surface: 0 trough, 1 body, 2 crest."""
    phase = frame / LIQUID_FRAMES * math.tau
    u, v = x / TILE * math.tau, y / TILE * math.tau
    height = math.sin(2 * v + 1.3 * math.sin(u + phase)) + 0.6 * math.sin(u + v - phase)
    return 2 if height > 1.3 else 0 if height < -1.2 else 1


def _liquid(theme: Theme, mask: int, frame: int) -> Canvas:
    shape = Shape(mask)

    def shade(x: int, y: int) -> Color:
        depth = shape.depth(x, y, 5)
        if depth < 0:
            return CLEAR
        if depth < 1:
            return theme.rock[4] if y > 8 else theme.rock[2]
        if y < 4 and depth < 4 and not shape.covers(x, -1):
            return theme.rock[1] if y < 3 else theme.liquid[0]
        if depth < 2:
            return theme.liquid[0]
        return theme.liquid[1 + ripple(x, y, frame)]

    return painted(TILE, TILE, shade)


def tiles() -> TileSheet:
    """Lay out ten rows for each theme."""
    sheet = TileSheet(10 * len(THEMES))
    for theme in THEMES:
        sheet.add(f"{theme.name}-ground", *(theme.ground(variant) for variant in range(4)))
        for name, draw in (("rail", _rail), ("abyss", _abyss), ("face", _face)):
            sheet.add(f"{theme.name}-{name}", *(draw(theme, variant) for variant in range(4)))
        sheet.add(f"{theme.name}-wall", *(_wall(theme, mask) for mask in BLOB))
        sheet.new_row()
        for frame in range(LIQUID_FRAMES):
            sheet.add(f"{theme.name}-liquid", *(_liquid(theme, mask, frame) for mask in EDGE))
        stone = SAND if theme.name == "forge" else STONE[1:6]
        for name, pictures in dungeon_props.props(stone, theme.glow, theme.cloth).items():
            sheet.add(f"{theme.name}-{name}", *pictures)
        sheet.new_row()
    return sheet
