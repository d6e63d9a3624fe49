"""/play, and a board's way to the live table."""

import logging

import discord

from bot.chat.core.feature import Feature
from bot.chat.core.request import Request
from bot.chat.parts.components import Link
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, Row, Screen, button
from bot.chat.parts.text import lines, small
from bot.play.account import sessions
from bot.words.language import N_, _

log = logging.getLogger(__name__)


async def command(request: Request) -> None:
    await offer(request, Press("table"))


async def offer(request: Request, press: Press) -> None:
    if not (url := request.chat.table_url):  # The control is from a time when there was one.
        await request.whisper(_("The live table is switched off here. Your game goes on in chat."))
        return
    token = await sessions.make_link(request.services, _identity(request), press.subject)
    ways: Row = [Link(_("Open in a browser"), f"{url}/#link={token}")]
    if request.chat.has_activity:
        ways.insert(0, button(_("Open in Discord"), Press("launch", press.subject), BLUE))
    # Translators: {minutes} is 10.
    warning = _(
        "The link signs a browser in as you, so keep it to yourself. It works once, within "
        "{minutes} minutes.",
        minutes=sessions.LINK_MINUTES,
    )
    text = lines(_("**The live table:** the same game, and you tap the cards."), small(warning))
    await request.send(Screen(text, ways), private=True)


async def launch(request: Request, press: Press) -> None:
    await sessions.note_launch(request.services, _identity(request), press.subject)
    try:
        launched = request.chat.has_activity and await request.launch_activity()
    except discord.HTTPException as error:
        if error.status != 400:
            raise
        log.warning("Discord would not launch the Activity (code %s). Is it enabled?", error.code)
        launched = False
    if not launched:
        await request.whisper(_("Discord did not open the table. Use the link instead."))


def _identity(request: Request) -> sessions.Identity:
    caller, language = request.caller, request.interaction.locale.value
    return sessions.Identity(caller.player, caller.name, caller.server, caller.channel, language)


FEATURE = Feature(
    lambda tree: tree.add_plain(
        "play", N_("Open the live table, where you tap the cards"), command
    ),
    presses={"table": offer, "launch": launch},
    needs_table=True,
)
