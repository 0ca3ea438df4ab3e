"""Map objects that change or move: chests, portals, the door and its key."""

import math

from PIL.Image import Image

from canvas import Canvas, noise, sheet, tone
from palette import (
    BLUE,
    CLEAR,
    GOLD,
    INK,
    PURPLE,
    RED,
    STEEL,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    Ramp,
    faded,
)
from world.paint import art, centred, grounded, slab

KEY = """
    .dddc......... deccdc........ dc..cddddddddc dc..cbbbbcbcbb ccddcb...c.cb. .bbbb....b.b..
"""
PORTAL_FRAMES = 8
_ARROW_DOWN = "..4443.. ..4433.. ..4433.. 4w443333 .444332. ..4332.. ...32..."
_ARROW_UP = "...w4... ..4443.. .444433. 44443332 ..4433.. ..4332.. ..3322.."

# Each tier is a lid, a box, and the ramps of body, trim and jewel.
_CHESTS: tuple[tuple[str, str, Ramp, Ramp, Ramp], ...] = (
    (
        "3444444443 3333233332 2222222221",
        "2111dc1111 3333cb3332 2222222221 3332333332 1111111111",
        WOOD,
        STEEL,
        STEEL,
    ),
    (
        ".fe444444ed. 4fe355333ed3 3ed333333dc2 2ed222222dc1",
        "0ed00ff00dc0 3ed33ek33dc2 2ed22dd22dc1 2dc222222cb1 1dc111111cb1",
        WOOD,
        STEEL,
        STEEL,
    ),
    (
        ".eeeeeeeeed. e3333ed3332c d2222dc2221c d2222dc2211b dddddddccccb",
        "c000eeed000b d222eDCc221b d222dccb211b d1111111111b dcccccccbbbb",
        TEAL,
        STONE[2:],
        TEAL[1:],
    ),
    (
        "..eeeeeeeedc.. .e344d33d332c. d3333d33c3221b d2222c22c2211b deddddddcccccb",
        "b0000eeed0000a d2332dDCc2221b d2222dCBb2211b d11111cb11111b ddccccccccbbbb",
        RED,
        GOLD,
        BLUE[1:],
    ),
    (
        "e.....ed.....d de.dddwEdcc.cb .d344dDCc332b. d33333dc33221b d222222222211b deddddddcccccb",
        "b0000eeed0000a d23d2dEDc2c21b d2dDcdDCbcDb1b d11c11cb11b11b ddccccccccbbbb cb..........ba",
        PURPLE,
        STONE[2:],
        TEAL,
    ),
    (
        "...e..ee..d... ...eddDCdcc... .eewweeeeeddc. ee3dddDCddd2cb ed2dddCBdcc1cb weeeeeeddddccb",
        "baaaaeweeaaaaa ed33deEDdc22cb ed21deDCcc11cb edddddccccccbb dccbbbbbbbbbba dc..........ba",
        BLUE[1:],
        GOLD,
        RED,
    ),
)


def _chest(tier: int, stage: int) -> Canvas:
    lid_text, box_text, body, trim, jewel = _CHESTS[tier]
    lid, box = art(lid_text, body, trim, jewel), art(box_text, body, trim, jewel)
    x, top = (16 - box.width) // 2, 15 - box.height
    canvas = Canvas(16, 16).paste(box, x, top)
    if stage == 0:
        canvas.paste(lid, x, top - lid.height)
    elif stage == 1:
        canvas.paste(lid, x, top - lid.height - 2)
        canvas.rect(x + 1, top - 2, box.width - 2, 2, GOLD[3])
        canvas.rect(x + 3, top - 2, box.width - 6, 2, WHITE)
    else:
        canvas.rect(x + 1, top - 8, box.width - 2, 1, trim[3])
        canvas.rect(x, top - 7, box.width, 8, trim[2])
        canvas.rect(x + 1, top - 7, box.width - 2, 3, body[1])
        canvas.rect(x + 1, top - 5, box.width - 2, 1, body[0])
        canvas.rect(x + 1, top - 3, box.width - 2, 3, INK)
        canvas.rect(x, top, box.width, 1, trim[3])
    return grounded(canvas, box.width / 2 + 2)


