"""Street furniture and the inside of a house."""

from canvas import Canvas, noise
from palette import BLUE, GOLD, GREEN, INK, RED, SAND, STONE, TEAL, WHITE, WOOD, Color, Ramp
from world.buildings import masonry
from world.paint import TILE, art, column, flame, grounded, painted, slab, standing
from world.terrain import E, N, S, W


def fence(mask: int) -> Canvas:
    """Draw a post with rails towards its neighbours."""
    canvas = Canvas(48, 48)
    for side, x in ((W, 0), (E, 24)):
        if mask & side:
            for y in (21, 26):
                slab(canvas, x, y, 24, 2, WOOD[2:])
    if mask & N:
        column(canvas, 23, 0, 2, 20, WOOD[2:5])
    column(canvas, 22, 19, 4, 11, WOOD[2:5])
    canvas.rect(22, 18, 4, 2, WOOD[5])
    if mask & S:
        column(canvas, 23, 23, 2, 24, WOOD[2:6])
    return canvas.outlined(WOOD[0]).crop(16, 16, 16, 16)


def lamp() -> Canvas:
    """Draw a street lantern, two tiles high."""
    text = """
        ...32... ..3321.. 33322211 .2edd1d. .2wed1c. .2edd1c. .2ddc1c. ..2211..
    """
    return standing(art(text + " ...31..." * 14 + " ..3321.. ..3221.. .332211."), 16, 32)


def signpost() -> Canvas:
    """Draw a notice board on a stake."""
    text = """
        FFFFFFFFFFFE EEBBEBBBEBED EEEEEEEEEEED EEBBBEBBEEED DDDDDDDDDDDC .....BB..... .....DC.....
        .....DC..... .....DC.....
    """
    return standing(art(text))


def grave() -> Canvas:
    """Draw a headstone."""
    text = """
        ..5554.. .554443. 55424432 54222432 54424432 54424432 54444432 d4444332 cd3c32c2
    """
    return standing(art(text, STONE, GREEN))


def plot(size: int = TILE) -> Canvas:
    """Draw a stone footing on which a tower can be built."""
    canvas = Canvas(size, size)
    slab(canvas, 1, 1, size - 2, size - 2, STONE[3:])
    canvas.rect(1, size - 3, size - 2, 2, STONE[2])
    canvas.rect(3, 3, size - 6, size - 8, SAND[2])
    canvas.rect(3, 3, size - 6, 1, SAND[0])
    canvas.paste(
        art("..44.. ..44.. 444444 114411 ..44.. ..11..", SAND), size // 2 - 3, size // 2 - 3
    )
    return canvas.outlined(GREEN[0])


