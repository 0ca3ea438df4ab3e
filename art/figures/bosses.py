"""The bosses. Each faces left, stands on the origin and loops with `phase`."""

import numpy as np

from figures import inks
from figures.anatomy import glare, horn, seams, stone, talons
from figures.clay import Clay
from figures.geometry import Point, add, mix, placed, rounded, wave
from figures.lights import flame


def lich(clay: Clay, phase: float) -> None:
    """The crypt's boss: a crowned sorcerer who floats in a torn robe."""
    y = -68 + round(wave(phase) * 2)

    def tatters(left: float, right: float, level: float, count: int) -> list[Point]:
        edge = [mix((right, level), (left, level), step / count) for step in range(count + 1)]
        return [
            add(at, wave(phase, step * 0.13) * 2.4, -(step % 2) * 9 - abs(at[0] - 4) * 0.22)
            for step, at in enumerate(edge)
        ]

    cape = clay.slab(
        [(-14, y), (18, y), (34, y + 22), *tatters(-28, 46, y + 62, 12)],
        inks.WINE,
        bevel=4,
        lift=-1,
    )
    for x in (24, 34, 42):
        clay.shade(cape & clay.stroke([(16, y + 8, 0.3), (x, y + 56, 1.6)]), 1)
    collar = [
        (-8, y + 4),
        (-20, y - 20),
        (-9, y - 13),
        (0, y - 12),
        (11, y - 14),
        (23, y - 23),
        (13, y + 4),
    ]
    clay.slab(collar, inks.WINE, bevel=2)
    robe = clay.slab(
        [(-12, y), (14, y), (11, y + 24), *tatters(-19, 25, y + 64, 8), (-10, y + 24)],
        inks.PLUM,
        bevel=4,
    )
    for x in (-13, 8, 17):
        clay.shade(robe & clay.stroke([(x * 0.4, y + 27, 0.3), (x, y + 60, 1.8)]))
    clay.dye(robe & clay.stroke([(-2, y + 24, 3), (-3, y + 62, 5)]), inks.GOLD)
    clay.dye(robe & clay.stroke([(-2, y + 24, 1.6), (-3, y + 62, 3.4)]), inks.WINE)
    clay.paint(clay.area([(-9, y + 2), (7, y + 2), (3, y + 21), (-6, y + 21)]), inks.INK, 0)
    clay.glow(clay.oval((-1.5, y + 11), 3.4 + wave(phase * 2) * 0.6), inks.TEAL, 3)
    for rib in range(4):
        half, level = 7 - rib * 0.8, y + 7 + rib * 3.4
        clay.line(
            [(-1.5 - half, level - 2), (-3, level), (0, level), (-1.5 + half, level - 2)],
            inks.BONE,
            4,
        )
    clay.tube([(-10, y + 24, 2), (10, y + 24, 2)], inks.GOLD)
    clay.ball((-2, y + 24), 3.2, inks.TEAL, shiny=True)

    grip = (-32, y + 17 + round(wave(phase, 0.15)))
    clay.slab([(-12, y + 2), add(grip, 3, -4), add(grip, 5, 20), (-12, y + 20)], inks.PLUM, bevel=3)
    clay.tube([(*add(grip, 3, -3), 1.2), (*add(grip, 5, 19), 1.2)], inks.GOLD)
    clay.tube([(*add(grip, 2, 42), 1.2), (*add(grip, -2, -28), 1.8)], inks.LEATHER)
    orb = add(grip, -2, -35)
    flame(clay, add(orb, 0, 6), 6, 24, phase * 2, inks.TEAL)
    for side in (-1, 1):
        horn(clay, [add(orb, 0, 9), add(orb, side * 7, 4), add(orb, side * 7, -5)], 2, inks.GOLD)
    for finger in (-2, 0.5, 3):
        clay.tube(
            [(*add(grip, 3, finger), 1), (*add(grip, -2, finger + 0.5), 1)], inks.BONE, lift=1
        )
    palm = (33, y + 12 + round(wave(phase, 0.3) * 1.5))
    clay.slab(
        [(13, y + 2), (22, y + 13), add(palm, -2, 1), add(palm, -3, 22), (12, y + 22)],
        inks.PLUM,
        bevel=3,
    )
    clay.tube([(*add(palm, -2, 2), 1.2), (*add(palm, -3, 21), 1.2)], inks.GOLD)
    talons(clay, palm, -60, 8, inks.BONE)
    flame(clay, add(palm, 4, -9), 4, 16, phase * 2 + 0.4, inks.TEAL)
    for x, side in ((-14, -1), (15, 1)):
        horn(clay, [(x, y), (x + side * 7, y - 3), (x + side * 11, y - 10)], 2.8, inks.BONE)
        clay.ball((x, y + 4), (8, 6), inks.GOLD, shiny=True, clip=clay.y < y + 7)

    jaw = round(1 + wave(phase, 0.2))
    clay.slab([(-8, y - 6), (4, y - 7), (2, y + 1 + jaw), (-7, y + 1 + jaw)], inks.BONE, bevel=1)
    clay.paint(
        clay.area([(-7, y - 5), (2, y - 5), (1, y - 2 + jaw), (-7, y - 2 + jaw)]), inks.INK, 0
    )
    skull = [
        (-11, y - 24),
        (8, y - 24),
        (8, y - 8),
        (2, y - 7),
        (2, y - 3),
        (-8, y - 3),
        (-8, y - 7),
        (-12, y - 8),
    ]
    clay.slab(rounded(skull), inks.BONE, bevel=2, lift=1)
    for x in (-6, -4, -2, 0):
        clay.line([(x, y - 5), (x, y - 4)], inks.BONE, 1)
    for eye, slant in ((-7.5, 1), (0.5, -1)):
        clay.paint(clay.oval((eye, y - 12), 3, 2.8), inks.INK, 0)
        glare(clay, (eye, y - 12), 1.6, slant, inks.TEAL)
    clay.paint(clay.area([(-4, y - 11), (-2, y - 7), (-5.5, y - 7)]), inks.INK, 0)
    points = [(-12 + step * 2.6, y - (22, 31, 22, 28)[(step + 1) % 4]) for step in range(9)]
    clay.slab([(-11, y - 17), *points, (8, y - 17)], inks.GOLD, bevel=1, lift=1)
    clay.ball((-2, y - 20), 2, inks.RED, shiny=True)


