"""`threepeaks setup`: asks for the token, checks it with Discord, and saves it."""

import asyncio
import os
import sys
from argparse import ArgumentParser, Namespace
from getpass import getpass

from bot.chat.gateway.account import DiscordError, look_up
from bot.cli.failures import fail, own_command, plain_failures
from bot.cli.statuses import UNAVAILABLE
from bot.hosting import env_file
from bot.hosting.settings import ENV_FILE, SettingsError, load_settings
from bot.hosting.settings_typos import TOKEN

WHERE_FROM = """\
The bot needs a token from Discord. To get one:

1. Open https://discord.com/developers/applications and press New Application.
2. Open its Bot page, press Reset Token, and copy the token.
"""
NO_TERMINAL = (
    "There is no terminal in which to ask for the token. Run this in one, or write"
    f" {TOKEN}= and the token in a file named {ENV_FILE}."
)


def configure(parser: ArgumentParser) -> None:
    parser.epilog = f"The token goes in {ENV_FILE}, in this folder. Its other lines are kept."


@plain_failures
def run(arguments: Namespace) -> int:
    print(WHERE_FROM, flush=True)
    typed = _ask()
    settings = load_settings({**os.environ, TOKEN: typed})
    try:
        account = asyncio.run(look_up(settings))
    except DiscordError as error:
        return fail(f"{error} Nothing was saved.", UNAVAILABLE)
    assert settings.token
    try:
        env_file.save_token(ENV_FILE, settings.token)
    except env_file.UnreadableError as error:
        raise SettingsError(f"{error} Nothing was saved.") from None
    for warning in load_settings().warnings:
        print(f"Warning: {warning}")
    print(f"\nDiscord knows this bot as {account.name}. The token is in {ENV_FILE.resolve()}.")
    if os.environ.get(TOKEN):
        print(f"{TOKEN} is also set in the environment, which wins. Remove it there.")
    print(f"\nAdd the bot to your server with this link:\n\n    {account.invite_link}")
    print(f"\nThen start it from this folder:\n\n    {own_command()} run")
    return 0


def _ask() -> str:
    if not (sys.stdin and sys.stdin.isatty()):
        raise SettingsError(NO_TERMINAL)
    try:
        typed = getpass("Paste the token and press Enter. Nothing shows as you paste: ")
    except EOFError:
        typed = ""
    if not typed.strip(" \t'\""):
        raise SettingsError("No token was given, so nothing was saved.")
    return typed
