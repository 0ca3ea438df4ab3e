"""The duellists' clips as poses. An attack is start-up frames, then active, then recovery."""

from dataclasses import replace

from figures.geometry import add, wave
from figures.rig import Pose

Clips = dict[str, list[Pose]]

_CROUCH = Pose((-3, -11), 24, (17, -26), (8, -22), (11, 0), (-11, 0))
_TUCK = Pose((0, -29), 16, (16, -44), (6, -39), (8, -17), (-5, -15))
_FALL = [
    Pose((-2, -27), -24, (9, -42), (-18, -32), (13, -5), (-5, 0), "hurt"),
    Pose((0, -25), -48, (4, -50), (-14, -22), (21, -14), (12, -6), "hurt"),
    Pose((3, -17), -78, (-2, -38), (-8, -8), (25, -24), (23, -11), "hurt"),
    Pose((4, -7), -84, (-1, -24), (-2, -5), (24, -18), (26, -8), "hurt"),
    Pose((4, -10), -88, (1, -19), (0, -5), (26, -8), (27, -3), "hurt"),
    Pose((4, -7), -84, (4, -11), (3, -4), (22, 0), (29, -1), "hurt"),
]


def _walk(stance: Pose, lean: float, direction: int) -> list[Pose]:
    poses = []
    for step in range(6):
        phase = step / 6 * direction
        swing, rise = wave(phase) * 7, wave(phase, -0.25) * 4
        bob = -round(abs(rise) / 2)
        poses.append(
            replace(
                stance,
                hip=add(stance.hip, 0, bob),
                lean=stance.lean + lean,
                lead_hand=add(stance.lead_hand, round(lean / 3), bob),
                rear_hand=add(stance.rear_hand, round(lean / 3), bob),
                lead_foot=(7 + swing, min(-rise, 0)),
                rear_foot=(-8 - swing, min(rise, 0)),
            )
        )
    return poses


def _shared(stance: Pose) -> Clips:
    block = Pose((-4, -23), -4, (9, -51), (8, -41), stance.lead_foot, stance.rear_foot, twist=0.4)
    low = replace(_CROUCH, lean=12, lead_hand=(13, -38), rear_hand=(12, -29), twist=0.4)
    return {
        "idle": [stance.breathing(step / 8) for step in range(8)],
        "walk": _walk(stance, 5, 1),
        "back": _walk(stance, -5, -1),
        "jump": [
            Pose((0, -28), 0, (13, -54), (-9, -33), (6, -6), (-5, 1)),
            replace(_TUCK, lean=8, lead_foot=(9, -13), rear_foot=(-6, -7)),
            _TUCK,
            Pose((0, -28), 4, (18, -44), (-15, -40), (8, -2), (-8, -6)),
        ],
        "crouch": [
            replace(_CROUCH, hip=(-2, -17), lead_hand=(18, -33), rear_hand=(8, -28)),
            _CROUCH,
        ],
        "block": [block, replace(block, hip=(-6, -22), lean=-8, lead_hand=(6, -50), face="hurt")],
        "crouch_block": [low, replace(low, hip=(-5, -11), lead_hand=(11, -37), face="hurt")],
        "hit": [
            Pose((-3, -25), -22, (9, -39), (-16, -29), (12, -2), stance.rear_foot, "hurt"),
            Pose((-6, -24), -14, (6, -33), (-12, -27), (10, 0), stance.rear_foot, "hurt"),
            replace(stance, hip=(-3, -23), lean=0, lead_hand=(12, -37), face="hurt"),
        ],
        "ko": _FALL,
    }


_BOXER = Pose((0, -25), 8, (19, -43), (6, -36), (12, 0), (-12, 0))
_CHAMBER = Pose((0, -27), -10, (12, -45), (-6, -37), (11, -19), (-4, 0))
_CHEER = Pose((0, -27), -3, (13, -63), (-6, -28), (9, 0), (-9, 0), "shout")

