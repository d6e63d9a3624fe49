"""`threepeaks solve`: the verdict, level and par of deals as people type them."""

import argparse
import io
import json
import sys
import textwrap
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import NamedTuple, cast

import solver
from deals import Level
from deals.reading import LONGEST_LINE, TypedDeal, UnreadableError, read_deals
from engine import DRAW, Card, Move, Position

BAD_INPUT = 2

_CARD_WIDTH = 6
_PAGE_WIDTH = 80
_ORDINALS = ("1st", "2nd", "3rd", "4th")


class Solution(NamedTuple):
    par: solver.Line | None
    fewest_draws: int | None
    odds: float


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="default, or -: standard input"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object for each deal")
    parser.add_argument(
        "--deck-reversed", action="store_true", help="each deck is drawn from its end"
    )
    parser.epilog = (
        "A deal is 52 cards, such as 7S TD AH, with suits or without: the table from the top row "
        "down, then the pile, then the deck in drawing order. With a line for each row, the "
        "table may be either way up, and the deck before or after it. "
        f"A line may have up to {LONGEST_LINE:,} characters."
    )


def run(arguments: argparse.Namespace) -> int:
    source = "standard input" if arguments.file == "-" else arguments.file
    try:
        opened = _open(arguments.file)
    except OSError as error:
        return _refuse(f"cannot read {source}: {error.strerror}")

    count, noted = 0, arguments.deck_reversed
    with opened as stream:
        try:
            deals = read_deals(stream, deck_reversed=arguments.deck_reversed)
            for count, typed in enumerate(deals, 1):
                if typed.pile_holds_deck and not noted:
                    _note_drawing_order(source, typed)
                    noted = True
                start = typed.deal.start()
                solution = Solution(
                    solver.par(start), solver.fewest_draws(start), solver.no_plan_odds(start)
                )
                if arguments.json:
                    print(_as_json(typed, solution), flush=True)
                else:
                    print(*_as_text(count, typed, solution), sep="\n", flush=True)
        except UnreadableError as error:
            return _refuse(f"{source}, {error}")
    return 0 if count else _refuse(f"there is no deal in {source}")


def _open(name: str) -> AbstractContextManager[io.BufferedIOBase]:
    if name != "-":
        return Path(name).open("rb")
    if sys.stdin.isatty():
        print("Type or paste a deal's 52 cards. Ctrl-C stops.", file=sys.stderr)
    return nullcontext(cast(io.BufferedIOBase, sys.stdin.buffer))


def _note_drawing_order(source: str, typed: TypedDeal) -> None:
    first, *_, last = typed.deal.cards[len(typed.deal.layout.places) :]
    print(
        f"threepeaks solve: {source}, line {typed.line}: the pile of 24 is read from its start, "
        f"with {_name(typed, first)} face up; if {_name(typed, last)} is, add --deck-reversed",
        file=sys.stderr,
    )


def _refuse(problem: str) -> int:
    print(f"threepeaks solve: {problem}", file=sys.stderr)
    return BAD_INPUT


def _as_json(typed: TypedDeal, solution: Solution) -> str:
    def name(move: Move) -> str:
        if move == DRAW:
            return "draw"
        # A rank alone may not tell two open cards apart, so it comes with its place.
        return _name(typed, typed.deal.cards[move]) + ("" if typed.has_suits else f"@{move}")

    par = solution.par
    return json.dumps(
        {
            "winnable": par is not None,
            "fewest_draws": solution.fewest_draws,
            "par": par.score if par else None,
            "no_plan_odds": solution.odds,
            "level": Level.of(solution.odds).value if par else None,
            "moves": [name(move) for move in par.moves] if par else [],
        }
    )


def _as_text(count: int, typed: TypedDeal, solution: Solution) -> Iterator[str]:
    title = "".join(filter(str.isprintable, typed.title or ""))
    if count > 1:
        yield ""
    yield f"Deal {count}, line {typed.line}" + (f": {title}" if title else "")
    yield ""
    yield from _table(typed)
    yield ""
    if solution.par is None:
        yield "Verdict:       cannot be won"
        return
    yield "Verdict:       winnable"
    yield f"Level:         {Level.of(solution.odds).label}"
    yield f"No-plan odds:  {_percentage(solution.odds)}"
    yield f"Fewest draws:  {solution.fewest_draws}"
    yield f"Par:           {solution.par.score:,}"
    yield "Moves to par, a chain to a line:"
    chains = " ".join(_spoken_moves(typed, solution.par.moves))
    for chain in chains.split("\n"):
        yield from textwrap.wrap(
            chain.strip(), _PAGE_WIDTH, initial_indent="  ", subsequent_indent="    "
        )
    if "(" in chains:
        yield "Where open cards share a rank, they are counted from the left."


def _percentage(odds: float) -> str:
    """Rounded down, so that a Medium deal never shows the 20% of an Easy one."""
    return "under 0.01%" if 0 < odds < 1e-4 else f"{int(round(odds * 1e4, 8)) / 100:g}%"


def _table(typed: TypedDeal) -> Iterator[str]:
    names = [_name(typed, card) for card in typed.deal.cards]
    places = typed.deal.layout.places
    rows: dict[int, str] = {}
    for (x, y), name in zip(places, names, strict=False):
        rows[y] = rows.get(y, "").ljust(round(x * _CARD_WIDTH)) + name
    yield from rows.values()
    yield ""
    yield f"Pile: {names[len(places)]}"
    yield f"Deck: {' '.join(names[len(places) + 1 :])}"


def _spoken_moves(typed: TypedDeal, moves: tuple[Move, ...]) -> Iterator[str]:
    """Yields a word for each move, with a line break before the draw that ends a chain."""
    position = typed.deal.start()
    for move in moves:
        if move == DRAW:
            yield "\ndraw" if position.chain else "draw"
        else:
            yield _name(typed, position.cards[move]) + _which(typed, position, move)
        position = position.after(move)


def _which(typed: TypedDeal, position: Position, place: int) -> str:
    name = _name(typed, position.cards[place])
    alike = [at for at in position.open_places() if _name(typed, position.cards[at]) == name]
    alike.sort(key=position.layout.places.__getitem__)
    return f"({_ORDINALS[alike.index(place)]})" if len(alike) > 1 else ""


def _name(typed: TypedDeal, card: Card) -> str:
    return str(card) if typed.has_suits else str(card).removesuffix(card.suit)
