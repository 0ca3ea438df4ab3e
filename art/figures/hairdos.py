"""Hair and hats for portraits. Each draws what lies behind, calls `face`, then draws the rest."""

from collections.abc import Callable

import numpy as np

from figures import inks
from figures.anatomy import horn
from figures.cast import Look
from figures.clay import Clay, Mask, shifted
from figures.geometry import Point, rounded

Face = Callable[[], None]
Hairdo = Callable[[Clay, Look, Face], None]
Lock = tuple[Point, Point, Point]

_FRINGE: list[Lock] = [
    ((30, 9), (35, 14), (36, 23)),
    ((27, 9), (30, 14), (30, 19)),
    ((24, 9), (25, 14), (25, 21)),
    ((21, 9), (19, 14), (20, 19)),
    ((17, 10), (14, 17), (15, 26)),
]
_PARTED: list[Lock] = [
    ((28, 9), (34, 14), (36, 25)),
    ((26, 9), (19, 13), (14, 21)),
    ((20, 9), (14, 16), (14, 29)),
]


def _locks(clay: Clay, look: Look, locks: list[Lock], size: float = 3.4, lift: int = 0) -> None:
    """Tapered strands that cast a soft shadow instead of an outline."""
    for root, middle, tip in locks:
        nodes = [(*root, size * 0.8), (*middle, size * 0.85), (*tip, 0.3)]
        strand = clay.tube(nodes, look.hair, curved=True, edge=False, lift=lift)
        below_root = clay.y > root[1] + 2
        clay.shade((shifted(strand, -1, 0) | shifted(strand, 0, 1)) & ~strand & below_root)


def _crown(clay: Clay, look: Look) -> Mask:
    hairline = clay.y < np.maximum(13, 13 + (16 - clay.x) * 2.2)
    return clay.ball((22.5, 16), (14.5, 12.5), look.hair, clip=hairline & (clay.y < 22), edge=False)


def _gloss(clay: Clay, look: Look) -> None:
    band = clay.oval((24, 5), 12, 6) & ~clay.oval((24, 3.4), 12, 6) & (clay.y > 7)
    clay.paint(band & (np.floor(clay.x) % 4 != 0) & (clay.x > 17) & (clay.x < 32), look.hair, 5)


def _long(clay: Clay, look: Look, face: Face) -> None:
    clay.slab(rounded([(9, 10), (3, 50), (42, 50), (37, 10)]), look.hair, lift=-1)
    face()
    _crown(clay, look)
    sides: list[Lock] = [((35, 17), (37, 30), (35, 45)), ((10, 17), (7, 31), (8, 46))]
    _locks(clay, look, [*sides, ((13, 17), (12, 31), (15, 45)), *_FRINGE])


def _moustache(clay: Clay, look: Look, droop: float) -> None:
    for side in (1, -1):
        horn(
            clay,
            [(26 + side, 30), (26 + side * 5, 31), (26 + side * 9, 30 + droop)],
            1.9,
            look.hair,
        )


def _beard(clay: Clay, look: Look, tip: float) -> None:
    shape = [
        (12, 24),
        (17, 30),
        (22, 35),
        (30, 35),
        (33, 29),
        (36, 24),
        (36, 38),
        (27, tip),
        (13, 38),
    ]
    beard = clay.slab(rounded(shape), look.hair, bevel=3)
    for x in (17, 22, 27, 32):
        clay.shade(beard & clay.path([(x, 35 + x % 3), (x + (26 - x) / 3, tip - 3)]))
    _moustache(clay, look, 5)


def spiky(clay: Clay, look: Look, face: Face) -> None:
    """Unruly spikes."""
    _locks(clay, look, [((14, 20), (9, 26), (8, 33)), ((14, 17), (8, 20), (3, 24))], 4, -1)
    face()
    tufts = [
        ((9, 12), (2, 13)),
        ((12, 7), (6, 3)),
        ((20, 5), (17, 1)),
        ((28, 6), (31, 1)),
        ((34, 9), (42, 9)),
    ]
    _locks(clay, look, [((22, 13), middle, tip) for middle, tip in tufts], 4.4)
    _crown(clay, look)
    _locks(clay, look, _FRINGE)
    _gloss(clay, look)


