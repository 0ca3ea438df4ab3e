"""The party's battle sprites: 64x64 cells facing right, with the feet at (28, 61)."""

from collections.abc import Callable
from dataclasses import replace

from PIL import Image

from figures import gear, inks
from figures.cast import HEROES, Look
from figures.clay import Clay, sheet
from figures.geometry import add, polar, wave
from figures.heads import draw_head
from figures.rig import Body, Build, Pose

_BUILD = Build(torso=14, chest=5.8, waist=4.6, arm_bone=6.5, leg_bone=8.4, arm=2.6, leg=3.4)


def _swordsman(body: Body, look: Look) -> None:
    clay, pose = body.clay, body.pose
    body.draw_cape(look.accent, 25, 19)
    body.draw_arm("lead", look.cloth, inks.LEATHER)
    body.draw_leg("lead", look.trousers, inks.LEATHER)
    body.draw_leg("rear", look.trousers, inks.LEATHER)
    torso = body.draw_torso(look.cloth)
    body.draw_skirt(look.cloth, inks.GOLD, 5, 2)
    clay.ball(body.on_torso(1, -10), (5.5, 4.5), inks.STEEL, shiny=True, clip=torso)
    body.draw_belt(inks.LEATHER)
    clay.ball(body.on_torso(1.5, -2), 1.6, inks.GOLD, lift=1)
    clay.tube([(*add(body.neck, -4, 0), 2.2), (*add(body.neck, 4, 1), 1.8)], look.accent)
    draw_head(body, "hero", look)
    gear.sword(clay, pose.lead_hand, pose.weapon, 25)
    body.draw_hand("lead", inks.WOOD)
    body.draw_arm("rear", look.cloth, inks.LEATHER)
    clay.ball(add(body.arm("rear")[0], -1, 0), (3.8, 3), inks.STEEL, shiny=True)
    gear.kite_shield(clay, pose.rear_hand, 6.5, inks.NAVY, inks.STEEL)


def _robed(body: Body, look: Look, head: str) -> None:
    body.draw_arm("lead", look.cloth, look.cloth, flare=1.4)
    body.draw_leg("lead", look.cloth, inks.LEATHER)
    body.draw_leg("rear", look.cloth, inks.LEATHER)
    body.draw_torso(look.cloth)
    body.draw_skirt(look.cloth, look.accent, 13, 6)
    stole = body.clay.stroke([(*body.on_torso(1.5, -13), 1), (*add(body.pose.hip, 4, 12), 2)])
    body.clay.dye(stole, look.accent)
    body.draw_belt(look.accent)
    body.draw_arm("rear", look.cloth, look.cloth, flare=1.4)
    body.draw_hand("rear", look.skin, 1.9)
    body.clay.ball(add(body.neck, 0, 1), (7, 3), look.accent)
    draw_head(body, head, look)


def _mage(body: Body, look: Look) -> None:
    clay, pose = body.clay, body.pose
    body.draw_cape(inks.PLUM, 27, 17)
    body.draw_ribbon(add(body.neck, -5, -5), look.hair, 17, 3.4, 125)
    _robed(body, look, "mage")
    tip = gear.staff(clay, pose.lead_hand, pose.weapon, 34, inks.WOOD)
    orb = polar(tip, pose.weapon, 3)
    crook = [(*polar(orb, pose.weapon + 180 - turn * 55, 4.4), 1.3 - turn / 8) for turn in range(5)]
    clay.tube(crook, inks.WOOD, curved=True)
    clay.ball(orb, 3, inks.ICE, shiny=True)
    gear.sparkle(clay, polar(orb, pose.phase * 360, 7), 1.6 + wave(pose.phase * 2), inks.ICE)
    if pose.face == "shout":
        gear.sparkle(clay, orb, 7, inks.ICE)
    body.draw_hand("lead", look.skin, 1.9)


def _cleric(body: Body, look: Look) -> None:
    clay, pose = body.clay, body.pose
    body.draw_ribbon(add(body.neck, -5, -4), look.hair, 19, 2.8, 118)
    _robed(body, look, "cleric")
    tip = gear.staff(clay, pose.lead_hand, pose.weapon, 32, inks.GOLD)
    sun = polar(tip, pose.weapon, 3)
    for ray in range(-2, 3):
        clay.tube([(*sun, 1.6), (*polar(sun, pose.weapon + ray * 55, 6.5), 0.4)], inks.GOLD, lift=1)
    clay.ball(sun, 3.8, inks.GOLD, shiny=True, edge=False)
    clay.ball(sun, 2, look.accent, shiny=True)
    if pose.face == "shout":
        gear.sparkle(clay, sun, 8, inks.FLASH)
    body.draw_hand("lead", look.skin, 1.9)


