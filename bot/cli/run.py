"""`threepeaks run`: the bot itself."""

import asyncio
import logging
from argparse import ArgumentParser, Namespace

from bot.chat.gateway.account import NO_TOKEN, DiscordError
from bot.cli import demo
from bot.cli.failures import own_command, plain_failures
from bot.cli.statuses import BAD_DATABASE, BAD_SETTING, FAULT, UNAVAILABLE
from bot.hosting.logs import start_logging
from bot.hosting.settings import SettingsError, load_settings
from bot.hosting.tuning import new_event_loop, tune
from bot.service import serve
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

STATUSES = {DiscordError: UNAVAILABLE, StoreError: BAD_DATABASE, SettingsError: BAD_SETTING}


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--or-demo", action="store_true", help="open the demo if DISCORD_TOKEN is not set"
    )


@plain_failures
def run(arguments: Namespace) -> int:
    settings = load_settings()
    if not settings.token:
        if settings.warnings:  # Whoever wrote settings did not come for the demo.
            raise SettingsError(f"{settings.warnings[0]} Also, {NO_TOKEN}")
        if not arguments.or_demo:
            raise SettingsError(
                f"{NO_TOKEN} `{own_command()} setup` does that for you. To play without one, run"
                f" `{own_command()} play`."
            )
        print("DISCORD_TOKEN is not set, so this is the demo, against a simulated Discord.")
        return demo.open_demo()

    # From here on a failure goes through the log, which keeps its format and hides tokens.
    start_logging(settings)
    tune()
    try:
        with asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(serve(settings))
    except tuple(STATUSES) as error:
        log.error("%s", error)
        return next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    except Exception:
        log.exception("The bot has crashed.")
        return FAULT
    return 0
