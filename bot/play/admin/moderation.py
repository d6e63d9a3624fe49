"""Voiding an attempt on one server's boards, restoring it, and the facts of how it was played.

The front end has found the caller to be a moderator of their server.
"""

from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from bot.model.games import Origin, Result
from bot.model.posts import Post, PostKind
from bot.play.classic import Classic
from bot.play.context import Caller, Services
from bot.play.core.loading import SavedGame, find
from bot.play.daily import champions, seasons
from bot.play.events import Change
from bot.play.refusals import Code, RefusedError
from bot.play.review.watching import note_deck_seen
from bot.play.shared import posting
from bot.play.tournaments import standings
from bot.store import admin, tournaments
from bot.store.admin import Entry
from bot.store.core import games
from bot.store.core.games import GameRow
from bot.store.database import Session
from bot.store.shared import posts, servers
from engine import Card
from engine.actions import Act, Assist
from solver import judging

LATEST = 25


class Entered(NamedTuple):
    """A finished attempt on the server's boards. It holds nothing that they do not show."""

    name: str
    mode: str
    origin: Origin
    tournament: tuple[str, int] | None  # Its name, and which deal this was.
    result: Result
    voided: bool
    closes_at: int


class Turn(NamedTuple):
    """One press or tap, which can make several moves."""

    milliseconds: int  # Since the one before, or since the deal.
    done: tuple[Card | Act, ...]


class Facts(NamedTuple):
    dealt_at: int
    tapped: bool
    turns: tuple[Turn, ...]
    assists: tuple[Assist, ...]
    accuracy: int | None
    choices: int


async def latest(services: Services, caller: Caller, player: int) -> list[Entered]:
    session, server = services.database.report_reader, caller.server or 0
    found = {}
    for entry in await admin.latest(session, server, player, Classic.key, LATEST):
        stored = await games.find(session, entry.game)
        if stored and stored.result and entry.game not in found:
            found[entry.game] = await _entered(session, server, stored.row, stored.result, entry)
    return list(found.values())


async def look_at(services: Services, caller: Caller, game: int) -> tuple[Entered, bool]:
    """Returns the attempt, and whether the caller may see its facts yet."""
    saved, result, [entry, *_] = await _find(services, caller, game)
    session = services.database.reader
    entered = await _entered(session, caller.server or 0, saved.row, result, entry)
    return entered, await _cannot_help(session, caller, saved.row, entry)


async def set_voided(services: Services, caller: Caller, game: int, void: bool) -> None:
    """Streaks, coins and other servers' boards are left alone, and there is no second attempt."""
    saved, result, entries = await _find(services, caller, game)
    server, row = caller.server or 0, saved.row
    async with services.database.transaction() as session:
        if void:
            changed = await admin.add(session, server, game, row.player, caller.at)
        else:
            changed = await admin.remove(session, server, game)
        if not changed:
            return
        await posts.outdate(session, PostKind.RESULT, game)
        subject = f"{game}-{server}-{caller.at}"
        await posts.add(session, posting.direct(row.player, PostKind.VOIDED, subject))
        for entry in entries:
            if entry.challenge:
                await posts.outdate(session, PostKind.CHALLENGE, entry.challenge)
            elif entry.tournament:
                tournament = await standings.find(session, server, entry.tournament)
                await standings.credit(session, tournament, result, -1 if void else 1)
            elif row.day:
                await (seasons.debit if void else seasons.credit)(session, server, row.day, result)
                await champions.reconsider(session, server, caller.at)
    services.events.publish(Change(row.player, game, row.revision, row.contest))


async def told_of(services: Services, post: Post) -> tuple[Entered, int]:
    """Returns the attempt that its player is to hear of, as it now stands, and the server."""
    game, server, at = map(int, post.subject.split("-"))
    caller = replace(posting.caller_of(post, at), server=server)
    return (await look_at(services, caller, game))[0], server


async def facts(services: Services, caller: Caller, game: int) -> Facts:
    saved, _, [entry, *_] = await _find(services, caller, game)
    if not await _cannot_help(services.database.reader, caller, saved.row, entry):
        raise RefusedError(Code.FACTS_WITHHELD, until=entry.closes_at)
    await note_deck_seen(services, caller, saved)
    pool = services.workers.reviewing
    with pool.reserved(caller.player):
        judgement = await pool.run(judging.judge, saved.game)
    return Facts(
        saved.row.dealt_at,
        saved.row.tapped,
        _turns(saved),
        saved.game.assists,
        judgement.accuracy,
        len(judgement.choices),
    )


async def _find(
    services: Services, caller: Caller, game: int
) -> tuple[SavedGame, Result, list[Entry]]:
    saved, session = await find(services, game), services.database.report_reader
    entries = await admin.of_game(session, caller.server or 0, saved.row.player, Classic.key, game)
    if not (entries and saved.result):
        raise RefusedError(Code.NOT_ON_BOARDS)
    return saved, saved.result, entries


async def _entered(
    session: Session, server: int, row: GameRow, result: Result, entry: Entry
) -> Entered:
    tournament = await tournaments.find(session, entry.tournament) if entry.tournament else None
    return Entered(
        await servers.name_of(session, server, row.player) or "",
        row.mode,
        row.origin,
        (tournament.name, tournament.deal_numbers()[row.deal]) if tournament else None,
        result,
        entry.voided,
        entry.closes_at,
    )


async def _cannot_help(session: Session, caller: Caller, row: GameRow, entry: Entry) -> bool:
    """Says whether the deal has closed, or the caller's own ranked game of it is over."""
    return caller.at >= entry.closes_at or any(
        own.mode == row.mode and own.moved and not own.open
        for own, _, _ in await games.of_deal(session, caller.player, row.deal)
    )


def _turns(saved: SavedGame) -> tuple[Turn, ...]:
    cards, before, turns = saved.game.position.cards, saved.row.dealt_at, []
    for at, actions in groupby(saved.game.actions, key=lambda action: action.at):
        done = (cards[each.argument] if each.kind is Act.PLAY else each.kind for each in actions)
        turns.append(Turn(max(0, at - before), tuple(done)))  # Two devices can press out of order.
        before = at
    return tuple(turns)
