"""Handing a player all that is held on them, and deleting it."""

import json
from typing import Any

from bot.model.games import Origin
from bot.model.posts import PostKind
from bot.play.calendar import dates
from bot.play.context import Caller, Services
from bot.play.people import languages, sessions, spent_attempts
from bot.play.servers import tournament_standings
from bot.store.community import posts, roles
from bot.store.contests import challenges, versus
from bot.store.people import personal
from bot.store.playing import dailies, games

_MOST_OPEN_DATES = 3
_IDS = {
    *("id", "player", "owner", "server", "last_server", "channel", "message"),
    *("game", "follows", "challenge", "contest", "tournament", "role"),
}
_SECRETS = {"token", "digest"}


async def export(services: Services, caller: Caller) -> bytes:
    """A JSON document with a list of rows for each table."""
    rows = await personal.rows_of(services.database.slow, caller.player)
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
    first = dates.first_open_date(at)
    async with services.database.transaction() as session:
        for day in (first + later * dates.DAY for later in range(-1, _MOST_OPEN_DATES)):
            for server in await dailies.servers_entered(session, player, day):
                await posts.outdate_days(session, server, day, day)
        for row, _, _ in await games.still_ranked(session, player, at):
            if row.attempt and row.closes_at:
                await spent_attempts.spend(session, player, row.origin, row.deal, row.closes_at)
        for challenge in await challenges.known_to(session, player, at):
            await spent_attempts.spend(
                session, player, Origin(), challenge.deal, challenge.closes_at
            )
        for entered in await challenges.of_player(session, player):
            await posts.outdate(session, PostKind.CHALLENGE, entered)
        await roles.take_all_from(session, player)
        for race in (races := await versus.of_player(session, player)):
            await versus.outdate(session, race)
        await tournament_standings.outdate_for(session, player)
        await personal.delete(session, player)
    for race in races:
        services.events.publish_contest(race)
    languages.forget(services, player)
