"""`threepeaks deals`: list, check or rebuild the shipped deals."""

import argparse
import sys
from pathlib import Path

from bot.cli.progress import progress
from bot.cli.statuses import FAULT
from deals import Level, deal_count
from deals.building import DATA_FOLDER, DEALS_PER_LEVEL, choose_deals, write_lists
from deals.checking import Findings, check_list
from deals.levels import LOWEST_ODDS
from deals.lists import listed_deals

_HEADINGS = ("level", "no-plan odds", "deals", "mean odds", '"first card that fits" wins', "of 200")


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    listing = actions.add_parser("list", help="print a level's deals in order, one a line")
    listing.add_argument("level", type=str.lower, choices=[level.value for level in Level])
    listing.set_defaults(action=_list)

    check = actions.add_parser("check", help="prove every deal again and print the levels table")
    check.set_defaults(action=_check)

    build = actions.add_parser("build", help="make the lists again, exactly as shipped")
    build.add_argument(
        "--out",
        type=Path,
        default=DATA_FOLDER,
        metavar="FOLDER",
        help="where to write them (default: over the shipped lists)",
    )
    build.set_defaults(action=_build)


def run(arguments: argparse.Namespace) -> int:
    status: int = arguments.action(arguments)
    return status


def _list(arguments: argparse.Namespace) -> int:
    for deal in listed_deals(Level(arguments.level)):
        print(deal)
    return 0


def _check(_: argparse.Namespace) -> int:
    checked = [
        check_list(level, progress(listed_deals(level), deal_count(level), level.label, "deals"))
        for level in Level
    ]
    _print_table([_HEADINGS, *(_row(findings) for findings in checked if findings.deals)])
    faults = [fault for findings in checked for fault in findings.faults]
    faults += [
        f"the {each.level.label} list has {each.deals:,} deals, not {DEALS_PER_LEVEL:,}"
        for each in checked
        if each.deals != DEALS_PER_LEVEL
    ]
    for fault in faults:
        print(f"threepeaks deals: {fault}", file=sys.stderr)
    if faults:
        return FAULT
    total = sum(findings.deals for findings in checked)
    print(f"\nAll {total:,} deals were played to a win, are of their level, and differ.")
    return 0


def _build(arguments: argparse.Namespace) -> int:
    total = DEALS_PER_LEVEL * len(Level)
    write_lists(progress(choose_deals(DEALS_PER_LEVEL), total, "Dealing", "deals"), arguments.out)
    print(f"Wrote {DEALS_PER_LEVEL:,} deals a level to {arguments.out}")
    return 0


def _row(findings: Findings) -> tuple[str, ...]:
    share = findings.first_fit_wins / findings.deals
    return (
        findings.level.label,
        _band(findings.level),
        f"{findings.deals:,}",
        f"{findings.total_odds / findings.deals:.1%}",
        f"{share:.1%}",
        f"{200 * share:.0f}",
    )


def _band(level: Level) -> str:
    low = LOWEST_ODDS[level]
    high = min((odds for odds in LOWEST_ODDS.values() if odds > low), default=None)
    if high is None:
        return f"{low:.0%} or more"
    return f"{low:.0%} to under {high:.0%}" if low else f"under {high:.0%}"


def _print_table(rows: list[tuple[str, ...]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, "<<>>>>", widths, strict=True)
        print("  ".join(f"{cell:{side}{width}}" for cell, side, width in cells))
