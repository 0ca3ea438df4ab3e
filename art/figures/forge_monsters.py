"""Monsters of the ember forge. Each faces left, stands on the origin and loops with `phase`."""

import numpy as np

from figures import gear, inks
from figures.anatomy import glare, horn, seams, stone, wing
from figures.cast import DARK_KNIGHT
from figures.clay import Clay
from figures.geometry import add, placed, polar, wave
from figures.lights import flame
from figures.rig import Body, Build, Pose


def imp(clay: Clay, phase: float) -> None:
    """A hovering devil with a fork."""
    y, flap = -24 + round(wave(phase) * 2), wave(phase * 2)
    for wrist, turns, skin in (
        ((-9, -13), (-150, 165), inks.PLUM),
        ((11, -13), (-20, 20, 62), inks.PURPLE),
    ):
        at = (wrist[0], y + wrist[1] + flap * 2)
        tips = [polar(at, turn + flap * np.sign(wrist[0]) * 14, 14) for turn in turns]
        wing(clay, (1, y - 4), at, tips, inks.WINE, skin, 1.6)
    tip = (20 + wave(phase, 0.2) * 2, y + 5)
    horn(clay, [(3, y + 5), (10, y + 13), (17, y + 12), tip], 1.7, inks.RED)
    clay.slab(placed(tip, -70, [(-1, -3), (5, 0), (-1, 3)]), inks.RED, bevel=1)
    for x, lift in ((-3, -1), (2, 0)):
        clay.tube(
            [(x, y + 5, 3), (x - 4, y + 9, 2), (x, y + 13, 1.3), (x - 2, y + 16, 1.4)],
            inks.RED,
            lift=lift,
        )
    clay.ball((0, y), (5.5, 7), inks.RED)
    clay.ball((-1.5, y + 1), (3, 4), inks.GOLD, edge=False)
    fork = (-19, y - 6)
    clay.tube([(10, y + 6, 0.8), (*fork, 0.8)], inks.WOOD)
    for side in (-4, 0, 4):
        horn(clay, placed(fork, 202, [(0, 0), (2, side), (9, side)]), 1.1, inks.STEEL, 1)
    clay.tube([(3, y - 4, 2), (6, y + 1, 1.5), (2, y + 3, 1.8)], inks.RED)
    clay.tube([(-4, y - 3, 1.6), (-10, y - 2, 1.8)], inks.RED)
    head = (-3, y - 12)
    for side in (-1, 1):
        horn(
            clay,
            [add(head, side * 4, -4), add(head, side * 7, -8), add(head, side * 5, -14)],
            2,
            inks.BONE,
        )
        horn(clay, [add(head, side * 6, 1), add(head, side * 12, -3)], 2.4, inks.RED)
    clay.ball(head, (8, 7), inks.RED)
    glare(clay, add(head, -4.5, -1), 2, 1, inks.FLASH)
    glare(clay, add(head, 2, -1), 2.3, -1, inks.FLASH)
    clay.stamp(
        add(head, -5, 2), "e......e .ewewwe. ..eeee..", {"e": (inks.RED, 0), "w": (inks.BONE, 5)}
    )


def golem(clay: Clay, phase: float) -> None:
    """A heap of hewn stone round a molten heart."""
    bob, swing = round(wave(phase)), round(wave(phase, 0.15) * 1.5)
    for at, rx, ry in (
        ((-15, -39 + bob), 7, 7),
        ((-19, -29 + swing), 5, 6),
        ((-21, -17 + swing), 7, 8),
    ):
        stone(clay, at, rx, ry, inks.DUST, -1)
    for x, lift in ((-7, -1), (8, 0)):
        stone(clay, (x, -13), 5, 7, inks.DUST, lift)
        stone(clay, (x - 1, -4), 7.5, 4.5, inks.DUST, lift)
    stone(clay, (1, -21 + bob), 10, 6, inks.DUST, -1)
    stone(clay, (0, -35 + bob), 16, 13, inks.DUST)
    heart = (-4, -30 + bob)
    seams(
        clay,
        heart,
        [
            [(0, 0), (5, -2), (7, -7), (10, -8)],
            [(0, 0), (-5, -2), (-8, 0)],
            [(0, 0), (3, 4), (7, 4)],
        ],
        phase,
    )
    clay.ball(heart, 3.6, inks.FIRE, lift=round(0.5 + wave(phase) / 2), shiny=True)
    stone(clay, (-6, -45 + bob), 7.5, 6.5, inks.DUST)
    clay.paint(clay.stroke([(-11, -45 + bob, 1.6), (-3, -45 + bob, 1.6)]), inks.INK, 0)
    for x in (-10, -4):
        clay.glow(clay.oval((x, -45 + bob), 1.6, 1), inks.FIRE, 5)
    stone(clay, (19, -28 + swing), 5.5, 7, inks.DUST)
    for x, tall in ((13, 11), (19, 9)):
        horn(clay, [(x, -44 + bob), (x + 3, -44 - tall + bob)], 2.8, inks.FIRE)
    stone(clay, (15, -40 + bob), 9, 7.5, inks.DUST)
    fist = stone(clay, (19, -14 + swing), 8.5, 9, inks.DUST)
    for x in (15, 19):
        clay.shade(fist & clay.path([(x, -11 + swing), (x, -5 + swing)]), -2)
    seams(clay, (20, -19 + swing), [[(-4, 0), (0, 2), (3, 0), (5, 3)]], phase)