def wizard(clay: Clay, look: Look, face: Face) -> None:
    """Long hair under a wide, crooked hat."""
    _long(clay, look, face)
    clay.shade(clay.oval((24, 13), 20, 4.5))
    clay.tube(
        [(2, 16, 1), (12, 13, 3), (26, 11, 3.4), (38, 10, 2.4), (45, 11, 0.8)],
        look.cloth,
        curved=True,
    )
    cone = clay.slab([(11, 11), (14, 4), (6, 6), (13, 1), (26, 1), (34, 9), (24, 11)], look.cloth)
    clay.dye(cone & (clay.y > 9.5 - clay.x * 0.11) & (clay.x > 11), look.accent)
    clay.ball((27, 8), 2.4, inks.ICE, shiny=True)


def mitre(clay: Clay, look: Look, face: Face) -> None:
    """Long hair under a white cap."""
    _long(clay, look, face)
    clay.slab([(9, 12), (14, 14), (8, 37), (2, 35)], look.cloth)
    clay.tube([(3, 35, 1.2), (8, 36, 1.2)], look.accent)
    clay.slab([(9, 13), (11, 5), (25, 0.6), (35, 5), (37, 12)], look.cloth, bevel=3)
    clay.tube([(9, 14, 1.6), (25, 11.5, 1.6), (37, 13, 1.6)], look.accent, curved=True)
    clay.stamp((23, 3), "..Y.. ..Y.. YYYYy ..y.. ..y.. ..2..", look.legend)


def hood(clay: Clay, look: Look, face: Face) -> None:
    """A deep hood over a ragged fringe."""
    outer = clay.area(
        rounded([(2, 4), (2, 4), (24, 0), (40, 8), (42, 30), (32, 42), (5, 40), (6, 16)])
    )
    clay.paint(outer, look.cloth, 0)
    face()
    _locks(clay, look, _FRINGE)
    opening = clay.area(
        rounded([(27, 8), (27, 8), (38, 16), (39, 32), (26, 46), (12, 32), (13, 16)])
    )
    clay.slab(outer & ~opening & (clay.y < 37), look.cloth, bevel=2)
    clay.shade(clay.path([(9, 8), (14, 10)]) | clay.path([(9, 18), (8, 28), (10, 33)]))
    clay.line([(31, 27), (30, 30)], look.skin, 2)


def sage(clay: Clay, look: Look, face: Face) -> None:
    """A bald, lined head and a long beard."""
    _locks(clay, look, [((33, 15), (37, 21), (39, 30))])
    face()
    _locks(clay, look, [((11, 15), (7, 21), (5, 31)), ((13, 14), (11, 18), (9, 24))], 3)
    for y in (12, 15):
        clay.line([(21, y + 1), (23, y), (30, y)], look.skin, 3)
    _beard(clay, look, 52)


def bearded(clay: Clay, look: Look, face: Face) -> None:
    """A bald head, goggles and a square beard."""
    face()
    _locks(clay, look, [((12, 16), (11, 19), (14, 27))], 2.6)
    _beard(clay, look, 44)
    clay.tube([(11, 14, 1.4), (22, 12, 1.4), (35, 12, 1.4)], inks.LEATHER)
    for x in (31, 22):
        clay.ball((x, 11.5), 4.2, inks.GOLD)
        clay.ball((x, 11.5), 2.6, inks.TEAL, shiny=True)


