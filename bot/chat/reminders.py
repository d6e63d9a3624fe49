"""Sends the direct message that says the daily is waiting, and shows its preference."""

from bot.chat.core.feature import Feature, PostType
from bot.chat.core.request import Chat, Request
from bot.chat.parts import links, zone_menu
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import Block, Screen, button, menu
from bot.chat.parts.text import dotted, lines, small, timestamp
from bot.model.posts import Post, PostKind
from bot.model.reminders import Reminder
from bot.play import reminders
from bot.play.shared import posting, rankings
from bot.words import daily
from bot.words import reminders as words
from bot.words.language import _


async def screen_for(chat: Chat, post: Post, at: int) -> Screen:
    reminder = await reminders.still_wanted(chat.services, post, at)
    streak = await rankings.streak(chat.services, reminder.player, at)
    is_last = reminder.unanswered >= reminders.MOST_UNANSWERED
    return Screen(
        lines(
            dotted(
                _("🏔️ Today's daily is waiting"),
                daily.streak(streak),
            ),
            small(_("This is the last reminder, unless you play.")) if is_last else None,
        ),
        [links.todays_daily(posting.marker(post)), button(_("Stop reminders"), Press("unremind"))],
    )


async def offer(request: Request, press: Press) -> None:
    reminder = await reminders.of_player(request.services, request.caller.player)
    await request.send(Screen(*preference(reminder, request.caller.at)), private=True)


async def stop(request: Request, press: Press) -> None:
    await reminders.choose(request.services, request.caller, None)
    said = _("Reminders are off. `/preferences` turns them on again.")
    await request.update(Screen(said, [links.todays_daily()]))


def preference(reminder: Reminder, at: int) -> list[Block]:
    name, due_at = _("Daily reminder"), reminder.due_at
    hours = ((str(hour), label) for hour, label in words.reminder_hours().items())
    return [
        lines(
            f"**{name}** · {words.about_reminder(reminder)}",
            small(_("Next reminder {when}", when=timestamp(due_at))) if due_at else None,
        ),
        menu(name, Press("remind"), hours, str(reminder.hour)),
        zone_menu.row(Press("remind-zone"), at, reminder.zone or "UTC") if due_at else None,
    ]


FEATURE = Feature(
    presses={"offer-reminder": offer, "unremind": stop},
    posts={PostKind.REMINDER: PostType(screen_for, reminders.stop_if_unreachable)},
)
