"""`threepeaks backup`: a verified copy of the database."""

import os
from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.failures import file_settings, plain_failures
from bot.store.address import Address
from bot.store.errors import StoreError
from bot.store.maintenance import backups


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "target",
        nargs="?",
        metavar="TARGET",
        help="a new file such as copy.db, or a folder (default: the folder of the daily backups)",
    )


@plain_failures
def run(arguments: Namespace) -> int:
    settings = file_settings()
    if isinstance(database := settings.database, Address):
        raise StoreError(f"Back up PostgreSQL with its own tool: pg_dump -Fc -f FILE {database}")
    now = datetime.now(UTC)
    folder = settings.backups_of(database)
    typed = arguments.target or ""
    target = Path(typed) if typed else folder
    if target == folder or target.is_dir() or not target.suffix or typed.endswith(("/", os.sep)):
        target /= f"{database.stem}-{now:%Y-%m-%d-%H%M%S}.db"
    backups.on_request(database, target)
    print(target)
    return 0
