"""The duellists: 96x80 cells facing right, with the feet at (48, 77).

Each outfit has a ramp that nothing else in its picture uses, so a palette can swap it.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PIL import Image

from figures import inks, moves
from figures.cast import TOWNSFOLK, Look
from figures.clay import Clay, sheet
from figures.geometry import add, mix
from figures.heads import draw_head
from figures.inks import Ramp
from figures.lights import radiate
from figures.rig import Body, Build, Pose, Side

_BRAWLER = Look("", inks.LEATHER, inks.RED, inks.RED, iris=inks.WOOD)
_RIVAL = TOWNSFOLK["rival"]


def _gloved_arm(body: Body, side: Side) -> None:
    shoulder, elbow, hand = body.arm(side)
    body.draw_arm(side, inks.SKIN, inks.SKIN)
    body.clay.ball(shoulder, 4.1, inks.SKIN, edge=False)
    body.clay.tube([(*mix(elbow, hand, 0.5), 3.2), (*hand, 2.6)], inks.STEEL)
    glove = body.clay.ball(hand, 3.8, _BRAWLER.cloth, shiny=True)
    body.clay.shade(glove & body.clay.path([add(hand, -1, 0), add(hand, 1, 0), add(hand, 2, 2)]))


def _brawler(body: Body) -> None:
    clay, vest = body.clay, _BRAWLER.cloth
    body.draw_ribbon(body.on_torso(-5, -2), vest, 14, 2.2, 140)
    _gloved_arm(body, "lead")
    for side in ("lead", "rear"):
        body.draw_leg(side, inks.BLUE, inks.WOOD, boot_from=0.5, baggy=0.9)
    torso = body.draw_torso(vest)
    opening = torso & clay.area(body.torso_shape((-2, -20), (6, -20), (5, -2), (-1, -2)))
    clay.paint(opening, inks.SKIN, 3, edge=True)
    for line in (((-1, -12), (5, -12)), ((2, -16), (2, -4)), ((0, -8), (4, -8))):
        clay.shade(opening & clay.path(body.torso_shape(*line)))
    body.draw_belt(inks.LEATHER)
    clay.ball(body.on_torso(2, -2), 2.3, inks.GOLD, shiny=True)
    draw_head(body, "brawler", _BRAWLER)
    _gloved_arm(body, "rear")


def _bracered_arm(body: Body, side: Side) -> None:
    body.draw_arm(side, inks.SKIN, inks.COAL)
    body.clay.ball(body.arm(side)[0], 3.2, _RIVAL.cloth)
    body.draw_hand(side, inks.SKIN, 2.3)


def _rival(body: Body) -> None:
    clay, cloth = body.clay, _RIVAL.cloth
    body.draw_ribbon(body.on_torso(-3, -18), _RIVAL.accent, 22, 2.2, 165 - body.pose.lean / 2)
    body.draw_ribbon(body.on_torso(-6, -32), _RIVAL.hair, 20, 3, 135)
    body.draw_ribbon(body.on_torso(-2, -1), cloth, 17, 4, 125)
    _bracered_arm(body, "lead")
    for side in ("lead", "rear"):
        body.draw_leg(side, inks.COAL, inks.STEEL, boot_from=0.3)
    torso = body.draw_torso(cloth)
    clay.dye(torso & clay.path(body.torso_shape((-1, -17), (4, -13), (2, -3))), _RIVAL.accent, 1)
    body.draw_ribbon(body.on_torso(1, 0), cloth, 13, 3.2, 88 + min(body.pose.lean, 0))
    body.draw_belt(_RIVAL.accent)
    collar = [(*body.on_torso(-4, -18), 2.2), (*body.on_torso(4, -17), 1.8)]
    clay.tube(collar, _RIVAL.accent)
    draw_head(body, "rival", _RIVAL)
    _bracered_arm(body, "rear")


@dataclass(frozen=True)
class Fighter:
    """A duellist's body, outfit, clips and the colour of its special move."""

    build: Build
    draw: Callable[[Body], None]
    clips: moves.Clips
    energy: Ramp


FIGHTERS = {
    "brawler": Fighter(Build(19, 8, 5.4, 9, 12.6, 3.5, 4.4), _brawler, moves.BRAWLER, inks.FLASH),
    "rival": Fighter(Build(18, 5.8, 3.8, 9, 13.4, 2.5, 3.9), _rival, moves.RIVAL, inks.TEAL),
}

_CHARGE = {1: 3.5, 2: 5.5}


def _frame(fighter: Fighter, pose: Pose, charge: float) -> Image.Image:
    clay = Clay((96, 80), (48, 77), light=1)
    fighter.draw(Body(clay, fighter.build, pose))
    if charge:
        radiate(clay, clay.oval(add(pose.rear_hand, -1, -4), charge), fighter.energy, 3)
    return clay.image()


def fighter_sheet(name: str) -> Image.Image:
    """One clip to a row, in the order of the fighter's `clips`."""
    fighter = FIGHTERS[name]
    return sheet(
        [
            [
                _frame(
                    fighter,
                    replace(pose, phase=step / len(poses)),
                    _CHARGE.get(step, 0) if clip == "special" else 0,
                )
                for step, pose in enumerate(poses)
            ]
            for clip, poses in fighter.clips.items()
        ]
    )
