"""Shows how far a long command has got."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

Item = TypeVar("Item")


def progress(items: Iterable[Item], total: int, label: str, unit: str) -> Iterable[Item]:
    # A log gets a line now and then; a terminal, a bar that moves.
    interval = 0.1 if sys.stderr.isatty() else 5
    return tqdm(items, label, total, unit=f" {unit}", mininterval=interval)
