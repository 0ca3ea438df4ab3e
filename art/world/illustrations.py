"""The title screens and the pictures that close a fight."""

import math

from PIL.Image import Image

from canvas import Canvas, noise, tone
from palette import (
    BLUE,
    FIRE,
    GOLD,
    GREEN,
    INK,
    NIGHT,
    PINK,
    PURPLE,
    RED,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    Color,
    Ramp,
)
from world import buildings, furniture, landmarks, nature
from world.icons import named_icons
from world.landscape import DUSK, MOONLIT, banded, cloud, dimmed, fir, fire, moon, ridge, sky, swell
from world.paint import art, brick, column, painted, slab
from world.terrain import E, W

_WIDTH, _HEIGHT = 480, 270
_FIRELIT = (INK, NIGHT, STONE[0], WOOD[1], WOOD[2], WOOD[3], WOOD[4], GOLD[3])
_GLOOM = (INK, NIGHT, BLUE[0], BLUE[1], TEAL[2], TEAL[3], TEAL[4])
_WANDERER = """
    ......333...... .....33321..... ....332221..... ....322211..... .....2211....f.
    ...dddcccb..f.. ..ddccccbbbD... ..dccccbbbbCC.. .ddcccbcbbb.... .dccccbcbbb....
    .dcccbbcbbba... ddcccbccbbba... dcccbbccbbaa... dcccbcccbbaa... cccbbccbbbaa...
    cc.bbccb.baa... ....BA..BA..... ....BA..BA..... ...BBA..BBA....
"""


def _wanderer() -> Canvas:
    figure = Canvas(20, 28).paste(art(_WANDERER, WOOD[1:], (*RED, WOOD[3])), 1, 8).outlined()
    return figure.paste(art("..c. .cd. cded cewd .dd."), 13, 7)


def _firelight(x: int, y: int) -> float:
    return 4.6 * math.exp(-math.hypot(abs(x - 240) - 164, (y - 176) * 0.8) / 75)


def _arch_stone(x: int, y: int, radius: float, spring: float) -> float:
    """Return the relief of an arch and its wall at a pixel outside the opening."""
    across, rise = abs(x - 239.5), max(0, spring - y) * 1.3
    out, thick = math.hypot(across, rise) - radius, radius * 0.14
    if out < thick * 0.3:
        return 1.1
    if out < thick * 1.3:
        along = math.atan2(rise, across) * 11 if rise else (y - spring) / (thick * 0.7)
        joint = along % 1 < 0.11 or out > thick * 1.3 - 1.5
        return -0.9 if joint else 0.3 + noise(math.floor(along), 0) * 0.5
    row, v = divmod(y, int(thick * 0.6))
    block, u = divmod(int(across + row % 2 * thick * 0.6), int(thick * 1.2))
    return -1.1 if not u or not v else noise(block, row) * 0.6 - 0.4 + (v == 1) * 0.6


def _vault(x: int, y: int) -> Color:
    across = abs(x - 239.5)
    arches = ((178, 128, 232), (132, 138, 216), (100, 146, 206), (78, 152, 199))
    for index, (radius, spring, floor) in enumerate(arches):
        if y < floor and math.hypot(across, max(0, spring - y) * 1.3) > radius:
            relief = _arch_stone(x, y, radius, spring)
            if index == 0:
                return tone(_FIRELIT, 1.2 + _firelight(x, y) + relief)
            level = 1.5 - index * 0.35 + (y / 200) ** 2 * 1.5 + relief * 0.7
            return tone(_GLOOM, level)
    if y < 196:
        return banded(_GLOOM, 0.3 + 2.4 * math.exp(-math.hypot(across * 0.5, 196 - y) / 45), x, y)
    row = 900 / (y - 168)
    lane = (x - 239.5) / (y - 168) * 2.4 + int(row / 1.3) % 2 * 0.5
    joint = int(row / 1.3) != int(900 / (y - 167) / 1.3) or lane % 1 < 2.6 / (y - 168)
    relief = -0.9 if joint else noise(math.floor(lane), int(row / 1.3)) * 0.6
    warm = 5 * math.exp(-math.hypot(across - 164, (y - 240) * 2.4) / 85)
    cold = 4.6 * math.exp(-math.hypot(across, (y - 240) * 2.6) / 100)
    ramp = _FIRELIT if warm + relief * 0.4 > cold else _GLOOM
    return tone(ramp, 0.7 + max(warm, cold) + relief)


