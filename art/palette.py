"""The one palette that every picture uses.

A ramp runs from dark to light. Shadows lean towards violet and highlights towards yellow.
"""

Color = tuple[int, int, int, int]
Ramp = tuple[Color, ...]


def _ramp(codes: str) -> Ramp:
    return tuple(
        (int(code[0:2], 16), int(code[2:4], 16), int(code[4:6], 16), 255) for code in codes.split()
    )


def faded(color: Color, alpha: int) -> Color:
    """Return `color` with another opacity."""
    return (color[0], color[1], color[2], alpha)


CLEAR: Color = (0, 0, 0, 0)
INK, NIGHT, WHITE = _ramp("120d1c 1c162c fffcf0")
SHADOW = faded(INK, 90)

STONE = _ramp("29243d 3b3654 524f6e 6c6c88 8d90a6 b4bac6 dde2e4")
WOOD = _ramp("35202a 54302f 7a4835 a0683f c69152 e4bd7c")
SAND = _ramp("54454a 75625c 9c8672 c4ad8c ecdcb4")
SKIN = _ramp("8f4e42 c77b58 eaa878 fbd3a2")
RED = _ramp("3f1428 6e1c34 a62a3a d8483f f58268")
GOLD = _ramp("9c4a24 d9722a f2a236 fbd250 fff3a4")
GREEN = _ramp("15302f 1f4d3a 2f6e3e 4a9444 7bb94c bfdf72")
TEAL = _ramp("16303f 1d5059 267c78 3fb39b 92e8c4")
BLUE = _ramp("1c2050 263a80 3260b4 4592dc 78c6f0 c4eefa")
PURPLE = _ramp("2e1a4a 4d2775 783ba4 a960cf dc9cec")
PINK = _ramp("a03c70 dc6890 f9a8b4")

STEEL = STONE[1:]
BONE = (*SAND[1:], WHITE)
ICE = (*BLUE[1:], WHITE)
FIRE = (RED[1], RED[2], RED[3], GOLD[1], GOLD[2], GOLD[3], GOLD[4])
