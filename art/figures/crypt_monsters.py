"""Monsters of the stone crypt. Each faces left, stands on the origin and loops with `phase`."""

from figures import gear, inks
from figures.anatomy import glare, horn, talons, wing
from figures.cast import SKELETON
from figures.clay import Clay, shifted
from figures.geometry import Point, add, polar, wave
from figures.lights import flame
from figures.rig import Body, Build, Pose, Side


def rat(clay: Clay, phase: float) -> None:
    """A hunched sewer rat."""
    bob, sniff, swish = round(wave(phase)), round(wave(phase * 2) * 0.8), wave(phase, 0.2)
    horn(
        clay,
        [(14, -7), (24, -6), (27 + swish, -15), (22 + swish * 2, -23), (25 + swish * 4, -30)],
        2,
        inks.PINK,
    )
    clay.tube([(-7, -10, 2.4), (-12, -2, 1.4)], inks.DUST, lift=-1)
    for x, y in ((-5, -22), (0, -25), (5, -26), (10, -24), (14, -20)):
        horn(clay, [(x, y + 3 + bob), (x + 4, y - 2 + bob)], 2.6, inks.DUST)
    body = clay.tube([(-6, -14, 7.5), (6, -14 + bob / 2, 11)], inks.DUST, edge=False)
    for x, y in ((-2, -18), (3, -21), (8, -19), (1, -14), (12, -16)):
        clay.shade(body & clay.path([(x, y + bob), (x + 2, y + 1 + bob)]))
    clay.ball((9, -8), (7, 6.5), inks.DUST)
    clay.tube([(-3, -11, 3), (-3, -6, 2), (-6, -2, 1.5)], inks.DUST)
    for x in (-12, -6, 6):
        clay.tube([(x + 1, -1.5, 1.4), (x - 3, -1, 1)], inks.PINK, lift=1)
    x, y = -13, -17 + sniff
    clay.ball((x - 2, y - 8), (3, 4), inks.DUST, lift=-1)
    clay.tube([(x, y + 4, 2.6), (x - 8, y + 7 + bob / 2, 1.2)], inks.DUST, lift=-1)
    clay.tube([(x + 1, y, 6.5), (x - 10, y + 2, 2.2)], inks.DUST)
    clay.ball((x + 5, y - 7), (4.4, 5), inks.DUST)
    clay.ball((x + 4.5, y - 6.5), (2.6, 3.2), inks.PINK, edge=False)
    clay.ball((x - 12, y + 1), 1.7, inks.PINK)
    clay.stamp((x - 10, y + 4), "SS SS S.", {"S": (inks.BONE, 5)})
    glare(clay, (x - 3, y - 1), 1.8, -1, inks.FIRE)
    for dy in (0, 3):
        clay.line([(x - 6, y + 2), (x - 1, y + 2 + dy)], inks.DUST, 5)


def bat(clay: Clay, phase: float) -> None:
    """A vampire bat in flight."""
    y, flap = -33 - round(wave(phase, 0.1) * 3), wave(phase)
    for side in (1, -1):
        wrist = polar((4, 0), -38 + flap * 36, 11)
        tips = [
            polar(wrist, turn + flap * 30, reach) for turn, reach in ((2, 15), (42, 15), (82, 13))
        ]
        at = [(px * side, py + y) for px, py in (wrist, *tips)]
        wing(clay, (side * 3, y), at[0], at[1:], inks.PURPLE, inks.PINK, 1.7)
        talons(clay, (side * 2.5, y + 10), 90, 3.5, inks.BONE)
    clay.ball((0, y + 3), (5.5, 7.5), inks.PURPLE)
    clay.ball((-1, y + 4), (3, 4), inks.PURPLE, lift=1, edge=False)
    for x, side in ((-6, -1), (2, 1)):
        horn(clay, [(x, y - 8), (x + side * 1.5, y - 12), (x + side * 2, y - 17)], 2.8, inks.PURPLE)
        clay.line([(x + side, y - 10), (x + side * 1.5, y - 13)], inks.PINK, 4)
    clay.ball((-2, y - 5), (7, 5.8), inks.PURPLE)
    glare(clay, (-6, y - 6), 1.8, 1, inks.FIRE)
    glare(clay, (0, y - 6), 2, -1, inks.FIRE)
    clay.stamp((-6, y - 3), "eeeeee weeeew w....w", {"e": (inks.INK, 0), "w": (inks.BONE, 5)})


_SKULL = """
    ...sSSSSss... .ssSwwSSSSss. tsSSwSSSSSSSs tsSSSSSSSSSSS tssSeeeSSSeeS tssSeIeeSeIeS
    ttsSeeeSSSeeS .ttsSSSSeSSS. ..utsSSSeSSs. ....tSSSSSSS. ....uSeSeSeS.
"""