def _brazier(canvas: Canvas, cx: int) -> None:
    stand = Canvas(44, 70)
    column(stand, 16, 12, 12, 46, _FIRELIT[1:6])
    for y, half in ((16, 9), (52, 9), (56, 12), (61, 15)):
        column(stand, 22 - half, y, half * 2, 5, _FIRELIT[1:6])
        stand.rect(22 - half, y, half * 2, 1, WOOD[4])
    for y in range(12):
        half = int(19 * math.sqrt(1 - (y / 13) ** 2))
        column(stand, 22 - half, 2 + y, half * 2, 1, GOLD[:4] if y in (0, 1, 5) else WOOD[:4])
    fire(canvas, cx, 184, 15, (*FIRE[2:], WHITE))
    stand = stand.outlined()
    canvas.paste(stand if cx > _WIDTH / 2 else stand.mirrored(), cx - 22, 181)


def _hoard(canvas: Canvas, cx: int, foot: int, half: int, height: int) -> None:
    def top(x: int) -> int:
        return int(height * (0.5 + 0.5 * math.cos(x / half * math.pi)))

    for x in range(-half, half):
        canvas.rect(cx + x, foot - top(x), 1, top(x) + 2, GOLD[0])
    for coin in range(half * height // 3):
        x = int((noise(coin, cx) * 2 - 1) * half)
        share = noise(cx, coin)
        face = "dc bb" if share < 0.4 else "edd ccb"
        canvas.paste(art(face), cx + x - 1, foot - int(top(x) * share))
    for gem, ramp in enumerate((RED, TEAL, BLUE[1:], PURPLE)):
        x = (gem * 2 - 3) * half // 6
        canvas.paste(art(".43. 4w32 .21.", ramp), cx + x, foot - top(x) // 2 - 1)


def title_classic() -> Image:
    """Draw a wanderer at a portal, under firelit vaults."""
    canvas = painted(_WIDTH, _HEIGHT, _vault)
    for x in (14, 436):
        for step in range(30):
            tall = 92 + abs(step - 15)
            canvas.rect(x + step, 0, 1, tall, RED[(0, 1, 1, 1, 0, 1, 2, 1)[step // 2 % 8]])
            canvas.rect(x + step, tall - 6, 1, 2, GOLD[1])
        emblem = named_icons()["key" if x < 100 else "guard"]
        canvas.paste(dimmed(emblem, (RED[0], GOLD[0], GOLD[1], GOLD[2])), x + 7, 58)
    for cx in (76, 404):
        _brazier(canvas, cx)
    canvas.ellipse(240, 245, 54, 16, INK)
    canvas.ellipse(240, 244, 52, 14, BLUE[0])
    for y in range(226, 258):
        for x in range(186, 294):
            u, v = (x - 239.5) / 52, (y - 241) / 14
            radius, angle = math.hypot(u, v), math.atan2(v, u)
            if radius < 0.8:
                swirl = 5.9 - radius * 3.2 + math.sin(3 * angle + radius * 11)
                canvas.put(x, y, tone((*_GLOOM, WHITE), swirl + 0.6))
            elif radius < 1:
                canvas.put(x, y, TEAL[0] if angle * 3.2 % 1 < 0.13 else STONE[3 + (radius < 0.88)])
    for mote in range(30):
        x, y = int(200 + noise(mote, 5) * 80), int(238 - noise(mote, 6) ** 2 * 44)
        canvas.rect(x, y, 1, 1 + mote % 2, TEAL[2 + mote % 3])
    canvas.paste(_wanderer(), 162, 230)
    _hoard(canvas, 446, 266, 44, 22)
    _hoard(canvas, 14, 268, 30, 12)
    return canvas.image


def _hill(canvas: Canvas, heights: list[int], ramp: Ramp) -> None:
    for x, top in enumerate(heights):
        for y in range(top, canvas.height):
            level = len(ramp) - 0.2 - (y - top) / 9 + (noise(x // 3, y) < 0.08) * 0.7
            canvas.put(x, y, banded(ramp, level, x, y))
        canvas.rect(x, top - int(noise(x, 7) * 3), 1, 3, ramp[-1])


def title_sample() -> Image:
    """Draw the town and the crypt across a lake at dusk."""
    shore = 214
    canvas = sky(_WIDTH, _HEIGHT, shore - 8, DUSK)
    moon(canvas, 410, 52, 19)
    for x, y, length in ((-10, 84, 120), (372, 70, 110), (30, 44, 60)):
        cloud(canvas, x, y, length, PURPLE[0], PURPLE[1])
    for x, y, length in ((20, 152, 130), (340, 146, 140)):
        cloud(canvas, x, y, length, PURPLE[1], PINK[1])
    ridge(canvas, 214, 62, 60, 12, (PURPLE[1], PINK[0]))
    ridge(canvas, 222, 36, 44, 5, (PURPLE[0], PURPLE[1]))
    for x in range(0, _WIDTH, 3):
        fir(canvas, x, shore, int(3 + swell(x / 30, 3) * 9 + noise(x, 0) * 4), BLUE[0])
    for y in range(shore, _HEIGHT):
        for x in range(_WIDTH):
            sway = int(math.sin(y * 1.9) * 3 + noise(x // 9, y) * 3)
            color = canvas.get(max(0, min(_WIDTH - 1, x + sway)), shore - 1 - (y - shore) * 2)
            if color in DUSK:
                color = tone(DUSK, DUSK.index(color) - 1 + (noise(x // 7, y, 2) < 0.06))
            canvas.put(x, y, color)

    def land(x: int) -> int:
        left, right = 206 + max(0, x - 128) ** 2 / 70, 192 + max(0, 392 - x) ** 2 / 80
        return int(min(left, right) + swell(x / 25, 1) * 5)

    for x, height in ((8, 84), (150, 40), (160, 28), (470, 96), (452, 70), (372, 44), (360, 30)):
        fir(canvas, x, land(x) + 4, height, NIGHT)
    night = (INK, NIGHT, STONE[0], STONE[1], STONE[2], STONE[3])
    for part, x, y in ((buildings.turret(), 68, 104), (buildings.masonry(26, 50), 71, 162)):
        canvas.paste(dimmed(part, night), x, y)
    _hill(canvas, [land(x) for x in range(_WIDTH)], (INK, NIGHT, GREEN[0], TEAL[1]))
    scenery = (
        (buildings.house("wdww", 2, RED), 4, 134),
        (buildings.house("wdw", 1, BLUE), 92, 152),
        (nature.oak(), 58, 178),
        (furniture.lamp(), 140, 196),
        (buildings.crypt(), 392, 152),
        (furniture.grave(), 376, 190),
        (furniture.grave(), 446, 192),
        (furniture.grave(), 424, 204),
    )
    for part, x, y in scenery:
        canvas.paste(dimmed(part, night), x, y)
    canvas.paste(_wanderer(), 356, 196)
    for x in range(-8, 150, 16):
        canvas.paste(dimmed(furniture.fence(E | W if x < 130 else W), night), x, 228)
    for x, y in ((-6, 250), (14, 256), (118, 254), (400, 250), (440, 236), (458, 244)):
        canvas.paste(dimmed(nature.bush(size=24), (INK, NIGHT, GREEN[0], TEAL[1])), x, y)
    for fly in range(26):
        x = int(noise(fly, 11) * 130) + (fly % 2) * 350
        canvas.put(x, 212 + noise(fly, 12) * 48, (GOLD[3], GREEN[5], GREEN[3])[fly % 3])
    for x, y in ((372, 100), (388, 90), (440, 104)):
        canvas.paste(art("kk...kk .kkkkk. k..k..k"), x, y)
    return canvas.image


def _planted_sword(steel: Ramp, hilt: Ramp) -> Canvas:
    canvas = Canvas(28, 58)
    for x, level in enumerate((4, 3, 4, 1, 2, 1)):
        canvas.rect(11 + x, 17, 1, 40, steel[level])
    for y in range(5, 15):
        column(canvas, 12, y, 4, 1, WOOD[y % 2 : 3 + y % 2])
    canvas.ball(14, 4, 3, 3, hilt)
    guard = """
        43....................32 4432......4433......3221 .3444444443DC3333333321.
        ..222223333CB222111111.. ..........2211..........
    """
    return canvas.paste(art(guard, hilt, third=RED), 2, 13).outlined()


def _framed(canvas: Canvas, ramp: Ramp) -> Image:
    for inset, color in enumerate((INK, ramp[2], ramp[0])):
        right, bottom = canvas.width - 1 - inset, canvas.height - 1 - inset
        corners = [(inset, inset), (right, inset), (right, bottom), (inset, bottom)]
        canvas.line([*corners, corners[0]], color)
    return canvas.image


def victory() -> Image:
    """Draw a sword standing in treasure against the sunrise."""

    def sunrise(x: int, y: int) -> Color:
        ray = math.sin(math.atan2(y - 56, x - 79.5) * 14) > 0
        distance = math.hypot(x - 79.5, y - 56)
        level = 7.5 - distance / 17 + ray * 0.8
        return WHITE if distance < 19 else banded((*DUSK[2:], GOLD[4]), level, x, y)

    canvas = painted(160, 90, sunrise)
    ridge(canvas, 76, 30, 26, 12, (PURPLE[1], PINK[0]))
    _hill(canvas, [int(70 + (x - 80) ** 2 / 700) for x in range(160)], GREEN[1:5])
    canvas.paste(_planted_sword(STONE[2:], GOLD), 66, 10)
    _hoard(canvas, 80, 80, 44, 19)
    icons = named_icons()
    for name, x, y in (("guard", 48, 62), ("accessory-6", 95, 62), ("hi-potion", 114, 69)):
        canvas.paste(icons[name], x, y)
    for x, y in ((58, 30), (102, 22), (110, 48), (40, 52)):
        canvas.paste(art("..e.. ..w.. ewwwe ..w.. ..e.."), x, y)
    return _framed(canvas, GOLD)


def ending_sample() -> Image:
    """Draw the Great Lamp shining over the town at night."""
    width, height = 232, 120

    def glow(x: int, y: int) -> Color:
        ray = math.sin(math.atan2(y - 45, x - 115.5) * 12) > 0
        level = 8.6 * math.exp(-math.hypot(x - 115.5, y - 45) / 70) + ray * 0.5
        return banded((*DUSK, GOLD[4]), level, x, y)

    canvas = painted(width, height, glow)
    ridge(canvas, 106, 36, 30, 12, (PURPLE[0], PURPLE[1]))
    for x, tall in ((6, 62), (84, 34), (150, 38), (226, 66)):
        fir(canvas, x, 114, tall, NIGHT)
    _hill(canvas, [int(104 + (x - 116) ** 2 / 2400) for x in range(width)], (INK, *GREEN[:2]))
    scenery = (
        (buildings.masonry(26, 44), 103, 69),
        (buildings.house("wdw", 1, RED), 22, 52),
        (buildings.house("wdw", 1, BLUE), 162, 52),
    )
    for part, x, y in scenery:
        canvas.paste(dimmed(part, _FIRELIT[:7]), x, y)
    canvas.paste(landmarks.lamp_frame(0), 103, 26)
    return _framed(canvas, GOLD)


def defeat() -> Image:
    """Draw a sword over a grave in the rain."""
    canvas = sky(160, 90, 80, MOONLIT[:5])
    moon(canvas, 92, 32, 20)
    cloud(canvas, 96, 46, 60, STONE[0], STONE[2])
    cloud(canvas, 10, 24, 56, STONE[0], STONE[1])
    ridge(canvas, 78, 26, 30, 5, (STONE[0], STONE[1]))
    for x, height in ((10, 58), (24, 40), (148, 52), (136, 32)):
        fir(canvas, x, 82, height, INK)
    stone = Canvas(26, 34)
    stone.ellipse(13, 12, 11, 11, STONE[3])
    stone.rect(2, 12, 22, 21, STONE[3])
    for x, y in stone.points():
        if stone.get(x, y)[3] and (x < 19 or y > 24):
            stone.put(x, y, STONE[2 if brick(x, y, 0, 16, 11) else 1])
    slab(stone, 10, 8, 3, 15, (STONE[3], NIGHT, INK))
    slab(stone, 6, 12, 11, 3, (STONE[3], NIGHT, INK))
    canvas.paste(stone.outlined(), 42, 42)
    canvas.paste(_planted_sword(STONE[1:], STONE[1:]), 72, 19)
    canvas.polygon([(88, 27), (98, 30), (110, 28), (104, 33), (112, 37), (96, 35)], RED[1])
    canvas.line([(84, 27), (88, 27), (98, 30), (110, 28)], RED[2])
    _hill(canvas, [int(70 + (x - 76) ** 2 / 500) for x in range(160)], (INK, GREEN[0], TEAL[1]))
    for drop in range(50):
        x, y = int(noise(drop, 3) * 160), int(noise(drop, 4) * 84)
        canvas.line([(x, y), (x - 1, y + 3)], BLUE[1] if drop % 3 else STONE[3])
    return _framed(canvas, STONE[1:])
