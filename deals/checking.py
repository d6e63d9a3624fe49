"""Proves a list again, by playing each deal to a win under the engine's own rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import solver
from deals.levels import Level
from deals.lists import format_number
from engine import Deal, IllegalError, Move, Position


@dataclass
class Findings:
    level: Level
    deals: int = 0
    total_odds: float = 0.0
    first_fit_wins: int = 0
    faults: list[str] = field(default_factory=list)


def check_list(level: Level, deals: Iterable[Deal]) -> Findings:
    """Check that every deal is winnable, of this level, and not a repeat."""
    findings = Findings(level)
    names: dict[tuple[int, ...], str] = {}
    for number, deal in enumerate(deals, 1):
        name = format_number(level, number)
        start = deal.start()
        odds = solver.no_plan_odds(start)
        findings.deals += 1
        findings.total_odds += odds
        findings.first_fit_wins += first_fit_wins(start)
        # Suits never matter, so two deals with the same ranks are the same game.
        twin = names.setdefault(tuple(card.rank for card in deal.cards), name)
        if twin != name:
            findings.faults.append(f"{name} repeats {twin}")
        elif not _wins(start, solver.winning_move):
            findings.faults.append(f"{name} could not be won")
        elif Level.of(odds) is not level:
            findings.faults.append(f"{name} is {Level.of(odds).label}: its odds are {odds:.2%}")
    return findings


def first_fit_wins(start: Position) -> bool:
    """Says whether it is enough to play the lowest-numbered place that fits, or else draw."""
    return _wins(start, lambda position: next(iter(position.legal_moves()), None))


def _wins(position: Position, choose: Callable[[Position], Move | None]) -> bool:
    try:
        while not position.won and (move := choose(position)) is not None:
            position = position.after(move)
    except IllegalError:
        return False
    return position.won