def _bone_limb(clay: Clay, joints: tuple[Point, Point, Point]) -> None:
    clay.tube([(*joint, 1.2) for joint in joints], inks.BONE, lift=1)
    for joint in joints:
        clay.ball(joint, 2, inks.BONE, edge=False)


def skeleton(clay: Clay, phase: float) -> None:
    """A skeleton with a sword and buckler. It faces right, like every posed body."""
    pose = Pose((0, -21), 10, (15, -27), (-7, -22), (8, 0), (-9, 0)).breathing(phase)
    body = Body(clay, Build(16, 6, 4, 7.5, 9.8, 1, 1), pose)
    _bone_limb(clay, body.arm("lead"))
    sides: tuple[Side, ...] = ("lead", "rear")
    for side in sides:
        _bone_limb(clay, body.leg(side))
        ankle = body.leg(side)[2]
        clay.tube([(*add(ankle, 0, 1.5), 1.5), (*add(ankle, 5, 2), 1)], inks.BONE)
    clay.tube([(*pose.hip, 1.3), (*body.neck, 1.3)], inks.BONE)
    clay.paint(clay.oval(body.on_torso(0.5, -11), 5.5, 5), inks.INK, 1)
    for y, half in ((-8, 4), (-11, 5.5), (-14, 6)):
        clay.line(body.torso_shape((-half, y - 1), (-1, y), (2, y), (half, y - 1)), inks.BONE, 4)
    clay.line(body.torso_shape((1, -15), (1, -8)), inks.BONE, 5)
    rag = body.torso_shape(
        (-5, -2), (5, -2), (6, 5), (3, 3), (1 + wave(phase), 9), (-2, 4), (-6, 7)
    )
    clay.slab(rag, inks.WINE)
    body.draw_belt(inks.LEATHER)
    clay.stamp(
        add(body.neck, -2, -2 + round(0.5 + wave(phase * 2) / 2)),
        "t...... tsSeSeS .tsssst",
        SKELETON.legend,
    )
    clay.stamp(add(body.neck, -6, -13), _SKULL, SKELETON.legend, edge=True)
    gear.sword(clay, pose.lead_hand, -66 + wave(phase, 0.3) * 4, 22, 2, inks.STEEL, inks.WOOD)
    body.draw_hand("lead", inks.BONE)
    _bone_limb(clay, body.arm("rear"))
    clay.ball(pose.rear_hand, (5.5, 6.5), inks.ROCK)
    clay.ball(pose.rear_hand, (4, 5), inks.WOOD, edge=False, lift=-1)
    clay.ball(pose.rear_hand, 1.7, inks.STEEL)


def ghost(clay: Clay, phase: float) -> None:
    """A wailing shroud with two corpse lights."""
    y = -39 + round(wave(phase) * 2)
    horn(clay, [(-6, y + 9), (-15, y + 9), (-21, y + 13 + wave(phase, 0.3))], 3.6, inks.ICE, -1)
    shroud = clay.stroke([(-3, y, 11), (1, y + 12, 11)])
    for x, reach, lag in ((-6, 27, 0), (1, 32, 0.2), (7, 29, 0.4), (10, 20, 0.6)):
        sway = wave(phase, lag) * 2
        nodes = [
            (x, y + 14, 5),
            (x + 3 - sway / 2, y + reach - 6, 3.6),
            (x + 10 + sway, y + reach, 0.4),
        ]
        shroud |= clay.stroke(nodes)
    shroud |= clay.stroke(
        [(0, y - 6, 5), (7, y - 11, 2.6), (13, y - 9 + wave(phase, 0.2) * 2, 0.4)]
    )
    clay.slab(shroud, inks.ICE, bevel=4, lift=1)
    clay.shade(shroud & (clay.y > y + 21 + clay.x % 4))
    for x in (-2, 5):
        clay.shade(clay.stroke([(x, y + 14, 0.3), (x + 3, y + 22, 1)]))
    hand = (-4, y + 20 + wave(phase, 0.15) * 1.5)
    arm = clay.stroke([(5, y + 10, 3.4), (-1, y + 13, 2.6), (*hand, 0.5)])
    clay.shade(shifted(arm, 1, 1) & ~arm, -1)
    clay.paint(arm, inks.ICE, 5)
    for x, size in ((-10, 2.2), (-2, 3)):
        clay.paint(clay.oval((x, y - 1), size, 3.8), inks.NAVY, 1)
        clay.glow(clay.oval((x - 0.5, y), 1.1), inks.FLASH, 4)
    clay.paint(clay.oval((-6.5, y + 6.5), 2.2, 2.6 + wave(phase, 0.4) * 0.8), inks.NAVY, 1)
    for x, lag in ((-24, 0.3), (23, 0.7)):
        flame(clay, (x, y - 2 + wave(phase, lag) * 3), 2.4, 10, phase * 2, inks.TEAL)
