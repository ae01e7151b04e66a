"""The synthesiser: oscillators and noise through envelopes and filters, and a little room."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.float32]

_RELEASE = 0.03  # Seconds. Every voice ends on a ramp, or it would click.
_ECHOES = ((0.023, 0.42), (0.041, -0.33), (0.067, 0.27), (0.097, -0.2), (0.139, 0.14), (0.191, -0.08))


class Voice(Struct, frozen=True, forbid_unknown_fields=True):
    """One oscillator. Times are in seconds."""

    wave: Literal["sine", "triangle", "square", "saw", "noise"] = "sine"
    pitch: float = 1.0
    """The pitch: in hertz in a cue, and as a multiple of the note in an instrument."""
    slide: float = 1.0
    """The multiple of its pitch that the voice glides to."""
    glide: float = 0.1
    vibrato: float = 0.0
    """How far the pitch wavers, as a share of itself."""
    at: float = 0.0
    attack: float = 0.003
    decay: float = 0.0
    """How long the voice takes to fall to a third; 0 to hold for as long as the note."""
    length: float = 0.0
    """How long the voice lasts; 0 for as long as it takes to die away, or the note is held."""
    below: float = 0.0
    """A low-pass filter's corner, in hertz."""
    above: float = 0.0
    """A high-pass filter's corner, in hertz."""
    gain: float = 1.0


def render(voices: Sequence[Voice], pitch: float = 1.0, held: float = 0.0, seed: int = 0) -> Samples:
    """All of `voices` together, at `pitch` times their own."""
    rng = np.random.default_rng(seed)
    parts = [(round(voice.at * RATE), _voice(voice, pitch, held, rng)) for voice in voices]
    mixed = np.zeros(max(start + len(part) for start, part in parts), np.float32)
    for start, part in parts:
        mixed[start : start + len(part)] += part
    return mixed


def _voice(voice: Voice, pitch: float, held: float, rng: np.random.Generator) -> Samples:
    seconds = voice.length or (voice.attack + 5 * voice.decay if voice.decay else held + _RELEASE)
    time = np.arange(round(seconds * RATE), dtype=np.float32) / np.float32(RATE)
    wave = (
        rng.uniform(-1, 1, len(time)).astype(np.float32)
        if voice.wave == "noise"
        else _tone(voice, pitch, time)
    )
    if voice.below or voice.above:
        wave = _filtered(wave, voice.below, voice.above)
    envelope = np.minimum(time / voice.attack, 1) * np.minimum(
        (time[-1] - time) / min(_RELEASE, seconds / 2), 1
    )
    if voice.decay:
        envelope *= np.exp(-np.maximum(time - voice.attack, 0) / voice.decay)
    return np.asarray(wave * envelope * voice.gain, np.float32)


def _tone(voice: Voice, pitch: float, time: Samples) -> Samples:
    hertz = voice.pitch * pitch * voice.slide ** (1 - np.exp(-time / voice.glide))
    if voice.vibrato:
        hertz *= 1 + voice.vibrato * np.sin(2 * np.pi * 5.5 * time) * np.minimum(time / 0.25, 1)
    step = hertz / RATE
    phase = (np.cumsum(step, dtype=np.float64) % 1).astype(np.float32)
    match voice.wave:
        case "triangle":
            wave = 4 * np.abs((phase + 0.75) % 1 - 0.5) - 1
        case "saw":
            wave = _saw(phase, step)
        case "square":
            wave = _saw(phase, step) - _saw((phase + 0.5) % 1, step)
        case _:
            wave = np.sin(2 * np.pi * phase)
    return np.asarray(wave, np.float32)


def _saw(phase: Samples, step: NDArray[np.floating]) -> NDArray[np.floating]:
    """A sawtooth with its jump rounded over a sample each side, which keeps high notes from aliasing."""
    after = np.maximum(1 - phase / step, 0)
    before = np.maximum(1 - (1 - phase) / step, 0)
    return np.asarray(2 * phase - 1 + after**2 - before**2)


def _filtered(wave: Samples, below: float, above: float) -> Samples:
    """Second-order low and high passes, applied to the spectrum."""
    size = 1 << (len(wave) - 1).bit_length()
    spectrum = np.fft.rfft(wave, size)
    hertz = np.fft.rfftfreq(size, 1 / RATE) + 1e-3
    if below:
        spectrum /= np.sqrt(1 + (hertz / below) ** 4)
    if above:
        spectrum /= np.sqrt(1 + (above / hertz) ** 4)
    return np.fft.irfft(spectrum, size)[: len(wave)].astype(np.float32)


def in_room(dry: Samples, wetness: float) -> Samples:
    """A sound with the first few echoes of a small room, and longer by the last of them."""
    wet = np.zeros(len(dry) + round(_ECHOES[-1][0] * RATE), np.float32)
    wet[: len(dry)] = dry
    for seconds, gain in _ECHOES:
        start = round(seconds * RATE)
        wet[start : start + len(dry)] += dry * (gain * wetness)
    return wet


def loudness(samples: Samples) -> float:
    """The root mean square of the loudest twentieth of a second."""
    window = RATE // 20
    energy = np.cumsum(np.square(np.pad(samples, (window, 0)), dtype=np.float64))
    return float(np.sqrt((energy[window:] - energy[:-window]).max() / window))


def limited(samples: Samples) -> Samples:
    """Rounds peaks off short of full scale."""
    return np.asarray(np.tanh(samples / 0.95) * 0.95, np.float32)
