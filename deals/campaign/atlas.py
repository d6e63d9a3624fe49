"""The campaign's ranges, and which stages belong to each."""

from dataclasses import dataclass

STAGES_PER_RANGE = 32


@dataclass(frozen=True)
class Range:
    number: int
    name: str
    blurb: str
    first: int
    last: int

    @property
    def stage_numbers(self) -> range:
        return range(self.first, self.last + 1)

    @property
    def slug(self) -> str:
        """Gives what its files are called, such as `2-glacier-ridge`."""
        return f"{self.number}-{self.name.lower().replace(' ', '-')}"


_BLURBS = {
    "Pine Valley Pass": "Low hills and tall pines, where every climber learns the ropes.",
    "Glacier Ridge": "Long ridges under old ice. Frozen cards take two matches.",
    "Eagle Crags": "Needles and spires, with few ways up each of them.",
    "Iron Gate Gorge": "Cliffs, arches and chained gates. Every lock has its key.",
    "Ember Caldera": "Craters and cinder cones, where ice and iron first meet.",
    "Aurora Plateau": "Wide, frozen tablelands under the northern lights.",
    "Storm Peak": "The wind has bent these mountains, and it forgives little.",
    "Mount Everest Summit": "The highest peaks of all. Very few routes reach the top.",
}
_RANGES = tuple(
    Range(number, name, blurb, (number - 1) * STAGES_PER_RANGE + 1, number * STAGES_PER_RANGE)
    for number, (name, blurb) in enumerate(_BLURBS.items(), start=1)
)
STAGE_COUNT = _RANGES[-1].last


def ranges() -> tuple[Range, ...]:
    return _RANGES


def range_of(stage_number: int) -> Range:
    if not 1 <= stage_number <= STAGE_COUNT:
        raise ValueError(f"there is no stage {stage_number}; stages run from 1 to {STAGE_COUNT}")
    return _RANGES[(stage_number - 1) // STAGES_PER_RANGE]
