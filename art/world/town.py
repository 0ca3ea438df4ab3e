"""The town tileset: outdoors, buildings and interiors."""

from canvas import Canvas
from palette import BLUE, GREEN, INK, PINK, RED, TEAL, WOOD
from world import buildings, dungeon_props, furniture, nature
from world.dungeon import LIQUID_FRAMES
from world.paint import TILE, TileSheet
from world.terrain import BLOB, EDGE, LANE


def _ground(sheet: TileSheet) -> None:
    sheet.add("grass", *(nature.grass(variant) for variant in range(4)))
    sheet.add("flowers", *(nature.grass(variant) for variant in range(4, 8)))
    sheet.add("plot", nature.grass(0).paste(furniture.plot()))
    sheet.add("crops", furniture.crops())
    sheet.add("bridge", furniture.bridge())
    sheet.add("floor", furniture.floorboards(0), furniture.floorboards(1))
    sheet.add("void", Canvas(TILE, TILE, INK))
    sheet.new_row()
    sheet.add("path", *(nature.grass(0).paste(nature.path(mask)) for mask in BLOB))
    sheet.add("path-variant", nature.path(255, variant=3))
    for frame in range(LIQUID_FRAMES):
        sheet.add("water", *(nature.grass(0).paste(nature.water(mask, frame)) for mask in BLOB))
        sheet.new_row()
    sheet.add("cobble", *(nature.grass(0).paste(nature.paving(mask)) for mask in EDGE))
    sheet.add("fence", *(furniture.fence(mask) for mask in EDGE))


def _things() -> list[dict[str, list[Canvas]]]:
    """Return the props and buildings, one dictionary for each band of the sheet."""
    return [
        {
            "bush": [nature.bush(), nature.bush(RED[3]), nature.bush(PINK[2])],
            "rock": [nature.rock()],
            "stump": [nature.stump()],
            "signpost": [furniture.signpost()],
            "grave": [furniture.grave()],
            "barrel": [dungeon_props.barrel()],
            "crate": [dungeon_props.crate()],
            "urn": [dungeon_props.urn(WOOD[1:])],
            "stool": [furniture.stool()],
            "table": [furniture.table()],
            "counter": [furniture.counter()],
        },
        {
            "oak": [nature.oak()],
            "great-oak": [nature.oak(GREEN, 48)],
            "autumn-oak": [nature.oak(nature.AUTUMN)],
            "pine": [nature.pine()],
            "crypt": [buildings.crypt()],
            "gate-open": [buildings.gate(closed=False)],
        },
        {
            "shop": [buildings.house("wsdww", 2, BLUE, "shop")],
            "inn": [buildings.house("wwdsww", 2, RED, "inn")],
            "hall": [buildings.house("wwdww", 2, TEAL)],
        },
        {
            "cottage-red": [buildings.house("wdww", 1, RED)],
            "cottage-blue": [buildings.house("wdw", 1, BLUE)],
            "smithy": [buildings.house("sdw", 1, WOOD[1:], "smith")],
            "turret": [buildings.turret()],
            "gate-closed": [buildings.gate(closed=True)],
        },
        {
            "roof-red": [buildings.roof(48, 32, RED)],
            "roof-blue": [buildings.roof(48, 32, BLUE)],
            "house-wall": [buildings.timbered(48, 32)],
            "rampart": [buildings.rampart(TILE)],
            "stall": [buildings.stall(RED), buildings.stall(TEAL)],
        },
        {
            "well": [buildings.well()],
            "lamp": [furniture.lamp()],
            "inner-wall": [furniture.inner_wall(), furniture.inner_window()],
            "bed": [furniture.bed(RED), furniture.bed(BLUE)],
            "shelves": [furniture.shelves(bottles=False), furniture.shelves(bottles=True)],
            "rug": [dungeon_props.rug(RED)],
            "fireplace": [furniture.fireplace(frame) for frame in range(2)],
        },
        {
            "rampart-side": [buildings.rampart_side()],
            "door": [buildings.door()],
            "window": [buildings.window()],
            **{f"sign-{name}": [buildings.sign(name)] for name in buildings.SIGNS},
        },
    ]


def tiles() -> TileSheet:
    """Lay out the ground, then each band of things."""
    sheet = TileSheet(33)
    _ground(sheet)
    for band in _things():
        sheet.new_row()
        for name, pictures in band.items():
            sheet.add(name, *pictures)
    return sheet


def lane_tiles() -> TileSheet:
    """Lay out the 24 px tiles of the classic lane, each complete with its grass."""
    size = 24
    sheet = TileSheet(2, size)
    sheet.add("grass", *(nature.grass(variant, size) for variant in range(4)))
    sheet.add("flowers", *(nature.grass(variant, size) for variant in range(4, 8)))
    things = {
        "plot": furniture.plot(size),
        "tree": nature.sapling(GREEN, size),
        "autumn-tree": nature.sapling(nature.AUTUMN, size),
        "pine": nature.pine(size, size),
        "bush": nature.bush(RED[3], size),
        "rock": nature.rock(size),
        "stump": nature.stump(size),
    }
    for name, picture in things.items():
        sheet.add(name, nature.grass(0, size).paste(picture))
    sheet.new_row()
    sheet.add("lane", *(nature.grass(0, size).paste(nature.path(mask, size)) for mask in LANE))
    return sheet
