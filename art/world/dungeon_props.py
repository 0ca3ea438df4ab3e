"""Things that stand, lie or hang in a dungeon, on a transparent ground."""

from canvas import Canvas
from palette import BONE, GOLD, INK, STEEL, STONE, WOOD, Ramp
from world.paint import art, centred, column, flame, grounded, slab, standing


def barrel() -> Canvas:
    """Draw a hooped barrel."""
    text = """
        ..DDDDDD.. .DCBBBBCC. DECCCCCCCB CDEEDDDCBB 3443322211 DEDCDDCCBB
        DEDCDDCBCB DEDCDDCBCB DEDCDDCBCB 3443322211 CDDCDCCBBB .CCBCCBBB.
    """
    return standing(art(text, STEEL))


def crate() -> Canvas:
    """Draw a braced crate."""
    text = """
        EFFFFFFFFFFE EEEDEEEDEEED EEEDEEEDEEED DDDDDDDDDDDC DBBBBBBBDDBC DCBCCBDDBCBC
        DCBCDDBBCCBC DCDDBBCBCCBC DDBBCBCBCCBC DDDDDDDDDDDC BBBBBBBBBBBB
    """
    return standing(art(text))


def urn(ramp: Ramp) -> Canvas:
    """Draw a glazed pot."""
    text = """
        ..344332.. ..3kkkk2.. ...3321... ..343321.. .34433221. 3cdcdcbcb1
        3443332211 2333322211 .23222111. ..222111..
    """
    return standing(art(text, ramp))


def rug(cloth: Ramp) -> Canvas:
    """Draw a fringed carpet of three tiles by two."""
    canvas = Canvas(48, 32)
    for y in range(3, 30, 2):
        canvas.rect(0, y, 48, 1, BONE[2])
    for inset, color in ((2, cloth[0]), (3, cloth[2]), (5, GOLD[2]), (6, cloth[1])):
        canvas.rect(inset, inset, 48 - 2 * inset, 33 - 2 * inset, color)
    for size, color in ((8, GOLD[1]), (7, cloth[2]), (4, GOLD[2]), (2, cloth[0])):
        corners = [(24 - 1.5 * size, 16), (24, 16 - size), (24 + 1.5 * size, 16), (24, 16 + size)]
        canvas.polygon(corners, color)
    for x, y in ((8, 8), (37, 8), (8, 22), (37, 22)):
        canvas.paste(art(".c. cdc .c."), x, y)
    return canvas


def _torch(frame: int) -> Canvas:
    canvas = Canvas(16, 16).paste(art("455432 .3221. ..DB.. ..DB.. .3321. ..CB.."), 5, 9)
    return canvas.outlined().paste(flame(frame), 5, 1)


def _brazier(frame: int, glow: Ramp) -> Canvas:
    bowl = art("4kkkkkkkk2 4554433221 .34332211. ...3211... .33.21.21.")
    return standing(bowl).paste(flame(frame + 2, glow), 4, 2).paste(flame(frame, glow), 6, 2)


def _pillar(stone: Ramp, top: int) -> Canvas:
    canvas = Canvas(16, 32)
    column(canvas, 4, top, 8, 27 - top, stone)
    for x in (7, 9):
        canvas.rect(x, top + 2, 1, 24 - top, stone[2 if x == 7 else 1])
    column(canvas, 3, 24, 10, 2, stone[1:])
    slab(canvas, 2, 26, 12, 4, stone[1:])
    if top < 8:
        slab(canvas, 2, top - 2, 12, 5, stone[2:])
        column(canvas, 3, top + 3, 10, 2, stone[:3])
    else:
        canvas.paste(art(".44..... 4443.33. 34433332 .333322.", stone), 4, top - 2)
    return grounded(canvas, 8)


def _statue(stone: Ramp, glow: Ramp) -> Canvas:
    text = """
        .....43..... ....4432.... ...443321... ...4kkkk1... ...3dkkd1... ...3kkkk1...
        .443322221.. 44343322121. 43233432121. 43224442111. .3444433321. .3324322111.
        ..33242211.. ..43142121.. ..43142121.. ..43142121.. .343142121.. .4321421211.
        .4321321211. 444444444443 333333333321 .2111111110. .2222222210. 333333333321
    """
    return standing(art(text, stone, glow), 16, 32)


def _tomb(stone: Ramp) -> Canvas:
    canvas = Canvas(16, 32)
    slab(canvas, 2, 24, 12, 6, stone)
    slab(canvas, 1, 4, 14, 22, stone[2:])
    effigy = """
        ..4442.. ..4442.. ..2421.. .444442. 44242421 44444421 .42c421. .cddcc1.
        .44d421. .44d421. .44d421. .44c421. .442421. .442421. .221221.
    """
    return grounded(canvas.paste(art(effigy, stone), 4, 7), 8)


def _crystals(glow: Ramp) -> Canvas:
    text = """
        .....4...... ....4w2..... ....432..... ....4321..4. .4..4321.432 4w2.4321.421
        432.43214321 .4324321421. .3324321321. ..32332121.. .ccb2321cbb. cbbbbccbbbba
    """
    return standing(art(text, glow, STONE[1:]))


def _mushrooms(glow: Ramp) -> Canvas:
    text = """
        ..3443...... .34w332..... 3433342..... 22222211.... ...DC...343. ...DC..34321
        ...DC..22211 ..DDC....D.. ..DCB....C..
    """
    return standing(art(text, glow, third=BONE))


def _banner(cloth: Ramp) -> Canvas:
    text = """
        cDDDDDDDDc .21111111. .32222221. .322dc221. .32d22c21. .32d22c21. .322cc221.
        .32dccc21. .322cc221. .32222221. .322..221. .3c....c1.
    """
    return centred(art(text, cloth))


def props(stone: Ramp, glow: Ramp, cloth: Ramp) -> dict[str, list[Canvas]]:
    """Draw a row of single tiles, then the things two tiles high, in one theme's colours."""
    bones = """
        .3443....... 344432...... 3k4k32...... 344321....3. .3.3.....343 ........32..
        ..3...332... ..333..3.... ....32......
    """
    anvil = """
        ...555555554 555444444432 .33333333321 ....333221.. .....3221... ....443321..
        ..DDDDCCCB.. ..CDCCCBBB..
    """
    rubble = """
        ...443...... ..44332..... ..33221..43. ...211..3321 .43......11. 3321..43.... .11...21....
    """
    web = """
        4444343333.. 44..3...3... 4.3.3...3... 4..33..3.... 3333.3.3.... 4.....33....
        3...33..2... 3333........ 3........... 2...........
    """
    grate = Canvas(16, 16)
    slab(grate, 2, 2, 12, 12, stone)
    for x in range(4, 12, 2):
        grate.rect(x, 4, 1, 8, INK)
    return {
        "torch": [_torch(frame) for frame in range(4)],
        "brazier": [_brazier(frame, glow) for frame in range(4)],
        "bones": [centred(art(bones, BONE))],
        "barrel": [barrel()],
        "crate": [crate()],
        "crystals": [_crystals(glow)],
        "anvil": [standing(art(anvil))],
        "rubble": [centred(art(rubble, stone))],
        "mushrooms": [_mushrooms(glow)],
        "urn": [urn(WOOD[1:])],
        "pillar": [_pillar(stone, 4)],
        "broken-pillar": [_pillar(stone, 18)],
        "statue": [_statue(stone, glow)],
        "tomb": [_tomb(stone)],
        "rug": [rug(cloth)],
        "banner": [_banner(cloth)],
        "cobweb": [Canvas(16, 16).paste(art(web))],
        "grate": [grate],
    }
