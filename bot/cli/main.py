"""Reads the command line and hands it to a subcommand."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from bot.cli.statuses import FAULT

# Each is a module of this package with `configure(parser)` and `run(arguments) -> int`. Only the
# one asked for is imported, so that `solve` does not wait for discord.py to load.
COMMANDS = {
    "setup": "save the bot's token, and print its invite link",
    "run": "run the bot",
    "play": "play alone at the live table, in a browser",
    "demo": "play in a browser, against a simulated Discord",
    "solve": "solve deals from a file or standard input",
    "deals": "list, check or rebuild the shipped deals",
    "campaign": "list, check, draw or build the campaign's stages",
    "puzzles": "check or rebuild the shipped puzzles",
    "gallery": "draw every kind of picture",
    "words": "update the translators' catalogues from the English",
    "doctor": "check the token, database, backups, solver and commands",
    "backup": "copy the database, safely, even while the bot runs",
    "restore": "put a backup in place of the database",
    "copy": "copy a SQLite database into an empty PostgreSQL, and verify it",
}
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every console has the suits.

    parser = argparse.ArgumentParser(prog="threepeaks", description="TriPeaks for Discord.")
    parser.add_argument("--version", action="version", version=version("threepeaks"))
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        sentence = f"{summary[0].upper()}{summary[1:]}."
        subparser = subparsers.add_parser(name, help=summary, description=sentence)
        if words[:1] == [name]:
            command = importlib.import_module(f"bot.cli.{name}")
            command.configure(subparser)
    arguments = parser.parse_args(words)
    try:
        status: int = command.run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Keep the last flush from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        if error.filename is None:
            raise
        print(f"threepeaks {words[0]}: {error.filename}: {error.strerror}", file=sys.stderr)
        return FAULT
    return status
