"""`threepeaks play`: the live table for one player on this machine, with no Discord."""

import asyncio
from argparse import ArgumentParser, Namespace
from pathlib import Path

from bot.cli.browser import add_options, open_browser
from bot.cli.failures import plain_failures
from bot.hosting.logs import start_logging
from bot.hosting.settings import Settings
from bot.local_table import serve_local_table

DATABASE = Path("threepeaks-play.db")


def configure(parser: ArgumentParser) -> None:
    add_options(parser)
    parser.add_argument(
        "--database",
        type=Path,
        default=DATABASE,
        metavar="FILE",
        help="where the games are kept (default: %(default)s)",
    )


@plain_failures
def run(arguments: Namespace) -> int:
    def announce(address: str) -> None:
        print(f"Play at {address}")
        print(f"Games are kept in {arguments.database.resolve()}. Ctrl-C stops.", flush=True)
        if not arguments.no_browser:
            open_browser(address)

    start_logging(Settings(log_level="warning"))
    asyncio.run(serve_local_table(arguments.database, arguments.port or 0, announce))
    return 0
