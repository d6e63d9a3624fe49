"""Starting a game, or bringing back the unfinished one."""

import secrets
from typing import NamedTuple

from bot.model.games import Origin
from bot.model.posts import PostKind
from bot.play.context import Caller, Services
from bot.play.core import commit
from bot.play.core.loading import SavedGame
from bot.play.core.mode import Chosen, DealRequest, Mode
from bot.play.core.view import Question, Reply, View
from bot.play.core.viewing import view_of
from bot.play.events import Change, Dealt, Event
from bot.play.refusals import Code, RefusedError
from bot.play.shared import spent_attempts
from bot.play.shared.players import check_in, in_quiet_server, note_server_locale, prefers_private
from bot.store.core import games
from bot.store.core.games import GameRow
from bot.store.core.notation import write_actions
from bot.store.database import Session
from bot.store.shared import posts
from engine.actions import Act


class Source(NamedTuple):
    """The game whose control asked for another, as the player saw it."""

    game: int
    revision: int
    confirmed: bool = False  # They have agreed to give it up.


async def deal(
    services: Services, caller: Caller, request: DealRequest, source: Source | None = None
) -> Reply:
    """Returns the game asked for or, with a question, the one that the player would have to give
    up.
    """
    if request.mode not in services.modes:
        raise RefusedError(Code.NOT_DEALT_HERE)
    request = services.modes[request.mode].redirect(request, caller.at)
    mode = services.modes[request.mode]
    if source:
        seen, events = await commit.load(services, caller, source.game)
        if seen.row.private and request.private is None:
            request = request._replace(private=True)
        if code := _why_unseen(seen, caller, source):
            view = await view_of(services, seen, caller.at, caller.server)
            return Reply(view, events, RefusedError(code))
    try:
        if mode.one_attempt:
            return await _attempt(services, caller, mode, request)
        return await _replace(services, caller, mode, request, source)
    except commit.ConflictError:  # Another command got there first.
        return await deal(services, caller, request, source)


def _why_unseen(seen: SavedGame, caller: Caller, source: Source) -> Code | None:
    """Says why the player cannot have meant what the control does, if they cannot."""
    if not seen.result:
        return Code.STALE if seen.row.revision != source.revision else None
    # Nothing changes on a finished board, so its way onward never goes stale.
    return Code.JUST_ENDED if seen.has_just_ended(caller) and not source.confirmed else None


async def unfinished(services: Services, caller: Caller) -> list[View]:
    """Returns the caller's games that can be brought back, the newest first."""
    views = []
    for stored in await games.unfinished(services.database.reader, caller.player):
        if stored.row.mode in services.modes:
            saved, _ = await commit.expire(services, SavedGame.of(services, stored), caller.at)
            if not saved.result:
                views.append(await view_of(services, saved, caller.at))
    return views


async def _attempt(services: Services, caller: Caller, mode: Mode, request: DealRequest) -> Reply:
    chosen = await mode.choose(services, caller, request)

    async with services.database.transaction(caller.player, chosen.contest) as session:
        await check_in(session, caller)
        stored = await games.find_attempt(session, caller.player, chosen.name)
        if stored is None:
            if await spent_attempts.is_spent(session, caller.player, chosen.origin, chosen.name):
                raise RefusedError(Code.ATTEMPT_SPENT, day=chosen.origin.day)
            saved = await _add(services, session, caller, mode, chosen, private=True)
        else:
            saved = SavedGame.of(services, stored)
        await mode.opened(session, caller, request, saved.row, saved.result)
    saved, events = await commit.expire(services, saved, caller.at)
    return await _reply(services, caller, saved, events, dealt=stored is None)


