"""Twenty small enemies for sieges. Each faces right."""

from PIL.Image import Image

from canvas import Canvas, sheet, tone
from palette import BLUE, BONE, FIRE, GOLD, GREEN, ICE, PINK, PURPLE, RED, SAND, STONE, TEAL, WOOD
from world.paint import art, grounded

_METAL = STONE[2:]
_LEAF = GREEN[1:]
_BOOTS = ("...BB..BB... ..BB....BB..", "....BBBB.... ....BB.BB...")
_SHINS = ("...2...2.... ..33....33..", "....2.2..... ....3333....")
_PAWS = (".21.1...21.1.. 21...1.21...1.", "..211....211.. ..22.....22...")
_CLAWS = (".1.1..1..1.1.. 1..1...1..1.1.", ".1.1..1..1.1.. .1..1.1..1..1.")
_HEM = (".2222222211. 22.221.21...", ".2222222211. .22.221.11..")

# A creep is its body, its two pairs of legs, and its three ramps.
_CREEPS = {
    "slime": (
        "....3333.... ..33443332.. .34w4333332. .3443k33k32. 33333k33k322 333333333322",
        ("233333332221 .2222222211.", "2233333222211"),
        (_LEAF, GOLD, WOOD),
    ),
    "rat": (
        "........cc.... ........c3.c.. c..33333333... c.3443333k33.. b.33333333333c .b222222221w..",
        _PAWS,
        (SAND, PINK, WOOD),
    ),
    "bat": (
        "..............",
        (
            "3....3..3....3 33...3333...32 323.333332.322 32233d33d22212 32223333322112"
            " 3.2.2w22w1.1.2 .....2211..... . .",
            ".....3..3..... .....3333..... ...33333322... ..333d33d222.. .322333332212."
            " .3222w22w1112. .32..2211..12. .3..........2. . .",
        ),
        (PURPLE, GOLD, WOOD),
    ),
    "goblin": (
        "....3443.... 3..344333..e 3333333333.e .233wk3wk3.d ..23333333.d ...2kwkw2.CC"
        " ..3DDDCC333. ..3DCCCB.... ...BBEBB....",
        _SHINS,
        (_LEAF, _METAL, WOOD),
    ),
    "skeleton": (
        "...34443.... ..3444443..e ..344k4k3..e ..334k4k3..d ...33433...d ....3.3...bbb"
        " ..3343333332. ..2.332..... ....333..... ...2222.....",
        _SHINS,
        (BONE, _METAL, WOOD),
    ),
    "spider": (
        "..2332........ .234d32....... 233ddd21.332.. 2333d22133d3d. 12222211233332 .111111.222w.w",
        _CLAWS,
        (STONE[1:], RED, WOOD),
    ),
    "mushroom": (
        "...344332... .33ww333w22. 33www3333221 3333333ww221 222222221111 ...ccccbb..."
        " ...ddkdkc... ...ddkdkc... ...ddddcb...",
        _BOOTS,
        (RED, BONE, WOOD),
    ),
    "wolf": (
        ".........4.4.. .........433.. 4.......443d3. 43.4444433333k .344333334www. ..333333442..."
        " ..22222332....",
        _PAWS,
        (STONE[1:], GOLD, WOOD),
    ),
    "ghost": (
        "....4444.... ..44444443.. .4444444433. .4444k44k33. .4444k44k33. 444444444333"
        " 334444kk4332 .34444kk332. .3333333322.",
        _HEM,
        (_METAL, GOLD, WOOD),
    ),
    "beetle": (
        "............d. ...3443.....d. .334w4332..dc. 3343333221cdc. 333322222bcwcb 222222111bbbb.",
        _CLAWS,
        (TEAL, GOLD, WOOD),
    ),
    "orc": (
        "...33332..ee. ..3443332Deed ..33kd3kdCedd ..3333333C.d. ..2w222w2C... dedc2221dC..."
        " 33CDDDCC333.. 32CDCCCB.C... 22BBeeBB.C... ..CCCCBB.....",
        _BOOTS,
        (GREEN, _METAL, WOOD),
    ),
    "imp": (
        "...e....e... ...d3333d... ...344333... B..33ek3ek.. CB.333333... CCB.2kww2... CBB33332.3.."
        " ...3333232.. 3..2222..... .22.........",
        _SHINS,
        (RED, GOLD, PURPLE[1:]),
    ),
    "serpent": (
        ".......3443.. ......344k33. ......3333333 ......32dd..D ......32dc... .......32dc.."
        " .......32dc..",
        ("3..333.33dc.. .3332333dcc.. ..22.2222c...", ".333...33dc.. 3323333ddcc.. 2..22222cc..."),
        (PURPLE, GOLD, RED),
    ),
    "zombie": (
        "...BBBBB.... ..BB4433.... ..B33w3k3... ...333333... ....2kk2.... ..cddcc33343"
        " ..cdccb22.2. ..ccc3b..... ..b.bbb.....",
        _BOOTS,
        (TEAL, PURPLE, WOOD),
    ),
    "wisp": (
        "....2....... .2..32...2.. ...2332..... ..234432.2.. .2345554322. .3456665543."
        " 2356k66k532. 2356k66k532. .3456666543. ..34555443..",
        ("...233332... . .", "....2332.... ."),
        (FIRE, GOLD, WOOD),
    ),
    "eye": (
        "..3...3...3. ...3..3..3.. ...333332... ..34wwww32.. .34wwwddw21. .33wwdkkd21."
        " .33wwdkkd21. ..23wwcc21.. ...222211...",
        ("...2.2.1.... ..2..2..1... .", "...2.2.1.... ....2.2.1..."),
        ((RED[0], RED[1], *PINK), TEAL, WOOD),
    ),
    "knight": (
        ".dddc....... dc.3443....w c.344332...w ..33kkkk...4 ..332k22...4 ...2221....4"
        " DDDD3343..eee DEEC3322333B. DECC2221..... .CC.bbb......",
        _SHINS,
        (STONE[1:], RED, BLUE),
    ),
    "warlock": (
        "..33......d. ...332...ded ...3332...d. ..343322..C. 333333221.C. ...kdkdk..C."
        " ...kkkkk..C. ..33ww22333. ..333w22..C. ..332221..C.",
        _HEM,
        (BLUE, TEAL, WOOD),
    ),
    "golem": (
        ".....4443..... ....443332.... ....3kd3d2.... .DD4233221443. D4433222233332 43324d33213321"
        " 332.3dd321.221 332.33d221.221 443.222211.332 221.322221.211",
        ("...332..321... ..3321..3321..", "....332321.... ....332332...."),
        (SAND, TEAL, GREEN),
    ),
    "drake": (
        "........e.e... .cc.....4333.. .cdc...433k333 .cddc..3333333 cdddcc.332w.w. c.c.c3332....."
        " 3..33433DD.... 33334333DE.... .2223332DD.... ...22222C.....",
        _SHINS,
        (RED, GOLD, WOOD[1:]),
    ),
}
NAMES = tuple(_CREEPS)


def _walking(name: str, step: int) -> Canvas:
    body, legs, ramps = _CREEPS[name]
    picture = art(f"{body} {legs[step]}", *ramps)
    hop = step if legs in (_BOOTS, _SHINS, _PAWS, _HEM) else 0
    x = (16 - art(body).width) // 2
    return Canvas(16, 16).paste(picture, x, 15 - picture.height - hop)


def _frozen(picture: Canvas) -> Canvas:
    colors = {picture.get(x, y) for x, y in picture.points()}
    icy = {c: tone(ICE, 0.6 + (c[0] + 2 * c[1] + c[2]) / 175) for c in colors if c[3]}
    block = art("4.........4. 43..4....43. 3324433.4332 222332222221", ICE)
    frozen = picture.recolored(icy).paste(block, 2, 11)
    return grounded(frozen, 7, BLUE[0]).paste(art(".w. www .w."), 1, 2)


def creeps() -> Image:
    """Draw a column for each creep: two walking rows, then the same two frozen."""
    walking = [_walking(name, step) for step in range(2) for name in NAMES]
    cells = [grounded(cell, 6) for cell in walking] + [_frozen(cell) for cell in walking]
    return sheet(cells, len(NAMES))
