"""Grass, paths, water and plants, for the town and the lane."""

import math

from canvas import Canvas, noise, tone
from palette import BLUE, CLEAR, GOLD, GREEN, PINK, SAND, STONE, TEAL, WOOD, Color, Ramp
from world.dungeon import ripple
from world.paint import TILE, art, cobbles, column, grounded, painted, scatter, standing
from world.terrain import Shape

AUTUMN = (WOOD[0], WOOD[1], *GOLD[:4])
_SETTS = cobbles([(2, 2), (8, 3), (13, 1), (4, 8), (11, 8), (0, 13), (7, 13), (15, 7)])
_TUFTS = ("4...4 24.42 .2.2.", ".4. 42. 2.2", "4.4 2.2")


def grass(variant: int, size: int = TILE) -> Canvas:
    """Draw grass: variants 0-3 are plain, and 4-7 have flowers."""
    tile = Canvas(size, size, GREEN[3])
    scatter(tile, art("4", GREEN), size // 8, variant + 31)
    scatter(tile, art(_TUFTS[variant % 3], GREEN), (variant % 4 + 1) * size // 32, variant)
    if variant >= 4:
        petals = (STONE[6], PINK[2], GOLD[3], BLUE[4])[variant - 4]
        scatter(tile, art(".0. 0c0 .0. CC.", (petals,), third=GREEN), 3, variant * 5)
    return tile


def _wobble(x: int, y: int, size: int) -> float:
    return 0.45 * (math.sin(x / size * math.tau * 2) + math.sin(y / size * math.tau * 2 + 1))


def path(mask: int, size: int = TILE, variant: int = 0) -> Canvas:
    """Draw trodden earth, with a ragged border that lets the grass under it show."""
    shape = Shape(mask, size)

    def shade(x: int, y: int) -> Color:
        depth = shape.depth(x, y, size / 2) + _wobble(x, y, size) + noise(x, y) * 0.8
        if depth < 1.4:
            return CLEAR
        if depth < 2.4:
            return GREEN[2]
        if depth < 3.5:
            return WOOD[3]
        if noise(x // 2, y, mask + variant) < 0.035:
            return WOOD[5]
        return WOOD[3] if noise(x // 2, y - 1, mask + variant) < 0.02 else WOOD[4]

    return painted(size, size, shade)


def paving(mask: int) -> Canvas:
    """Draw cobbles inside a kerb."""
    shape = Shape(mask)

    def shade(x: int, y: int) -> Color:
        depth = shape.depth(x, y, 5)
        if depth < 1:
            return CLEAR if depth < 0 else SAND[0]
        if depth < 2:
            return SAND[2] if (x + y) % 8 == 0 else SAND[4]
        return (SAND[1], SAND[2], SAND[2], SAND[3])[_SETTS[y][x]]

    return painted(TILE, TILE, shade)


def water(mask: int, frame: int) -> Canvas:
    """Draw a pond, whose far bank shows its earth."""
    shape = Shape(mask)

    def depth(x: int, y: int) -> float:
        return shape.depth(x, y, 8) + _wobble(x, y, TILE) * 0.6

    def shade(x: int, y: int) -> Color:
        here = depth(x, y)
        if here < 1.6:
            return CLEAR if here < 0.6 else GREEN[2]
        if y < 8 and depth(x, max(0, y - 2)) < 1.6:
            return WOOD[2]
        if here < 2.7:
            return BLUE[5] if (x // 2 + y // 2 + frame) % 3 else BLUE[4]
        crest = ripple(x, y, frame) == 2
        if here < 5.5:
            return BLUE[4] if crest else BLUE[3]
        return BLUE[3] if crest else BLUE[2]

    return painted(TILE, TILE, shade)


def foliage(canvas: Canvas, cx: float, cy: float, rx: float, ry: float, ramp: Ramp) -> None:
    """Draw a crown of leaves as overlapping clumps, lit from the upper left."""
    canvas.ellipse(cx, cy + 1, rx - 1, ry - 1, ramp[1])
    count = int(rx * ry / 6) + 3
    spiral = [(math.sqrt((i + 0.5) / count), i * 2.4) for i in range(count)]
    spots = [(radius * math.cos(angle), radius * math.sin(angle)) for radius, angle in spiral]
    for u, v in sorted(spots, key=lambda spot: -spot[1]):
        lobe = math.sin(math.atan2(v, u) * 5 + 1) * min(1, rx / 20)
        level = 3.4 - u * 0.7 - v * 1.3 + lobe * 0.5
        x, y = cx + u * (rx - 3.5 + lobe * 1.5), cy + v * (ry - 3.5 + lobe * 1.5)
        canvas.ellipse(x, y + 0.5, 3.6, 3.2, tone(ramp, level - 1))
        canvas.ellipse(x - 0.3, y - 0.5, 3.1, 2.5, tone(ramp, level))
        canvas.rect(int(x) - 2, int(y) - 2, 2, 1, tone(ramp, level + 1))


def oak(ramp: Ramp = GREEN, width: int = 32) -> Canvas:
    """Draw a broad tree three tiles high, whose bottom row holds the trunk."""
    canvas = Canvas(width, 48)
    middle = width // 2
    column(canvas, middle - 3, 28, 7, 16, WOOD[1:4])
    canvas.paste(art("..33.2.21.. .332.2.211. 332.221.111", WOOD), middle - 5, 42)
    canvas.rect(middle - 3, 30, 7, 6, WOOD[1])
    canvas.rect(middle, 37, 1, 3, WOOD[1])
    foliage(canvas, middle, 18, middle - 1.5, 16, ramp)
    return grounded(canvas, middle - 3, ramp[0])


def pine(width: int = 32, height: int = 48) -> Canvas:
    """Draw a fir of four tiers."""
    canvas = Canvas(width, height)
    middle = width // 2
    column(canvas, middle - 2, height - 12, 4, 10, WOOD[1:4])
    ramp = (TEAL[0], GREEN[1], GREEN[2], TEAL[2], GREEN[3])
    for tier in reversed(range(4)):
        top, tall = 1 + int(tier * height * 0.17), int(height * 0.3)
        half = (middle - 2) * (0.45 + tier * 0.185)
        for x in range(1, width - 1):
            u = (x + 0.5 - middle) / half
            if abs(u) > 1:
                continue
            start, end = top + int(abs(u) * tall * 0.8), top + tall + x % 3 - int(u * u * 2)
            for y in range(start, end + 1):
                level = 1.4 + (y - top) / tall * 2.2 - u * 1.2 + (x % 3 == 2) * 0.5
                canvas.put(x, y, ramp[0] if y == end else tone(ramp, level))
    return grounded(canvas, middle - 4, GREEN[0])


def bush(berries: Color | None = None, size: int = TILE) -> Canvas:
    """Draw a round shrub."""
    canvas = Canvas(size, size)
    foliage(canvas, size / 2, size / 2, size / 2 - 1.5, size / 2 - 2.5, GREEN)
    if berries:
        for x, y in ((4, 6), (9, 4), (7, 9), (11, 8)):
            canvas.rect(x * size // TILE, y * size // TILE, 2, 1, berries)
    return grounded(canvas, size / 2, GREEN[0])


def rock(size: int = TILE) -> Canvas:
    """Draw a mossy boulder."""
    text = """
        ...55544.... ..5655443... .555544433.. .4554443332. 444433333221
        444332332221 de433222221. .cdc222111..
    """
    return standing(art(text, STONE, GREEN), size, size)


def stump(size: int = TILE) -> Canvas:
    """Draw a felled tree's foot."""
    text = "..EFFFFE.. .EFEDDEFE. .DEFFFFEC. .DCDDCCBB. .DCDCCBCB. DDCCBCCBBB"
    return standing(art(text), size, size)


def sapling(ramp: Ramp, size: int) -> Canvas:
    """Draw a tree that fits one large tile."""
    canvas = Canvas(size, size)
    column(canvas, size // 2 - 2, size - 9, 4, 7, WOOD[1:4])
    foliage(canvas, size / 2, size * 0.39, size / 2 - 2, size * 0.32, ramp)
    return grounded(canvas, size / 3, ramp[0])
