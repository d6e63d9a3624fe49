"""Tells a player about their reminder."""

from bot.model.reminders import Reminder, Stop
from bot.play import reminders
from bot.words.language import N_, _

_STOPS = {
    Stop.REFUSED: N_("It stopped because I could not send you a direct message."),
    Stop.IGNORED: N_("It stopped after a week with no daily."),
}


def about_reminder(reminder: Reminder) -> str:
    if reminder.stopped:
        return _(_STOPS[reminder.stopped])
    return _("A direct message, only when you have not played the daily.")


def reminder_hours() -> dict[int | None, str]:
    return {None: _("No reminder")} | {
        hour: _("Remind me at {time}", time=f"{hour:02}:00") for hour in reminders.HOURS
    }
