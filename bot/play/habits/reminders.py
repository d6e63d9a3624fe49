"""A direct message at the player's hour, if they asked for it and the daily is unplayed."""

from datetime import date

from bot.model.games import Origin
from bot.model.habits import Reminder, Stop
from bot.model.posts import Post, PostKind
from bot.play.calendar import daily_deals, dates
from bot.play.context import Caller, Services
from bot.play.people import players, spent_attempts
from bot.play.refusals import Code, RefusedError
from bot.play.servers import posting
from bot.store.community import posts
from bot.store.database import Session
from bot.store.people import habits
from bot.store.playing import games

HOURS = range(24)
MOST_UNANSWERED = 7
_LATEST_MILLISECONDS = 3 * 3_600_000  # After downtime: any later, and it could wake someone.
_AT_ONCE, _APART_MILLISECONDS = 100, 200  # Discord is wary of a burst of direct messages.


async def of_player(services: Services, player: int) -> Reminder:
    return await habits.reminder(services.database.quick, player)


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
        await habits.add_reminder(session, caller.player)
        await habits.change_reminder(
            session, caller.player, hour=hour, zone=zone, due_at=due_at, unanswered=0, stopped=None
        )


async def note_answered(session: Session, player: int) -> None:
    await habits.change_reminder(session, player, unanswered=0)


async def queue_reminders(services: Services, at: int) -> None:
    for turn, due in enumerate(await habits.reminders_due(services.database.quick, at, _AT_ONCE)):
        async with services.database.transaction(due.player) as session:
            await _queue(session, due, at, at + turn * _APART_MILLISECONDS)


async def still_wanted(services: Services, post: Post, at: int) -> Reminder:
    """Raises `RefusedError` if, while the post waited, it has become too late or needless."""
    assert post.player is not None
    session = services.database.quick
    reminder = await habits.reminder(session, post.player)
    day = await _unplayed_day(session, post.player, at)
    if reminder.hour is None or day is None or post.subject != _subject(post.player, day):
        raise RefusedError(Code.GONE)
    return reminder


async def _queue(session: Session, due: Reminder, at: int, send_at: int) -> None:
    assert due.hour is not None
    player, following = due.player, _next(due.hour, due.zone, at)
    struck = dates.local_hour(dates.local_date(following, due.zone) - dates.DAY, due.hour, due.zone)
    if not await habits.claim_reminder(session, due, following):
        return
    day = await _unplayed_day(session, player, at)
    if day is None or day == due.last_day or at - struck > _LATEST_MILLISECONDS:
        return
    if due.unanswered >= MOST_UNANSWERED:
        await habits.stop_reminder(session, player, Stop.IGNORED)
        return
    await habits.change_reminder(session, player, last_day=day, unanswered=due.unanswered + 1)
    post = posting.direct(player, PostKind.REMINDER, _subject(player, day), send_at)
    await posts.add(session, post)


async def _unplayed_day(session: Session, player: int, at: int) -> date | None:
    """The date that the daily has in their direct messages, if they can still make a first move."""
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
