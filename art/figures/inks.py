"""The shared palette arranged as six-tone ramps: outline, two shadows, base, light, highlight."""

import palette as p

Ramp = tuple[tuple[int, int, int], ...]


def _ramp(*colours: p.Color) -> Ramp:
    return tuple(colour[:3] for colour in colours)


INK = _ramp(p.INK, p.NIGHT, *p.STONE[:4])
COAL = _ramp(p.INK, *p.STONE[:5])
ROCK = _ramp(*p.STONE[:6])
STEEL = _ramp(p.STONE[0], *p.STONE[2:3], *p.STONE[4:], p.WHITE)
LINEN = _ramp(p.STONE[1], *p.STONE[4:], p.WHITE, p.WHITE)
BONE = _ramp(p.WOOD[0], *p.SAND[1:], p.WHITE)
DUST = _ramp(p.WOOD[0], *p.SAND)
WOOD = _ramp(*p.WOOD)
LEATHER = _ramp(p.INK, *p.WOOD[:5])
SKIN = _ramp(p.WOOD[1], *p.SKIN, p.WHITE)
TAN = _ramp(p.WOOD[0], p.WOOD[1], *p.SKIN)
RED = _ramp(*p.RED, p.PINK[2])
WINE = _ramp(p.INK, *p.RED)
GOLD = _ramp(p.WOOD[1], *p.GOLD)
GINGER = _ramp(p.WOOD[0], p.WOOD[1], *p.GOLD[:4])
GREEN = _ramp(*p.GREEN)
LIME = _ramp(*p.GREEN[1:], p.WHITE)
TEAL = _ramp(*p.TEAL, p.WHITE)
DEEP = _ramp(p.INK, *p.TEAL)
BLUE = _ramp(*p.BLUE)
NAVY = _ramp(p.INK, *p.BLUE[:5])
ICE = _ramp(*p.ICE)
PURPLE = _ramp(*p.PURPLE, p.WHITE)
PLUM = _ramp(p.INK, *p.PURPLE)
PINK = _ramp(p.RED[0], p.RED[1], *p.PINK, p.WHITE)
FIRE = _ramp(p.RED[1], p.RED[3], *p.GOLD[1:])
FLASH = _ramp(p.RED[3], *p.GOLD[1:], p.WHITE)
