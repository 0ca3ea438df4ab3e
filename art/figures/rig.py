"""A posed body facing right, shared by the heroes, the duellists and man-shaped monsters.

The origin is the foot point. The lead arm and leg are on the far side, nearer the opponent.
"""

from dataclasses import dataclass, replace
from typing import Literal

from figures.clay import Clay, Mask
from figures.geometry import Point, add, heading, joint, mix, placed, polar, rounded, wave
from figures.inks import Ramp

Face = Literal["calm", "shout", "hurt"]
Side = Literal["lead", "rear"]


@dataclass(frozen=True)
class Pose:
    """Where the hips, hands and feet are; elbows and knees follow."""

    hip: Point
    lean: float
    lead_hand: Point
    rear_hand: Point
    lead_foot: Point
    rear_foot: Point
    face: Face = "calm"
    weapon: float = -60
    twist: float = 0
    """How far the rear shoulder has swung forward, from 0 to 1."""
    phase: float = 0
    """The moment in the flutter of hair and cloth."""

    def breathing(self, phase: float) -> "Pose":
        """This pose at a moment of an idle loop, moved by whole pixels."""
        body, hands = (round(1 + wave(phase, lag)) for lag in (0.25, 0.37))
        return replace(
            self,
            hip=add(self.hip, 0, body),
            lead_hand=add(self.lead_hand, 0, hands),
            rear_hand=add(self.rear_hand, 0, hands),
            phase=phase,
        )


@dataclass(frozen=True)
class Build:
    """Bone lengths and thicknesses in pixels."""

    torso: float
    chest: float
    waist: float
    arm_bone: float
    leg_bone: float
    arm: float
    leg: float


def _above(point: Point, clearance: float) -> Point:
    """The point, kept clear of the floor."""
    return (point[0], min(point[1], -clearance))


