"""The shapes of self-joining terrain tiles.

A mask says which neighbours are of the same terrain. Its bits run clockwise from north.
"""

import math
from dataclasses import dataclass

N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
_BITS = ((NW, N, NE), (W, 0, E), (SW, S, SE))
_CORNERS = {NE: N | E, SE: S | E, SW: S | W, NW: N | W}


def _possible_corners(mask: int) -> int:
    return sum(corner for corner, sides in _CORNERS.items() if mask & sides == sides)


def _edge_mask(index: int) -> int:
    sides = sum(side for bit, side in enumerate((N, E, S, W)) if index >> bit & 1)
    return sides | _possible_corners(sides)


BLOB = [mask for mask in range(256) if not mask & (NE | SE | SW | NW) & ~_possible_corners(mask)]
EDGE = [_edge_mask(index) for index in range(16)]
# A lane is one tile wide, so it has a corner of grass wherever it turns.
LANE = [mask & (N | E | S | W) for mask in EDGE]


@dataclass(frozen=True)
class Shape:
    """One tile of a terrain, among its neighbours."""

    mask: int
    size: int = 16

    def covers(self, x: int, y: int) -> bool:
        """Tell whether a pixel of this tile, or of one beside it, lies on the terrain."""
        bit = _BITS[y // self.size + 1][x // self.size + 1]
        return not bit or bool(self.mask & bit)

    def depth(self, x: int, y: int, radius: float = 6) -> float:
        """Return how far a pixel is from the terrain's border, with corners rounded."""
        half = self.size / 2
        across, down = half - abs(x + 0.5 - half), half - abs(y + 0.5 - half)
        side_x, side_y = -1 if x < half else self.size, -1 if y < half else self.size
        beside, above = self.covers(side_x, y), self.covers(x, side_y)
        if beside and above:
            return half if self.covers(side_x, side_y) else min(half, math.hypot(across, down))
        if beside or above:
            return down if beside else across
        if across < radius and down < radius:
            return radius - math.hypot(radius - across, radius - down)
        return min(across, down)
