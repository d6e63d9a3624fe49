"""The words that each picture is handed, finished, since it is drawn where no language is known.

`bot.words.pictures` builds them.
"""

from typing import NamedTuple


class BoardLabels(NamedTuple):
    """The same for every board in a language."""

    play: str
    draw: str
    played: str
    better: str
    wild: str
    any_card: str
    no_moves: str
    next: str
    next_draws: str
    deck: str
    pile: str
    table: str
    chain: str
    total: str
    cards_left: tuple[str, ...]  # What goes under each count of cards, from none.
    thousands: str  # Between the groups of a score's digits.

    def score(self, points: int) -> str:
        return f"{points:,}".replace(",", self.thousands)


class CalendarLabels(NamedTuple):
    title: str
    span: str
    weekdays: tuple[str, ...]  # From Monday.
    today: str
    won: str
    lost: str
    assisted: str
    not_played: str


class ShopLabels(NamedTuple):
    title: str
    coins: str
    names: tuple[str, ...]  # These and the prices are in the order of `CARD_BACKS`.
    prices: tuple[str, ...]
    in_use: str
    owned: str


class BackdropLabels(NamedTuple):
    title: str
    names: tuple[str, ...]  # The changing sky, then those of `BACKDROPS`.
    in_use: str


class LessonLabels(NamedTuple):
    title: str
    subtitle: str
    headings: tuple[str, str, str, str]
    fits: str
    pile: str
    deck: str
    new_chain: str
    covered: str
    open: str


class ReviewChartLabels(NamedTuple):
    title: str
    subtitle: str
    axis: str
    moves: tuple[str, ...]  # Each move of the game has a name.
    first_value: str
    last_value: str
    lost: str
    full_scale: int | None = None  # The scale runs from nought to this, or else fits the values.


class TrendLabels(NamedTuple):
    title: str
    aside: str
    levels: dict[int, str]  # These are ruled across the chart, and span all of its values.
    last_value: str
    oldest: str
    latest: str
