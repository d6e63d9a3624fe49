"""All that a player is shown of a puzzle. Its deck is face up, so that is in it too."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from bot.model.players import Player
from bot.model.puzzles import Phase
from bot.play.context import Caller, Services
from bot.play.refusals import RefusedError
from bot.play.shared.players import look_up
from bot.store import puzzles
from bot.store.puzzles import PuzzleRow
from deals.puzzles import lines, packing
from deals.puzzles.difficulty import hardest
from deals.puzzles.ideas import Idea, Theme, idea_at, idea_of
from deals.puzzles.lines import Turn
from deals.puzzles.search import PlainSearch
from engine import Move, Position
from solver.wins import winning_moves


class Line(NamedTuple):
    start: Position
    moves: tuple[Move, ...] = ()

    @property
    def positions(self) -> list[Position]:
        """Gives the position before each move, and after the last."""
        return list(accumulate(self.moves, Position.after, initial=self.start))


class Answer(NamedTuple):
    turns: tuple[Turn, ...]
    key_turn: Turn  # The idea explains this one: the choice that was missed, or else the hardest.
    idea: Idea | None

    @property
    def from_key_turn(self) -> Line:
        return _line_of(self.turns[self.turns.index(self.key_turn) :])


class PuzzleView(NamedTuple):
    id: int
    revision: int
    number: int | None  # There is none for a puzzle from the player's own game.
    player: Player
    phase: Phase
    line: Line  # These moves led here: the last right one, the wrong one, or the whole solution.
    position: Position  # This is the one to look at once they have been played.
    outline: Move | None  # The solution starts with this move.
    played: Move | None  # The player found this one, at the hardest choice.
    answer: Answer | None  # It is withheld while the player is choosing.
    practising: Theme | None  # This theme was asked for.
    rated: bool
    again: bool  # The first try, which alone counts, came before this one.
    rating: int  # It is the one that the first try led to, and otherwise today's.
    gain: int | None
    shareable: bool


class PuzzleReply(NamedTuple):
    view: PuzzleView
    refusal: RefusedError | None = None


async def answer_of(services: Services, row: PuzzleRow) -> Answer:
    return await services.workers.solving.run(_answer, row.start)


async def view_of(
    services: Services, caller: Caller, row: PuzzleRow, answer: Answer | None = None
) -> PuzzleView:
    answer = answer or await answer_of(services, row)
    turns, outline, played = answer.turns, None, None
    line = _line_of([turns[row.choices - 1]]) if row.choices else Line(turns[0].before)
    match row.phase:
        case Phase.CHOOSING:
            position = turns[row.choices].before
        case Phase.SOLVED:  # The table is empty, so it goes back to where the idea can be seen.
            position, played, _ = answer.key_turn
        case Phase.FAILED:
            assert row.wrong is not None
            solving = services.workers.solving
            line = await solving.run(_best_try, turns[row.choices].before, row.wrong)
            position = line.positions[-1]
            answer = Answer(turns, turns[row.choices], idea_at(turns, row.choices))
        case Phase.SOLUTION:
            position, outline, _ = turns[0]
            line = _line_of(turns)
    rating = row.rating
    if rating is None or row.again:
        rating = round((await puzzles.player_rating(services.database.reader, row.player)).value)
    return PuzzleView(
        id=row.id,
        revision=row.revision,
        number=row.puzzle,
        player=await look_up(services, row.player),
        phase=row.phase,
        line=line,
        position=position,
        outline=outline,
        played=played,
        answer=None if row.phase is Phase.CHOOSING else answer,
        practising=row.practising,
        rated=row.rated,
        again=row.again,
        rating=rating,
        gain=row.gain,
        shareable=is_shareable(row, caller),
    )


def is_shareable(row: PuzzleRow, caller: Caller) -> bool:
    own = (row.rated or row.practice) and row.solved is not None
    return own and caller.server is not None and caller.channel is not None


@lru_cache(maxsize=512)
def _answer(start: str) -> Answer:
    turns = lines.solve(packing.unpack(bytes.fromhex(start)), winning_moves)
    assert turns is not None
    return Answer(turns, hardest(turns), idea_of(turns))


def _line_of(turns: Sequence[Turn]) -> Line:
    return Line(turns[0].before, tuple(move for turn in turns for move in turn.moves))


def _best_try(position: Position, wrong: Move) -> Line:
    return Line(position, (wrong, *PlainSearch().best_try(position.after(wrong))))