async def _replace(
    services: Services, caller: Caller, mode: Mode, request: DealRequest, source: Source | None
) -> Reply:
    follows = source.game if source else None
    current = None
    if stored := await games.find_unfinished(services.database.reader, caller.player, mode.key):
        current, _ = await commit.expire(services, SavedGame.of(services, stored), caller.at)
        current = None if current.result else current
    if current and _answers(current.row, request, follows):
        return await _resume(services, caller, current, request)

    chosen = await mode.choose(services, caller, request)
    reader = services.database.reader
    if await is_playing_fresh(services, reader, caller.player, chosen.name, outside=mode.key):
        raise RefusedError(Code.FINISH_OWN_FIRST)
    preferred = await prefers_private(services, caller)
    private = mode.always_private or (preferred if request.private is None else request.private)
    giving_up = None
    if current:
        agreed = source and source.confirmed and follows == current.row.id
        if current.game.actions and not agreed:
            question = Question(request._replace(private=private))
            return Reply(await view_of(services, current, caller.at), question=question)
        giving_up = await commit.prepare_finish(services, caller, current)

    contests = sorted(filter(None, (chosen.contest, current and current.row.contest)))
    async with services.database.transaction(caller.player, *contests) as session:
        given_up = await commit.write(session, giving_up) if giving_up else None
        await check_in(session, caller)
        saved = await _add(
            services, session, caller, mode, chosen, private=private, follows=follows
        )
        await mode.opened(session, caller, request, saved.row, None)
        # Its message shows this game from now on, unless it was given up from a question.
        if follows and mode.rules.seconds and not (source and source.confirmed):
            await posts.remove(session, PostKind.ENDING, follows)
    if giving_up and given_up:
        commit.publish(services, giving_up, given_up)
    return await _reply(services, caller, saved, given_up.events if given_up else (), dealt=True)


def _answers(row: GameRow, request: DealRequest, follows: int | None) -> bool:
    """Says whether this game is the one asked for, or was dealt by the first half of a
    double tap.
    """
    if follows is None:
        return request.origin in (Origin(), row.origin)
    fits = all(want in (None, has) for want, has in zip(request.origin, row.origin, strict=True))
    return fits and row.follows == follows


async def is_playing_fresh(
    services: Services, session: Session, player: int, deal: str, *, outside: str | None = None
) -> bool:
    """Says whether seeing the deck would help the player in an unfinished, unassisted game."""
    counted = [key for key, mode in services.modes.items() if mode.counted and key != outside]
    return any(
        row.open and not row.dealt_before and row.number is not None and row.mode in counted
        for row, _, _ in await games.of_deal(session, player, deal)
    )


async def _resume(
    services: Services, caller: Caller, saved: SavedGame, request: DealRequest
) -> Reply:
    async with services.database.transaction(caller.player, saved.row.contest) as session:
        await check_in(session, caller)
        row, wanted = saved.row, request.private if request.changes_privacy else None
        if request.private is None and not caller.tapped and await in_quiet_server(session, caller):
            wanted = True
        if wanted is not None:
            row = row._replace(private=wanted or saved.mode.always_private)
            await games.change(session, row.id, private=row.private)
        await saved.mode.opened(session, caller, request, row, None)
    return await _reply(services, caller, saved._replace(row=row), (), dealt=False)


async def _add(
    services: Services,
    session: Session,
    caller: Caller,
    mode: Mode,
    chosen: Chosen,
    *,
    private: bool,
    follows: int | None = None,
) -> SavedGame:
    player, name = caller.player, chosen.name
    row = GameRow(
        secrets.randbits(63),
        player,
        mode.key,
        name,
        *chosen.origin,
        cards=str(chosen.deal),
        dealt_at=caller.at,
        dealt_before=await games.has_seen(session, player, name)
        or await spent_attempts.is_spent(session, player, chosen.origin, name),
        private=private,
        attempt=mode.one_attempt,
        follows=follows,
        actions=write_actions(chosen.opening, caller.at),
        moved=any(action.kind is not Act.START for action in chosen.opening),
        contest=chosen.contest,
        closes_at=chosen.closes_at,
        deadline=chosen.closes_at - 1 if mode.one_attempt and chosen.closes_at else None,
    )
    if not await games.add(session, row):
        raise commit.ConflictError
    stored = await games.find(session, row.id)
    assert stored is not None
    return SavedGame.of(services, stored)


async def _reply(
    services: Services, caller: Caller, saved: SavedGame, events: tuple[Event, ...], *, dealt: bool
) -> Reply:
    await note_server_locale(services, caller)
    if dealt:
        row = saved.row
        services.metrics.count("games_started")
        services.events.publish(Change(row.player, row.id, row.revision, row.contest))
        events = (*events, Dealt())
    return Reply(await view_of(services, saved, caller.at, caller.server), events)
