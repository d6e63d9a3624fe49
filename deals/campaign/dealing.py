"""Chooses a stage's cards and deck length, from its number and layout alone."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from statistics import fmean

import solver
from deals.campaign.difficulty import Band, rounded
from deals.campaign.planting import plant
from deals.campaign.records import Record, fingerprint
from deals.shuffling import shuffled
from engine import PACK, Deal, Layout, Medal, Position
from engine.scoring import GOLD_SPARE_CARDS

SHORTEST_DECK = 12
FIRST_STAGE_GOLD_ODDS = 0.75  # Its lesson is only to play what fits, so that has to be enough.
_SHUFFLES = 300
_PLANTINGS = 20_000


def deal_stage(number: int, layout: Layout, band: Band) -> Record | None:
    """Returns the first deal found that allows Gold and has odds in `band`. None if the search
    gives up.
    """
    for whole_pack in _candidates(layout, b"campaign/%d" % number):
        deal = _cut_deck(whole_pack, band)
        if deal and number == 1 and gold_odds(deal.start()) < FIRST_STAGE_GOLD_ODDS:
            continue
        if deal and (gold := solver.gold_line(deal.start())):
            return Record(number, fingerprint(layout), odds_of(deal), str(deal), gold.moves)
    return None


def gold_odds(position: Position) -> float:
    """Returns the chance of Gold for someone who plays any card that fits, and else draws."""
    moves = position.fitting_places() or position.legal_moves()
    if position.won or not moves:
        return float(Medal.of(position) is Medal.GOLD)
    return fmean(gold_odds(position.after(move)) for move in moves)


def odds_of(deal: Deal) -> float:
    return rounded(solver.no_plan_odds(deal.start()))


def _candidates(layout: Layout, seed: bytes) -> Iterator[Deal]:
    # Honest shuffles play most naturally, so they get the first chance.
    for attempt in range(_SHUFFLES):
        yield Deal(tuple(shuffled(PACK, b"%b/shuffle/%d" % (seed, attempt))), layout)
    for attempt in range(_PLANTINGS):
        if deal := plant(layout, b"%b/plant/%d" % (seed, attempt)):
            yield deal


def _cut_deck(deal: Deal, band: Band) -> Deal | None:
    """Returns the deal with the shortest deck that leaves Gold's spare cards and has odds in
    `band`.
    """
    draws = solver.fewest_draws(deal.start())
    if draws is None:
        return None
    laid_out = len(deal.layout.places) + 1
    shortest = laid_out + max(draws + GOLD_SPARE_CARDS, SHORTEST_DECK)
    cuts = [Deal(deal.cards[:end], deal.layout) for end in range(shortest, len(deal.cards) + 1)]
    odds = cache(odds_of)
    # A longer deck never lowers the odds.
    index = bisect_left(cuts, band.low, key=odds)
    return cuts[index] if index < len(cuts) and band.holds(odds(cuts[index])) else None
