"""Houses, the town wall and the way into the crypt."""

import math

from canvas import Canvas, dither, noise, tone
from palette import (
    BLUE,
    CLEAR,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    RED,
    SAND,
    SHADOW,
    STONE,
    TEAL,
    WOOD,
    Color,
    Ramp,
)
from world.paint import TILE, art, brick, column, flame, painted, slab

SIGNS = {
    "shop": art("..BB.. ..ww.. .3333. 3w3322 333221 .2221.", RED),
    "inn": art("B....... Bww333.B Bww3332B BBBBBBBB B......B", BLUE),
    "smith": art(".2222222 22111110 ...110.. ..11100."),
}


def masonry(width: int, height: int, ramp: Ramp = STONE[2:]) -> Canvas:
    """Draw a stretch of stone blocks."""
    return painted(width, height, lambda x, y: ramp[brick(x, y, x // TILE)])


def roof(width: int, height: int, ramp: Ramp) -> Canvas:
    """Draw a hipped roof of round shingles, whose middle columns repeat."""

    def shade(x: int, y: int) -> Color:
        inset = max(0, 7 - y * 8 // height)
        side = min(x, width - 1 - x) - inset
        if side < 0 or y < 2:
            return CLEAR
        if side == 0 or y in (2, height - 1):
            return INK
        if y < 6 or side < 3:
            return ramp[1] if y == 5 or side == 2 else ramp[4 if x < width - 10 else 3]
        row, v = divmod(y - 6, 4)
        tile, u = divmod((x + row % 2 * 2) % TILE, 4)
        level = (3 if y < height * 0.62 else 2) - (noise(tile, row, 4) < 0.16)
        if y == height - 2 or (v == 3 and u != 1) or (u == 3 and v > 0):
            return tone(ramp, level - 1)
        return tone(ramp, level + (v == 2 and u == 1 and noise(tile, row) < 0.5))

    return painted(width, height, shade)


def timbered(width: int, height: int) -> Canvas:
    """Draw plaster between beams on a stone footing, in the shadow of the eaves."""
    canvas = Canvas(width, height, SAND[4])
    for x, y in canvas.points():
        if y < 4 or noise(x // 2 % 8, y, 3) < 0.04:
            canvas.put(x, y, SAND[2] if y < 2 else SAND[3])
    for x in range(-1, width, TILE):
        column(canvas, max(3, min(width - 5, x)), 0, 2, height, WOOD[1:4])
    for y in range(height - 18, 4, -TILE):
        slab(canvas, 0, y, width, 3, WOOD[1:])
    canvas.paste(masonry(width, 4), 0, height - 5)
    canvas.rect(0, height - 1, width, 1, INK)
    for x, line in ((0, 2), (width - 2, width - 3)):
        canvas.rect(x, 0, 2, height, CLEAR)
        canvas.rect(line, 0, 1, height, INK)
    return canvas


def window() -> Canvas:
    """Draw a lit window over a box of flowers."""
    text = """
        .BBBBBBBB. .BeeBBddB. .BedBBdcB. .BBBBBBBB. .BddBBccB. .BdcBBccB. 1201211021
        DDDDDDDDDC .BBBBBBBB.
    """
    return Canvas(16, 16).paste(art(text, (GREEN[2], GREEN[3], PINK[1])), 3, 2)


def door() -> Canvas:
    """Draw an arched plank door with its step."""
    text = """
        ...455443... .445kkkk433. .4kkCDCCkk3. 45kDCDDCDk33 4kEDCDDCDCk3 3k2221DCDCk2
        5kEDCDDCDCk3 4kEDCDDCdCk3 3kEDCDDCbCk2 5kEDCDDCDCk3 4k2221DCDCk3 3kDDCDCCCBk2
        4kCCBCCBCBk3 555555555554 333333333332
    """
    return Canvas(16, 16).paste(art(text), 2, 1)


def sign(name: str) -> Canvas:
    """Draw a hanging trade sign."""
    canvas = Canvas(16, 16)
    for x in (4, 11):
        canvas.put(x, 3, STONE[4])
    slab(canvas, 2, 4, 12, 10, WOOD[2:])
    canvas.rect(3, 5, 10, 8, WOOD[5])
    emblem = SIGNS[name]
    return canvas.paste(emblem, 8 - emblem.width // 2, 9 - emblem.height // 2).outlined()


def house(front: str, storeys: int, ramp: Ramp, trade: str | None = None) -> Canvas:
    """Draw a house from its ground floor: a letter a tile, w window, d door, s sign."""
    width, top = len(front) * TILE, 48 if storeys == 1 else 40
    canvas = Canvas(width, (3 + storeys) * TILE)
    canvas.paste(timbered(width, canvas.height - top), 0, top)
    canvas.paste(roof(width, top - 6, ramp), 0, 6)
    chimney = Canvas(12, 18).paste(masonry(8, 13), 2, 4)
    slab(chimney, 1, 1, 10, 5, STONE[3:])
    chimney.rect(3, 2, 6, 2, INK)
    canvas.paste(chimney.outlined(), width - 26, 1)
    dormer = Canvas(20, 20)
    dormer.polygon([(3, 17), (3, 9), (9, 3), (10, 3), (16, 9), (16, 17)], SAND[4])
    dormer.line([(1, 10), (9, 2), (10, 2), (18, 10)], WOOD[2], 2)
    dormer.paste(art(".BBBB. BeeddB BBBBBB BddccB BdcccB BBBBBB"), 7, 9)
    canvas.paste(dormer.outlined(ramp[0]), front.index("d") * TILE - 2, top - 27)
    for index, letter in enumerate(front):
        part = sign(trade) if letter == "s" and trade else door() if letter == "d" else window()
        canvas.paste(part, index * TILE, canvas.height - TILE)
        if storeys > 1:
            canvas.paste(window(), index * TILE, canvas.height - 2 * TILE - 2)
    return canvas


def rampart(width: int) -> Canvas:
    """Draw a battlemented wall two tiles high, running east to west."""
    canvas = Canvas(width, 32).paste(masonry(width, 20, STONE[1:]), 0, 12)
    canvas.rect(0, 3, width, 8, STONE[3])
    canvas.rect(0, 2, width, 1, INK)
    for y in (1, 8):
        canvas.rect(0, y + 2, width, 3, STONE[4] if y > 1 else STONE[2])
        for x in range(1, width, 8):
            canvas.rect(x - 1, y - 1, 7, 4, STONE[1] if y > 1 else INK)
            slab(canvas, x, y, 5, 4, STONE[4:])
    canvas.rect(0, 13, width, 1, STONE[1])
    canvas.rect(0, 31, width, 1, INK)
    for x in range(width):
        tall = int(noise(x % TILE, 0, 8) * 3)
        canvas.rect(x, 31 - tall, 1, tall, GREEN[2])
    return canvas


def rampart_side() -> Canvas:
    """Draw the top of a wall that runs north to south."""
    canvas = Canvas(16, 16, INK).paste(masonry(8, 16, STONE[2:3] + STONE[3:4] * 3), 4, 0)
    for x in (1, 11):
        canvas.rect(x, 0, 4, 16, STONE[2])
        for y in (0, 8):
            slab(canvas, x, y, 4, 6, STONE[4:])
    return canvas


def turret() -> Canvas:
    """Draw a round tower, two tiles by four, with a blue cone."""
    canvas = Canvas(32, 64)
    for x, y in canvas.points():
        u = (x - 15.5) / 14
        if abs(u) <= 1 and 26 < y < 63 - u * u * 3:
            level = 3.9 - abs(u + 0.35) * 2 + min(2, brick(x, y + int(u * u * 3))) * 0.75
            canvas.put(x, y, tone(STONE, level - (y < 33) * 1.5))
        if 1 <= y < 30 - u * u * 3 and abs(x - 15.5) < min(15, y * 0.58):
            across = (x - 15.5) / (y * 0.58)
            seam = int(y + across * across * 3) % 4 == 0
            canvas.put(x, y, tone(BLUE, 4.3 - abs(across + 0.35) * 2.1 - seam))
    return canvas.paste(art(".kk. kedk kddk kdck kcck 5554"), 14, 39).outlined()


def _archway(canvas: Canvas, top: int, radius: int, inside: Canvas) -> None:
    middle = canvas.width / 2 - 0.5
    for x, y in canvas.points():
        rise = max(0, top + radius - y)
        distance = math.hypot(x - middle, rise)
        if distance < radius:
            canvas.put(x, y, inside.get(x, y) if distance < radius - 1 else INK)
        elif distance < radius + 4:
            joint = math.atan2(rise, x - middle) * 3.5 % 1 < 0.2 if rise else y % 5 == 0
            canvas.put(x, y, STONE[2 if joint or distance > radius + 3 else 5])


def gate(closed: bool) -> Canvas:
    """Draw the gatehouse, four tiles by three, with a way two tiles wide."""
    canvas = Canvas(64, 48).paste(rampart(64), 0, 16).paste(rampart(64).crop(0, 0, 64, 28))
    canvas.paste(masonry(64, 8, STONE[1:]), 0, 24)

    def shade(x: int, y: int) -> Color:
        if not closed:
            return (STONE[1] if x % 4 == 1 or y % 4 == 1 else INK) if y < 26 else CLEAR
        if y % 10 in (0, 1):
            return STONE[4 if x % 4 == 1 and y % 10 == 0 else 2]
        return INK if x in (31, 32) else WOOD[(3, 2, 2, 1)[x % 4]]

    _archway(canvas, 17, 15, painted(64, 48, shade))
    for x in (3, 53):
        flag = "DDDDDDDD .322221. .32dc21. .3dddc1. .32dc21. .32cc21. .322221. .32..21. .3....1."
        canvas.paste(art(flag, RED), x, 17)
    for x in (0, 63):
        canvas.rect(x, 2, 1, 46, INK)
    return canvas


def crypt() -> Canvas:
    """Draw the mausoleum over the dungeon's stairs, three tiles by three."""
    canvas = Canvas(48, 48).paste(masonry(40, 26, STONE[1:]), 4, 20)
    canvas.polygon([(1, 19), (1, 13), (23, 1), (24, 1), (46, 13), (46, 19)], TEAL[1])
    for drop in (0, 3):
        canvas.line([(1, 13 + drop), (23, 1 + drop)], TEAL[2])
        canvas.line([(24, 1 + drop), (46, 13 + drop)], TEAL[0])
    canvas.polygon([(1, 19), (23, 7), (24, 7), (46, 19)], STONE[5])
    canvas.polygon([(8, 18), (23, 10), (24, 10), (39, 18)], STONE[2])
    canvas.paste(art(".6665. 6k65k4 666554 .6.5.."), 21, 13)
    slab(canvas, 1, 19, 46, 3, STONE[3:])

    def stairs(x: int, y: int) -> Color:
        level = (y - 29) / 4 + dither(x, y) * 0.6 - (y % 3 == 0)
        return tone((INK, NIGHT, *PURPLE[:3]), level)

    _archway(canvas, 26, 8, painted(48, 48, stairs))
    for x in (4, 38):
        column(canvas, x, 22, 6, 22, STONE[2:6])
        slab(canvas, x - 1, 43, 8, 4, STONE[3:])
    ivy = art("3432. 232.3 .23.2 32... .23.. ..2.. .3... .2...", GREEN)
    canvas = canvas.paste(ivy, 2, 18).paste(ivy.mirrored(), 36, 14).outlined()
    return canvas.paste(flame(0, PURPLE), 4, 29).paste(flame(1, PURPLE), 38, 29)


def stall(cloth: Ramp) -> Canvas:
    """Draw a market stall, three tiles by two, under a striped awning."""
    canvas = Canvas(48, 32)
    for x in (3, 43):
        column(canvas, x, 10, 2, 20, WOOD[1:4])
    slab(canvas, 3, 20, 42, 5, WOOD[3:])
    for x in range(4, 44, 5):
        slab(canvas, x, 25, 5, 5, WOOD[1:])
    for index, fruit in enumerate((RED, GREEN[1:], GOLD, PURPLE)):
        canvas.paste(art("..43.... .43243.. 4324324. 3213212. BBBBBBB.", fruit), 7 + index * 9, 19)
    for index, x in enumerate(range(2, 46, 4)):
        light, dark = (SAND[4], SAND[3]) if index % 2 else (cloth[3], cloth[2])
        canvas.rect(x, 1, 4, 9, light)
        canvas.rect(x, 10, 4, 3, dark)
        canvas.rect(x + 1, 13, 2, 1, dark)
    shadow = Canvas(48, 32)
    shadow.rect(2, 14, 45, 18, SHADOW)
    return shadow.paste(canvas.outlined())


def well() -> Canvas:
    """Draw a roofed well, two tiles by two."""
    canvas = Canvas(32, 32)
    canvas.ellipse(16, 25, 11, 6, STONE[2])
    canvas.paste(masonry(20, 8), 6, 21)
    canvas.ellipse(16, 20, 11, 4.5, STONE[5])
    canvas.ellipse(16, 20, 8, 3, NIGHT)
    canvas.ellipse(16, 21.5, 5, 1.5, BLUE[2])
    for x in (5, 25):
        column(canvas, x, 8, 2, 14, WOOD[1:4])
    canvas.paste(art(".cc. .c.. DDDC 3322 DDCC", STONE, SAND), 14, 13)
    canvas.put(27, 15, GOLD[1])
    return canvas.outlined().paste(roof(32, 13, RED), 0, -1)
