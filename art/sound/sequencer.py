"""Turns a written song into a wave that loops without a seam."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from sound.synth import RATE, Instrument, Wave, bass, drum, harp, hertz, midi, strings

_LOUDNESS = 0.13
_ECHOES = ((0.043, 0.16), (0.071, 0.13), (0.113, 0.1), (0.167, 0.08))


@dataclass(frozen=True)
class Song:
    """A tune in two halves. Time is counted in eighth notes.

    `melody` is bars between `|`, of notes such as `D5:2` (the length is 1 unless given) and `-`
    for a rest. `chords` has a chord a bar. `bass` and `arpeggio` divide each bar evenly: a digit
    counts up through the chord's notes, `.` holds and `-` rests. `drums` has a bar of letters
    for each half and one for the fill that ends a half.
    """

    tempo: int
    eighths: int
    leads: tuple[Instrument, Instrument]
    chords: str
    melody: str
    bass: str
    arpeggio: str
    drums: tuple[str, str, str]
    drum_level: float


def notes(text: str) -> Iterator[tuple[float, float, int | None]]:
    """Read notes as their start, length and MIDI number, which a rest lacks."""
    start = 0.0
    for token in text.split():
        name, _, written = token.partition(":")
        length = float(written or 1)
        yield start, length, None if name == "-" else midi(name)
        start += length


def _chord(name: str) -> list[int]:
    """Return three octaves of a major or minor triad, upwards from the bass register."""
    root = 36 + midi(name.removesuffix("m") + "2") % 12
    third = 3 if name.endswith("m") else 4
    return [root + 12 * octave + step for octave in range(3) for step in (0, third, 7)]


def _figure(pattern: str, eighths: int) -> Iterator[tuple[float, float, int]]:
    step = eighths / len(pattern)
    for index, letter in enumerate(pattern):
        if letter.isdigit():
            rest = pattern[index + 1 :]
            yield index * step, (1 + len(rest) - len(rest.lstrip("."))) * step, int(letter)


def _harmony(number: int, chord: list[int]) -> int:
    """Return the nearest note of the chord that is at least a minor third below."""
    classes = {note % 12 for note in chord}
    return next(below for below in range(number - 3, 0, -1) if below % 12 in classes)


def render(song: Song) -> Wave:
    """Play a song once. Whatever rings past its end is added to its start."""
    bars = list(zip(song.chords.split(), song.melody.split("|"), strict=True))
    eighth = 30 / song.tempo
    count = round(len(bars) * song.eighths * eighth * RATE)
    dry, wet = np.zeros(count), np.zeros(count)
    strike = cache(drum)

    @cache
    def voice(instrument: Instrument, number: int, length: float) -> Wave:
        return instrument(hertz(number), length * eighth)

    def add(track: Wave, start: float, wave: Wave) -> None:
        track[(round(start * eighth * RATE) + np.arange(len(wave))) % count] += wave

    for index, (name, melody) in enumerate(bars):
        at, chord, tune = index * song.eighths, _chord(name), list(notes(melody))
        half, place = divmod(index, len(bars) // 2)
        if sum(length for _, length, _ in tune) != song.eighths:
            raise ValueError(f"bar {index + 1} has the wrong length: {melody.strip()}")
        for start, length, number in tune:
            if number is not None:
                add(wet, at + start, voice(song.leads[half], number, length) * 0.5)
                if half and length >= 2:
                    second = voice(song.leads[0], _harmony(number, chord), length)
                    add(wet, at + start, second * 0.2)
        for start, length, degree in _figure(song.bass, song.eighths):
            add(dry, at + start, voice(bass, chord[degree], length) * 0.4)
        for start, length, degree in _figure(song.arpeggio, song.eighths):
            add(wet, at + start, voice(harp, chord[degree] + 12, length) * 0.17)
        for number in chord[:3]:
            add(wet, at, voice(strings, 55 + (number - 55) % 12, song.eighths) * 0.075)
        beat = song.drums[2 if place == len(bars) // 2 - 1 else half]
        for step, letter in enumerate(beat):
            if letter != ".":
                add(dry, at + step * song.eighths / len(beat), strike(letter) * song.drum_level)
        if place == 0:
            add(wet, at, strike("c") * song.drum_level)
    echoes = (*_ECHOES, (eighth * 1.5, 0.2), (eighth * 3, 0.08))
    wave = dry + wet + sum(np.roll(wet, round(delay * RATE)) * level for delay, level in echoes)
    return np.asarray(np.tanh(wave * _LOUDNESS / wave.std()), dtype=np.float64)
