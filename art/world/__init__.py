"""Tilesets, map objects, the interface and the illustrations."""

from canvas import Asset
from world import (
    creeps,
    dungeon,
    font,
    icons,
    illustrations,
    interface,
    landmarks,
    objects,
    towers,
    town,
)

ASSETS: dict[str, Asset] = {
    "dungeon.png": lambda: dungeon.tiles().canvas.image,
    "chests.png": objects.chests,
    "portals.png": objects.portals,
    "door.png": objects.door,
    "key.png": objects.key,
    "spring.png": landmarks.spring,
    "great-lamp.png": landmarks.great_lamp,
    "skin.png": interface.skin,
    "app-icon.png": interface.app_icon,
    "font.png": font.font,
    "icons.png": icons.icons,
    "town.png": lambda: town.tiles().canvas.image,
    "lane.png": lambda: town.lane_tiles().canvas.image,
    "towers.png": towers.towers,
    "tower-classic.png": towers.classic_tower,
    "projectiles.png": towers.projectiles,
    "creeps.png": creeps.creeps,
    "title-classic.png": illustrations.title_classic,
    "title-sample.png": illustrations.title_sample,
    "ending-sample.png": illustrations.ending_sample,
    "victory.png": illustrations.victory,
    "defeat.png": illustrations.defeat,
}
