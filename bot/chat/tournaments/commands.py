"""/tournament: anyone can list a server's tournaments, and an organiser can hold or cancel one."""

from datetime import datetime
from typing import Any

import discord
from babel.dates import format_date, format_time
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.chat.admin import checks
from bot.chat.core import roles
from bot.chat.core.request import Request
from bot.chat.core.tree import Choices, Interaction, Text, Tree, only_in_servers
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import RED, Screen, button
from bot.chat.tournaments import screens
from bot.model.tournaments import Phase
from bot.play.context import Caller, Services
from bot.play.refusals import RefusedError
from bot.play.shared import communities, players
from bot.play.shared.calendar import zones
from bot.play.shared.calendar.start_input import read_start
from bot.play.tournaments import schedule
from bot.play.tournaments.schedule import MOST_DEALS, MOST_HOURS, Plan
from bot.words.games import LEVELS
from bot.words.language import N_, _, current
from bot.words.refusals import refusal as explain
from deals import Level

_LONGEST_CHOICE = 100


def add_tournament(tree: Tree) -> None:
    # Discord can require all of several permissions but not one of them, so we check.
    @tree.command(name="tournament", description=N_("See this server's tournaments, or hold one"))
    @only_in_servers
    @app_commands.describe(
        name=N_("The name of a new tournament, or of one to correct before it starts"),
        new_name=N_("Another name for a tournament that has not started"),
        start=N_("In the server's time, such as Friday 18:00 (now, unless you say)"),
        hours=N_("How long it lasts, up to a week (24, unless you say)"),
        deals=N_("How many secret deals (3, unless you say)"),
        level=N_("How hard a deal"),
        weekly=N_("Whether it repeats every week"),
        role=N_("A role for the winner"),
    )
    @app_commands.choices(
        level=[Choice(name=name, value=level.value) for level, name in LEVELS.items()]
    )
    @app_commands.autocomplete(start=tree.suggesting(_suggest_starts))
    async def tournament(
        interaction: Interaction,
        name: Text | None = None,
        start: Text | None = None,
        hours: Range[int, 1, MOST_HOURS] | None = None,
        deals: Range[int, 1, MOST_DEALS] | None = None,
        level: str | None = None,
        weekly: bool | None = None,
        role: discord.Role | None = None,
        new_name: Text | None = None,
    ) -> None:
        hardness, prize = level and Level(level), role and role.id
        values = (name, start, hours, deals, hardness, weekly, prize, new_name)
        options = zip(Plan._fields, values, strict=True)
        given: dict[str, Any] = {field: value for field, value in options if value is not None}
        await tree.serve(
            interaction,
            (lambda request: _hold(request, Plan(**given), role)) if given else screens.open_list,
        )


async def _suggest_starts(services: Services, caller: Caller, typed: str) -> Choices:
    """Returns the moment as it was understood, each that it could be, or why it is none."""
    if not typed.strip():
        return []
    zone = await players.zone_for(services, caller)
    try:
        moments = [read_start(typed, caller.at, zone)]
    except RefusedError as refused:
        if not isinstance(either := refused.values.get("moments"), list):
            reason = explain(refused, str).replace("`", "")
            return [Choice(name=reason[:_LONGEST_CHOICE], value=typed[:_LONGEST_CHOICE])]
        moments = either
    return [Choice(name=_written(each, zone), value=f"<t:{each // 1000}:F>") for each in moments]


def _written(moment: int, zone: str | None) -> str:
    locale = current().locale
    there = datetime.fromtimestamp(moment / 1000, zones.clock(zone))
    day, time = (
        format_date(there, "full", locale),
        format_time(there.time(), "short", locale=locale),
    )
    return f"{day}, {time} · {zones.label(zone or 'UTC', locale)}"[:_LONGEST_CHOICE]


async def cancel(request: Request, press: Press) -> None:
    if not await _is_organiser(request):
        return
    if press.confirmed:
        await schedule.cancel(request.services, request.caller, press.subject)
        await request.update(await screens.panel(request, press.subject))
        await request.chat.deliver_posts(request.caller.server or 0)
        return
    keep = button(_("Keep it"), Press("tournament-page", press.subject, argument="0"))
    agree = button(_("Cancel the tournament"), press.agreeing(), RED)
    question = _("**Cancel this tournament?** It will have no winner, and will not repeat.")
    await request.update(Screen(question, [agree, keep], private=True))


async def _hold(request: Request, plan: Plan, role: discord.Role | None) -> None:
    if not await _is_organiser(request):
        return
    request.when_late = Request.think
    if role and (refusal := roles.refusal(request, role)):
        await request.whisper(refusal)
        return
    made, corrected = await schedule.hold(request.services, request.caller, plan)
    server = await communities.settings_of(request.services, made.server)
    channel = schedule.channel_for(made, server)
    notes = [
        _("It is corrected.") if corrected else "",
        _("It is posted in {channel}.", channel=f"<#{channel}>"),
        _("To correct it before it starts, use `/tournament` again with the same name.")
        if made.phase is Phase.COMING
        else "",
        *(f"⚠️ {warning}" for warning in await checks.channel_warnings(request, channel)),
    ]
    if plan.start and server.zone is None:
        notes.append(_("Times are read as UTC until `/settings` has a time zone."))
    await request.send(await screens.panel(request, made.id, 0, *notes), private=True)
    await request.chat.deliver_posts(made.server)


async def _is_organiser(request: Request) -> bool:
    """A caller who is no organiser is told so."""
    if not request.from_organiser:
        await request.whisper(_("You need the Manage Server or Manage Events permission for that."))
    return request.from_organiser
