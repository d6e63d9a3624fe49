"""`threepeaks restore`: go back to a backup."""

import asyncio
import sys
from argparse import ArgumentParser, Namespace
from datetime import UTC, datetime
from pathlib import Path
from typing import BinaryIO

from bot.cli.failures import file_settings, plain_failures
from bot.model.account import Deletion
from bot.play.account import privacy
from bot.play.shared.calendar.dates import milliseconds
from bot.store.address import Address
from bot.store.database import open_database
from bot.store.errors import StoreError
from bot.store.maintenance.restore import Restored, restore


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "backup", metavar="FILE", help="the backup to go back to, or - for standard input"
    )


@plain_failures
def run(arguments: Namespace) -> int:
    database = file_settings().database
    if isinstance(database, Address):
        raise StoreError(
            f"Stop every bot, and restore PostgreSQL with its own tool: pg_restore --clean"
            f" --if-exists -1 -d {database} FILE. For a SQLite backup, use `threepeaks copy`."
        )
    piped = arguments.backup == "-"
    if piped and (sys.stdin is None or sys.stdin.isatty()):
        raise StoreError("No backup is on standard input. Add `< FILE`, and with Docker, -T.")
    backup = sys.stdin.buffer if piped else Path(arguments.backup)
    aside, deleted = restore_keeping_deletions(backup, database, datetime.now(UTC))
    print(f"Restored {database} from {'standard input' if piped else backup}.")
    if deleted is None:
        print("The old database is too damaged to say who has deleted their data since the backup.")
    elif deleted:
        print(f"Players who had deleted their data since the backup, and stay deleted: {deleted}.")
    if aside:
        print(f"The database that was there is now {aside}. Delete it once all is well.")
    return 0


def restore_keeping_deletions(backup: Path | BinaryIO, file: Path, now: datetime) -> Restored:
    async def delete_again(incoming: Path, secret: bytes, known: list[Deletion]) -> int:
        database = await open_database(incoming)
        try:
            return await privacy.delete_again(database, secret, known, milliseconds(now))
        finally:
            await database.close()

    return restore(backup, file, now, lambda *given: asyncio.run(delete_again(*given)))
