"""48x48 portraits in three-quarter view, facing right, on a transparent ground."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from figures import hairdos, inks
from figures.cast import HEROES, TOWNSFOLK, Look
from figures.clay import Clay
from figures.geometry import rounded

# Both eyes and their brows, from (16, 18).
_EYES = {
    "bold": """
        .ffff.........ff ...ffff....ffff. ................ .eeeeee....eeee.
        ee4ewe.....ewe4e .tweeew....eeew. ..wiIiw....iIiw. ...ttt......tt..
    """,
    "soft": """
        ..gggg......ggg. .g.............. ..eeee......eee. eeeeeee....eeeee
        .e4ewe4....ewe4e .tweeew....eeew. ..wiIiw....iIiw. ...III.....III..
    """,
    "sharp": """
        ff.............f ..ffff......fff. .....ff....f.... eeeee.........ee
        .eeeeee....eeee. ..wiewe....eiew. ..tIIiw....IIw.. ................
    """,
    "smiling": """
        ................ ..gggg......ggg. .g.............. ................
        ..eeee......eee. .e....e....e...e ................ ................
    """,
    "bushy": """
        ..hHHHH....HHHh. hHHHHHhh..hhHHHh hhggggg....ggghh g..............g
        ..eeeee....eeee. ...wie......iew. ..tttt......ttt. ................
    """,
}

# From (22, 31).
_MOUTHS = {
    "smile": "u.....u .uuuuu. ...tt..",
    "small": "....... ..uuu.. ...t...",
    "grin": "uuuuuuu .uwwwu. ..uuu..",
    "open": ".uuuuu. .u5R7u. ..uuu..",
    "smirk": "......u .uuuuu. ....t..",
    "stern": "....... .uuuuu. u......",
}


def _bust(clay: Clay, look: Look, half: float) -> None:
    clay.slab(
        rounded([(23 - half, 60), (23 - half, 39), (23, 35), (23 + half, 39), (23 + half, 60)]),
        look.cloth,
        bevel=4,
    )
    neck = clay.paint(
        clay.stroke([(22, 30, half / 4), (23, 38, half / 4)]), look.skin, 2, edge=True
    )
    clay.shade(neck & (clay.y > 38), 1)


def _scarf(clay: Clay, look: Look) -> None:
    clay.tube([(16, 41, 3), (12, 47, 3.5)], look.accent, lift=-1)
    clay.tube([(14, 38, 3), (24, 43, 3.2), (32, 39, 2.6)], look.accent, curved=True)
    clay.tube([(15, 35, 2.4), (24, 39, 2.4), (31, 36, 2)], look.accent, curved=True)


def _armour(clay: Clay, look: Look) -> None:
    for x in (8, 39):
        clay.ball((x, 46), (8, 7.5), inks.STEEL, shiny=True)
    _scarf(clay, look)


def _collar(clay: Clay, look: Look) -> None:
    clay.tube([(31, 37, 2), (25, 46, 1.8)], look.accent)
    clay.tube([(15, 37, 2.2), (24, 46, 1.8)], look.accent)
    clay.ball((24.5, 45), 2.6, inks.GOLD, shiny=True)


def _apron(clay: Clay, look: Look) -> None:
    for x in (14, 32):
        clay.tube([(x, 39, 1.6), (x + 1, 48, 1.6)], look.accent)
    clay.slab([(14, 44), (34, 44), (34, 54), (14, 54)], look.accent, bevel=1)


@dataclass(frozen=True)
class _Sitter:
    hairdo: hairdos.Hairdo
    dress: Callable[[Clay, Look], None]
    eyes: str
    mouth: str
    broad: bool = False
    rosy: bool = False


_SITTERS = {
    "hero": _Sitter(hairdos.spiky, _armour, "bold", "smile"),
    "mage": _Sitter(hairdos.wizard, _collar, "soft", "smirk", rosy=True),
    "cleric": _Sitter(hairdos.mitre, _collar, "soft", "small", rosy=True),
    "rogue": _Sitter(hairdos.hood, _scarf, "sharp", "grin"),
    "elder": _Sitter(hairdos.sage, _collar, "bushy", "small"),
    "shopkeeper": _Sitter(hairdos.turban, _collar, "smiling", "grin", broad=True),
    "innkeeper": _Sitter(hairdos.bun, _apron, "smiling", "open", rosy=True),
    "guard": _Sitter(hairdos.helmet, _armour, "bold", "stern", broad=True),
    "child": _Sitter(hairdos.pigtails, _collar, "soft", "open", rosy=True),
    "smith": _Sitter(hairdos.bearded, _apron, "bushy", "grin", broad=True),
    "rival": _Sitter(hairdos.ponytail, _scarf, "sharp", "smirk"),
    "villager": _Sitter(hairdos.straw_hat, _scarf, "bold", "grin"),
}


def portrait(name: str) -> Image.Image:
    """The portrait of a hero or one of the townsfolk."""
    look, sitter = (HEROES | TOWNSFOLK)[name], _SITTERS[name]
    clay = Clay((48, 48), light=1)

    def face() -> None:
        _bust(clay, look, 22 if sitter.broad else 13 if look.short else 18)
        sitter.dress(clay, look)
        jaw = [(13, 35), (26, 39), (35, 35)] if sitter.broad else [(14, 31), (26, 39), (34, 31)]
        head = clay.area(rounded([(11, 8), (11, 22), *jaw, (35, 21), (36, 8), (23, 5)]))
        clay.paint(head, look.skin, 2, edge=True)
        clay.shade(head & clay.oval((26, 20), 12.5, 17.5), 1)
        clay.shade(head & clay.oval((27.5, 21), 11, 14), 1)
        clay.ball((11.5, 25), (2.4, 3.4), look.skin)
        clay.line([(11, 24), (11, 26)], look.skin, 1)
        clay.stamp((17, 18), _EYES[sitter.eyes], look.legend)
        clay.stamp((25, 26), ".s. ss. tt." if sitter.broad else "... .s. .t.", look.legend)
        clay.stamp((22, 31), _MOUTHS[sitter.mouth], look.legend)
        if sitter.rosy:
            clay.paint(clay.oval((19.5, 28), 2.5, 1) | clay.oval((31.5, 28), 1.6, 1), inks.PINK, 4)

    sitter.hairdo(clay, look, face)
    return clay.image()
