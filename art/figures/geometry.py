"""Points, curves and joints. Angles are degrees, clockwise on screen from the +x axis."""

import math
from collections.abc import Sequence

Point = tuple[float, float]
Node = tuple[float, float, float]


def add(point: Point, dx: float, dy: float) -> Point:
    """The point moved by an offset."""
    return (point[0] + dx, point[1] + dy)


def mix(a: Point, b: Point, share: float) -> Point:
    """The point `share` of the way from `a` to `b`."""
    return (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)


def polar(origin: Point, angle: float, length: float) -> Point:
    """The point `length` away from `origin` in a direction."""
    radians = math.radians(angle)
    return add(origin, math.cos(radians) * length, math.sin(radians) * length)


def heading(a: Point, b: Point) -> float:
    """The direction from `a` to `b`."""
    return math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))


def placed(origin: Point, angle: float, points: Sequence[Point]) -> list[Point]:
    """Local points turned by `angle` and moved to `origin`."""
    return [polar(polar(origin, angle, x), angle + 90, y) for x, y in points]


def wave(phase: float, lag: float = 0) -> float:
    """A sine with a period of one."""
    return math.sin((phase - lag) * math.tau)


def joint(root: Point, tip: Point, bone: float, bend: float) -> Point:
    """The elbow or knee between two bones of equal length; `bend` picks the side."""
    half = math.dist(root, tip) / 2
    out = math.sqrt(max(bone * bone - half * half, 0))
    return polar(mix(root, tip, 0.5), heading(root, tip) + 90, out * bend)


def spline(nodes: Sequence[Node], steps: int = 4) -> list[Node]:
    """A Catmull-Rom curve through the nodes."""
    padded = [nodes[0], *nodes, nodes[-1]]
    out: list[Node] = []
    for index in range(len(nodes) - 1):
        for step in range(steps):
            t = step / steps
            x, y, radius = (
                b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                for a, b, c, d in zip(*padded[index : index + 4], strict=True)
            )
            out.append((x, y, radius))
    return [*out, nodes[-1]]


def rounded(points: Sequence[Point]) -> list[Point]:
    """A closed polygon with its corners cut twice. Repeat a point to keep it sharp."""
    out = list(points)
    for _ in range(2):
        pairs = zip(out, [*out[1:], out[0]], strict=True)
        out = [mix(a, b, share) for a, b in pairs for share in (0.25, 0.75)]
    return out
