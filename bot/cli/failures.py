"""How the operator's commands fail: with one line, and an exit status."""

import functools
import os
import sys
from argparse import Namespace
from collections.abc import Callable

from bot.cli.statuses import BAD_DATABASE, BAD_SETTING
from bot.hosting.settings import Settings, SettingsError, load_settings
from bot.store.errors import StoreError

Command = Callable[[Namespace], int]


def fail(problem: object, status: int) -> int:
    print(f"threepeaks: {problem}", file=sys.stderr)
    return status


def own_command() -> str:
    """Returns a command that works in the host's terminal, where ours may not be on the PATH."""
    if "UV_RUN_RECURSION_DEPTH" in os.environ:  # `uv run` sets it.
        return "uv run threepeaks"
    return f"{sys.executable} -m bot" if sys.argv[0].endswith(".py") else sys.argv[0]


def file_settings() -> Settings:
    """Reads the settings for a command that works on the database and needs no token."""
    settings = load_settings(needs_token=False)
    for warning in settings.warnings:
        print(f"threepeaks: warning: {warning}", file=sys.stderr)
    return settings


def plain_failures(command: Command) -> Command:
    @functools.wraps(command)
    def guarded(arguments: Namespace) -> int:
        try:
            return command(arguments)
        except SettingsError as error:
            return fail(error, BAD_SETTING)
        except StoreError as error:
            return fail(error, BAD_DATABASE)

    return guarded
