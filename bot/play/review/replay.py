"""A finished game move by move, and posting it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from bot.play.context import Caller, Services
from bot.play.core.loading import find
from bot.play.core.view import View
from bot.play.core.viewing import view_of
from bot.play.refusals import Code, RefusedError
from bot.play.review.watching import finished_game
from bot.store import challenges
from bot.store.shared import servers
from engine import Move
from engine.actions import Act
from engine.table import Table, table_of


class Frame(NamedTuple):
    """A table, and what was done on it."""

    table: Table
    act: Act
    move: Move | None  # None for a Piton or extra cards.
    seconds_left: int | None


class Replay(NamedTuple):
    frames: tuple[Frame, ...]
    end: View
    own: bool
    secret_until: int | None  # It cannot be posted before.


async def replay(services: Services, caller: Caller, game_id: int) -> Replay:
    saved = await finished_game(services, caller, game_id)
    game = saved.game
    return Replay(
        tuple(
            Frame(
                table_of(step.before),
                step.action.kind,
                step.move,
                game.seconds_left(step.action.at),
            )
            for step in game.steps
        ),
        await view_of(services, saved, caller.at),
        saved.row.player == caller.player,
        saved.row.closes_at if saved.is_secret(caller.at) else None,
    )


@asynccontextmanager
async def posting(services: Services, caller: Caller, game: int) -> AsyncIterator[Replay]:
    """Yields the right to post it, given once. If the post fails, its player may try again."""
    saved = await find(services, game)
    if saved.row.player != caller.player:
        raise RefusedError(Code.NOT_YOURS, mode=saved.mode.key)
    saved = await finished_game(services, caller, game)
    if saved.is_secret(caller.at):
        raise RefusedError(Code.STILL_RANKED, until=saved.row.closes_at)
    async with services.database.transaction(caller.player) as session:
        if await servers.is_hidden(session, caller.server, caller.player):
            raise RefusedError(Code.YOU_ARE_HIDDEN)
        if not await challenges.add_replay(session, game, saved.row.deal, caller.place, caller.at):
            raise RefusedError(Code.ALREADY_POSTED)
    try:
        yield await replay(services, caller, game)
    except TimeoutError:  # It may well have arrived.
        raise
    except Exception:
        await challenges.remove_replay(services.database.writer, game)
        raise