BRAWLER = _shared(_BOXER) | {
    "punch": [
        replace(_BOXER, hip=(-2, -24), lean=0, lead_hand=(14, -42), rear_hand=(-7, -35)),
        replace(_BOXER, lean=12, lead_hand=(13, -40), rear_hand=(12, -39), twist=0.5),
        Pose((6, -23), 20, (10, -33), (35, -40), (15, 0), (-12, 0), "shout", twist=1),
        Pose((5, -23), 17, (10, -34), (31, -39), (15, 0), (-12, 0), "shout", twist=0.9),
        replace(_BOXER, hip=(2, -24), lean=12, rear_hand=(14, -37), twist=0.4),
    ],
    "kick": [
        replace(_BOXER, hip=(-2, -24), lean=0, lead_hand=(15, -44), lead_foot=(7, -3)),
        _CHAMBER,
        Pose((4, -28), -28, (8, -45), (-17, -31), (31, -32), (-2, 0), "shout"),
        Pose((4, -28), -24, (8, -44), (-16, -31), (30, -28), (-2, 0), "shout"),
        _CHAMBER,
        replace(_BOXER, lean=2, lead_foot=(11, -4), rear_foot=(-9, 0)),
    ],
    "crouch_attack": [
        replace(_CROUCH, lean=14, lead_hand=(10, -23)),
        Pose((2, -11), 32, (34, -20), (5, -18), (14, 0), (-11, 0), "shout"),
        Pose((1, -11), 30, (30, -20), (5, -19), (14, 0), (-11, 0), "shout"),
        replace(_CROUCH, lead_hand=(21, -23)),
    ],
    "air_attack": [
        replace(_TUCK, lean=-8, lead_hand=(7, -61), rear_hand=(-9, -40)),
        Pose((0, -29), 38, (31, -26), (0, -36), (3, -13), (-17, -15), "shout"),
        Pose((0, -29), 34, (28, -25), (0, -36), (4, -13), (-16, -13), "shout"),
        _TUCK,
    ],
    "special": [
        replace(_BOXER, hip=(-2, -23), lean=0, lead_hand=(2, -35), rear_hand=(-5, -29)),
        Pose((-5, -21), -8, (-10, -33), (-15, -25), (13, 0), (-14, 0)),
        Pose((-5, -20), -12, (-12, -33), (-17, -24), (13, 0), (-14, 0), "shout"),
        Pose((4, -20), 22, (30, -39), (29, -31), (17, 0), (-16, 0), "shout", twist=0.7),
        Pose((4, -20), 19, (28, -39), (27, -31), (17, 0), (-16, 0), "shout", twist=0.7),
        replace(_BOXER, hip=(2, -23), lead_hand=(22, -40), rear_hand=(14, -34), twist=0.3),
    ],
    "win": [
        replace(_BOXER, hip=(0, -22), lean=14, lead_hand=(13, -31), rear_hand=(-3, -27)),
        replace(_CHEER, lead_hand=(17, -52), face="calm"),
        replace(_CHEER, hip=(0, -28), lead_hand=(13, -65)),
        _CHEER,
    ],
}

_CRANE = Pose((-2, -26), 2, (17, -45), (-8, -30), (13, 0), (-10, 0))
_KNEE = Pose((0, -28), -8, (13, -45), (-15, -31), (9, -22), (-2, 0))
_POISE = Pose((0, -29), -3, (10, -48), (-5, -30), (5, 0), (-4, 0))

RIVAL = _shared(_CRANE) | {
    "punch": [
        replace(_CRANE, hip=(-3, -25), lean=-4, lead_hand=(8, -41)),
        replace(_CRANE, hip=(1, -24), lean=10, lead_hand=(18, -42), rear_hand=(-7, -31)),
        Pose((6, -21), 22, (36, -39), (-8, -30), (18, 0), (-14, 0), "shout"),
        Pose((5, -21), 18, (32, -39), (-8, -29), (18, 0), (-14, 0), "shout"),
        replace(_CRANE, hip=(1, -24), lean=8, lead_hand=(23, -40), rear_hand=(-7, -30)),
    ],
    "kick": [
        replace(_CRANE, hip=(-3, -25), lean=8, lead_hand=(12, -34), lead_foot=(6, -4)),
        _KNEE,
        Pose((5, -30), -40, (3, -40), (-22, -31), (30, -42), (1, 0), "shout"),
        Pose((5, -30), -34, (4, -40), (-21, -32), (32, -35), (1, 0), "shout"),
        replace(_KNEE, lead_foot=(16, -17)),
        replace(_CRANE, lead_foot=(12, -4), rear_foot=(-7, 0)),
    ],
    "crouch_attack": [
        replace(_CROUCH, lean=10, lead_foot=(5, -1), rear_hand=(-13, -12)),
        Pose((4, -8), -24, (11, -25), (-14, -4), (32, -2), (-2, 0), "shout"),
        Pose((3, -8), -20, (11, -24), (-14, -4), (29, 0), (-3, 0), "shout"),
        replace(_CROUCH, lean=6, lead_foot=(17, 0), rear_hand=(-11, -13)),
    ],
    "air_attack": [
        replace(_TUCK, lean=0, lead_foot=(10, -23), rear_hand=(-14, -44)),
        Pose((2, -26), -26, (8, -45), (-23, -31), (27, -11), (1, -14), "shout"),
        Pose((2, -26), -22, (9, -44), (-22, -31), (26, -9), (1, -13), "shout"),
        _TUCK,
    ],
    "special": [
        replace(_CRANE, lean=-4, lead_hand=(9, -47), rear_hand=(-17, -38)),
        Pose((-4, -27), -12, (8, -38), (-19, -56), (6, -10), (-7, 0)),
        Pose((-4, -28), -16, (8, -40), (-20, -59), (6, -17), (-7, 0), "shout"),
        Pose((4, -20), 26, (-8, -29), (32, -34), (18, 0), (-16, 0), "shout", twist=1),
        Pose((4, -20), 28, (-8, -30), (26, -23), (18, 0), (-16, 0), "shout", twist=1),
        replace(_CRANE, hip=(1, -23), lean=12, rear_hand=(2, -29), twist=0.3),
    ],
    "win": [
        replace(_POISE, hip=(0, -27), lead_hand=(20, -44), lead_foot=(9, 0)),
        replace(_POISE, lead_hand=(16, -57)),
        replace(_POISE, lead_hand=(11, -53)),
        _POISE,
    ],
}
