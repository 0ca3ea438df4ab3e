"""Four-direction walk sheets of 16x24 people, assembled from `doll_parts`."""

from PIL import Image, ImageOps

from figures.cast import Look
from figures.clay import Clay, sheet
from figures.doll_parts import BODIES, HEADS

_FRONT, _SIDE, _BACK = range(3)
_PARTS = BODIES | HEADS
_STRIDES = (0, 1, 0, -1)
_LEGS_TOP = 19

_LEGS_AHEAD = {
    0: ".....pp..pq .....Ll..lk .....Ll..lk ....lLk..lkk",
    1: ".....pp..qq .....Pp..kk .....Ll..kj .....LLk",
    -1: ".....qq..pq .....lk..pp .....kk..Ll ........lLl",
}
_LEGS_SIDEWAYS = {
    0: "......qPp ......kLl ......kLl ......klLLl",
    1: "......qqPp ....kqq.pPp ...kkj...Ll.L ....kk...lLL",
    -1: "......pPqq ....lpp.qqq ...lLk...kk.k ....lL...kkk",
}
_ARM_AHEAD = {0: ".C Cc cb Ss st", 1: ".C Cc Cc cb .Ss .st", -1: ".C cb st tu"}
_ARM_SIDEWAYS = {
    0: "...dC ..dCCd ..dCcd ...Ss ...st",
    1: "...Cc .dCCcd dCcd Ss st",
    -1: "...cC ..dcCCd ...dbcSs ......st",
}
_BARE = str.maketrans("Ccbd", "Sst.")


def _arms(clay: Clay, look: Look, view: int, stride: int, top: int) -> None:
    letters = _BARE if "ribs" in look.parts else {}
    if view == _SIDE:
        clay.stamp((4, top + 1), _ARM_SIDEWAYS[stride].translate(letters), look.legend)
        return
    left = _ARM_AHEAD[-stride].translate(letters)
    rows = _ARM_AHEAD[stride].translate(letters).split()
    right = " ".join(row.ljust(3, ".")[::-1] for row in rows)
    clay.stamp((2, top), left, look.legend)
    clay.stamp((11, top), right.replace("C", "c"), look.legend)
    for x in (4, 11):
        clay.paint(clay.path([(x, top + 1), (x, top + 2)]), look.cloth, 1)


def _frame(look: Look, view: int, stride: int) -> Image.Image:
    clay = Clay((16, 24))
    legs = (_LEGS_SIDEWAYS if view == _SIDE else _LEGS_AHEAD)[stride]
    if look.trousers == look.skin:
        legs = legs.translate(str.maketrans("Llkj", "Ppqr"))
    clay.stamp((0, _LEGS_TOP), legs, look.legend)
    bob = abs(stride)

    def wear(name: str, drop: int) -> None:
        top, art = _PARTS[name]
        rows = art.split()[view::3]
        if look.short and name == "tunic":
            rows = rows[:1] + rows[2:5]
        clay.stamp((0, top + drop), " ".join(rows), look.legend)

    drop = bob + (2 if look.short else 0)
    names = look.parts.split()
    for name in names:
        if name in BODIES:
            wear(name, drop)
    _arms(clay, look, view, stride, 13 + drop)
    for name in names:
        if name in HEADS:
            wear(name, drop)
    return clay.image()


def walk_sheet(look: Look) -> Image.Image:
    """Rows: down, left, right, up. Columns: stand, step, stand, other step."""
    down, right, up = (
        [_frame(look, view, stride) for stride in _STRIDES] for view in (_FRONT, _SIDE, _BACK)
    )
    return sheet([down, [ImageOps.mirror(frame) for frame in right], right, up])