def _hammer(clay: Clay, grip: Point, phase: float) -> None:
    head = add(grip, -2, -37)
    clay.tube([(*add(grip, 1, 26), 1.8), (*head, 2.2)], inks.LEATHER)
    flame(clay, add(head, 0, -3), 8, 24, phase * 2, inks.FIRE)
    for left, right, half, lift in ((-11, 11, 7, 0), (-14, -9, 9, 1), (9, 14, 9, 0)):
        block = [(left, -half), (right, -half), (right, half), (left, half)]
        clay.slab(placed(head, -3, block), inks.ROCK, bevel=2, lift=lift)
    seams(clay, head, [[(0, -4), (4, 0), (0, 4), (-4, 0), (0, -4)], [(0, 0)]], phase)


def tyrant(clay: Clay, phase: float) -> None:
    """The forge's boss: a horned smith with a furnace in his belly."""
    bob, lag = round(wave(phase) * 1.4), round(wave(phase, 0.15) * 1.6)
    y = -66 + bob
    flame(clay, (8, y + 2), 15, 42, phase * 2, inks.FIRE)
    horn(clay, [(14, -28), (32, -14), (45, -16), (50 + lag, -30)], 5, inks.WINE)
    clay.tube([(-15, y + 6, 8), (-25, y + 21, 6), (-36, y + 24 + lag, 5)], inks.WINE)
    for x, side, lift in ((-5, -1, -1), (14, 1, 0)):
        knee = (x + side * 6 - 3, -20)
        clay.tube([(x, -32, 9), (*knee, 7.5), (x + side * 8, -9, 4.6)], inks.RED, lift=lift)
        hoof = [(-8, 0), (-5, -9), (5, -9), (6, 0)]
        clay.slab(placed((x + side * 8, 0), 0, hoof), inks.COAL, lift=1)
        clay.line([(x + side * 8 - 2, -5), (x + side * 8 - 3, -1)], inks.INK, 0)
        stone(clay, add(knee, -1, 1), 6, 6, inks.ROCK, lift)
    trunk = [
        (-22, y - 4),
        (4, y - 9),
        (30, y - 4),
        (24, y + 20),
        (19, -28),
        (-11, -28),
        (-16, y + 20),
    ]
    clay.slab(rounded(trunk), inks.RED, bevel=5)
    for x in (-7, 11):
        clay.ball((x, y + 9), (10, 7.5), inks.RED)
    belly = (2, y + 25)
    clay.ball(belly, (13, 10.5), inks.ROCK, shiny=True)
    fire = clay.ball(belly, (9.5, 7), inks.FIRE, lift=round(0.6 + wave(phase * 2) / 2))
    clay.paint(fire & (np.floor(clay.x) % 4 == 0), inks.COAL, 1)
    apron = clay.slab([(-8, -31), (13, -31), (11, -12), (2 + lag, -7), (-6, -12)], inks.LEATHER)
    clay.dye(
        apron & ~clay.area([(-6, -31), (11, -31), (9, -13), (2 + lag, -9), (-4, -13)]), inks.GOLD
    )
    clay.tube([(-12, -32, 2.6), (2, -30, 2.6), (19, -32, 2.6)], inks.COAL, lift=1)
    clay.ball((2, -29), 4, inks.GOLD, shiny=True)

    grip = (-37, y + 24 + lag)
    _hammer(clay, grip, phase)
    for finger in (-3.5, 0, 3.5):
        clay.tube([(*add(grip, 3, finger), 2.2), (*add(grip, -3, finger), 2)], inks.RED)
    clay.tube([(26, y + 5, 8), (33, y + 15, 7.5), (37, y + 21, 5.5)], inks.RED)
    hand = (33, y + 35 + lag)
    bracer = clay.tube([(37, y + 23, 6.4), (*add(hand, 1, -4), 5.4)], inks.ROCK, shiny=True)
    clay.dye(bracer & (np.abs(clay.y - y - 24 - clay.x / 5 + 7) < 1), inks.GOLD)
    talons(clay, add(hand, -1, 2), 115, 10, inks.BONE)
    clay.ball(hand, (5.5, 4.6), inks.RED)
    for x, dy in ((23, -15), (33, -14), (41, -7)):
        horn(clay, [(20 + x / 4, y), (x, y + dy)], 3.4, inks.BONE)
    plate = clay.ball(
        (27, y + 3), (12, 10), inks.ROCK, shiny=True, clip=clay.y < y + clay.x * 0.3 - 2
    )
    clay.dye(plate & (clay.y > y + clay.x * 0.3 - 4), inks.GOLD)

    _tyrant_head(clay, -3, -76 + lag)


