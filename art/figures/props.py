"""Things that stand in backdrops. Each picture has its base at the middle of its bottom edge."""

import numpy as np
from PIL import Image

from canvas import noise
from figures import inks
from figures.clay import Clay
from figures.geometry import polar
from figures.inks import Ramp
from figures.lights import crystal, flame


def _ground(width: int, height: int, scale: float = 1) -> Clay:
    size = (round(width * scale), round(height * scale))
    return Clay(size, (size[0] // 2, size[1] - 1), scale=scale)


def cloud(width: int, ramp: Ramp, seed: int) -> Image.Image:
    """A cumulus with a flat underside."""
    clay = _ground(width + 16, width // 2 + 8)
    for row, (count, rise, lift) in enumerate(((5, 0.22, 0), (9, 0.11, 0), (12, 0.02, -1))):
        for index in range(count):
            t = (index * 7 % count + 0.5) / count * 2 - 1
            size = (
                width * (0.12 - row * 0.025) * (1.15 - abs(t) * 0.6 + noise(index, row, seed) * 0.4)
            )
            x = t * width * (0.26 + row * 0.11)
            y = -width * rise * (1.2 - abs(t) * 0.8) * (0.6 + noise(row, index, seed) * 0.6) - 2
            clay.ball((x, y), (size * 1.25, size), ramp, edge=False, lift=lift + 1)
    return clay.image(outline=False)


def tree(scale: float, ramp: Ramp, seed: int) -> Image.Image:
    """A broad-leaved tree."""
    clay = _ground(48, 52, scale)
    clay.tube([(0, 0, 3), (0, -8, 2), (1, -20, 2)], inks.LEATHER)
    for index in range(16):
        x, y = polar((0, 0), index * 137 + seed * 50, 14 - index * 0.7)
        size = 6 + noise(index, seed) * 2.5
        clay.ball((x, y * 0.85 - 28), size, ramp, edge=False, lift=-1 if y + x / 2 > 4 else 0)
    return clay.image(outline=False)


def pine(height: int, ramp: Ramp) -> Image.Image:
    """A conifer."""
    clay = _ground(32, 52, height / 50)
    for tier in range(5):
        y, half = -3 - tier * 8, 14 - tier * 2.2
        boughs = [(0, y - 16), (half, y), (half / 3, y - 2), (0, y + 1), (-half / 2, y - 2)]
        mask = clay.paint(clay.area([*boughs, (-half, y)]), ramp, 1)
        clay.shade(mask & (clay.x < (clay.y - y + 12) * -0.3), 1)
    return clay.image(outline=False)


def tuft(ramp: Ramp, height: float, bloom: Ramp | None = None) -> Image.Image:
    """A few blades of grass, with or without a flower."""
    clay = _ground(13, 14)
    for lean, share, tone in ((-4, 0.6, 2), (4, 0.7, 2), (-1.5, 1, 4), (2, 0.9, 3)):
        clay.line(
            [(lean / 3, 0), (lean * 0.6, -height * share * 0.6), (lean, -height * share)],
            ramp,
            tone,
        )
    if bloom:
        clay.stamp(
            (-2, -height - 2),
            ".p. pyp .q.",
            {"p": (bloom, 4), "q": (bloom, 3), "y": (inks.GOLD, 4)},
        )
    return clay.image(outline=False)


def boulder(size: float, ramp: Ramp) -> Image.Image:
    """A rock and a pebble."""
    clay = _ground(30, 20, size / 12)
    clay.slab([(-11, 0), (-9, -9), (-2, -14), (6, -11), (10, 0)], ramp, bevel=4)
    clay.slab([(5, 0), (7, -5), (11, -5), (13, 0)], ramp)
    return clay.image()


def tower(height: int, ramp: Ramp, roof: Ramp) -> Image.Image:
    """A round keep with a pointed roof and a lit window."""
    clay = _ground(26, height + 26)
    wall = clay.area([(-8, 1), (-7, -height), (7, -height), (8, 1)])
    wall |= clay.area([(-9, 5 - height), (-9, -height), (9, -height), (9, 5 - height)])
    clay.paint(wall, ramp, 4 - np.digitize(clay.x, (-3, 4)))
    clay.shade(wall & (np.abs(clay.y + height - 6) < 1))
    cone = clay.area(
        [(-11, -height), (-4, -height - 10), (0, -height - 22), (4, -height - 10), (11, -height)]
    )
    clay.paint(cone, roof, 3 - np.digitize(clay.x, (-1, 4)))
    clay.glow(clay.oval((-1, 13 - height), 1.4, 2.6), inks.GOLD, 4)
    return clay.image(outline=False)


def house(width: int, height: int, wall: Ramp, roof: Ramp) -> Image.Image:
    """A timber-framed gable end with lit windows."""
    half, peak = width / 2, height + width * 0.62
    clay = _ground(width + 12, int(peak) + 8)
    clay.paint(
        clay.area([(half - 10, 0), (half - 10, -peak), (half - 5, -peak), (half - 5, 0)]), roof, 1
    )
    front = clay.area([(-half, 1), (-half, -height), (0, -peak), (half, -height), (half, 1)])
    clay.paint(front, wall, np.where(clay.x > half - 5, 2, 3))
    beams = ((-clay.y - height) % 18 < 1.5) | ((clay.x + half) % (width / 3) < 1)
    clay.paint(front & beams, wall, 1)
    for y in range(height + 7, 8, -18):
        for x in (0,) if y > height else (-width / 3, 0, width / 3):
            pane = (np.abs(clay.x - round(x)) < 2) & (np.abs(clay.y + y - 1) < 3)
            clay.paint(
                pane, *((inks.GOLD, 4) if noise(int(x), y, width) > 0.4 else (wall, 0)), edge=True
            )
    clay.tube([(-half - 2, 2 - height, 2.2), (0, -peak, 2.4), (half + 2, 2 - height, 2.2)], roof)
    return clay.image(outline=False)


def column(height: int, ramp: Ramp, *, broken: bool = False) -> Image.Image:
    """A fluted pillar on a plinth."""
    clay = _ground(36, height + 8)
    top = [(-10, -height), (-4, -height - 5), (1, 2 - height), (5, -height), (10, 8 - height)]
    shaft = clay.area([(-10, 0), *(top if broken else [(-10, -height), (10, -height)]), (10, 0)])
    clay.paint(shaft, ramp, np.array((3, 4, 3, 2, 1))[np.digitize(clay.x, (-8, -3, 3, 7))])
    clay.shade(shaft & ((np.floor(clay.x) % 4 == 0) | (np.floor(clay.y) % 26 == 0)))
    for y, half, deep in ((-8, 12, 4), (0, 15, 8), (9 - height, 12, 4), (5 - height, 15, 6))[
        : 2 if broken else 4
    ]:
        clay.slab([(-half, y), (-half, y - deep), (half, y - deep), (half, y)], ramp)
    return clay.image()


def brazier(ramp: Ramp, stand: int) -> Image.Image:
    """A bowl of fire on an iron stem."""
    clay = _ground(22, stand + 30)
    flame(clay, (0, -stand - 1), 5, 22, 0.2, ramp)
    clay.tube([(0, -1, 1.6), (0, -stand, 1.2)], inks.COAL)
    clay.ball((0, 0), (5, 3), inks.COAL)
    clay.ball((0, -stand - 3), (8, 6), inks.COAL, clip=clay.y > -stand - 3, lift=1)
    return clay.image()


def banner(ramp: Ramp) -> Image.Image:
    """A hanging swallow-tailed flag."""
    clay = _ground(26, 46)
    cloth = clay.slab([(-8, -41), (8, -41), (8, -1), (0, -8), (-8, -1)], ramp)
    clay.shade(cloth & (np.floor(clay.x) % 6 == 3))
    clay.dye(cloth & (np.abs(clay.y + 36) < 1), inks.GOLD)
    diamond = np.abs(clay.x) * 1.5 + np.abs(clay.y + 23)
    clay.dye((diamond < 8) & (np.abs(diamond - 4) > 1), inks.GOLD)
    clay.tube([(-10, -42, 1.2), (10, -42, 1.2)], inks.WOOD)
    return clay.image()


def tomb() -> Image.Image:
    """A stone coffin with candles."""
    clay = _ground(52, 38)
    clay.slab([(-20, 0), (-20, -16), (20, -16), (20, 0)], inks.COAL)
    for x in (-13, 0, 13):
        clay.shade(clay.stroke([(x, -9, 3.5), (x, -6, 3.5)]))
    clay.slab([(-23, -14), (-21, -21), (21, -21), (23, -14)], inks.COAL, lift=1)
    for x, tall in ((-15, 7), (-10, 4), (14, 6)):
        clay.tube([(x, -22, 1.2), (x, -21 - tall, 1.2)], inks.BONE)
        clay.glow(clay.oval((x, -25 - tall), 1.2, 2.4), inks.FIRE, 4)
    return clay.image()


def toadstools(scale: float, cap: Ramp) -> Image.Image:
    """A clump of glowing mushrooms."""
    clay = _ground(44, 40, scale)
    for x, tall, size in ((0, 26, 12), (-11, 13, 7), (11, 9, 6)):
        clay.tube(
            [(x * 0.5, 0, size / 4), (x * 0.9, -tall / 2, size / 6), (x, -tall, size / 6)],
            inks.DUST,
            lift=-1,
        )
        clay.ball((x, -tall), (size, size * 0.8), cap, clip=clay.y < 1.5 - tall)
        for dx, dy in ((-0.5, 0.2), (0.1, 0.5), (0.55, 0.15)):
            clay.dye(clay.oval((x + dx * size, -tall - dy * size), size / 7), cap, 1)
    return clay.image()


def crystals(scale: float, ramp: Ramp) -> Image.Image:
    """A cluster of gems."""
    clay = _ground(44, 40, scale)
    for angle, length in ((-96, 34), (-66, 25), (-126, 22), (-40, 14)):
        crystal(clay, (0, 1), angle, length, ramp)
    return clay.image()


def cog(radius: int, ramp: Ramp) -> Image.Image:
    """A spoked gear wheel."""
    clay = Clay((radius * 2 + 4, radius * 2 + 4), (radius + 2, radius + 2))
    reach, turn = np.hypot(clay.x, clay.y), np.arctan2(clay.y, clay.x)
    rim = (reach < radius - 5 * (np.sin(turn * 12) > 0)) & (reach > radius * 0.58)
    spokes = (reach < radius * 0.6) & (np.abs(np.sin(turn * 3)) * reach < 7)
    clay.slab(rim | spokes, ramp, lift=-1)
    clay.ball((0, 0), radius / 5, ramp)
    return clay.image()


def chain(length: int) -> Image.Image:
    """Iron links that end in a hook."""
    clay = _ground(14, length)
    for y in range(-16, -length - 8, -9):
        clay.slab(clay.oval((0, y), 3, 4.5) & ~clay.oval((0, y), 1, 2.4), inks.COAL, bevel=1)
        clay.tube([(0, y + 3, 1), (0, y + 6, 1)], inks.COAL, lift=1)
    clay.tube([(0, -11, 1.5), (3, -5, 1.5), (0, -2, 1.4), (-4, -6, 0.5)], inks.COAL, curved=True)
    return clay.image()


def anvil() -> Image.Image:
    """An anvil with a hot bar on it."""
    clay = _ground(48, 30)
    right = [(18, -22), (18, -16), (7, -13), (6, -7), (13, -3), (13, 0)]
    clay.slab([(-22, -22), *right, (-11, 0), (-11, -3), (-4, -7), (-5, -13), (-14, -16)], inks.COAL)
    clay.tube([(-4, -24, 1.4), (10, -24, 1.4)], inks.FIRE)
    return clay.image()
