"""Writes waves as files whose bytes are the same on every run."""

import io
import zlib

import soundfile

from sound.synth import RATE, Wave

_BLOCK = 4096
_REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def wav(wave: Wave) -> bytes:
    """Encode 16-bit mono PCM."""
    file = io.BytesIO()
    soundfile.write(file, wave, RATE, format="WAV", subtype="PCM_16")
    return file.getvalue()


def ogg(wave: Wave) -> bytes:
    """Encode mono Ogg Vorbis."""
    file = io.BytesIO()
    with soundfile.SoundFile(file, "w", RATE, 1, format="OGG", compression_level=0.75) as stream:
        # libsndfile overflows its stack on one long write.
        for start in range(0, len(wave), _BLOCK):
            stream.write(wave[start : start + _BLOCK])
    return _with_fixed_serial(file.getvalue())


def _checksum(page: bytes) -> int:
    """Return Ogg's CRC, which is zlib's with the bits reversed and without its inversions."""
    reflected = zlib.crc32(page.translate(_REVERSED_BITS), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int(f"{reflected:032b}"[::-1], 2)


def _with_fixed_serial(data: bytes) -> bytes:
    """Replace the random serial number that the encoder puts on every page."""
    result = bytearray()
    while data:
        header = 27 + data[26]
        size = header + sum(data[27:header])
        page, data = bytearray(data[:size]), data[size:]
        page[14:18] = (1).to_bytes(4, "little")
        page[22:26] = bytes(4)
        page[22:26] = _checksum(bytes(page)).to_bytes(4, "little")
        result += page
    return bytes(result)
