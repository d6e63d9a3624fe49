"""The instruments. Each gives mono samples; a pitch is a MIDI note number."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
Samples: TypeAlias = NDArray[np.float64]

_HIGHEST_PARTIAL = 9_000
# The modes of a free tube, which are not harmonic: (frequency ratio, level, seconds to decay).
_TUBE = ((1.0, 1.0, 2.0), (2.756, 0.3, 0.7), (5.404, 0.08, 0.25))


def hertz(pitch: float) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def piano(pitch: int) -> Samples:
    """Returns a felted hammer on two slightly mistuned, stiff strings."""
    partials = []
    for n in range(1, 10):
        frequency = n * hertz(pitch) * (1 + 0.0002 * n * n) ** 0.5
        level = n**-1.1 / (1 + (frequency / 1_300) ** 2)
        decay = 2.6 * (260 / frequency) ** 0.45
        # One string dies quickly and the other sings on, beating against it.
        partials += [(frequency, level, decay / 4), (frequency * 1.0009, 0.7 * level, decay)]
    return _ring(partials, seconds=7, attack=0.012)


def pluck(pitch: int) -> Samples:
    """Returns a soft string, plucked a fifth of the way along."""
    partials = [
        (n * hertz(pitch), float(np.sin(n * np.pi * 0.21)) / n**1.6, 1.1 / n**0.9)
        for n in range(1, 14)
    ]
    return _ring(partials, seconds=4, attack=0.004)


def chime(pitch: int) -> Samples:
    partials = [
        (ratio * hertz(pitch) + beat, level * share, decay)
        for ratio, level, decay in _TUBE
        for beat, share in ((0, 0.7), (1.7, 0.3))
    ]
    return _ring(partials, seconds=7, attack=0.002)


def chirp(start: float, end: float, seconds: float, warble: float = 0) -> Samples:
    """Returns one syllable of birdsong, gliding between two frequencies."""
    time = _time(seconds)
    progress = time / seconds
    frequency = start + (end - start) * progress**0.6 + warble * np.sin(2 * np.pi * 38 * time)
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    return np.asarray((np.sin(phase) + 0.06 * np.sin(2 * phase)) * np.sin(np.pi * progress) ** 2)


def crunch(random: np.random.Generator) -> Samples:
    """Returns a boot pressing into snow: many tiny crystals breaking, over a soft thud."""
    time = _time(0.34)
    weight = np.sin(np.pi * (time / 0.34) ** 0.6) ** 2
    cracks = (random.random(len(time)) < 0.012 * weight) * random.exponential(size=len(time))
    grains = np.convolve(cracks, np.exp(-np.arange(96) / 24), "same")
    sound = grains * noise(random, len(time), 1_700, 0.9)
    sound += 0.25 * weight * noise(random, len(time), 220, 0.6)
    return np.asarray(sound / np.abs(sound).max())


def noise(random: np.random.Generator, length: int, centre: float, octaves: float) -> Samples:
    """Returns a band of noise of unit power.

    Made in the spectrum, so its end runs into its start.
    """
    frequency = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1)
    shape = np.exp(-0.5 * (np.log2(frequency / centre) / octaves) ** 2) / np.sqrt(frequency)
    band = np.fft.irfft(shape * np.exp(2j * np.pi * random.random(len(frequency))), length)
    return np.asarray(band / band.std())


def _ring(partials: Iterable[tuple[float, float, float]], seconds: float, attack: float) -> Samples:
    time = _time(seconds)
    tone = np.zeros_like(time)
    for frequency, level, decay in partials:
        if frequency < _HIGHEST_PARTIAL:
            tone += level * np.sin(2 * np.pi * frequency * time) * np.exp(-time / decay)
    onset = np.sin(np.pi / 2 * np.minimum(1, time / attack)) ** 2
    release = np.sin(np.pi / 2 * np.minimum(1, 3 * (1 - time / seconds))) ** 2
    return np.asarray(tone * onset * release / np.abs(tone).max())


def _time(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE
