"""Skies, hills and light for the illustrations."""

import math

from canvas import Canvas, dither, noise, tone
from palette import BLUE, GOLD, INK, NIGHT, PINK, PURPLE, RED, STONE, WHITE, Color, Ramp
from world.paint import art, painted

DUSK = (NIGHT, BLUE[0], PURPLE[0], PURPLE[1], PINK[0], PINK[1], RED[4], GOLD[2], GOLD[3])
MOONLIT = (INK, NIGHT, BLUE[0], STONE[1], BLUE[1], STONE[3], STONE[4])


def banded(ramp: Ramp, level: float, x: int, y: int) -> Color:
    """Pick from a ramp, dithering only where two bands meet."""
    return tone(ramp, level + (dither(x, y) - 0.5) * 0.55)


def swell(x: float, seed: int) -> float:
    """Return jagged one-dimensional noise, from 0 to 1."""
    total = 0.0
    for octave in range(4):
        cell, part = divmod(x * 2**octave, 1)
        left, right = (noise(int(cell) + side, octave, seed) for side in (0, 1))
        total += (left + (right - left) * part) / 2 ** (octave + 1)
    return total


def sky(width: int, height: int, horizon: int, ramp: Ramp) -> Canvas:
    """Draw a sky that brightens towards the horizon, with stars overhead."""
    top = len(ramp) - 0.5
    canvas = painted(width, height, lambda x, y: banded(ramp, 0.5 + (y / horizon) ** 2 * top, x, y))
    for star in range(width // 4):
        x, y = int(noise(star, 1) * width), int(noise(star, 2) ** 1.4 * horizon * 0.6)
        if abs(x - width / 2) < width / 5 and star % 4:
            continue
        if star % 13 == 1:
            canvas.paste(art(".3. 3w3 .3."), x, y)
        else:
            canvas.put(x, y, STONE[2 + star % 4])
    return canvas


def moon(canvas: Canvas, cx: int, cy: int, radius: int) -> None:
    """Draw a full moon."""
    canvas.ellipse(cx, cy, radius + 3, radius + 3, BLUE[1])
    canvas.ellipse(cx, cy, radius, radius, STONE[5])
    canvas.ellipse(cx - 1, cy - 1, radius - 1.5, radius - 1.5, WHITE)
    for u, v, size in ((-0.3, -0.3, 0.22), (0.3, 0.15, 0.28), (-0.25, 0.45, 0.14)):
        canvas.ellipse(cx + u * radius, cy + v * radius, size * radius, size * radius, STONE[6])


def cloud(canvas: Canvas, x: int, y: int, length: int, body: Color, rim: Color) -> None:
    """Draw a long cloud lit from below."""
    for color, drop in ((rim, 1), (body, 0)):
        for step in range(0, length, 7):
            tall = 1.2 + math.sin(step / length * math.pi) * (1 + 4 * noise(step, y))
            canvas.ellipse(x + step, y + drop - tall + noise(step // 21, y) * 3, 11, tall, color)


def ridge(canvas: Canvas, base: int, height: int, span: int, seed: int, ramp: Ramp) -> None:
    """Fill a mountain range down to the bottom edge, from its shade and its light."""
    for x in range(canvas.width):
        top = int(base - swell(x / span, seed) * height)
        canvas.rect(x, top, 1, canvas.height, ramp[0])
        for y in range(top, base):
            drift = x + (y - top) * 0.7 * (1 if x < canvas.width / 2 else -1)
            slope = swell((drift + 3) / span, seed) - swell((drift - 3) / span, seed)
            if slope * (x - canvas.width / 2) > 0 and (y - top) / height * 2.5 < dither(x, y) + 0.2:
                canvas.put(x, y, ramp[1])


def fir(canvas: Canvas, x: int, foot: int, height: int, color: Color) -> None:
    """Draw a fir in silhouette."""
    tier = max(3, height // 9)
    for y in range(height):
        half = int(y * 0.17 + y % tier * (0.3 + 0.6 * y / height) * noise(y // 2, x) ** 0.3)
        canvas.rect(x - half, foot - height + y, half * 2 + 1, 1, color)


def dimmed(picture: Canvas, ramp: Ramp) -> Canvas:
    """Repaint a picture in one ramp by brightness, leaving flames and lit windows alone."""
    colors = {picture.get(x, y) for x, y in picture.points()}
    solid = (c for c in colors if c[3] == 255 and c not in (*GOLD[2:], *PURPLE[1:]))
    return picture.recolored({c: tone(ramp, sum(c[:3]) / 700 * len(ramp)) for c in solid})


def fire(canvas: Canvas, cx: int, foot: int, size: int, ramp: Ramp) -> None:
    """Draw a large flame with sparks."""
    for layer, color in enumerate(ramp):
        share = 1 - layer / (len(ramp) + 0.5)
        for x in range(-size, size + 1):
            across = abs(x) / (size * share)
            if across < 1:
                tall = int((1 - across**1.5) * size * share * (1.2 + 2.2 * swell(x / 4 + 9, cx)))
                canvas.rect(cx + x, foot - tall, 1, tall, color)
    for spark in range(7):
        drift, rise = (noise(spark, cx) - 0.5) * 2.5, 2 + noise(cx, spark) * 3
        canvas.put(cx + drift * size, foot - rise * size, ramp[-2])
