"""Icons for commands, elements, statuses and items."""

from PIL.Image import Image

from canvas import Canvas, sheet
from palette import BLUE, FIRE, GOLD, GREEN, ICE, PINK, PURPLE, RED, SAND, STONE, TEAL, WOOD, Ramp
from world.objects import KEY
from world.paint import art, centred

_METAL = STONE[2:]
_DAGGER = """
    ........44 .......432 ......432. .....432.. .d..432... .cd432.... ..cd2..... .DCcb.....
    DC..b..... cb........
"""
_SWORD = """
    ...........w44 ..........4432 .........44321 ........44321. .......44321.. ......44321...
    ..d..44321.... ..dc44321..... ...dc321...... ...Ddc1....... ..DCBcbb...... dDCB..........
    dcB........... cbb...........
"""
_AXE = """
    .......444.... ......4332..D. .....43322.DC. .....4332dDC.. .....432.dc11. ......2.DC2221
    .......DC.2321 ......DC..331. .....DC....... ....DC........ ...DC......... ..DC..........
    .dc........... .cb...........
"""
_GREATSWORD = """
    ..........ww44 .........4w432 ......4.4w4322 ......44w4322. .....44w4322.. .e..44w43222..
    .ed44w4322.... ..ed44322..... ..deD322...... ...dCdc2...... ..BBccdcc..... .BBA..cbb.....
    dDA........... cc............
"""
_TUNIC = """
    ..443..332.. .4443113322. 443343322221 432333B32121 32.33B322.11 ...333B22... ...333222...
    ...BBdcBB... ..33332221.. ..32322121.. ..22221111..
"""
_MAIL = """
    ..443..332.. .4343113232. 434343232321 343434323211 32.343232.11 21.434321.10 ...343231...
    ...BBdcBB... ..34323221.. ..43232121.. ..2.2.1.1...
"""
_PLATE = """
    .444d....c332. 4w43dd..cc3321 44324ddcc32211 ddc4w443321cbb ...44433221... ...443DC221...
    ...343CB211... ....333221.... ....dddccb.... ...44332211... ..4433213211.. ..ddcc..cbbb..
"""
_RING = """
    ...DEDC... ...DDCB... ..34CB32.. .443..322. 43......21 43......21 32......21 .32....21.
    ..322211..
"""
_AMULET = """
    ..333322.. .3......2. 3........2 3........1 .3......1. ..3....1.. ...3421... ..34DC21..
    ..4DwDC1.. ..3DDCB1.. ..32CB11.. ...2211...
"""
_CROWN = """
    ......w....... .4...444...3.. .44..4D3..32.. .443.443.332.. .44434433322.. .44444333322..
    .4DC4ED33DC1.. .3CB3DC22CB1.. .33333222211.. .22222111111..
"""
_FLASK = """
    ....DC.... ...fffe... ....fd.... ....fd.... ...f..d... ..f3333d.. .f3w3322d. f3w333222d
    f33332221d e32222211d .e221111d. ..eedddd..
"""
_VIAL = ".DDC. ffffe .f.d. .f3d. f332d fw32d fw32d f322d f322d f221d e211d .edd."
_SHIELD = """
    .....ed..... eeeeeddddccc e3333dc2221b e3433dc2221b e3333dc2221b edddddcccccb d3333dc2211b
    d3332cc2111b .d322cb211b. .d222cb111b. ..c22cb11b.. ...cccbbb... .....bb.....
"""
_ARROW = """
    .....43..... ....4433.... ...443332... ..44333322.. .4433333222. 433333332221 ....3322....
    ....3322.... ....3221.... ............ ....3221.... ............ ....2211....
"""