def _tyrant_head(clay: Clay, x: float, y: float) -> None:
    for side, reach in ((-1, 14), (1, 19)):
        curl = [
            (side * 6, -6),
            (side * reach, -9),
            (side * (reach + 1), -18),
            (side * (reach - 5), -26),
        ]
        horn(clay, placed((x, y), 0, curl), 4.2, inks.BONE)
    horn(clay, [(x - 1, y + 8), (x - 2, y + 15), (x - 4, y + 22)], 6.5, inks.COAL)
    clay.slab(
        rounded(placed((x, y), 0, [(-10, -12), (10, -12), (11, 4), (6, 13), (-9, 13), (-11, 3)])),
        inks.RED,
        bevel=3,
    )
    clay.ball(
        (x, y - 5),
        (10.5, 7.5),
        inks.ROCK,
        shiny=True,
        clip=clay.y < y - 2 - np.abs(clay.x - x + 2) * 0.45,
    )
    glare(clay, (x - 6.5, y - 0.5), 2.4, 1, inks.FLASH)
    glare(clay, (x + 3, y - 0.5), 2.8, -1, inks.FLASH)
    mouth = "w.........w weeeeeeeeew wwewewewwww .weyyyyyew. ..eeeeeee.."
    clay.stamp(
        (x - 7, y + 4), mouth, {"e": (inks.INK, 0), "w": (inks.BONE, 5), "y": (inks.FIRE, 3)}
    )
    clay.stamp((x - 4, y + 2), "e..e", {"e": (inks.RED, 0)})
