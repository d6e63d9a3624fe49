"""Sets the tune among wind, chimes, birds and footsteps in snow, and encodes it.

Time is a circle here: whatever rings past the end is heard at the start, so the loop has no seam.
"""

import io
from collections.abc import Callable
from functools import cache

import av
import numpy as np

from bot.art.studio.sound import music
from bot.art.studio.sound.voices import RATE, Samples, chime, chirp, crunch, noise

SEED = 3
LENGTH = round(music.SECONDS * RATE)
BIT_RATE = 80_000
POWER_DB = -24  # Quiet, but not lost on a phone's speaker.

_CHIMES = [music.pitch_of(name) for name in ("A5", "B5", "D6", "E6", "F#6", "A6")]
# Each song is syllables of (seconds since the last began, from Hz, to Hz, seconds, warble).
_SONGS = (
    ((0, 3900, 3750, 0.26, 0), (0.36, 3250, 3200, 0.34, 0)),
    (*((0.11, 4700 - 90 * n, 3500 - 60 * n, 0.07, 0) for n in range(8)),),
    ((0, 2500, 3300, 0.16, 0), (0.24, 3400, 2700, 0.2, 130), (0.3, 3000, 4300, 0.12, 0)),
    (*((0.2, 3100, 4500, 0.09, 0),) * 3, (0.24, 4200, 3600, 0.36, 220)),
)


def render() -> Samples:
    """Returns the loop, as a left and a right row of samples."""
    random = np.random.default_rng(SEED)
    gusts = _gusts(random)
    near = _tune(random) + 0.17 * _chimes(random, gusts) + 0.1 * _birds(random)
    sound = near + 0.55 * _echo(random, near) + 0.045 * _wind(random, gusts)
    sound += 0.11 * _footsteps(random)
    return np.asarray(sound * 10 ** (POWER_DB / 20) / sound.std(axis=1, keepdims=True))


def encode(sound: Samples) -> bytes:
    file = io.BytesIO()
    with av.open(file, "w", format="mp3") as container:
        container.metadata.update(title="Zen Expedition", artist="Three Peaks")
        stream = container.add_stream("libmp3lame", rate=RATE, layout="stereo")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = BIT_RATE
        frame = av.AudioFrame.from_ndarray(sound.astype(np.float32), format="fltp", layout="stereo")
        frame.sample_rate, frame.pts = RATE, 0
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


def _tune(random: np.random.Generator) -> Samples:
    @cache
    def sound_of(voice: Callable[[int], Samples], pitch: int) -> Samples:
        return voice(pitch)

    track = np.zeros((2, LENGTH))
    for note in music.notes(random):
        _place(track, note.level * sound_of(note.voice, note.pitch), note.at, note.pan)
    return track


def _gusts(random: np.random.Generator) -> Samples:
    """Returns the wind's strength, from 0 to 1: slow waves that each fit the loop exactly."""
    turn = np.linspace(0, 2 * np.pi, LENGTH, endpoint=False)
    swell = np.zeros(LENGTH)
    for waves in (5, 8, 13, 21, 34):
        swell += np.sin(waves * turn + random.uniform(0, 2 * np.pi)) / waves**0.6
    return np.asarray((swell - swell.min()) / np.ptp(swell))


def _wind(random: np.random.Generator, gusts: Samples) -> Samples:
    """A stronger gust is also a brighter one, and reaches the right ear later."""
    return np.stack(
        [
            (0.45 + 0.5 * gust) * noise(random, LENGTH, 300, 0.8)
            + 0.8 * gust**2 * noise(random, LENGTH, 750, 0.45)
            + 0.3 * gust**3 * noise(random, LENGTH, 2_400, 0.8)
            for gust in (gusts, np.roll(gusts, RATE))
        ]
    )


def _chimes(random: np.random.Generator, gusts: Samples) -> Samples:
    """The harder it blows, the more often a tube is struck."""
    track = np.zeros((2, LENGTH))
    tubes = [chime(pitch) for pitch in _CHIMES]
    for at in np.arange(2, music.SECONDS - 4, 0.2):
        if random.random() < 1.1 * (gusts[round(at * RATE)] - 0.62):
            tube = int(random.integers(len(tubes)))
            strike = random.uniform(0.4, 1) * tubes[tube]
            _place(track, strike, float(at) + random.uniform(0, 0.15), 0.1 * tube - 0.8)
    return track


def _birds(random: np.random.Generator) -> Samples:
    track = np.zeros((2, LENGTH))
    at = 1.5
    while at < music.SECONDS - 7:
        song = _SONGS[random.integers(len(_SONGS))]
        pan, level, key = random.uniform((-0.9, 0.4, 0.93), (0.9, 1, 1.07))
        for _ in range(random.integers(1, 3)):
            for wait, start, end, seconds, warble in song:
                at += wait
                _place(track, level * chirp(key * start, key * end, seconds, warble), at, pan)
            at += random.uniform(1.2, 2)
        at += random.uniform(4, 11)
    return track


def _footsteps(random: np.random.Generator) -> Samples:
    """Someone walks past through the snow now and then, from one side to the other."""
    track = np.zeros((2, LENGTH))
    for start in np.arange(9, music.SECONDS - 15, 34):
        steps, side = int(random.integers(9, 14)), random.choice((-1, 1))
        for step in range(steps):
            along = (step + 0.5) / steps
            at = float(start) + 0.78 * step + random.uniform(0, 0.06)
            _place(track, np.sin(np.pi * along) * crunch(random), at, side * (along - 0.5))
    return track


def _echo(random: np.random.Generator, track: Samples) -> Samples:
    """Returns a valley's reverberation: the track convolved with dying noise, its treble dying
    first.
    """
    time = np.arange(5 * RATE) / RATE
    ears = []
    for ear in track:
        response = np.minimum(1, time / 0.05) * (
            noise(random, len(time), 600, 1.5) * np.exp(-time / 0.6)
            + noise(random, len(time), 3_500, 1) * np.exp(-time / 0.3)
        )
        # Scaled so that the middle of the piano comes back as loud as it went.
        spectrum = np.fft.rfft(response, LENGTH)
        middle = spectrum[round(200 * music.SECONDS) : round(800 * music.SECONDS)]
        ears.append(np.fft.irfft(np.fft.rfft(ear) * spectrum / middle.std(), LENGTH))
    return np.stack(ears)


def _place(track: Samples, sound: Samples, at: float, pan: float) -> None:
    angle = (pan + 1) * np.pi / 4
    span = (round(at * RATE) + np.arange(len(sound))) % LENGTH
    track[:, span] += np.outer((np.cos(angle), np.sin(angle)), sound)
