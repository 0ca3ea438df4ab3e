"""What the sample's story turns on: the springs and the Great Lamp."""

from PIL.Image import Image

from canvas import Canvas, sheet
from palette import BLUE, GOLD, NIGHT, STONE, WHITE, WOOD
from world.paint import art, column, flame, grounded

FRAMES = 4


def _spring(frame: int) -> Canvas:
    canvas = Canvas(22, 26)
    column(canvas, 2, 17, 18, 5, STONE[2:6])
    column(canvas, 4, 22, 14, 2, STONE[1:5])
    canvas.ellipse(11, 16.5, 9.5, 4, STONE[5])
    canvas.ellipse(11, 16.5, 7.5, 2.6, BLUE[3])
    column(canvas, 10, 9, 3, 8, STONE[3:])
    canvas.paste(art("6655554 .54433."), 8, 8)
    canvas = grounded(canvas, 10)
    for side in (-1, 1):
        arc = ((0, 6), (0, 4), (1, 2), (3, 2), (4, 4), (5, 6), (5, 9), (6, 12), (6, 14))
        for step, (across, y) in enumerate(arc):
            color = WHITE if (step - frame) % FRAMES == 0 else BLUE[4]
            canvas.rect(11 + side * across, y, 1, 2, color)
        canvas.rect(10 + side * (3 + frame % 2 * 2), 17 - frame // 2, 2, 1, BLUE[5])
    return canvas


def spring() -> Image:
    """Draw a stone basin with a jet of water."""
    return sheet([_spring(frame) for frame in range(FRAMES)])


def lamp_frame(frame: int | None) -> Canvas:
    """Draw the Great Lamp at one frame of its flame, or cold."""
    canvas = Canvas(26, 46)
    brass = (WOOD[1], *GOLD[:4])
    glass = (NIGHT, BLUE[0], BLUE[1]) if frame is None else GOLD[2:]
    column(canvas, 6, 11, 14, 16, glass)
    if frame is None:
        canvas.line([(8, 17), (11, 13)], BLUE[3])
        canvas.rect(12, 23, 2, 4, STONE[2])
    else:
        fire = flame(frame)
        canvas.paste(fire, 13 - fire.width // 2, 27 - fire.height)
    for x in (5, 20):
        canvas.rect(x, 11, 1, 16, brass[3 if x < 13 else 1])
    canvas.ball(13, 3, 2, 2, brass)
    bands = ((5, 3, 2), (7, 6, 2), (9, 10, 2), (27, 10, 2), (29, 6, 2), (31, 2, 5), (36, 5, 2))
    for y, half, height in bands:
        column(canvas, 13 - half, y, half * 2, height, brass)
    for y, half in ((38, 7), (41, 9)):
        column(canvas, 13 - half, y, half * 2, 3, STONE[2:])
    return grounded(canvas, 11)


def great_lamp() -> Image:
    """Draw the Great Lamp cold, and then burning."""
    return sheet([lamp_frame(frame) for frame in (None, *range(FRAMES))])
