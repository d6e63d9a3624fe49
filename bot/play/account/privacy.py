"""Handing a player all that is held on them, and deleting it."""

import json
from typing import Any

from bot.model.account import Deletion
from bot.model.games import Origin
from bot.model.posts import PostKind
from bot.play.account import sessions
from bot.play.context import Caller, Services
from bot.play.daily import champions
from bot.play.shared import languages, spent_attempts
from bot.play.tournaments import standings
from bot.store import challenges, puzzles, tournaments, versus
from bot.store.account import deletions, personal
from bot.store.core import games
from bot.store.database import Database, Session
from bot.store.shared import hashes, posts, roles, servers

_IDS = {
    *("id", "player", "owner", "server", "last_server", "channel", "message"),
    *("game", "follows", "challenge", "contest", "tournament", "role", "direct_channel"),
}
_SECRETS = {"token", "digest"}


async def export(services: Services, caller: Caller) -> bytes:
    """Returns a JSON document with a list of rows for each table."""
    rows = await personal.rows_of(services.database.report_reader, caller.player)
    return await services.workers.reviewing.run(_as_json, rows, caller.at)


def _as_json(rows: dict[str, list[Any]], at: int) -> bytes:
    # Ids are text, as in Discord's API, because many JSON readers round numbers so long.
    tables = {
        table: [
            {
                key: str(value) if key in _IDS and value else value
                for key, value in dict(row).items()
                if key not in _SECRETS
            }
            for row in found
        ]
        for table, found in rows.items()
    }
    for game in tables["games"]:
        if game["open"] or not game["deck_shown"] or int(game["closes_at"] or 0) > at:
            game["cards"] = None  # They would show a deck that still matters.
    return json.dumps(tables, ensure_ascii=False, indent=1).encode()


async def delete(services: Services, caller: Caller) -> None:
    player, at = caller.player, caller.at
    await sessions.sign_out_everywhere(services, player)  # First, so that no table plays on.
    async with services.database.transaction() as session:
        races = await versus.of_player(session, player)
        await _erase(session, player, at)
        digest = deletions.digest(await hashes.secret(session), player)
        await deletions.add(session, Deletion(digest, at))
    for race in races:
        services.events.publish_contest(race)
    languages.forget(services, player)


async def delete_again(database: Database, secret: bytes, known: list[Deletion], at: int) -> int:
    """Repeats in a restored backup the deletions made since. Returns how many players that was.

    One that the backup knows of came before it, so whatever it holds on that player is newer.
    """
    async with database.transaction() as session:
        since = {each.digest for each in known if await deletions.add(session, each)}
        players = await personal.everyone(session)
        deleted = [player for player in players if deletions.digest(secret, player) in since]
        for player in deleted:
            await _erase(session, player, at)
    return len(deleted)


async def _erase(session: Session, player: int, at: int) -> None:
    """Their name leaves every message that the bot keeps up, and their roles pass on."""
    for row, _, _ in await games.still_ranked(session, player, at):
        if row.attempt and row.closes_at:
            await spent_attempts.spend(session, player, row.origin, row.deal, row.closes_at)
    for challenge in await challenges.known_to(session, player, at):
        await spent_attempts.spend(session, player, Origin(), challenge.deal, challenge.closes_at)
    await posts.outdate_naming(session, player)
    await puzzles.outdate_naming(session, player)
    for entered in await challenges.of_player(session, player):
        await posts.outdate(session, PostKind.CHALLENGE, entered)
    for race in await versus.of_player(session, player):
        await versus.outdate(session, race)
    played = await tournaments.entered_by(session, player)
    homes = await servers.of_player(session, player)
    await roles.take_all_from(session, player)
    await personal.delete(session, player)
    for tournament in played:
        await standings.changed(session, tournament)
    for server in homes:
        await champions.reconsider(session, server, at)
