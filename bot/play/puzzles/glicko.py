"""Glicko-2, step by step as in Mark Glickman's paper "Example of the Glicko-2 system"."""

from collections.abc import Callable, Sequence
from math import exp, log, pi, sqrt

from bot.model.puzzles import Rating

_SCALE = 400 / log(10)
_TAU = 0.5  # The smaller it is, the more slowly a volatility changes.
_TOLERANCE = 1e-6


def rated(own: Rating, results: Sequence[tuple[Rating, bool]]) -> Rating:
    """Returns the rating after one period, given each opponent and whether it was beaten."""
    information = surprise = 0.0
    for other, won in results:
        weight = 1 / sqrt(1 + 3 * (other.deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-weight * (own.value - other.value) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (won - expected)
    variance, doubt = 1 / information, (own.deviation / _SCALE) ** 2
    volatility = _volatility(own.volatility, doubt + variance, variance * surprise)
    doubt = 1 / (1 / (doubt + volatility**2) + information)
    value = own.value + _SCALE * doubt * surprise
    return Rating(value, _SCALE * sqrt(doubt), volatility, own.results + len(results))


def _volatility(before: float, spread: float, improvement: float) -> float:
    start, excess = log(before**2), improvement**2 - spread

    def slope(x: float) -> float:
        return exp(x) * (excess - exp(x)) / (2 * (spread + exp(x)) ** 2) - (x - start) / _TAU**2

    end = log(excess) if excess > 0 else start - _TAU
    while excess <= 0 and slope(end) < 0:
        end -= _TAU
    return exp(_root(slope, start, end) / 2)


def _root(slope: Callable[[float], float], one: float, other: float) -> float:
    """Finds where `slope` is zero between two points, by the Illinois method."""
    at_one, at_other = slope(one), slope(other)
    while abs(other - one) > _TOLERANCE:
        between = one + (one - other) * at_one / (at_other - at_one)
        at_between = slope(between)
        if at_between * at_other <= 0:
            one, at_one = other, at_other
        else:
            at_one /= 2
        other, at_other = between, at_between
    return one
