"""Weapons and shields, each held at a point and aimed along an angle."""

from figures import inks
from figures.clay import Clay
from figures.geometry import Point, placed, polar, rounded
from figures.inks import Ramp


def sword(
    clay: Clay,
    hand: Point,
    angle: float,
    length: float,
    half_width: float = 2,
    blade: Ramp = inks.STEEL,
    hilt: Ramp = inks.GOLD,
) -> None:
    """A two-edged blade with a cross guard."""
    for side, tone in ((1, 2), (-1, 4)):
        edge = side * half_width
        half = [(3, -side * 0.1), (length, 0), (length - half_width * 2, edge), (3, edge)]
        clay.paint(clay.area(placed(hand, angle, half)), blade, tone, edge=side > 0)
    clay.line(placed(hand, angle, [(5, 0), (length - 4, 0)]), blade, 3)
    reach = half_width + 1.8
    top, bottom = placed(hand, angle, [(3.2, -reach), (3.2, reach)])
    clay.tube([(*top, 1.1), (*bottom, 1.1)], hilt, shiny=True)
    clay.ball(polar(hand, angle, -3.5), 1.4, hilt)


def staff(clay: Clay, hand: Point, angle: float, length: float, ramp: Ramp) -> Point:
    """A shaft gripped at its middle. Returns its tip."""
    tip = polar(hand, angle, length / 2)
    clay.tube([(*polar(hand, angle, -length / 2), 0.9), (*tip, 1.2)], ramp)
    return tip


def kite_shield(clay: Clay, at: Point, size: float, field: Ramp, rim: Ramp) -> None:
    """A pointed shield with a star."""
    outline = [(-0.8, -1), (-0.8, -1), (0, -1.2), (0.8, -1), (0.8, -1), (0.85, 0.4), (0, 1.35)]
    outline += [(0, 1.35), (-0.85, 0.4)]

    def scaled(points: list[Point], by: float) -> list[Point]:
        return [(at[0] + x * by, at[1] + y * by) for x, y in points]

    clay.slab(rounded(scaled(outline, size)), rim, bevel=1, shiny=True)
    clay.slab(rounded(scaled(outline, size - 1.6)), field, bevel=2, edge=False)
    star = [(0, -1), (0.25, -0.3), (0.7, -0.1), (0.25, 0.15), (0, 1.1)]
    star += [(-x, y) for x, y in reversed(star[1:-1])]
    clay.slab(scaled(star, size * 0.62), inks.GOLD, bevel=1, edge=False, lift=1)


def sparkle(clay: Clay, at: Point, size: float, ramp: Ramp) -> None:
    """A four-pointed glint."""
    x, y = at
    for reach, tone in ((size, 4), (size / 2 - 0.5, 5)):
        reach = max(int(reach), 0)
        cross = clay.path([(x - reach, y), (x + reach, y)])
        clay.glow(cross | clay.path([(x, y - reach), (x, y + reach)]), ramp, tone)
    if size >= 4:
        clay.glow(clay.oval((x // 1 + 0.5, y // 1 + 0.5), 1.5), ramp, 5)
