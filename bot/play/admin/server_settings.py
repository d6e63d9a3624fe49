"""What a server's admins decide."""

from bot.model.posts import PostKind
from bot.model.servers import ResultStyle
from bot.play.context import Services
from bot.play.daily import champions
from bot.play.refusals import Code, RefusedError
from bot.play.shared import roles
from bot.play.shared.calendar import dates
from bot.play.tournaments import standings
from bot.store import challenges, puzzles, tournaments, versus
from bot.store.shared import posts, servers


async def change(services: Services, server: int, at: int, **values: object) -> None:
    """The keywords are fields of `Server`."""
    if values.get("recap_role") == server:
        raise RefusedError(Code.ROLE_IS_EVERYONE)
    async with services.database.transaction() as session:
        await servers.add(session, server)
        before = await servers.get(session, server)
        await servers.change(session, server, **values)
        changed = await servers.get(session, server)
        if values.keys() & {"zone", "recap_channel", "recap_hour"}:
            # Today's hour even if it has passed, so that a change never skips a recap.
            today = dates.local_date(at, changed.zone)
            due = dates.local_hour(today, changed.recap_hour, changed.zone)
            await servers.change(session, server, recap_due=due if changed.recap_channel else None)
        if values.keys() & {"recap_channel", "home_channel"}:
            await servers.change(session, server, problem=None)
        if changed.recap_channel is None:
            await posts.drop_unsent(session, server, PostKind.RECAP)
        if changed.results in (ResultStyle.EVERY, ResultStyle.NONE):
            await posts.drop_unsent(session, server, PostKind.STANDINGS)
        if values.keys() & {"champion_role", "champion_season"}:
            if before.champion_role:
                await roles.award(session, server, before.champion_role, ())
            await champions.reconsider(session, server, at)


async def hide(services: Services, server: int, at: int, player: int, hidden: bool) -> None:
    try:
        await _store_hidden(services, server, at, player, hidden)
    finally:  # A commit whose answer was lost may still have been made.
        services.hiding.changes += 1
        services.hiding.servers_with_none.discard(server)


async def _store_hidden(
    services: Services, server: int, at: int, player: int, hidden: bool
) -> None:
    async with services.database.transaction() as session:
        await servers.add(session, server)
        await servers.set_hidden(session, server, player, hidden)
        await champions.reconsider(session, server, at)
        first = dates.first_open_date(at)
        await posts.outdate_days(session, server, first - dates.DAY, first + 2 * dates.DAY)
        if hidden:
            await posts.drop_public(session, server, player)
        await puzzles.outdate_naming(session, player)
        for challenge in await challenges.of_player(session, player):
            await posts.outdate(session, PostKind.CHALLENGE, challenge)
        for tournament in await tournaments.entered_by(session, player):
            if tournament.server == server:
                await standings.changed(session, tournament)
        for race in (races := await versus.of_player_in(session, server, player)):
            await versus.outdate(session, race)
    for race in races:
        services.events.publish_contest(race)