def bridge() -> Canvas:
    """Draw planks to lay over water."""
    canvas = Canvas(TILE, TILE)
    for x in range(0, TILE, 4):
        slab(canvas, x, x // 4 % 2, 4, 15, (WOOD[1], WOOD[3], WOOD[4]))
        canvas.put(x + 1, 3, WOOD[1])
        canvas.put(x + 1, 12, WOOD[1])
    return canvas


def crops() -> Canvas:
    """Draw two furrows of cabbages."""
    canvas = painted(TILE, TILE, lambda x, y: WOOD[(2, 3, 2, 2, 2, 2, 1, 1)[y % 8]])
    for x, y in ((1, 1), (9, 1), (1, 9), (9, 9)):
        canvas.paste(art(".3443. 345542 234432 .1221.", GREEN), x, y)
    return canvas


def floorboards(variant: int) -> Canvas:
    """Draw a plank floor."""

    def shade(x: int, y: int) -> Color:
        if y % 4 == 3 or (x == (y // 4 * 7 + variant * 5) % TILE and y // 4 % 2 == variant):
            return WOOD[2]
        return WOOD[4] if noise(x // 4, y, variant) < 0.08 else WOOD[3]

    return painted(TILE, TILE, shade)


def inner_wall() -> Canvas:
    """Draw a panelled wall, two tiles high."""
    canvas = Canvas(16, 32, SAND[3])
    slab(canvas, 0, 0, 17, 4, WOOD[:3])
    canvas.rect(0, 4, 16, 2, SAND[2])
    for x, y in ((3, 8), (11, 13)):
        canvas.paste(art(".4. 4.4 .4.", SAND), x, y)
    for x in range(0, 16, 4):
        slab(canvas, x, 21, 4, 10, WOOD[1:])
    slab(canvas, 0, 19, 17, 3, WOOD[2:])
    canvas.rect(0, 30, 16, 2, WOOD[0])
    return canvas


def inner_window() -> Canvas:
    """Draw the panelled wall with a curtained window."""
    text = """
        CCCCCCCCCCCC dcbBBBBBBbcb dc55BB455Bcb dc55BB554Bcb dcBBBBBBBBcb db44BB444Bbb
        ee43BB343Bee dcBBBBBBBBcb dcEEEEEEEEcb
    """
    return inner_wall().paste(art(text, BLUE, RED), 2, 7)


def counter() -> Canvas:
    """Draw a shop counter three tiles long, whose middle repeats."""
    canvas = Canvas(48, 16)
    for x in range(0, 48, 8):
        slab(canvas, max(1, x), 8, 7 if x in (0, 40) else 8, 7, WOOD[:1] + WOOD[2:])
    slab(canvas, 1, 1, 46, 7, WOOD[3:])
    canvas.rect(1, 8, 46, 1, WOOD[0])
    return canvas.outlined()


def bed(cloth: Ramp) -> Canvas:
    """Draw a bed, two tiles long."""
    canvas = Canvas(16, 32)
    slab(canvas, 1, 1, 14, 29, WOOD[1:])
    canvas.rect(2, 6, 12, 8, STONE[5])
    slab(canvas, 4, 6, 8, 5, (STONE[4], STONE[6], WHITE))
    slab(canvas, 2, 13, 12, 13, cloth[1:])
    canvas.rect(2, 12, 12, 2, WHITE)
    canvas.paste(art("..3....3.. .3.3..3.3. 3...33...3 .3.3..3.3. ..3....3..", cloth), 3, 17)
    slab(canvas, 1, 26, 14, 4, WOOD[2:])
    return canvas.outlined()


def shelves(bottles: bool) -> Canvas:
    """Draw a case of books or bottles, two tiles high."""
    canvas = Canvas(16, 32)
    slab(canvas, 1, 2, 14, 28, WOOD[2:])
    inks = (RED, BLUE[1:], GOLD, TEAL, SAND)
    for row, y in enumerate((6, 14, 22)):
        canvas.rect(2, y, 12, 6, WOOD[0])
        for index, x in enumerate(range(2, 14, 4 if bottles else 2)):
            shape = ".D. .4. 432 321" if bottles else "32 d2 32 32 21"
            item = art(shape, inks[(index + row * 2) % 5])
            if bottles or (index + row) % 5 != 4:
                canvas.paste(item, x, y + 6 - item.height)
    return grounded(canvas, 8)


def table() -> Canvas:
    """Draw a laid table, two tiles wide."""
    canvas = Canvas(32, 16)
    for x in (3, 26):
        column(canvas, x, 10, 3, 5, WOOD[1:3])
    slab(canvas, 1, 2, 30, 10, (WOOD[2], WOOD[4], WOOD[5]))
    canvas.paste(art(".66665. 6bccb55 6abba54 .55544."), 6, 4)
    canvas.paste(art("www. CDC3 CDC3 BBB."), 20, 4)
    return grounded(canvas, 15)


def stool() -> Canvas:
    """Draw a cushioned stool."""
    return standing(art(".344332. 33333221 22222211 .DCCCCB. .D....B. .C....B.", RED))


def fireplace(frame: int) -> Canvas:
    """Draw a hearth, two tiles by two."""
    canvas = Canvas(32, 32).paste(masonry(20, 12), 6, 0).paste(masonry(28, 19), 2, 12)
    slab(canvas, 1, 11, 30, 3, WOOD[2:])
    canvas.rect(8, 18, 16, 12, INK)
    canvas.rect(10, 17, 12, 1, INK)
    canvas.rect(9, 25, 14, 4, RED[0])
    for index, x in enumerate((10, 16, 13)):
        canvas.paste(flame(frame + index), x, 20 - index // 2)
    slab(canvas, 10, 28, 12, 2, WOOD[1:])
    return canvas.outlined()