def fire_elemental(clay: Clay, phase: float) -> None:
    """A living flame behind a mask of slag."""
    y = -30 + round(wave(phase) * 2)
    tail = [(0, y + 4, 9), (2, y + 15, 5), (wave(phase) * 3 - 1, y + 22, 2.6), (4, y + 27, 0.6)]
    for side in (-1, 1):
        hand = (side * 20, y + 9 + wave(phase, 0.25 * side) * 2)
        clay.tube(
            [(side * 7, y - 1, 4), (side * 14, y + 7, 2.4), (*hand, 2)], inks.FIRE, edge=False
        )
        flame(clay, add(hand, 0, 3), 4.6, 19, phase * 2 + side / 4, inks.FIRE)
    for tone, share in ((1, 1), (2, 0.8), (4, 0.5)):
        clay.glow(clay.stroke([(a, b, size * share) for a, b, size in tail]), inks.FIRE, tone)
    flame(clay, (0, y + 6), 10.5, 34, phase * 2, inks.FIRE)
    mask = [
        (-10, y - 13),
        (-6, y - 9),
        (1, y - 9),
        (6, y - 14),
        (5, y - 2),
        (-3, y + 5),
        (-9, y - 2),
    ]
    clay.slab(mask, inks.COAL, bevel=2)
    glare(clay, (-6, y - 4), 1.8, 1, inks.FLASH)
    glare(clay, (0.5, y - 4), 2.1, -1, inks.FLASH)
    for index in range(3):
        turn = (phase + index) / 3
        stone(clay, (wave(turn) * 13, y + 19 + wave(turn, 0.25) * 3), 2.6, 2.4, inks.COAL, 1)


_HELM = """
    H..............h Hh............hg hHh..........hhg .hHh.nmmMMm.hhg. ..ghhnmmMMMmgg..
    ...gnnmmmMMMm... ...onnmmmmMMmm.. ...onnmmmmmMmm.. ...onneeeeeeee.. ...onnmeIIeeIe..
    ...oonmmmmeemm.. ...oonnmmmeemm.. ....oonnmmeemn.. .....oonnnenn...
"""


def dark_knight(clay: Clay, phase: float) -> None:
    """Black plate with a burning sword. It faces right, like every posed body."""
    pose = Pose((-2, -23), 4, (13, -27), (-9, -24), (7, 0), (-11, 0)).breathing(phase)
    body = Body(clay, Build(18, 7.5, 5, 8, 10.6, 3, 4), pose)
    body.draw_cape(inks.WINE, 36, 23)
    body.draw_arm("lead", inks.COAL, inks.ROCK)
    clay.ball(add(body.arm("lead")[0], 1, -1), (4.5, 4), inks.ROCK, shiny=True)
    for side in ("lead", "rear"):
        body.draw_leg(side, inks.COAL, inks.ROCK, boot_from=0.2)
        clay.ball(body.leg(side)[1], 3, inks.ROCK, shiny=True)
    torso = body.draw_torso(inks.ROCK, shiny=True)
    clay.dye(torso & clay.path(body.torso_shape((-5, -11), (2, -7), (7, -11))), inks.GOLD)
    body.draw_skirt(inks.WINE, inks.GOLD, 7, 1)
    body.draw_belt(inks.COAL)
    clay.stamp(add(body.neck, -8, -13), _HELM, DARK_KNIGHT.legend, edge=True)
    gear.sword(clay, pose.lead_hand, -68, 32, 2.6, inks.FIRE, inks.COAL)
    body.draw_hand("lead", inks.ROCK, 2.6)
    body.draw_arm("rear", inks.COAL, inks.ROCK)
    shoulder = add(body.arm("rear")[0], -1, -1)
    horn(clay, [shoulder, add(shoulder, -7, -7)], 2.6, inks.BONE)
    clay.ball(shoulder, (5.5, 4.4), inks.ROCK, shiny=True)
    gear.kite_shield(clay, pose.rear_hand, 7.5, inks.WINE, inks.ROCK)