def _symbols() -> dict[str, Canvas]:
    crit = """
        ......3....... .2....3....2.. ..2..343..2... ..222343222... ...2344432.... ..234www432...
        3344wwwww4433. ..234www432... ...2344432.... ..222343222... ..2..343..2... .2....3....2..
        ......3.......
    """
    run = """
        ......44443.. ee....33332.. .eee...432... ..eeee.432... ....eee432... .......432...
        dddd..44322.. .....4433332. .ddd.33333332 .....11.11111
    """
    fire = """
        .....2..... ....22..... ....232..2. .2.2332..2. .2.23432.22 22234432232 23344543332
        23445554432 23456665432 2345www5432 .2356w6532. ..2344432..
    """
    ice = """
        ......4...... ....3.4.3.... .4...343...4. ..43..4..34.. .3343.4.3433. ....44w44....
        .....www..... ....44w44.... .2243.4.3422. ..32..3..23.. .3...232...3. ....2.3.2....
        ......3......
    """
    lightning = """
        ....44443. ...4w432.. ...4432... ..4w32.... ..443..... .4w444443. .33334432. .....432..
        ....432... ....42.... ...42..... ...3...... ..3.......
    """
    heal = """
        ....5554..w. ....5443.www ....5443..w. ....5443.... 555554444443 5444ww444443
        544444444432 433344432222 ....4432.... .w..4432.... ....4432.... ....3222....
    """
    poison = """
        .........43. .3.......32. ...444433... ..44443332.. .4444333322. .4kk433kk21. .4kk333kk21.
        .3333k32221. ..33322221.. ...332221... ...3k2k21...
    """
    stun = """
        ...4......... ..444........ 44www33...... .44w33...4... .43.33..444.. .3...3.44w33.
        ........433.. .cc.....3.3.. c............ c..........b. .ccc....bbb.. ....ccbb.....
    """
    frozen = """
        ..444444444w .4ww44444443 444444444432 3w3333333322 3w33w3333222 333w33333222
        33w333323222 333333233221 333332333221 33333333321. 2222222222..
    """
    gold = """
        ...33332... ..3444332.. .342222331. 34233433321 34234w43321 34233433321 34233333321
        33233333221 .333332221. ..2222211.. ...11111...
    """
    bomb = """
        .........d.e ........Cewd .......C..d. ....443C.... ...22332.... ..2333222... .235432221..
        .234322211.. .233222211.. .222222111.. ..2221111... ...11111....
    """
    bag = """
        ..4.44.3... ..443332... ...dccb.... ...4332.... ..443332... .44333322.. 443dddc221.
        433dkkb221. 333cbbb221. 2333222211. .22221111..
    """
    scroll = """
        .44444444432 433333333321 .2222222221. .4444444443. .4111141143. .4444444443.
        .4114111443. .4444444cc3. .411144cdcb. 44444444cb32 .33333333321
    """
    heart = """
        .333...332. 34w33.33221 34333333221 33333332221 .333332221. ..3332221.. ...32211...
        ....211.... .....1.....
    """
    feather = """
        ........4443 ......444332 .....4433d22 ....4433d22. ...4433d221. ...433d221.. ..433d221...
        ..33d211.... ..3d11...... ..c......... .c.......... c...........
    """
    return {
        "attack": art(_SWORD, _METAL),
        "crit": art(crit, (RED[1], RED[2], RED[3], GOLD[2], GOLD[3])),
        "guard": art(_SHIELD, BLUE),
        "run": art(run, WOOD, _METAL),
        "fire": art(fire, FIRE),
        "ice": art(ice, ICE),
        "lightning": art(lightning, GOLD),
        "heal": art(heal, GREEN),
        "poison": art(poison, PURPLE),
        "stun": art(stun, GOLD),
        "frozen": art(frozen, ICE),
        "buff": art(_ARROW, GOLD),
        "debuff": art(" ".join(reversed(_ARROW.split())), PURPLE),
        "gold": art(gold, GOLD),
        "key": art(KEY),
        "heart": art(heart, RED),
        "potion": art(_VIAL, RED, STONE),
        "hi-potion": art(_FLASK, RED, STONE),
        "elixir": art(_FLASK, GOLD, STONE),
        "ether": art(_VIAL, BLUE[1:], STONE),
        "hi-ether": art(_FLASK, BLUE[1:], STONE),
        "antidote": art(_VIAL, GREEN[1:], STONE),
        "bomb": art(bomb),
        "feather": art(feather, (RED[1], RED[2], RED[3], GOLD[2], GOLD[3])),
        "bag": art(bag, WOOD),
        "scroll": art(scroll, SAND, RED),
    }


def _equipment() -> dict[str, Canvas]:
    levels: dict[str, list[tuple[str, Ramp, Ramp, Ramp]]] = {
        "weapon": [
            (_DAGGER, _METAL, WOOD, WOOD),
            (_SWORD, _METAL, STONE[1:], WOOD),
            (_AXE, _METAL, GOLD, WOOD),
            (_SWORD, ICE, GOLD, BLUE),
            (_GREATSWORD, FIRE[1:], STONE[1:], RED),
            (_GREATSWORD, GOLD, PURPLE, TEAL),
        ],
        "armour": [
            (_TUNIC, GREEN, GOLD, WOOD),
            (_TUNIC, WOOD, _METAL, STONE),
            (_MAIL, STONE[1:], GOLD, WOOD),
            (_PLATE, _METAL, BLUE[1:], BLUE[1:]),
            (_PLATE, RED, GOLD, TEAL),
            (_PLATE, GOLD, _METAL, PURPLE),
        ],
        "accessory": [
            (_RING, WOOD[1:], GOLD, SAND),
            (_RING, _METAL, GOLD, TEAL),
            (_AMULET, _METAL, GOLD, BLUE[1:]),
            (_RING, GOLD, GOLD, RED),
            (_AMULET, GOLD, GOLD, PURPLE),
            (_CROWN, GOLD, GOLD, (RED[0], RED[1], *PINK)),
        ],
    }
    return {
        f"{kind}-{level}": art(*look)
        for kind, looks in levels.items()
        for level, look in enumerate(looks, 1)
    }


def named_icons() -> dict[str, Canvas]:
    """Draw every icon, in sheet order."""
    return {name: centred(icon) for name, icon in (_symbols() | _equipment()).items()}


def icons() -> Image:
    """Draw the icons, eight to a row."""
    return sheet(list(named_icons().values()), 8)
