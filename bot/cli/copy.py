"""`threepeaks copy`: move from SQLite to PostgreSQL."""

import asyncio
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.cli.failures import file_settings, plain_failures
from bot.hosting.settings import SettingsError
from bot.store.address import Address, require_driver


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the SQLite database, or a backup")
    parser.epilog = "Stop the bot first, and set THREEPEAKS_DB to the PostgreSQL address."


@plain_failures
def run(arguments: Namespace) -> int:
    target = file_settings().database
    if not isinstance(target, Address):
        raise SettingsError("Set THREEPEAKS_DB to the postgresql:// address to copy into.")
    require_driver()
    from bot.store.maintenance.copying import copy

    counts = asyncio.run(copy(arguments.file, target))
    print(f"Copied {arguments.file} to {target}, and left the file as it was.")
    print(f"All {sum(counts.values()):,} rows of {len(counts)} tables read back the same.")
    return 0