def _rogue(body: Body, look: Look) -> None:
    clay, pose = body.clay, body.pose
    body.draw_cape(look.cloth, 18, 15)
    body.draw_ribbon(add(body.neck, -3, 0), look.accent, 16, 2, 165)
    body.draw_arm("lead", look.skin, inks.LEATHER)
    body.draw_leg("lead", look.trousers, inks.WOOD)
    body.draw_leg("rear", look.trousers, inks.WOOD)
    body.draw_torso(inks.COAL)
    body.draw_skirt(look.cloth, look.cloth, 3, 1.5)
    clay.line(body.torso_shape((-4, -12), (4, -4)), inks.WOOD, 5)
    body.draw_belt(inks.WOOD)
    clay.ball(body.on_torso(-4, 1), 2.4, inks.WOOD)
    draw_head(body, "rogue", look)
    clay.tube([(*add(body.neck, -4, 0), 2), (*add(body.neck, 5, 1), 1.6)], look.accent)
    gear.sword(clay, pose.lead_hand, pose.weapon, 15, 1.6)
    body.draw_hand("lead", look.skin, 2)
    body.draw_arm("rear", look.skin, inks.LEATHER)
    gear.sword(clay, pose.rear_hand, 140, 14, 1.6)
    body.draw_hand("rear", look.skin, 2)


_GUARD = Pose((0, -18), 4, (13, -22), (-7, -19), (8, 0), (-9, 0), weapon=-62)
_CASTING = Pose((0, -18), 0, (13, -22), (-2, -21), (5, 0), (-5, 0), weapon=-84)
_PROWL = Pose((-1, -16), 16, (16, -22), (-8, -19), (9, 0), (-11, 0), weapon=-35)

_SWING = (
    replace(_GUARD, hip=(-3, -17), lean=-8, lead_hand=(7, -36), weapon=-100),
    replace(_GUARD, hip=(-3, -17), lean=-12, lead_hand=(5, -39), weapon=-128, face="shout"),
    Pose((0, -16), 16, (15, -31), (-7, -20), (11, 0), (-11, 0), "shout", -48),
    Pose((0, -14), 24, (14, -18), (-8, -19), (11, 0), (-13, 0), "shout", 36),
    replace(_GUARD, hip=(1, -16), lean=12, lead_hand=(11, -18), weapon=-20),
)
_SPELL = (
    replace(_CASTING, lean=-5, lead_hand=(10, -26), weapon=-92),
    replace(_CASTING, lean=-9, lead_hand=(11, -32), rear_hand=(-10, -22), weapon=-92),
    Pose((1, -17), 10, (15, -28), (-9, -22), (8, 0), (-6, 0), "shout", -60),
    Pose((1, -16), 14, (14, -25), (-10, -23), (8, 0), (-6, 0), "shout", -48),
    replace(_CASTING, lean=5, weapon=-72),
)
_STAB = (
    replace(_PROWL, hip=(-4, -14), lead_hand=(8, -20), weapon=-15),
    replace(_PROWL, hip=(-5, -13), lean=10, lead_hand=(5, -19), weapon=0),
    Pose((2, -14), 28, (19, -24), (-6, -22), (13, 0), (-12, 0), "shout", 0),
    Pose((3, -14), 30, (21, -27), (-6, -23), (13, 0), (-11, 0), "shout", -25),
    replace(_PROWL, hip=(1, -15), weapon=-50),
)
_HURT = (
    Pose((-3, -17), -20, (8, -28), (-14, -21), (7, -2), (-9, 0), "hurt", -78),
    Pose((-3, -16), -9, (9, -23), (-11, -19), (7, 0), (-9, 0), "hurt", -70),
)
_KNEEL = Pose((-3, -9), 26, (13, -18), (-1, -9), (8, 0), (-13, 0), "hurt", -80)

_PARTY: dict[str, tuple[Callable[[Body, Look], None], Pose, tuple[Pose, ...]]] = {
    "hero": (_swordsman, _GUARD, _SWING),
    "mage": (_mage, _CASTING, _SPELL),
    "cleric": (_cleric, _CASTING, _SPELL),
    "rogue": (_rogue, _PROWL, _STAB),
}


def battle_sheet(name: str) -> Image.Image:
    """Rows: idle (8), attack (5), hurt (2), down (1)."""
    draw, stance, attack = _PARTY[name]

    def frame(pose: Pose, phase: float) -> Image.Image:
        clay = Clay((64, 64), (28, 61), light=1)
        draw(Body(clay, _BUILD, replace(pose, phase=phase)), HEROES[name])
        return clay.image()

    idle = [stance.breathing(step / 8) for step in range(8)]
    clips = (idle, attack, _HURT, [_KNEEL])
    return sheet([[frame(pose, step / 8) for step, pose in enumerate(clip)] for clip in clips])
