"""Music and sound effects."""

from functools import partial

from canvas import Asset
from sound import encode
from sound.effects import EFFECTS
from sound.sequencer import render
from sound.songs import SONGS


def _music(name: str) -> bytes:
    return encode.ogg(render(SONGS[name]))


def _effect(name: str) -> bytes:
    peak, recipe = EFFECTS[name]
    wave = recipe()
    return encode.wav(wave * peak / abs(wave).max())


ASSETS: dict[str, Asset] = {
    **{f"music-{name}.ogg": partial(_music, name) for name in SONGS},
    **{f"{name}.wav": partial(_effect, name) for name in EFFECTS},
}
