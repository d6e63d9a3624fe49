"""A direct message at the player's hour, if they asked for it and the daily is unplayed."""

from datetime import date

from bot.model.games import Origin
from bot.model.posts import Post, PostKind, Problem
from bot.model.reminders import Reminder, Stop
from bot.play.context import Caller, Services
from bot.play.core.feature import Feature, Timer
from bot.play.daily import daily_deals
from bot.play.refusals import Code, RefusedError
from bot.play.shared import players, posting, spent_attempts
from bot.play.shared.calendar import dates
from bot.store import reminders
from bot.store.core import games
from bot.store.database import Session
from bot.store.shared import posts

HOURS = range(24)
MOST_UNANSWERED = 7
_LATEST_MILLISECONDS = 3 * 3_600_000  # After downtime: any later, and it could wake someone.
_AT_ONCE, _APART_MILLISECONDS = 100, 200  # Discord is wary of a burst of direct messages.


async def of_player(services: Services, player: int) -> Reminder:
    return await reminders.reminder(services.database.reader, player)


async def choose(
    services: Services, caller: Caller, hour: int | None, zone: str | None = None
) -> None:
    """No hour switches it off. With no zone, it keeps its own, or takes the server's."""
    known = await of_player(services, caller.player)
    if hour is None and known == Reminder(caller.player):
        return
    zone = zone or known.zone or await players.zone_for(services, caller)
    due_at = None if hour is None else _next(hour, zone, caller.at)
    async with services.database.transaction(caller.player) as session:
        await players.enrol(session, caller)
        await reminders.add_reminder(session, caller.player)
        await reminders.change_reminder(
            session, caller.player, hour=hour, zone=zone, due_at=due_at, unanswered=0, stopped=None
        )


async def queue_reminders(services: Services, at: int) -> None:
    for turn, due in enumerate(
        await reminders.reminders_due(services.database.reader, at, _AT_ONCE)
    ):
        async with services.database.transaction(due.player) as session:
            await _queue(session, due, at, at + turn * _APART_MILLISECONDS)


async def still_wanted(services: Services, post: Post, at: int) -> Reminder:
    """Raises `RefusedError` if, while the post waited, it has become too late or needless."""
    assert post.player is not None
    session = services.database.reader
    reminder = await reminders.reminder(session, post.player)
    day = await _unplayed_day(session, post.player, at)
    if reminder.hour is None or day is None or post.subject != _subject(post.player, day):
        raise RefusedError(Code.GONE)
    return reminder


async def _queue(session: Session, due: Reminder, at: int, send_at: int) -> None:
    assert due.hour is not None
    player, following = due.player, _next(due.hour, due.zone, at)
    struck = dates.local_hour(dates.local_date(following, due.zone) - dates.DAY, due.hour, due.zone)
    if not await reminders.claim_reminder(session, due, following):
        return
    day = await _unplayed_day(session, player, at)
    if day is None or day == due.last_day or at - struck > _LATEST_MILLISECONDS:
        return
    if due.unanswered >= MOST_UNANSWERED:
        await reminders.stop_reminder(session, player, Stop.IGNORED)
        return
    await reminders.change_reminder(session, player, last_day=day, unanswered=due.unanswered + 1)
    post = posting.direct(player, PostKind.REMINDER, _subject(player, day), send_at)
    await posts.add(session, post)


async def _unplayed_day(session: Session, player: int, at: int) -> date | None:
    """Returns the date that the daily has in their direct messages, if they can still make a first
    move.
    """
    day = dates.local_date(at, await players.home_zone(session, player))
    name = daily_deals.name(day)
    if attempt := await games.find_attempt(session, player, name):
        return None if attempt.row.moved else day
    return None if await spent_attempts.is_spent(session, player, Origin(day=day), name) else day


def _next(hour: int, zone: str | None, at: int) -> int:
    today = dates.local_date(at, zone)
    due_at = dates.local_hour(today, hour, zone)
    return due_at if due_at > at else dates.local_hour(today + dates.DAY, hour, zone)


def _subject(player: int, day: date) -> str:
    return f"{player}-{day}"


async def stop_if_unreachable(services: Services, post: Post, problem: Problem | None) -> None:
    if post.player and problem is Problem.UNREACHABLE:
        await reminders.stop_reminder(services.database.writer, post.player, Stop.REFUSED)


FEATURE = Feature(timers=[Timer(queue_reminders)])
