"""Monsters of the mossy cave. Each faces left, stands on the origin and loops with `phase`."""

import numpy as np

from figures import inks
from figures.anatomy import glare, horn, scales
from figures.clay import Clay
from figures.geometry import add, rounded, spline, wave


def slime(clay: Clay, phase: float) -> None:
    """A wobbling jelly."""
    wide, tall = 17 + wave(phase) * 2, 25 - wave(phase) * 3
    tip = wave(phase, 0.2) * 3
    jelly = clay.oval((0, -tall * 0.36), wide, tall * 0.62) & (clay.y < 0)
    jelly |= clay.oval((wide - 1, -4), 6, 5 - tip / 3) | clay.oval((1 - wide, -3), 5, 4 + tip / 4)
    stem = (3 + tip / 2, -tall - 4)
    clay.tube([(2, 2 - tall, 0.9), (*stem, 0.9)], inks.LIME)
    for side in (-1, 1):
        horn(
            clay,
            [stem, add(stem, side * 4, -2.5), add(stem, side * 8, side * tip / 2 - 1)],
            2,
            inks.LIME,
        )
    jelly |= clay.oval((0, -2), wide + 3, 2.6)
    clay.slab(jelly & (clay.y < 0), inks.GREEN, bevel=4, lift=1)
    clay.dye(
        clay.oval((3, -6), wide * 0.68, 4.5) & ~clay.oval((0, -10), wide * 0.75, 6), inks.GREEN, 1
    )
    clay.paint(
        clay.stroke([(-wide * 0.62, -tall * 0.66, 1), (-wide * 0.36, -tall * 0.82, 1.3)]),
        inks.LIME,
        5,
    )
    for x, lag in ((8, 0), (12, 0.4), (5, 0.7)):
        clay.dye(clay.oval((x, -7 - (phase + lag) % 1 * tall * 0.5), 1.3), inks.GREEN, 1)
    y = round(-tall * 0.5)
    legend = {"e": (inks.INK, 1), "w": (inks.LIME, 5), "r": (inks.PINK, 3)}
    for x in (-11, -3):
        clay.stamp((x, y - 2), ".ee. ewee eeee eeee .ee.", legend)
    clay.stamp((-8, y + 4), "..ee.. .erre. ..ee..", legend)


def mushroom(clay: Clay, phase: float) -> None:
    """A scowling toadstool that sheds spores."""
    bob, sway = round(wave(phase) * 1.4), round(wave(phase, 0.25) * 1.4)
    clay.tube([(-6, -15 + bob, 2.6), (-14, -14, 2), (-17, -19 - bob, 2.6)], inks.BONE, lift=-1)
    for x in (-7, 6):
        clay.ball((x, -2.5), (5.5, 3), inks.WOOD)
    clay.tube([(sway, -26 + bob, 7), (0, -12, 9.5)], inks.BONE)
    clay.tube([(7, -16 + bob, 2.6), (13, -13, 2), (13, -8 + bob, 2.6)], inks.BONE)
    y = -28 + bob
    gills = clay.paint(clay.oval((sway, y), 19, 5), inks.DUST, 2, edge=True)
    clay.shade(gills & (np.floor((clay.x - sway) * 9 / (y + 12 - clay.y + 0.1)) % 3 == 0))
    brim = clay.y < y - 1 + (clay.x - sway) ** 2 / 140
    cap = clay.ball((sway, y), (21, 18), inks.RED, clip=brim)
    for x, dy, size in (
        (-11, -9, 3.6),
        (1, -14, 3),
        (3, -5, 3.4),
        (13, -8, 3),
        (-18, -2, 2),
        (17, -1, 1.6),
    ):
        clay.dye(cap & clay.oval((x + sway, y + dy), size, size * 0.75), inks.BONE, 1)
    glare(clay, (-6, -18 + bob), 2, 1, inks.FIRE)
    glare(clay, (1, -18 + bob), 2.3, -1, inks.FIRE)
    clay.stamp(
        (-6, -13 + bob), ".eeeee. eweeewe e.....e", {"e": (inks.WOOD, 0), "w": (inks.BONE, 5)}
    )
    for index, x in enumerate((-24, -15, 16, 24)):
        rise = (phase + index * 0.37) % 1
        clay.glow(clay.oval((x + wave(rise) * 2, -34 - rise * 20), 1.6 - rise), inks.LIME, 4)


