"""The window frame and the application's icon."""

import math

from PIL.Image import Image, Resampling

from canvas import Canvas, dither, tone
from palette import BLUE, CLEAR, FIRE, GOLD, INK, NIGHT, PURPLE, STONE, faded
from world.paint import art, brick, flame


def skin() -> Image:
    """Draw a nine-slice frame with 8 px corners, whose edges and middle stretch cleanly."""
    canvas = Canvas(24, 24)
    rings = (INK, GOLD[2], GOLD[0], INK, BLUE[1], faded(BLUE[0], 244))
    for inset, color in enumerate(rings):
        canvas.rect(inset, inset, 24 - 2 * inset, 24 - 2 * inset, color)
    canvas.line([(1, 22), (1, 1), (22, 1)], GOLD[3])
    stud = art("kkkkkk keddck kdw3bk kd32bk kcbbak kkkkkk", BLUE[1:])
    for x in (0, 18):
        for y in (0, 18):
            canvas.paste(stud, x, y)
            canvas.put(x and 23, y and 23, CLEAR)
    return canvas.image


def app_icon() -> Image:
    """Draw a stone arch over stairs that lead down to a fire."""
    canvas = Canvas(32, 32)
    for x, y in canvas.points():
        radius = math.hypot(x - 15.5, min(0, y - 15.5))
        if not 0 < y < 31 or radius > 15:
            continue
        if radius > 9.6:
            angle = math.atan2(15.5 - y, x - 15.5) / math.pi * 7
            joint = angle % 1 < 0.17 if y < 16 else y % 5 == 1
            level = 2 if joint else 5 if radius > 13.8 else 3 if radius < 11 else 4
            canvas.put(x, y, STONE[level - (x > 20)])
        else:
            heat = 4.6 - math.hypot(x - 15.5, y - 19) * 0.36 + dither(x, y) * 0.5
            canvas.put(x, y, tone((NIGHT, *PURPLE[:2], *FIRE[1:3]), heat - (not brick(x, y))))
    canvas.paste(flame(0), 13, 14)
    for step, y in enumerate((22, 25, 28)):
        x = 10 - 2 * step
        canvas.rect(x, y, 32 - 2 * x, 3, GOLD[0] if step == 0 else STONE[1 + step])
        canvas.rect(x, y, 32 - 2 * x, 1, GOLD[3 - step])
    canvas.paste(art("eddddc dd43cb .d32b. .dccb. ..cb..", BLUE[1:]), 13, 1)
    return canvas.outlined().image.resize((64, 64), Resampling.NEAREST)
