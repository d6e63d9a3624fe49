"""Writes a game: every action is stored, with its price and result, before anyone hears of it."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.model.games import Ending, Result
from bot.play.context import Caller, Services
from bot.play.core import settling
from bot.play.core.loading import SavedGame, find
from bot.play.events import Change, Drawn, Event, Played, Started, ToolUsed
from bot.play.refusals import Code, RefusedError
from bot.play.shared.purchases import charge
from bot.store.core import games
from bot.store.core.notation import write_actions
from bot.store.database import Session
from engine.actions import Act, Action
from engine.game import Game


class Saved(NamedTuple):
    game: SavedGame
    events: tuple[Event, ...]


class Pending(NamedTuple):
    """A change that has been worked out, and is ready to be written in a transaction."""

    before: SavedGame
    after: SavedGame
    result: Result | None
    caller: Caller | None  # There is none when the clock ends the game.
    at: int


class ConflictError(Exception):
    """The game was written by someone else since it was read, so nothing was done."""


async def load(services: Services, caller: Caller, game: int) -> Saved:
    """Returns the caller's own game, as it stands at the time of the call."""
    saved = await find(services, game)
    if saved.row.player != caller.player:
        raise RefusedError(Code.NOT_YOURS, mode=saved.mode.key)
    return await expire(services, saved, caller.at)


async def expire(services: Services, saved: SavedGame, at: int) -> Saved:
    """Settle the game as it stands if its time is up."""
    while (deadline := saved.row.deadline) is not None and saved.is_overdue(at):
        try:
            ended = await _prepare(services, None, saved, saved.game, deadline, Ending.OUT_OF_TIME)
            return await _commit(services, ended)
        except ConflictError:
            saved = await find(services, saved.row.id)
    return Saved(saved, ())


async def save(services: Services, caller: Caller, saved: SavedGame, game: Game) -> Saved:
    """Stores `game`, which has more actions than the saved one, and settles it if it has ended."""
    ending = saved.result.ending if saved.result else None
    if game.ended:
        ending = Ending.WON if game.position.won else Ending.STRANDED
    pending = await _prepare(services, caller, saved, game, caller.at, ending)
    return await _commit(services, pending)


async def finish(services: Services, caller: Caller, saved: SavedGame) -> Saved:
    return await _commit(services, await prepare_finish(services, caller, saved))


async def prepare_finish(services: Services, caller: Caller, saved: SavedGame) -> Pending:
    """The caller will `write` the change together with something else, and then `publish` it."""
    ending = Ending.STRANDED if saved.game.position.stranded else Ending.GAVE_UP
    return await _prepare(services, caller, saved, saved.game, caller.at, ending)


async def _prepare(
    services: Services,
    caller: Caller | None,
    saved: SavedGame,
    game: Game,
    at: int,
    ending: Ending | None,
) -> Pending:
    before, added = saved.row, game.actions[len(saved.game.actions) :]
    row = before._replace(
        actions=_notation(saved, game),
        # The clock leaves the revision alone, so that a press made in time is not out of date.
        revision=before.revision + (len(added) or int(caller is not None)),
        deadline=min(filter(None, (game.deadline, before.deadline)), default=None),
        open=ending is None,
        moved=game.moved,
        deck_shown=before.deck_shown or game.deck_shown,
        tapped=before.tapped or bool(added and caller and caller.tapped),
    )
    moved = saved._replace(row=row, game=game)
    result = await settling.compute_result(services, moved, ending, at) if ending else None
    return Pending(saved, moved, result, caller, at)


async def _commit(services: Services, pending: Pending) -> Saved:
    row = pending.after.row
    if pending.result or _paid(pending):
        async with services.database.transaction(row.player, row.contest) as session:
            done = await write(session, pending)
    else:  # A plain move is one statement.
        done = await write(services.database.writer, pending)
    publish(services, pending, done)
    return done


async def write(session: Session, pending: Pending) -> Saved:
    before, after, result, caller, at = pending
    row, following = after.row, list[Event]()
    if not await games.swap(session, before.row, row):
        raise ConflictError
    for action in _paid(pending):
        player = await charge(
            session, row.player, action.price, action.kind.name.lower(), at, row.id
        )
        after = after._replace(player=player)
    if result:
        after, following = await settling.record(session, caller, after, result)
    return Saved(after, (*_events(before.game, after.game), *following))


def publish(services: Services, pending: Pending, done: Saved) -> None:
    row = done.game.row
    if pending.result and pending.before.row.open:
        services.metrics.count("games_finished")
    services.events.publish(Change(row.player, row.id, row.revision, row.contest))


def _paid(pending: Pending) -> list[Action]:
    added = pending.after.game.actions[len(pending.before.game.actions) :]
    return [action for action in added if action.price]


def _notation(saved: SavedGame, game: Game) -> str:
    stored, count = saved.row.actions, len(saved.game.actions)
    if not stored or stored.count(" ") + 1 != count:  # None yet, or some have been dropped.
        return write_actions(game.actions, saved.row.dealt_at)
    added = write_actions(game.actions[count:], game.actions[count - 1].at)
    return f"{stored} {added}".rstrip()


def _events(before: Game, after: Game) -> Iterator[Event]:
    position, drawn = before.position, iter(before.position.deck)
    for kind, _, argument, _price in after.actions[len(before.actions) :]:
        if kind is Act.START:
            yield Started()
        elif kind is Act.DRAW:
            yield Drawn(next(drawn))
        elif kind is Act.PLAY:
            yield Played(position.cards[argument])
        else:
            yield ToolUsed(kind, max(0, len(before.steps) - len(after.steps)))
