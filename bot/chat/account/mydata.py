"""/mydata"""

import gzip
from io import BytesIO

import discord

from bot.chat.core.request import Request
from bot.chat.parts.ids import CONSENT, Press
from bot.chat.parts.screen import BLUE, RED, Screen, button
from bot.chat.parts.text import lines
from bot.play.account import privacy, sessions
from bot.words.language import N_, _

_MESSAGES_STAY = N_(
    "Messages already posted, such as your boards and results, stay until a moderator deletes them."
)


async def command(request: Request) -> None:
    await request.send(_menu(request), private=True)


async def export(request: Request, press: Press) -> None:
    pool, name = request.services.workers.reviewing, "three-peaks-data.json"
    with pool.reserved(request.caller.player):
        await request.think()
        data = await privacy.export(request.services, request.caller)
        if len(data) > request.interaction.filesize_limit:
            data, name = await pool.run(gzip.compress, data), f"{name}.gz"
    await request.attach(_("Everything that I hold on you."), discord.File(BytesIO(data), name))


async def sign_out(request: Request, press: Press) -> None:
    await sessions.sign_out_everywhere(request.services, request.caller.player)
    await request.whisper(_("You are signed out of the live table everywhere."))


async def forget(request: Request, press: Press) -> None:
    if press.confirmed:
        await privacy.delete(request.services, request.caller)
        deleted = _("Your data is deleted. If you play again, you start afresh.")
        screen = Screen(lines(deleted, _(_MESSAGES_STAY)))
    elif press.argument == "no":
        screen = _menu(request)
    else:
        screen = Screen(
            _(
                "**Delete everything?** Your games, streaks, coins, card backs and campaign go for "
                "good, in every server. A deal that you have already begun can't be ranked again."
            ),
            _(_MESSAGES_STAY),
            # The safe answer takes the place of the button that asked, in case of a double tap.
            [
                button(_("Delete everything"), Press("forget", argument=CONSENT), RED),
                button(_("Keep my data"), Press("forget", argument="no"), BLUE),
            ],
        )
    await request.update(screen)


def _menu(request: Request) -> Screen:
    application = request.interaction.client.application
    policy = application and application.privacy_policy_url
    return Screen(
        lines(
            f"### {_('Your data')}",
            _(
                "I keep your Discord id, your name in each server where you play, your games and "
                "results, your coins and your preferences. I never see your messages."
            ),
            f"[{_('Privacy policy')}](<{policy}>)" if policy else None,
        ),
        [
            button(_("Export my data"), Press("export"), BLUE),
            button(_("Delete my data…"), Press("forget")),
        ],
        [button(_("Sign out of the live table everywhere"), Press("sign-out"))]
        if request.chat.table_url
        else None,
    )