class Body:
    """A pose resolved to joints, with the garments that most figures share."""

    def __init__(self, clay: Clay, build: Build, pose: Pose) -> None:
        self.clay = clay
        self.build = build
        self.pose = pose
        self.neck = self.on_torso(0, -build.torso)

    def on_torso(self, x: float, y: float) -> Point:
        """A point measured from the hips, leaning with the torso."""
        return placed(self.pose.hip, self.pose.lean, [(x, y)])[0]

    def torso_shape(self, *points: Point) -> list[Point]:
        """A polygon measured from the hips, leaning with the torso."""
        return placed(self.pose.hip, self.pose.lean, points)

    def arm(self, side: Side) -> tuple[Point, Point, Point]:
        """Shoulder, elbow and hand."""
        spread = (self.build.chest - 1) * (1 - 1.7 * self.pose.twist)
        lead = side == "lead"
        shoulder = self.on_torso(spread if lead else -spread, 3 - self.build.torso)
        hand = self.pose.lead_hand if lead else self.pose.rear_hand
        elbow = joint(shoulder, hand, self.build.arm_bone, 1)
        return shoulder, _above(elbow, self.build.arm + 1), hand

    def leg(self, side: Side) -> tuple[Point, Point, Point]:
        """Hip, knee and ankle."""
        lead = side == "lead"
        hip = self.on_torso(self.build.waist * (0.45 if lead else -0.45), 1)
        ankle = add(self.pose.lead_foot if lead else self.pose.rear_foot, 0, -3)
        knee = joint(hip, ankle, self.build.leg_bone, -1)
        return hip, _above(knee, self.build.leg), ankle

    def draw_leg(
        self, side: Side, cloth: Ramp, boot: Ramp, *, boot_from: float = 0.35, baggy: float = 0
    ) -> None:
        """A leg whose boot starts `boot_from` of the way down the shin."""
        hip, knee, ankle = self.leg(side)
        size = self.build.leg
        cuff = mix(knee, ankle, boot_from)
        planted = ankle[1] > -4.5 and abs(self.pose.lean) < 60
        toe = polar(add(ankle, 0, 1.2), 0 if planted else heading(knee, ankle) - 55, size + 1)
        heel = add(ankle, 0, 0.8)
        self.clay.tube(
            [(*cuff, size * 0.72), (*heel, size * 0.58), (*_above(toe, 1.8), 1.8)],
            boot,
            edge=True,
            shiny=True,
        )
        hem = mix(knee, cuff, 0.5)
        self.clay.tube(
            [(*hip, size + baggy / 2), (*knee, size * 0.8 + baggy), (*hem, size * 0.72 + baggy)],
            cloth,
        )
        if baggy:
            fold = [mix(hip, knee, 0.45), add(knee, -1, 0), add(hem, -2, -1)]
            self.clay.shade(self.clay.path(fold))

    def draw_arm(self, side: Side, sleeve: Ramp, forearm: Ramp, *, flare: float = 0) -> None:
        """An arm without its hand; `flare` widens the cuff."""
        shoulder, elbow, hand = self.arm(side)
        size = self.build.arm
        swell = mix(shoulder, elbow, 0.45)
        self.clay.tube([(*shoulder, size * 1.1), (*swell, size), (*elbow, size * 0.75)], sleeve)
        wrist = mix(elbow, hand, 0.72)
        nodes = [(*elbow, size * 0.78), (*mix(elbow, hand, 0.3), size * 0.88)]
        self.clay.tube([*nodes, (*wrist, size * 0.7 + flare)], forearm)

    def draw_hand(self, side: Side, ramp: Ramp, size: float = 2.2) -> None:
        """A fist."""
        self.clay.ball(self.arm(side)[2], size, ramp)

    def draw_torso(self, ramp: Ramp, *, shiny: bool = False) -> Mask:
        """Chest and waist."""
        top, chest, waist = -self.build.torso, self.build.chest, self.build.waist
        right = [(chest, top - 0.5), (chest + 1.2, top * 0.62), (waist, top * 0.25), (waist + 1, 3)]
        outline = self.torso_shape(*right, *[(-x, y) for x, y in reversed(right)])
        return self.clay.slab(rounded(outline), ramp, bevel=3, shiny=shiny)

    def draw_belt(self, ramp: Ramp) -> None:
        """A band round the waist."""
        half = self.build.waist - 0.5
        self.clay.tube([(*self.on_torso(-half, -2), 1.4), (*self.on_torso(half, -2), 1.4)], ramp)

    def draw_skirt(self, ramp: Ramp, trim: Ramp, length: float, flare: float) -> None:
        """A pleated tunic or robe that hangs from the waist."""
        waist, sway = self.build.waist + 0.5, wave(self.pose.phase, 0.1)
        x, y = self.pose.hip
        hem = min(y + length, -2)
        left, right = x - waist - flare + sway * flare / 5, x + waist + flare * 0.8
        top = self.torso_shape((-waist, -2), (waist, -2))
        shape = [*top, (right, hem - 1), (x + 3, hem + 0.6), (x - 3, hem + 0.6), (left, hem - 1)]
        mask = self.clay.slab(shape, ramp, bevel=3)
        for share in (0.3, 0.62):
            pleat = [add(mix(top[0], top[1], share), 0, 3), mix((left, hem), (right, hem), share)]
            self.clay.shade(self.clay.path(pleat) & mask)
        self.clay.dye(mask & (self.clay.y > hem - 2), trim, 1)

    def draw_ribbon(
        self, root: Point, ramp: Ramp, length: float, size: float, droop: float = 160
    ) -> None:
        """A scarf, sash or lock of hair that flutters away from `root`."""
        nodes = []
        for step, share in enumerate((0.7, 1, 1, 0.75, 0.25)):
            along = polar(root, droop, length * step / 4)
            x, y = polar(along, droop + 90, wave(self.pose.phase, step * 0.2) * step * length / 30)
            nodes.append((x, min(y, -size * share), size * share))
        self.clay.tube(nodes, ramp, curved=True)

    def draw_cape(self, ramp: Ramp, length: float, spread: float) -> None:
        """A cape that billows behind the shoulders."""
        x, y = self.neck
        hem = [
            (
                x - spread * (1 - step / 4) + wave(self.pose.phase, step * 0.2) * 1.8,
                min(y + length - 6 + step * 1.5 + step % 2 * 2.5, -1)
                + wave(self.pose.phase, 0.25 + step * 0.2),
            )
            for step in range(5)
        ]
        belly = (x - spread * 0.7 + wave(self.pose.phase, -0.2), y + length * 0.4)
        mask = self.clay.slab([(x + 3, y), (x - self.build.chest, y), belly, *hem], ramp, bevel=3)
        for tip in hem[1:4]:
            fold = self.clay.stroke([(x - 4, y + 5, 0.3), (*add(tip, 1, 0), 1.3)])
            self.clay.shade(fold & mask)
