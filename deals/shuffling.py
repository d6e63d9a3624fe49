"""A shuffle that gives the same order on every platform and version of Python."""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import count
from typing import TypeVar

from engine import PACK, Deal

T = TypeVar("T")

_KEY_BYTES = 16  # Wide enough that two keys never tie, so every order is equally likely.


def shuffled(items: Iterable[T], seed: bytes) -> list[T]:
    """Returns the items, sorted by keys that are cut from a hash of `seed`.

    The shipped deals and stages are made with this, so its results must never change.
    """
    pool = list(items)
    keys = hashlib.shake_256(seed).digest(_KEY_BYTES * len(pool))
    order = sorted(range(len(pool)), key=lambda i: keys[_KEY_BYTES * i : _KEY_BYTES * (i + 1)])
    return [pool[i] for i in order]


def shuffled_deals(seed: bytes) -> Iterator[Deal]:
    """Yields an endless run of classic deals, winnable or not, that depends on `seed` alone."""
    for attempt in count():
        yield Deal(tuple(shuffled(PACK, b"%b/%d" % (seed, attempt))))
