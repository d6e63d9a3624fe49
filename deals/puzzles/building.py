"""Makes the list of puzzles, the same every time, by playing games and keeping their endings."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from deals.puzzles import difficulty, lines
from deals.puzzles.ideas import Theme, idea_of
from deals.puzzles.lists import FILE_NAME, Puzzle
from deals.shuffling import shuffled_deals
from engine import Deal, Position
from solver.wins import winning_moves

PUZZLES = 20_000  # Raising it by itself adds puzzles after the last, and changes no number.

_MOST_OF_A_THEME = 6000
_LESSON, _MOST_LESSONS = "lesson", 1000  # Such a puzzle is won by playing the only card that fits.
_PLANNED_FROM = 12  # With more in the deck, the first card that fits is played, for speed.
# These are not the numbered deals, so that no puzzle shows a deck that a challenge could rank.
_SEED = b"Three Peaks puzzles"


def choose_puzzles(count: int) -> Iterator[Puzzle]:
    """A deal gives at most one, its hardest, so that no puzzle is the end of another."""
    room = Counter({_LESSON: _MOST_LESSONS} | dict.fromkeys(Theme, _MOST_OF_A_THEME))
    seen = set[object]()
    deals = shuffled_deals(_SEED)
    while len(seen) < count:
        wanted = [(puzzle, kind) for puzzle, kind in _puzzles_in(next(deals)) if room[kind]]
        puzzle, kind = max(wanted, key=lambda each: each[0].rating, default=(None, ""))
        if puzzle and lines.ranks_of(puzzle.start) not in seen:
            room[kind] -= 1
            seen.add(lines.ranks_of(puzzle.start))
            yield puzzle


def write_list(chosen: Iterable[Puzzle], folder: Path) -> None:
    """If interrupted, it leaves no list half written."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"{FILE_NAME}.part"
    draft.write_bytes(b"".join(puzzle.record() for puzzle in chosen))
    draft.replace(folder / FILE_NAME)


def _puzzles_in(deal: Deal) -> Iterator[tuple[Puzzle, str]]:
    """Yields each with the kind that it is counted under."""
    for position in _ending(deal):
        start = position._replace(chain=0)
        turns = lines.solve(start, winning_moves)
        if turns and (idea := idea_of(turns)):
            plain = all(turn.before.fitting_places() == [turn.move] for turn in turns)
            puzzle = Puzzle(difficulty.estimate(turns), idea.theme, start)
            yield puzzle, _LESSON if plain else idea.theme


def _ending(deal: Deal) -> Iterator[Position]:
    """Plays a whole game, and yields the small positions in which one move wins."""
    position = deal.start()
    while len(position.deck) > _PLANNED_FROM and not position.won:
        position = position.after(position.legal_moves()[0])
    while winning := winning_moves(position):
        if lines.is_small(position):
            if len(winning) == 1:
                yield position
            position = position.after(winning[0])
        else:  # Needless draws are among these, and leave a fuller table for the end.
            position = position.after(winning[(position.drawn + position.table) % len(winning)])
