"""Queues each server's morning recap, and gathers what it says."""

from datetime import date
from typing import NamedTuple

from bot.model.leaderboards import Page, Turnout
from bot.model.posts import Post, PostKind
from bot.model.servers import Server
from bot.play.context import Services
from bot.play.daily.daily_deals import par
from bot.play.shared.calendar import dates
from bot.store.daily import seasons
from bot.store.shared import leaderboards, posts, servers, streaks

_LONGEST_WAIT = 3 * 86_400_000


async def role_to_mention(services: Services, post: Post) -> int | None:
    if post.kind is not PostKind.RECAP:
        return None
    return (await servers.get(services.database.reader, post.server)).recap_role


async def queue_recaps(services: Services, at: int) -> None:
    """Queue the latest recap of every server whose hour has come."""
    database = services.database
    while due := await servers.with_recap_outside(database.reader, at, at + _LONGEST_WAIT, 100):
        for server in due:
            await _queue_recap(services, server, at)


async def _queue_recap(services: Services, server: Server, at: int) -> None:
    posting_day = dates.local_date(at, server.zone)
    if at < dates.local_hour(posting_day, server.recap_hour, server.zone):
        posting_day -= dates.DAY
    day = posting_day - dates.DAY
    turnout = await leaderboards.turnout(services.database.report_reader, server.id, day)
    async with services.database.transaction(server.id) as session:
        if await servers.get(session, server.id) != server:
            return  # An admin has just changed it, and with it the time that is due.
        await posts.drop_unsent(session, server.id, PostKind.RECAP, before=day)
        if turnout.played and server.recap_channel:
            await posts.add(
                session, Post(server.id, PostKind.RECAP, str(day), server.recap_channel)
            )
            await seasons.assign_recap(session, server.id, dates.first_open_date(at), day)
        following = dates.local_hour(posting_day + dates.DAY, server.recap_hour, server.zone)
        await servers.change(session, server.id, recap_due=following)


class DaySummary(NamedTuple):
    day: date
    page: Page
    turnout: Turnout
    par: int | None
    streak: int


async def summary(services: Services, server: int, day: date) -> DaySummary:
    session = services.database.report_reader
    return DaySummary(
        day,
        await leaderboards.page(session, leaderboards.day(day), server),
        await leaderboards.turnout(session, server, day),
        await par(services, day),
        await streaks.of_server(session, server, day),
    )
