"""`threepeaks puzzles`: check or rebuild the shipped puzzles."""

import argparse
import sys
from pathlib import Path
from statistics import median_low

from bot.cli.progress import progress
from bot.cli.statuses import FAULT
from deals.building import DATA_FOLDER
from deals.puzzles.building import PUZZLES, choose_puzzles, write_list
from deals.puzzles.checking import check_puzzles
from deals.puzzles.ideas import Theme
from deals.puzzles.lists import listed_puzzles, puzzle_count


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    check = actions.add_parser("check", help="prove every puzzle again, without the solver")
    check.set_defaults(action=_check)

    build = actions.add_parser("build", help="make the list again, exactly as shipped")
    build.add_argument(
        "--out",
        type=Path,
        default=DATA_FOLDER,
        metavar="FOLDER",
        help="where to write it (default: over the shipped list)",
    )
    build.set_defaults(action=_build)


def run(arguments: argparse.Namespace) -> int:
    status: int = arguments.action(arguments)
    return status


def _check(_: argparse.Namespace) -> int:
    count = puzzle_count()
    found = check_puzzles(progress(listed_puzzles(), count, "Proving", "puzzles"))
    if count != PUZZLES:
        found.faults.append(f"the list has {count:,} puzzles, not {PUZZLES:,}")
    for fault in found.faults:
        print(f"threepeaks puzzles: {fault}", file=sys.stderr)
    if found.faults:
        return FAULT
    ratings = found.ratings
    print("By theme:", ", ".join(f"{found.themes[theme]:,} {theme}" for theme in Theme))
    by_choices = sorted(found.choices.items())
    print("By choices:", ", ".join(f"{many:,} with {choices}" for choices, many in by_choices))
    print(f"Ratings start from {min(ratings)} to {max(ratings)}, at {median_low(ratings)} midway.")
    print(
        f"All {count:,} puzzles have one winning move at each choice, fit their theme, and differ."
    )
    return 0


def _build(arguments: argparse.Namespace) -> int:
    write_list(progress(choose_puzzles(PUZZLES), PUZZLES, "Playing", "puzzles"), arguments.out)
    print(f"Wrote {PUZZLES:,} puzzles to {arguments.out}")
    return 0