def chests() -> Image:
    """Draw a row for each tier: closed, opening and open."""
    return sheet([_chest(tier, stage) for tier in range(6) for stage in range(3)], 3)


def _portal_ring() -> Canvas:
    canvas = Canvas(16, 24)
    canvas.ellipse(8, 17, 8, 7, INK)
    canvas.ellipse(8, 17.5, 7, 5.6, STONE[2])
    canvas.ball(8, 16.5, 7, 5.6, STONE[3:])
    return canvas


def _portal_down(glow: Ramp, frame: int) -> Canvas:
    canvas = _portal_ring()
    turn = frame / PORTAL_FRAMES * math.tau
    for x, y in canvas.points():
        u, v = (x - 7.5) / 6, (y - 16) / 4.7
        if (radius := math.hypot(u, v)) <= 1:
            arm = math.sin(2 * math.atan2(v, u) + radius * 6 + turn)
            canvas.put(x, y, tone((INK, *glow), radius * 3.6 + arm * 1.7))
    arrow = Canvas(16, 24).paste(art(_ARROW_DOWN, glow), 4, 1 + (1, 2, 3, 2)[frame // 2])
    return canvas.paste(arrow.outlined())


def _portal_up(glow: Ramp, frame: int) -> Canvas:
    canvas = _portal_ring()
    canvas.ellipse(8, 16.5, 6, 4.7, glow[1])
    for step in range(4):
        color = (glow[2], glow[3], glow[4], glow[3])[(step + frame // 2) % 4]
        canvas.ellipse(8, 16.5, 5.2 - step * 1.2, 4 - step, color)
    beam = Canvas(16, 24)
    for y in range(17):
        beam.rect(1, y, 14, 1, faded(glow[3], y // 2 * 14))
        for x in (2, 12):
            beam.rect(x, y, 2, 1, faded(glow[4], y // 2 * 24))
    for x in (2, 4, 11, 13):
        beam.rect(x, int(noise(x, 3) * 16 - frame * 2) % 16, 1, 2, glow[4])
    arrow = Canvas(16, 24).paste(art(_ARROW_UP, glow), 4, 6 - (1, 2, 3, 2)[frame // 2])
    return canvas.paste(beam).paste(arrow.outlined())


def portals() -> Image:
    """Draw a down row and an up row for the crypt, the cave and the forge."""
    cells = [
        draw(glow, frame)
        for glows in ((PURPLE, BLUE[1:]), (BLUE[1:], TEAL), (RED, GOLD))
        for draw, glow in zip((_portal_down, _portal_up), glows, strict=True)
        for frame in range(PORTAL_FRAMES)
    ]
    return sheet(cells, PORTAL_FRAMES)


def door() -> Image:
    """Draw a locked door and an open doorway."""
    frame = Canvas(16, 16, INK)
    for y in range(3, 15, 4):
        slab(frame, 0, y, 2, 4, STONE[3:])
        slab(frame, 14, y, 2, 4, STONE[2:])
    for x in range(0, 16, 4):
        slab(frame, x, 0, 4, 3, STONE[3:])
    leaf = """
        BCBCCBCCBB CDBDDBDCBC 3443333332 DEBDDBDCBC DDBkddkCBC DDkdkkckBC DDkeddckBC
        DDkdkkckBC 33kdckbk32 DDBkkkkCBC CDBDCBCCBB
    """
    locked = frame.copy().paste(art(leaf), 3, 4)
    frame.rect(3, 4, 10, 12, CLEAR)
    frame.paste(art("Ck Dk 3k Dk Dk Dk Dk Dk 3k Ck kk"), 3, 4)
    return sheet([locked, frame])


def key() -> Image:
    """Draw the key as it lies on the floor."""
    return centred(art(KEY)).image
