"""Short sound effects."""

from collections.abc import Callable

from sound.sequencer import notes
from sound.synth import (
    Instrument,
    Wave,
    bass,
    bell,
    brass,
    flute,
    harp,
    hertz,
    hiss,
    mix,
    pulse,
    sweep,
)

_QUIET, _MEDIUM, _LOUD = 0.22, 0.45, 0.75


def _play(instrument: Instrument, step: float, text: str) -> Wave:
    return mix(
        *(
            (start * step, instrument(hertz(number), length * step))
            for start, length, number in notes(text)
            if number is not None
        )
    )


def _thud(pitch: float, seconds: float, crack: float) -> Wave:
    body = sweep(pitch, pitch / 4, seconds, 4 / seconds)
    return mix((0, body), (0, hiss(crack / 10, crack, seconds, 7 / seconds)))


def _clang(pitch: float, seconds: float) -> Wave:
    rings = (sweep(pitch * k, pitch * k, seconds, 5 / seconds) / k for k in (1, 1.51, 2.76, 4.07))
    return mix((0, hiss(1500, 8000, 0.04, 70)), *((0, ring * 0.6) for ring in rings))


def _creak(pitch: float, seconds: float) -> Wave:
    starts = (seconds * (step / 20) ** 0.75 for step in range(20))
    return mix(*((at, sweep(pitch * (1 + at), pitch, 0.03, 90) * 0.9) for at in starts))


def _fanfare(step: float, lead: Instrument, top: str, middle: str, low: str) -> Wave:
    voices = (
        _play(lead, step, top),
        _play(lead, step, middle) * 0.55,
        _play(bass, step, low) * 0.7,
    )
    dry = mix(*((0, voice) for voice in voices))
    return mix((0, dry), (0.13, dry * 0.2))


# Each effect is its peak level and its recipe.
EFFECTS: dict[str, tuple[float, Callable[[], Wave]]] = {
    "cursor": (_QUIET, lambda: _play(pulse, 0.05, "A5")),
    "confirm": (_QUIET, lambda: _play(pulse, 0.055, "E5 B5:2")),
    "cancel": (_QUIET, lambda: _play(pulse, 0.055, "E5 A4:2")),
    "chest": (
        _MEDIUM,
        lambda: mix((0, _creak(500, 0.2)), (0.2, _play(bell, 0.07, "G5 B5 D6 G6:2") * 0.6)),
    ),
    "coin": (_QUIET, lambda: _play(harp, 0.06, "D6 A6")),
    "portal": (
        _MEDIUM,
        lambda: mix(
            (0, hiss(300, 1800, 0.9, 4, 0.4)),
            *((n * 0.09, sweep(180 + 70 * n, 700 + 260 * n, 0.4, 5) * 0.3) for n in range(7)),
        ),
    ),
    "door": (
        _MEDIUM,
        lambda: mix((0, _clang(900, 0.07)), (0.08, _creak(330, 0.3)), (0.4, _thud(140, 0.2, 900))),
    ),
    "slash": (
        _MEDIUM,
        lambda: mix((0, hiss(2000, 8000, 0.22, 20, 0.06)), (0.05, _clang(2300, 0.16) * 0.15)),
    ),
    "hit": (_LOUD, lambda: _thud(320, 0.18, 4500)),
    "magic": (
        _MEDIUM,
        lambda: mix((0, _play(harp, 0.04, "D5 A5 F5 C6 A5 E6 C6 A6")), (0, sweep(250, 1400, 0.4))),
    ),
    "lightning": (
        _LOUD,
        lambda: mix(
            *((at, hiss(900, 9000, 0.14 + at, 22)) for at in (0, 0.06, 0.15)),
            (0, sweep(3000, 150, 0.16) * 0.3),
            (0.12, hiss(50, 450, 0.8, 4.5)),
        ),
    ),
    "heal": (_MEDIUM, lambda: _play(bell, 0.075, "F5 A5 C6 E6 G6 A6:2")),
    "flee": (
        _MEDIUM,
        lambda: mix(*((n * 0.08, _thud(520 - n % 2 * 130, 0.06, 2500) * 0.8**n) for n in range(7))),
    ),
    "level-up": (
        _MEDIUM,
        lambda: _fanfare(
            0.08, pulse, "C5 E5 G5 C6:2 A5 B5 C6:6", "G4 C5 E5 G5:2 F5 F5 E5:6", "C3:5 G2:2 C3:6"
        ),
    ),
    "victory": (
        _MEDIUM,
        lambda: _fanfare(
            0.11,
            brass,
            "A4 D5 F#5 A5:3 G5 A5 B5:2 C#6:2 D6:8",
            "F#4 A4 D5 F#5:3 E5 F#5 G5:2 E5:2 F#5:8",
            "D3:6 G2:4 A2:2 D3:8",
        ),
    ),
    "defeat": (
        _MEDIUM,
        lambda: _fanfare(
            0.2, flute, "A5:2 F5 D5 E5:2 C#5:2 D5:5", "F5:2 D5 A4 Bb4:2 G4:2 F4:5", "D3:4 A2:4 D2:5"
        ),
    ),
    "punch": (_LOUD, lambda: _thud(240, 0.13, 2600)),
    "kick": (
        _LOUD,
        lambda: mix((0, hiss(600, 3000, 0.05, 0, 0.04) * 0.4), (0.03, _thud(170, 0.22, 1900))),
    ),
    "block": (_MEDIUM, lambda: _clang(620, 0.16)),
    "jump": (
        _QUIET,
        lambda: mix((0, sweep(220, 640, 0.16, 6)), (0, sweep(660, 1920, 0.16, 9) / 3)),
    ),
    "knock-out": (
        _LOUD,
        lambda: mix(
            (0, _thud(260, 0.4, 4000)),
            (0.04, sweep(700, 90, 0.55, 2) * 0.4),
            (0.55, _thud(130, 0.35, 900)),
        ),
    ),
    "arrow": (
        _QUIET,
        lambda: mix((0, sweep(520, 260, 0.08, 30)), (0.01, hiss(2500, 7000, 0.15, 18, 0.02))),
    ),
    "cannon": (_MEDIUM, lambda: mix((0, _thud(130, 0.4, 2000)), (0, hiss(40, 350, 0.6, 6)))),
    "freeze": (
        _QUIET,
        lambda: mix((0, _play(harp, 0.03, "B6 F#6 A6 E6 G6")), (0, hiss(5000, 11000, 0.35, 9))),
    ),
    "build": (
        _MEDIUM,
        lambda: mix(
            (0, _thud(520, 0.08, 3000)), (0.12, _thud(600, 0.08, 3000)), (0.24, _clang(1050, 0.3))
        ),
    ),
    "leak": (_MEDIUM, lambda: _play(brass, 0.11, "Bb4 E4 Bb4 E4:2")),
}
