"""The classic monster: a red drake in 96x96 cells, facing left, with its feet at (48, 93)."""

from itertools import pairwise

import numpy as np
from PIL import Image

from figures import inks
from figures.anatomy import horn, scales, wing
from figures.clay import Clay, sheet
from figures.geometry import Node, Point, add, heading, placed, polar, rounded, spline, wave


def _spines(clay: Clay, nodes: list[Node], side: float, size: float) -> None:
    for a, b in pairwise(spline(nodes, 2)):
        out = heading(a[:2], b[:2]) + side
        base = polar(a[:2], out, a[2] - 1)
        clay.tube([(*base, 2), (*polar(base, out + 20, size), 0.3)], inks.GOLD)


def _leg(clay: Clay, nodes: list[Node], lift: int) -> None:
    clay.tube(nodes, inks.RED, lift=lift)
    x, y, _ = nodes[-1]
    for toe in (-3, 0, 3):
        clay.tube([(x + toe, y, 1.5), (x + toe - 3, y + 2.5, 0.4)], inks.BONE, lift=lift + 1)


def _head(clay: Clay, at: Point, tilt: float, gape: float, *, wincing: bool) -> None:
    def on(*points: Point, turn: float = 0) -> list[Point]:
        return placed(at, tilt + turn, points)

    horn(clay, on((-1, -5), (2, -12), (8, -17)), 2.2, inks.BONE, -1)
    clay.paint(clay.area([*on((2, 2), (-15, 2)), *on((-14, 4), turn=-gape)]), inks.WINE, 1)
    jaw = on((5, 1), (-16, 3.5), (-16, 7), (-5, 9), (5, 8), turn=-gape)
    clay.slab(rounded(jaw), inks.RED)
    clay.dye(clay.area(on((4, 7), (-16, 6), (-16, 10), (4, 11), turn=-gape)), inks.GOLD)
    for x in (-13, -9):
        clay.line(on((x, 3.5), (x, 2.5), turn=-gape), inks.BONE, 5)
    skull = on((8, -3), (3, -9), (-6, -8), (-9, -4), (-15, -4), (-18, -5), (-21, 0), (-18, 3))
    clay.slab(rounded([*skull, *on((-6, 2), (0, 5), (8, 5))]), inks.RED, bevel=3)
    for x in (-16, -12, -8):
        clay.line(on((x, 2.5), (x, 4.2 if x == -16 else 3.3)), inks.BONE, 5)
    clay.line(on((-17, -2), (-16, -2)), inks.RED, 0)
    for y, reach in ((3, 12), (0, 14)):
        root, tip = on((5, y), (reach, y * 2 - 1))
        clay.tube([(*root, 1.8), (*tip, 0.3)], inks.GOLD)
    horn(clay, on((3, -5), (10, -10), (18, -11)), 2.8, inks.BONE)
    eye = (
        ".....ee ..eee.. ee..... ..eee.." if wincing else "....eee ..eeYYe eeYeYe. .eyeye. ..ee..."
    )
    legend = {"e": (inks.RED, 0), "Y": (inks.GOLD, 5), "y": (inks.GOLD, 4)}
    clay.stamp(add(on((-4, -3))[0], -3, -3), eye, legend)


def _frame(phase: float, lunge: float = 0, gape: float = 0, *, hurt: bool = False) -> Image.Image:
    clay = Clay((96, 96), (48, 93))
    bob, flap = round(wave(phase) * 1.2), wave(phase, 0.1)
    lean = -lunge * 0.4
    far = (-1 + lean, -67 + flap * 4)
    far_tips = [polar(far, turn + flap * 9, reach) for turn, reach in ((-48, 22), (-5, 22))]
    wing(clay, (-2, -42 + bob), far, far_tips, inks.WINE, inks.PLUM, 2.6)

    swish = wave(phase, 0.3)
    tail: list[Node] = [(12, -18, 9), (26, -10, 6), (37, -12, 4), (40 + swish, -22, 2.6)]
    tail.append((37 + swish * 3, -30, 1.4))
    _spines(clay, tail[1:], -90, 4)
    scales(clay, clay.tube(tail, inks.RED, curved=True), (0, 0))
    barb = [(0, -4), (8, 0), (0, 4), (1.5, 0)]
    clay.slab(placed(add(tail[-1][:2], 0, 2), -105 + swish * 18, barb), inks.GOLD, bevel=1)
    _leg(clay, [(0, -20, 7), (-8, -13, 5), (-4, -6, 3), (-10, -4, 2.6)], -1)
    _leg(clay, [(-12, -36 + bob, 3.5), (-21, -32 + bob, 2.6), (-27 + lean, -36 + bob, 2.4)], -1)

    head = (round(-22 - lunge * 0.5), round(-64 + lunge * 1.5 + wave(phase, 0.15) * 2))
    trunk: list[Node] = [(*add(head, 4, 2), 5.5), (-11 + lean, -55 + bob + lunge * 0.7, 6.2)]
    trunk += [(-8 + lean, -42 + bob, 9), (-2, -30 + bob, 13.5), (8, -20, 12)]
    _spines(clay, trunk, -90, 6)
    body = clay.tube(trunk, inks.RED, curved=True)
    front = spline([(x - size * 0.7, y + size * 0.45, size * 0.72) for x, y, size in trunk])
    belly = clay.stroke(front) & body
    scales(clay, body & ~belly, (0, bob))
    clay.dye(belly, inks.GOLD, 1)
    clay.shade(belly & (np.floor(clay.y - bob + clay.x * 0.25) % 4 == 0))

    near = (13 + lean, -63 + flap * 5)
    fan = ((-28, 31), (8, 32), (42, 30), (74, 27))
    tips = [polar(near, turn + flap * 10, reach) for turn, reach in fan]
    wing(clay, (4, -39 + bob), near, tips, inks.RED, inks.PURPLE, 3.2)

    _leg(clay, [(10, -14, 5), (17, -8, 3.6), (14, -3.5, 3.2), (6, -3.5, 3)], 0)
    scales(clay, clay.tube([(13, -20, 9), (6, -14, 6)], inks.RED), (0, 0))
    hand = (-19 - lunge, -24 + round(wave(phase, 0.12) * 1.5) - max(lunge, 0))
    _leg(clay, [(-3, -35 + bob, 5), (-8 + lean, -25 + bob, 3.4), (*hand, 2.8)], 0)
    _head(clay, head, -6 - lunge * 0.6, gape + 7 + wave(phase, 0.3) * 6, wincing=hurt)
    return clay.image()


def drake_sheet() -> Image.Image:
    """Rows: idle (8), attack (4), hurt (2)."""
    lunges = ((0.8, -5, 0), (0.95, 3, 18), (0.2, 8, 28), (0.4, 4, 8))
    return sheet(
        [
            [_frame(step / 8) for step in range(8)],
            [_frame(*lunge) for lunge in lunges],
            [_frame(0.8, -5, 22, hurt=True), _frame(0.9, -3, 10, hurt=True)],
        ]
    )
