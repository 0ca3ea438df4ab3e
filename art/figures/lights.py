"""Bursts, sparks, flames and crystals: the shapes that effects are made of."""

from canvas import noise
from figures.clay import Clay, Mask, grown
from figures.geometry import Point, placed, polar, wave
from figures.inks import Ramp


def radiate(clay: Clay, mask: Mask, ramp: Ramp, rim: int = 2) -> None:
    """Light that is dark at the rim of the mask and brightest at its heart."""
    for tone in range(rim, 6):
        clay.glow(mask, ramp, tone)
        mask = ~grown(~mask)


def burst(clay: Clay, at: Point, size: float, points: int, ramp: Ramp, turn: float = 0) -> None:
    """A spiky star of impact."""
    reaches = (1, 0.3, 0.62, 0.3)
    star = [
        polar(at, turn + step * 180 / points, size * reaches[step % 4])
        for step in range(points * 2)
    ]
    radiate(clay, clay.area(star), ramp, 3)


def sparks(clay: Clay, at: Point, reach: float, length: float, ramp: Ramp, count: int = 9) -> None:
    """Streaks that fly away from a point."""
    for index in range(count):
        angle = (index + noise(index, count) * 0.7) * 360 / count
        far = reach * (0.65 + 0.35 * noise(index, 1))
        clay.glow(clay.path([polar(at, angle, far - length), polar(at, angle, far)]), ramp, 3)
        clay.glow(clay.path([polar(at, angle, far)]), ramp, 5)


def flame(clay: Clay, base: Point, width: float, height: float, phase: float, ramp: Ramp) -> None:
    """A fire of several tongues that loops as `phase` goes from 0 to 1."""
    for tone, share in ((1, 1.0), (2, 0.84), (4, 0.58), (5, 0.34)):
        for side, tall, lag in ((-0.85, 0.62, 0.3), (0.85, 0.72, 0.65), (0, 1, 0)):
            reach = height * tall * (0.9 + 0.1 * wave(phase, lag)) * (0.3 + share * 0.7)
            nodes = [
                (
                    base[0]
                    + side * width * share * min(1, 0.35 + t * 1.5)
                    + wave(phase, lag + t) * width * 0.3 * t,
                    base[1] - width * 0.6 - t * (reach - width * 0.6),
                    width * share * 0.68 * (1 - t**1.3),
                )
                for t in (0, 0.25, 0.5, 0.75, 1)
            ]
            clay.glow(clay.stroke(nodes), ramp, tone)


def ring(clay: Clay, at: Point, rx: float, ry: float, width: float) -> Mask:
    return clay.oval(at, rx, ry) & ~clay.oval(at, rx - width, ry - min(width, ry / 3))


def crystal(clay: Clay, base: Point, angle: float, length: float, ramp: Ramp) -> None:
    """A pointed prism with a lit and a shaded face."""
    half = 1 + length / 9
    for side, tone in ((1, 2), (-1, 4)):
        face = [(0, -side * 0.1), (length, 0), (length * 0.72, side * half), (0, side * half * 0.6)]
        clay.paint(clay.area(placed(base, angle, face)), ramp, tone, edge=side > 0)
    clay.line(placed(base, angle, [(length * 0.3, 0), (length - 2, 0)]), ramp, 5)
