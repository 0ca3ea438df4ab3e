"""Oscillators, envelopes, instruments and drums."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 32000
Wave = NDArray[np.float64]
Instrument = Callable[[float, float], Wave]

_SQUARE = (1, 0, 1 / 3, 0, 1 / 5, 0, 1 / 7, 0, 1 / 9)
_SAW = tuple(1 / number for number in range(1, 11))


def midi(name: str) -> int:
    """Return the MIDI number of a note such as C4, F#5 or Bb3."""
    accidental = {"": 0, "#": 1, "b": -1}[name[1:-1]]
    return "C.D.EF.G.A.B".index(name[0]) + accidental + 12 * (int(name[-1]) + 1)


def hertz(number: int) -> float:
    """Return the frequency of a MIDI note."""
    return float(440 * 2 ** ((number - 69) / 12))


def clock(seconds: float) -> Wave:
    """Return the time of each sample."""
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def shaped(wave: Wave, attack: float = 0.002, decay: float = 0, release: float = 0.02) -> Wave:
    """Fade a wave in and out, and let it die away at the rate `decay` a second."""
    time = clock(len(wave) / RATE)
    result: Wave = wave * np.exp(-decay * time) * np.minimum(1, time / attack)
    result *= np.minimum(1, time[::-1] / release)
    return result


def partials(
    pitch: float, seconds: float, levels: Sequence[float], vibrato: float = 0, damping: float = 0
) -> Wave:
    """Add harmonics. Vibrato swells in, and `damping` makes the high ones die first."""
    time = clock(seconds)
    bend = 1 + vibrato * np.minimum(1, time / 0.35) * np.sin(2 * np.pi * 5.5 * time)
    phase = 2 * np.pi * pitch * np.cumsum(bend) / RATE
    wave = np.zeros(len(time))
    for index, level in enumerate(levels):
        if level and pitch * (index + 1) < RATE * 0.4:
            wave += level * np.sin((index + 1) * phase) * np.exp(-damping * index * time)
    return wave


def sweep(start: float, end: float, seconds: float, decay: float = 0) -> Wave:
    """Glide a sine from one frequency to another."""
    pitch = start * (end / start) ** (clock(seconds) / seconds)
    return shaped(np.sin(2 * np.pi * np.cumsum(pitch) / RATE), decay=decay)


def hiss(low: float, high: float, seconds: float, decay: float, attack: float = 0.001) -> Wave:
    """Return a burst of noise in a band."""
    count = round(seconds * RATE)
    pitch = np.fft.rfftfreq(count, 1 / RATE) + 1
    spectrum = np.fft.rfft(np.random.default_rng(count).uniform(-1, 1, count))
    wave = np.fft.irfft(spectrum / (1 + (low / pitch) ** 4) / (1 + (pitch / high) ** 4), count)
    return shaped(wave / np.abs(wave).max(), attack, decay)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Add waves, each starting at its own time."""
    result = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        first = round(start * RATE)
        result[first : first + len(wave)] += wave
    return result


def flute(pitch: float, seconds: float) -> Wave:
    """Play a soft, round lead."""
    return shaped(partials(pitch, seconds + 0.05, (1, 0.3, 0.16, 0.04), 0.005), 0.03, 0.3, 0.09)


def pulse(pitch: float, seconds: float) -> Wave:
    """Play a hollow chip lead."""
    return shaped(partials(pitch, seconds, _SQUARE, 0.006, 0.2), 0.004, 1, 0.03)


def brass(pitch: float, seconds: float) -> Wave:
    """Play a bright lead."""
    return shaped(partials(pitch, seconds, _SAW, 0.005, 0.35), 0.018, 0.5, 0.04)


def strings(pitch: float, seconds: float) -> Wave:
    """Play a slow pad of two detuned voices."""
    low, high = (partials(pitch * detune, seconds + 0.2, _SAW[:5]) for detune in (0.997, 1.003))
    return shaped((low + high) / 2, 0.15, 0, 0.3)


def harp(pitch: float, seconds: float) -> Wave:
    """Pluck a string that rings on after the note."""
    return shaped(partials(pitch, seconds + 0.35, _SAW[:6], damping=5), 0.003, 5, 0.1)


def bell(pitch: float, seconds: float) -> Wave:
    """Strike a small bell."""
    levels = (1, 0.15, 0, 0.35, 0, 0, 0.12)
    return shaped(partials(pitch, seconds + 0.5, levels, damping=1.5), 0.002, 2.8, 0.2)


def bass(pitch: float, seconds: float) -> Wave:
    """Pluck a bass with enough harmonics for small speakers."""
    levels = (1, 0.55, 0.35, 0.18, 0.1)
    return shaped(partials(pitch, seconds * 0.95, levels, damping=1.2), 0.005, 1.2)


def drum(letter: str) -> Wave:
    """Strike a drum: k kick, s snare, h hi-hat, t tom, c cymbal."""
    if letter == "k":
        return mix((0, sweep(120, 40, 0.2, 14)), (0, sweep(420, 120, 0.03) * 0.4))
    if letter == "s":
        return mix((0, hiss(900, 7000, 0.18, 20) * 0.9), (0, sweep(230, 160, 0.1, 24) * 0.45))
    if letter == "t":
        return mix((0, sweep(140, 85, 0.4, 9) * 0.8), (0, hiss(150, 900, 0.1, 30) * 0.3))
    return hiss(6000, 12000, 0.06, 55) * 0.3 if letter == "h" else hiss(3500, 11000, 1.2, 4) * 0.4
