"""`threepeaks doctor`: is everything in place? It changes no data, and can run beside the bot."""

import asyncio
import os
import platform
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.chat.gateway.account import DiscordError, command_names, look_up
from bot.cli.statuses import FAULT
from bot.hosting.settings import Settings, SettingsError, load_settings
from bot.store.address import Address, require_driver
from bot.store.errors import StoreError
from bot.store.maintenance import migrate
from bot.store.maintenance.files import examine, require_writable
from bot.store.maintenance.machine import require_room, require_sqlite


class UnwellError(Exception):
    """A check has found something to put right."""


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "The exit status is 1 if any check fails."
    parser.add_argument(
        "--channel",
        type=_channel_id,
        metavar="ID",
        help="also post every kind of message in this channel, and then delete them",
    )
    parser.add_argument(
        "--wait",
        type=int,
        default=120,
        metavar="SECONDS",
        help="how long to wait for a press in that channel (default: 120)",
    )


def _channel_id(text: str) -> int:
    """Takes the channel's link or mention too."""
    if match := re.fullmatch(r"(?:https://\S+/channels/\w+/|<#)?([0-9]{1,19})[>/]?", text.strip()):
        return int(match[1])
    raise ArgumentTypeError("give the channel's link or id. Right-click it, and choose Copy Link")


def run(arguments: Namespace) -> int:
    try:
        settings = load_settings()
    except SettingsError as error:
        print(f"FAIL  settings  {error}")
        return FAULT
    for warning in settings.warnings:
        print(f"warn  settings  {warning}")
    on_server = isinstance(settings.database, Address)
    passed = {
        "sqlite": on_server or _report("sqlite", _sqlite, settings),
        "database": _report("database", _database, settings),
        "backups": _report("backups", _backups, settings),
        "solver": _report("solver", _solver, settings),
        "token": _report("token", _token, settings),
    }
    if can_post := passed["solver"] and passed["token"]:
        passed["commands"] = _report("commands", _commands, settings)
    # Only their names go in a bug report, as what they say holds paths and hosts.
    failures = [f"FAIL  {name}" for name, well in passed.items() if not well]
    if arguments.channel:
        findings = _check_live(settings, arguments.channel, arguments.wait) if can_post else []
        refused = [line for line in findings if line.startswith("FAIL")]
        failures += refused
        print(
            "\nFor a bug report, paste the rest of this. It holds no secret.\n",
            f"Three Peaks {version('threepeaks')}, discord.py {version('discord.py')},"
            f" Python {platform.python_version()} on {platform.system()} {platform.machine()},"
            f" {'PostgreSQL' if on_server else 'SQLite'}",
            f"{len(findings) - len(refused)} of {len(findings)} live checks passed.",
            *failures,
            sep="\n",
        )
    return FAULT if failures else 0


def _sqlite(_: Settings) -> str:
    return f"Version {require_sqlite()}."


def _check_live(settings: Settings, channel: int, wait: int) -> list[str]:
    from bot import features
    from bot.chat.gateway.channel_check import check_channel
    from bot.service import open_services

    findings = []

    def tell(line: str) -> None:
        print(line, flush=True)
        if line.startswith(("ok", "FAIL")):
            findings.append(line)

    async def check(folder: str) -> None:
        async with open_services(replace(settings, database=Path(folder, "scratch.db"))) as scratch:
            await check_channel(settings, scratch, features.CHAT, channel, wait, tell)

    with TemporaryDirectory() as folder:
        try:
            asyncio.run(check(folder))
        except (SettingsError, DiscordError) as error:
            tell(f"FAIL  reaching Discord: {error}")
    return findings


def _report(name: str, check: Callable[[Settings], str], settings: Settings) -> bool:
    try:
        print(f"ok    {name:<9} {check(settings)}", flush=True)
    except (UnwellError, SettingsError, StoreError, DiscordError) as error:
        print(f"FAIL  {name:<9} {error}", flush=True)
        return False
    return True


def _database(settings: Settings) -> str:
    if isinstance(settings.database, Address):
        require_driver()
        from bot.store.maintenance.postgres import describe

        return asyncio.run(describe(settings.database))
    path = settings.database.resolve()
    require_writable(path)
    require_room(path.parent)
    if not path.exists():
        return f"{path} will be made at the first start."
    newest = migrate.shipped()[-1].number
    found = examine(path, newest, thorough=True)
    upgrade = " The next start will upgrade it." if found < newest else ""
    return f"{path} is sound: format {found}, {path.stat().st_size / 1e6:.1f} MB.{upgrade}"


def _backups(settings: Settings) -> str:
    if isinstance(database := settings.database, Address):
        return "The bot makes none of PostgreSQL: run pg_dump every day."
    if not settings.backup_days:
        return "Daily backups are switched off."
    folder = settings.backups_of(database).resolve()
    require_writable(folder / "backup.db", "a backup such as")
    require_room(folder, database.stat().st_size if os.path.isfile(database) else 0)  # noqa: PTH113
    return f"One a day goes to {folder}, and is kept for {settings.backup_days} days."


def _solver(_: Settings) -> str:
    try:
        import deals
        import solver
    except ImportError as error:
        raise UnwellError(f"It is not built ({error}). Install the package again.") from None
    for level in deals.Level:
        position = deals.numbered_deal(level, 1).start()
        while (move := solver.winning_move(position)) is not None:
            position = position.after(move)
        if not position.won:
            raise UnwellError(f"It lost the first {level.label} deal. Install the package again.")
    return "It won a deal of each level."


def _token(settings: Settings) -> str:
    account = asyncio.run(look_up(settings))
    if account.takes_presses_by_http:
        raise UnwellError(
            "The application has an Interactions Endpoint URL, so no press would reach the bot."
            " Clear it on the developer portal's General Information page."
        )
    report = (
        f"{account.name}, a {'public' if account.public else 'private'} bot;"
        f" shards: {account.shards}; log-ins left today: {account.allowance.remaining}.\n"
        f"      invite    {account.invite_link}"
    )
    if not account.privacy_policy:
        report += (
            "\nwarn  privacy   The application has no privacy policy, which Discord's terms ask for"
            " and /mydata links to. Set its address on the developer portal's General Information"
            " page."
        )
    return report


def _commands(settings: Settings) -> str:
    # These are imported late, so that `doctor` loads without the solver.
    from bot import features
    from bot.chat.core.feature import Features

    ours = partial(Features(features.CHAT).add_commands, live_table=bool(settings.web_url))
    registered, wanted = asyncio.run(command_names(settings, ours))
    if not registered:
        return "None yet: `threepeaks run` registers them."
    if different := registered ^ wanted:
        raise UnwellError(
            f"Discord and this version differ over /{', /'.join(sorted(different))}."
            " Restart the bot and read its log, and check that no other program uses its token."
        )
    return f"All {len(registered)} are registered."
