"""Where a race stands. It follows from its games and the time, so a restart loses nothing."""

from functools import lru_cache

from bot.model.games import Ending
from bot.model.versus import Phase, Racer, Versus
from bot.play.context import Services
from bot.play.refusals import Code, RefusedError
from bot.store import versus
from bot.store.core.notation import read_actions
from bot.store.database import Session
from bot.store.versus import Seat, VersusRow
from engine import Deal, Score
from engine.actions import Act
from engine.game import Game
from engine.rules import Rules

SECONDS = 90
RULES = Rules(
    {Act.UNDO: 0},
    undoes_draws=False,
    seconds=SECONDS,
    settles_when_stranded=True,
    pays_losses=False,
)
MILLISECONDS = 1000 * SECONDS
LOBBY_MILLISECONDS = 10 * 60_000  # With the race, it fits in the life of an interaction's token.
GRACE_MILLISECONDS = 2000  # For a move made in time to arrive.


async def view(services: Services, race: int, at: int) -> Versus:
    session = services.database.reader
    return await view_of(session, await find(session, race), at)


async def find(session: Session, race: int) -> VersusRow:
    if row := await versus.find(session, race):
        return row
    raise RefusedError(Code.RACE_OVER)


async def view_of(session: Session, row: VersusRow, at: int) -> Versus:
    seats = await versus.seats(session, row)
    phase, until = _phase(row, seats, at)
    over = phase is Phase.OVER
    racers = [_player(row, seat, over) for seat in seats]
    if row.guide and row.cards and row.starts_at:
        racers.append(_guide(row.cards, row.guide, MILLISECONDS if over else at - row.starts_at))
    if over:
        racers = _ranked(racers)
    return Versus(row.id, row.server, row.room, phase, until, tuple(racers))


def _phase(row: VersusRow, seats: list[Seat], at: int) -> tuple[Phase, int]:
    if row.starts_at is None or not seats:
        closes_at = row.opened_at + LOBBY_MILLISECONDS
        waits = row.waiting and seats and at < closes_at
        return Phase.LOBBY if waits else Phase.CALLED_OFF, closes_at
    if at < row.starts_at:
        return Phase.COUNTDOWN, row.starts_at
    ends_at = row.starts_at + MILLISECONDS
    over = at >= ends_at + GRACE_MILLISECONDS or all(seat.ending for seat in seats)
    return Phase.OVER if over else Phase.RACING, ends_at


def _player(row: VersusRow, seat: Seat, over: bool) -> Racer:
    if not (row.cards and seat.actions and seat.dealt_at):
        return Racer(seat.player, seat.name)
    return _progress(row.cards, seat.actions, seat.dealt_at, over or bool(seat.ending))._replace(
        player=seat.player, name=seat.name, tapped=bool(seat.tapped), ending=seat.ending
    )


def _guide(cards: str, actions: str, elapsed: int) -> Racer:
    made = sum(action.at <= max(0, elapsed) for action in read_actions(actions, 0))
    return _progress(cards, " ".join(actions.split()[:made]), 0, elapsed >= MILLISECONDS)


@lru_cache(maxsize=2048)  # Between two looks at a race, most of its games have not moved.
def _progress(cards: str, actions: str, dealt_at: int, final: bool) -> Racer:
    """The score is the one on the racer's board, which adds its bonuses only at the end."""
    game = Game.new(Deal.parse(cards), RULES).replay(read_actions(actions, dealt_at))
    position = game.position
    return Racer(
        player=None,
        name="",
        cleared=len(position.layout.places) - position.cards_left,
        peaks=position.peaks_cleared,
        score=game.score.total if final or game.ended else Score.of(position).chains,
        seconds=SECONDS - (game.seconds_left(game.actions[-1].at) or 0),
        moved=game.moved,
        ending=(Ending.WON if position.won else Ending.STRANDED) if game.ended else None,
    )


def _ranked(racers: list[Racer]) -> list[Racer]:
    """Wins rank above losses, then by score. Equals share a rank."""

    def merit(racer: Racer) -> tuple[bool, int]:
        return racer.ending is Ending.WON, racer.score

    return [
        racer._replace(
            ending=racer.ending or Ending.OUT_OF_TIME,
            rank=1 + sum(merit(rival) > merit(racer) for rival in racers)
            if racer.cleared
            else None,
        )
        for racer in sorted(racers, key=merit, reverse=True)
    ]
