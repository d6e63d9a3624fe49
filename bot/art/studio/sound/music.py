"""The tune: a slow piece in D major that rises out of the wind and sinks back into it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from bot.art.studio.sound.voices import Samples, piano, pluck

BEAT = 60 / 64
BAR = 4 * BEAT
BARS = 48
SECONDS = BARS * BAR

_LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_CHORDS = {
    "D": "D3 A3 E4 F#4 A4",
    "D/F#": "F#3 A3 D4 E4 A4",
    "Em": "E3 B3 D4 F#4 G4",
    "F#m": "F#3 A3 C#4 E4 A4",
    "G": "G2 G3 B3 D4 F#4",
    "A": "A2 A3 B3 E4 A4",
    "Bm": "B2 F#3 A3 D4 F#4",
}
# A chord to a bar, and the melody in beats: "-" holds the note before, or rests.
_VERSE = "D D/F# G G Bm F#m G A"
_BRIDGE = "Em G D A Bm G Em A"
_THEME = "F#5 - E5 D5|A5 - - -|B5 - A5 F#5|D5 - - -|F#5 - E5 D5|C#5 - E5 -|D5 - B4 D5|E5"
_ANSWER = "G5 - F#5 E5|B5 - - A5|F#5 - A5 -|E5 - - -|D5 E5 F#5 A5|B5 - D6 -|B5 - G5 F#5|E5"
# A broken chord in half beats: which of its five notes sounds, if any.
_SPARSE = (None, None, 2, None, 3, None, 4, None)
_FLOWING = (None, 1, 2, 3, 4, None, 3, 2)


class Note(NamedTuple):
    voice: Callable[[int], Samples]
    pitch: int
    at: float  # Seconds.
    level: float
    pan: float  # -1 is left, 1 is right.


class _Section(NamedTuple):
    chords: str
    level: float
    pattern: tuple[int | None, ...] = ()
    melody: str = ""
    singer: Callable[[int], Samples] = piano


# Three bars short of the loop, which leaves the join to the wind alone.
_SECTIONS = (
    _Section(_VERSE, 0.75, _SPARSE),
    _Section(_VERSE, 0.9, _SPARSE, _THEME),
    _Section(_BRIDGE, 1.0, _FLOWING, _ANSWER),
    _Section(_BRIDGE, 0.75, melody=_ANSWER, singer=pluck),
    _Section(_VERSE, 0.95, _FLOWING, _THEME),
    _Section("Bm G Em A", 0.75, _SPARSE),
    _Section("D", 0.7, melody="D5"),
)
_FIRST_BAR = 1


def pitch_of(name: str) -> int:
    return 12 * (int(name[-1]) + 1) + _LETTERS[name[0]] + name.count("#")


def notes(random: np.random.Generator) -> Iterator[Note]:
    """Yields the whole piece, with the small slips of time and touch that a player would make."""
    start = _FIRST_BAR * BAR
    for section in _SECTIONS:
        for note in _play(section):
            yield note._replace(
                at=start + note.at + random.normal(0, 0.012),
                level=section.level * note.level * random.uniform(0.85, 1.1),
            )
        start += len(section.chords.split()) * BAR


def _play(section: _Section) -> Iterator[Note]:
    for bar, name in enumerate(section.chords.split()):
        chord = [pitch_of(note) for note in _CHORDS[name].split()]
        for finger, pitch in enumerate(chord[:4]):
            yield Note(piano, pitch, bar * BAR + 0.055 * finger, 0.42, 0.15 * finger - 0.3)
        for half, voiced in enumerate(section.pattern):
            if voiced is not None:
                yield Note(pluck, chord[voiced], bar * BAR + half * BEAT / 2, 0.4, 0.45)
    for beat, name in enumerate(section.melody.replace("|", " ").split()):
        if name != "-":
            yield Note(section.singer, pitch_of(name), beat * BEAT + 0.1, 0.62, -0.15)
