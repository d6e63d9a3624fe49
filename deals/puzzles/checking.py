"""Proves puzzles again by plain search over the engine, with no help from the solver."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from deals.puzzles import lines
from deals.puzzles.ideas import Theme, idea_of
from deals.puzzles.lists import Puzzle
from deals.puzzles.search import PlainSearch


@dataclass
class Findings:
    themes: Counter[Theme] = field(default_factory=Counter)
    choices: Counter[int] = field(default_factory=Counter)
    ratings: list[int] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def check_puzzles(puzzles: Iterable[Puzzle]) -> Findings:
    """Checks that one move wins at each choice, that the theme is true, and that none repeats."""
    findings, numbers = Findings(), dict[tuple[int, ...], int]()
    for number, (rating, theme, start) in enumerate(puzzles, 1):
        turns = lines.solve(start, PlainSearch().winning_moves)
        twin = numbers.setdefault(lines.ranks_of(start), number)
        if twin != number:
            findings.faults.append(f"puzzle {number} repeats puzzle {twin}")
        elif turns is None:
            findings.faults.append(f"puzzle {number} has no one way to win in up to four choices")
        elif (idea := idea_of(turns)) is None or idea.theme is not theme:
            findings.faults.append(f"puzzle {number} is not of the theme {theme}")
        else:
            findings.themes[theme] += 1
            findings.choices[len(turns)] += 1
            findings.ratings.append(rating)
    return findings
