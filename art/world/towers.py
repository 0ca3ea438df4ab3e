"""Siege towers and what they shoot."""

from collections.abc import Callable

from PIL.Image import Image

from canvas import Canvas, sheet, tone
from palette import BLUE, GOLD, ICE, INK, RED, STONE, TEAL, WHITE, WOOD, Ramp
from world.paint import art, brick, centred, column, grounded, slab

_FRAMES = 3
_SIZE = (16, 24)


def _shaft(canvas: Canvas, width: int, top: int, ramp: Ramp) -> None:
    left, bottom = (canvas.width - width) // 2, canvas.height - 2
    for y in range(top, bottom):
        for x in range(left, left + width):
            light = 3.2 - abs((x - left) / width - 0.3) * 3
            canvas.put(x, y, tone(ramp, light + (brick(x, y, 0, 4, 3) > 0) - (y == top)))
    column(canvas, left - 1, bottom - 2, width + 2, 3, ramp[:4])
    canvas.paste(art(".kk. kCBk kCBk kCBk"), canvas.width // 2 - 2, bottom - 3)


def _arrow_tower(level: int, frame: int) -> Canvas:
    canvas = Canvas(*_SIZE)
    deck = 13 - level
    if level == 0:
        canvas.line([(4, deck), (11, 21)], WOOD[2])
        canvas.line([(11, deck), (4, 21)], WOOD[3])
        for x in (3, 11):
            column(canvas, x, deck, 2, 10, WOOD[2:5])
    else:
        _shaft(canvas, 8 + 2 * (level - 1), deck + 2, STONE[1:6])
    canvas.rect(3, deck - 4, 10, 4, WOOD[2])
    canvas.rect(4, deck - 4, 8, 4, INK)
    archer = (".33.D. 3ee..D .22.D.", ".33..D 3eewww .22..D", "33..D. ee..D. 22..D.")[frame]
    canvas.paste(art(archer, TEAL, (WOOD[5],), WOOD[1:]), 5, deck - 3)
    slab(canvas, 2, deck, 12, 3, GOLD[1:] if level == 2 else WOOD[2:])
    cone = ".....43..... ....4432.... ...443322... ..44333221.. .4433332221. 443333222211"
    canvas.paste(art(cone, (WOOD[1:], RED, BLUE)[level]), 2, deck - 10)
    if level == 2:
        canvas.paste(art("dddddccccbbb"), 2, deck - 5)
    return grounded(canvas, 8)


def _cannon_tower(level: int, frame: int) -> Canvas:
    canvas = Canvas(*_SIZE)
    deck = 15 - level * 2
    _shaft(canvas, 12, deck, (WOOD[:5], STONE[1:6], RED[:1] + STONE[:4])[level])
    gun = """
        .3343.....43 345454444454 333433333343 222322222232 .1CDDC....21 .CDkkDB..... .CDkkCB.....
        ..CBBB......
    """
    recoil = (0, 2, 1)[frame]
    metal = (STONE, WOOD[1:], GOLD)[level]
    canvas.paste(art(gun, metal), 3 - recoil, deck - 9)
    trim = (WOOD[2:], STONE[3:], RED[1:])[level]
    slab(canvas, 1, deck, 14, 2, trim)
    for x in (1, 6, 12):
        slab(canvas, x, deck - 1, 3 + (x == 6), 3, trim)
    canvas = grounded(canvas, 8)
    if frame == 1:
        canvas.paste(art(".c.d.c ..ded. cdwwec .ewed. .cd.c."), 10, deck - 10)
    if frame == 2:
        canvas.paste(art(".66. 6655 .554"), 12, deck - 10)
    return canvas


def _crystal(canvas: Canvas, top: int, radius: int, height: int, frame: int) -> None:
    ramp = ICE[2:] if frame == 1 else ICE[1:]
    middle = canvas.width // 2
    for y in range(height):
        half = max(1, round(radius * min((y + 1) / height / 0.6, (height - y) / height / 0.4)))
        lower = y >= height * 0.6
        canvas.rect(middle - half, top + y, half, 1, tone(ramp, 3 - lower))
        canvas.rect(middle, top + y, half, 1, tone(ramp, 2 - lower * 2))
        canvas.put(middle - 1, top + y, tone(ramp, 4 - lower))


def _frost_tower(level: int, frame: int, size: tuple[int, int] = _SIZE) -> Canvas:
    canvas = Canvas(*size)
    middle, deck, half = size[0] // 2, size[1] // 2 + 2 - level // 2, (3, 4, 5, 6)[level]
    _shaft(canvas, half * 2, deck + 2, (*BLUE[:2], *STONE[3:6]))
    slab(canvas, middle - half - 1, deck, half * 2 + 2, 3, GOLD[1:] if level > 1 else ICE[2:])
    for x in range(middle - half, middle + half, 3):
        canvas.rect(x, deck + 3, 1, 1 + x % 2, ICE[4])
    tall = (8, 10, 11, 15)[level]
    _crystal(canvas, deck - tall - 1 + (frame == 0), (3, 3, 4, 5)[level], tall, frame)
    if level:
        spike = art("4. 4. 43 32", ICE)
        canvas.paste(spike, middle - half - 2, deck - 4)
        canvas.paste(spike.mirrored(), middle + half, deck - 4)
    canvas = grounded(canvas, half + 3)
    if frame:
        reach = middle - 5 + frame * 2
        for x, y in ((-reach, 3), (reach - 1, 5), (2 - reach, 8)):
            canvas.paste(art(".0. 0w0 .0.", (ICE[3],)), middle + x - 1, y - frame)
    return canvas


def towers() -> Image:
    """Draw rows of arrow, cannon and frost towers at three levels: idle, firing, recovering."""
    kinds: tuple[Callable[[int, int], Canvas], ...] = (_arrow_tower, _cannon_tower, _frost_tower)
    cells = [draw(level, frame) for draw in kinds for level in range(3) for frame in range(_FRAMES)]
    return sheet(cells, _FRAMES)


def classic_tower() -> Image:
    """Draw the large frost tower of the classic lane: idle, firing, recovering."""
    return sheet([_frost_tower(3, frame, (24, 32)) for frame in range(_FRAMES)])


def projectiles() -> Image:
    """Draw an arrow, a cannonball and an ice shard, all flying right."""
    arrow = art("dd......5.. .cEEEEEE66w dd......4..", STONE, RED)
    ball = Canvas(6, 6)
    ball.ball(3, 3, 3, 3, STONE[:5])
    ball.put(1, 1, WHITE)
    shard = art("....344.. 2.3344www ..22333.. ....22...", ICE)
    return sheet([centred(picture) for picture in (arrow, ball, shard)])
