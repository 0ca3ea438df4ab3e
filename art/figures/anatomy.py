"""Body parts that several monsters share."""

from itertools import pairwise

import numpy as np

from figures import inks
from figures.clay import Clay, Mask
from figures.geometry import Node, Point, add, heading, mix, polar, wave
from figures.inks import Ramp


def wing(
    clay: Clay, root: Point, wrist: Point, tips: list[Point], bone: Ramp, skin: Ramp, size: float
) -> None:
    """A bat-like wing: scalloped skin stretched between fingers that fan from the wrist."""
    for a, b in pairwise([*tips, add(root, 0, size * 2)]):
        scallop = [mix(mix(a, b, t), wrist, 0.85 * t * (1 - t)) for t in (0.2, 0.4, 0.6, 0.8)]
        panel = clay.paint(clay.area([wrist, a, *scallop, b]), skin, 3)
        clay.shade(panel & clay.area([wrist, a, mix(a, b, 0.35)]))
        clay.shade(panel & clay.area([mix(wrist, b, 0.3), mix(a, b, 0.78), b]), 1)
    for tip in tips:
        clay.tube([(*wrist, size * 0.45), (*tip, 0.5)], bone, edge=False)
    clay.tube([(*root, size), (*wrist, size * 0.6)], bone)
    clay.tube(
        [(*wrist, size * 0.45), (*polar(wrist, heading(root, wrist), size * 2), 0.3)], inks.BONE
    )


def scales(clay: Clay, mask: Mask, anchor: Point) -> None:
    """Staggered scale marks that move with `anchor`."""
    x = np.floor(clay.x - round(anchor[0])).astype(int)
    y = np.floor(clay.y - round(anchor[1])).astype(int)
    across = (x + y // 4 % 2 * 3) % 6
    clay.shade(mask & (((y % 4 == 0) & (across < 2)) | ((y % 4 == 3) & (across == 2))))


def glare(clay: Clay, at: Point, size: float, slant: int, ramp: Ramp) -> None:
    """A glowing eye in a dark socket. `slant` is the side, -1 or 1, on which the brow is low."""
    below_brow = clay.y - at[1] > (clay.x - at[0]) * slant * 0.55 - size * 0.45
    clay.paint(clay.oval(at, size + 0.8, size * 0.8 + 0.8) & below_brow, inks.INK, 0)
    clay.glow(clay.oval(at, size, size * 0.8) & below_brow, ramp, 4)
    clay.glow(clay.oval(at, size * 0.5) & below_brow, ramp, 5)


def horn(clay: Clay, points: list[Point], size: float, ramp: Ramp, lift: int = 0) -> Mask:
    """A curve through the points that tapers to a tip."""
    last = len(points) - 1
    nodes: list[Node] = [
        (*point, size * (1 - 0.9 * (index / last) ** 1.5)) for index, point in enumerate(points)
    ]
    return clay.tube(nodes, ramp, lift=lift, curved=last > 1)


def talons(clay: Clay, hand: Point, angle: float, length: float, ramp: Ramp) -> None:
    """Three hooked fingers."""
    for spread in (-42, 0, 42):
        knuckle = polar(hand, angle + spread, length * 0.6)
        horn(
            clay,
            [hand, knuckle, polar(knuckle, angle + spread * 0.2, length / 2)],
            length / 6,
            ramp,
        )


def stone(clay: Clay, at: Point, rx: float, ry: float, ramp: Ramp, lift: int = 0) -> Mask:
    """A hewn block with uneven corners."""
    corners = ((-1, -0.5), (-0.5, -1), (0.6, -0.9), (1, -0.3), (0.9, 0.7), (0.3, 1), (-0.8, 0.85))

    def facet(*points: Point) -> list[Point]:
        return [add(at, x * rx, y * ry) for x, y in points]

    block = clay.slab(facet(*corners), ramp, bevel=2, lift=lift)
    clay.paint(
        block & clay.area(facet((-1, -0.5), (-0.5, -1), (0.6, -1), (0.2, -0.45), (-0.6, -0.25))),
        ramp,
        4 + lift,
    )
    clay.paint(
        block
        & clay.area(
            facet((1, -0.4), (0.5, -0.1), (0.3, 0.55), (-0.8, 0.8), (0.3, 0.9), (0.8, 0.6))
        ),
        ramp,
        2 + lift,
    )
    clay.shade(block & clay.path(facet((-0.7, 0.2), (-0.3, 0.1), (-0.1, 0.35))))
    return block


def seams(clay: Clay, at: Point, lines: list[list[Point]], phase: float) -> None:
    """Cracks that pulse with heat."""
    for line in lines:
        crack = clay.path([add(at, *point) for point in line])
        clay.paint(crack, inks.FIRE, 3 + round(wave(phase)), edge=True)
