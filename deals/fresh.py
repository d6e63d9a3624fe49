"""Deals that are in no list, so that nobody can look their decks up."""

import hmac
from datetime import date
from itertools import pairwise

import solver
from deals.levels import LOWEST_ODDS, Level, grade, reaches
from deals.shuffling import shuffled_deals
from engine import Deal
from solver.guiding import play_out

RACE_ODDS = 0.6
# Medium's no-plan odds in six steps of equal ratio, from Monday to Saturday.
_STEPS = (LOWEST_ODDS[Level.EASY], 0.153, 0.117, 0.089, 0.068, 0.052, LOWEST_ODDS[Level.MEDIUM])
# By weekday, the odds that a daily stays under and those that it reaches. Sunday's is any Medium.
DAILY_ODDS = (*pairwise(_STEPS), (_STEPS[0], _STEPS[-1]))


def daily_deal(date: date, secret: bytes) -> Deal:
    """Returns the date's Medium deal, which allows Gold and which the guide wins.

    Without the secret, no card of it tells anything of the others.
    """
    if not secret:
        raise ValueError("the daily deal needs a secret")
    seed = hmac.digest(secret, f"daily/{date.isoformat()}".encode(), "sha256")
    under, lowest = DAILY_ODDS[date.weekday()]

    def suits(deal: Deal) -> bool:
        start = deal.start()
        odds = solver.no_plan_odds(start)
        in_band = reaches(odds, lowest) and not reaches(odds, under)
        return in_band and solver.gold_line(start) is not None and play_out(start).won

    return next(filter(suits, shuffled_deals(seed)))


def secret_deal(level: Level, seed: bytes) -> Deal:
    """Returns a winnable deal of that level, which is as secret as `seed` is."""
    if not seed:
        raise ValueError("a secret deal needs a seed")
    deals = shuffled_deals(b"secret/%b/%b" % (level.value.encode(), seed))
    return next(deal for deal in deals if grade(deal) is level)


def race_deal(seed: bytes) -> Deal:
    """Returns a deal that can be won at speed. Odds above zero are themselves proof of a win."""
    return next(
        deal
        for deal in shuffled_deals(b"race/" + seed)
        if reaches(solver.no_plan_odds(deal.start()), RACE_ODDS)
    )