def spider(clay: Clay, phase: float) -> None:
    """A cave spider with a marked back."""
    bob = round(wave(phase) * 1.4)

    def legs(feet: tuple[int, ...], lift: int, floor: float) -> None:
        for index, x in enumerate(feet):
            raised = max(wave(phase, index * 0.27 + lift / 2), 0) * (6 if index == 0 else 1.5)
            knee = (-4 + (x + 4) * 0.66, -20 - abs(x) * 0.2 + floor * 2 + bob / 2 - raised / 2)
            clay.tube([(-4 + x * 0.12, -12 + bob, 1.8), (*knee, 1.5)], inks.DUST, lift=lift)
            shin = [knee, (x * 0.96, -11 - raised), (x, floor - raised)]
            horn(clay, shin, 1.7, inks.DUST, lift)
            clay.ball(knee, 1.8, inks.GOLD, lift=lift, edge=False)

    legs((-29, -17, 14, 29), -1, -3)
    back = (11, -23 + round(wave(phase, 0.15) * 1.4))
    belly = clay.ball(back, (14, 12.5), inks.PURPLE, shiny=False)
    dx, dy = clay.x - back[0], clay.y - back[1]
    clay.dye(
        belly & ((dx - np.abs(dy + 5) * 0.9 + 6) % 7 < 2.4) & (np.abs(dy + 5) < 5.5), inks.GOLD
    )
    clay.ball((-4, -14 + bob), (8, 6.5), inks.PLUM)
    legs((-24, 6, 22), 0, -0.5)
    head = (-13, -13 + bob)
    for x in (-4, 2):
        pinch = wave(phase * 2) * (1 if x < 0 else -1)
        horn(
            clay, [add(head, x, 3), add(head, x - 1.5, 7), add(head, x + pinch, 10)], 1.8, inks.BONE
        )
    clay.ball(head, (7, 6), inks.PLUM)
    glare(clay, add(head, -4, 0), 1.8, 1, inks.FLASH)
    glare(clay, add(head, 1.5, 0), 2.1, -1, inks.FLASH)
    for x in (-4, -1, 2):
        clay.line([add(head, x, -4)], inks.RED, 5)


def serpent(clay: Clay, phase: float) -> None:
    """A hooded snake that rears from its coils."""
    sway, bob = round(wave(phase) * 2), round(wave(phase * 2) * 0.7)
    horn(clay, [(14, -6), (24, -10), (24 + sway / 2, -18), (27 + sway, -25)], 3.4, inks.TEAL)
    for coil in (
        [(-10, -7, 5), (4, -5, 5.4), (17, -7, 5)],
        [(-5, -14, 4.6), (5, -12, 5), (13, -15, 4.6)],
    ):
        mask = clay.tube(coil, inks.TEAL, curved=True)
        clay.dye(mask & ((clay.x + np.abs(clay.y - coil[1][1])) % 9 < 2.5), inks.NAVY)
    x, y = -7 + sway, -46 + bob
    hood = rounded(
        [(x - 2, y - 7), (x + 16, y - 3), (x + 16, y + 11), (x + 7, y + 22), (x - 9, y + 11)]
    )
    clay.slab(hood, inks.TEAL, bevel=3)
    clay.ball((x + 4.5, y + 7), (8.5, 9), inks.PURPLE, edge=False)
    neck = [
        (x + 2, y, 4),
        (x + 5, y + 9, 4),
        (1 + sway / 2, -27, 4.4),
        (-5, -19, 4.8),
        (-3, -14, 4.8),
    ]
    mask = clay.tube(neck, inks.TEAL, curved=True)
    belly = mask & clay.stroke(spline([(a - 2, b + 0.5, size - 1) for a, b, size in neck]))
    scales(clay, mask & ~belly, (x, y))
    clay.dye(belly, inks.GOLD, 1)
    clay.shade(belly & (np.floor(clay.y) % 3 == 0))
    clay.paint(clay.area([(x, y), (x - 11, y), (x - 9, y + 7)]), inks.WINE, 2)
    clay.tube([(x, y + 2, 2.6), (x - 9, y + 7, 1.3)], inks.TEAL)
    clay.tube([(x, y - 2, 5), (x - 10, y - 1, 2.6)], inks.TEAL)
    for fang in (-10, -7):
        clay.line([(x + fang, y + 1), (x + fang, y + 3)], inks.BONE, 5)
    if wave(phase * 2) > 0.1:
        tongue = [
            (x - 6, y + 4),
            (x - 15, y + 5),
            (x - 18, y + 3),
            (x - 15, y + 5),
            (x - 18, y + 7),
        ]
        clay.glow(clay.path(tongue), inks.RED, 4)
    glare(clay, (x - 3, y - 3), 2, -1, inks.FIRE)