def turban(clay: Clay, look: Look, face: Face) -> None:
    """A jewelled turban and a waxed moustache."""
    face()
    _locks(clay, look, [((13, 16), (14, 21), (15, 28))], 2.2)
    clay.ball((23, 9), (14, 8), inks.LINEN)
    for y in (7, 12):
        clay.tube([(37, y + 2, 2.8), (32, y, 3), (25, y - 2, 2.6)], inks.LINEN, curved=True)
        clay.tube([(9, y + 4, 3), (17, y + 2, 3.4), (27, y - 1, 2.8)], inks.LINEN, curved=True)
    horn(clay, [(28, 9), (30, 4), (35, 2)], 2.2, look.accent)
    clay.ball((27.5, 11), 3.4, inks.GOLD)
    clay.ball((27.5, 11), 2, look.accent, shiny=True, edge=False)
    _moustache(clay, look, -2)
    clay.ball((11, 30), 1.7, inks.GOLD, shiny=True)


def bun(clay: Clay, look: Look, face: Face) -> None:
    """Hair pinned up behind a band."""
    clay.ball((11, 8), 7, look.hair)
    clay.ball((14, 24), (6, 8), look.hair, lift=-1)
    face()
    _crown(clay, look)
    _locks(clay, look, _PARTED)
    clay.tube([(9, 17, 1.6), (14, 8, 1.9), (24, 4, 1.6)], look.accent, curved=True)
    clay.ball((11, 29.5), 1.4, inks.GOLD, lift=1)


def helmet(clay: Clay, look: Look, face: Face) -> None:
    """A plumed helmet with cheek guards."""
    horn(clay, [(23, 5), (13, 4), (6, 9), (3, 20)], 3.8, look.accent)
    face()
    clay.slab([(33, 16), (37, 16), (37, 30), (34, 33)], inks.STEEL, bevel=1)
    clay.slab([(8, 15), (16, 15), (16, 27), (18, 34), (7, 31)], inks.STEEL)
    clay.ball((23, 17), (14.5, 13), inks.STEEL, shiny=True, clip=clay.y < 16)
    clay.tube([(8, 17, 1.6), (24, 15, 1.6), (38, 16, 1.6)], inks.STEEL, curved=True, shiny=True)
    clay.tube([(24, 5, 1.2), (26, 10, 1.3), (26, 22, 1.1)], inks.GOLD)


def pigtails(clay: Clay, look: Look, face: Face) -> None:
    """Two bunches tied with ribbons."""
    _locks(clay, look, [((9, 13), (5, 22), (6, 35)), ((37, 13), (42, 22), (41, 34))], 4.6)
    face()
    _crown(clay, look)
    _locks(clay, look, _FRINGE)
    _gloss(clay, look)
    for at in ((8, 12), (11, 9), (37, 11)):
        clay.ball(at, 2.6, look.accent, shiny=True)


def ponytail(clay: Clay, look: Look, face: Face) -> None:
    """A high ponytail and a swept fringe."""
    horn(clay, [(14, 6), (7, 7), (5, 22), (4, 38)], 4, look.hair)
    face()
    _crown(clay, look)
    clay.tube([(11, 8, 1.5), (15, 4, 1.5)], look.accent)
    swept: list[Lock] = [((28, 8), (36, 16), (36, 33)), ((24, 8), (31, 14), (34, 24))]
    swept += [((21, 8), (25, 14), (27, 23)), ((18, 10), (14, 19), (15, 35))]
    _locks(clay, look, swept, 3.6)
    _gloss(clay, look)


def straw_hat(clay: Clay, look: Look, face: Face) -> None:
    """A farmer's hat, freckles and a stalk to chew."""
    clay.ball((14, 23), (6, 8), look.hair, lift=-1)
    face()
    _crown(clay, look)
    _locks(clay, look, _FRINGE)
    straw = clay.ball((23.5, 11), (22, 4.6), inks.GOLD)
    dome = clay.ball((23, 10), (12, 9), inks.GOLD, clip=clay.y < 11)
    clay.shade((straw | dome) & ((np.floor(clay.x) + np.floor(clay.y) * 2) % 5 == 0), 1)
    clay.dye(dome & (clay.y > 8), look.accent)
    for at in ((18, 28), (20, 27), (21, 29), (30, 28), (32, 27)):
        clay.line([at], look.skin, 2)
    clay.line([(29, 32), (36, 31), (40, 33)], inks.LIME, 4)
