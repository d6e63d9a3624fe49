"""The labels that pictures are handed, in the current language."""

from collections.abc import Callable, Sequence
from datetime import date
from statistics import fmean

from babel.dates import format_skeleton, get_day_names
from babel.numbers import get_group_symbol

from bot.art.labels import (
    BackdropLabels,
    BoardLabels,
    CalendarLabels,
    LessonLabels,
    ReviewChartLabels,
    ShopLabels,
    TrendLabels,
)
from bot.art.pages.calendar import first_day
from bot.catalogue import BACKDROPS, CARD_BACKS
from bot.words.language import _, current, ngettext, number, per_language, percent, pgettext
from bot.words.shop import back_name, backdrop_name
from engine import PACK


@per_language
def board_labels() -> BoardLabels:
    return BoardLabels(
        # Translators: these five are written across a card, which has room for about seven letters.
        play=pgettext("on a card", "PLAY"),
        draw=pgettext("on a card", "DRAW"),
        played=pgettext("on a card", "PLAYED"),
        better=pgettext("on a card", "BETTER"),
        wild=pgettext("on a card", "WILD"),
        # Translators: what fits on a wild card. Up to three lines of about five letters.
        any_card=pgettext("beside the pile", "any card"),
        # Translators: about seven letters.
        no_moves=pgettext("on the empty deck", "EMPTY"),
        next=pgettext("over the deck's next cards", "NEXT"),
        # Translators: beside a puzzle's face-up deck. Up to two lines of about eight letters.
        next_draws=_("Next draws"),
        # Translators: these five name the parts of a board, in about seven letters each.
        deck=_("Deck"),
        pile=_("Pile"),
        table=_("Cards left"),
        chain=_("Chain"),
        total=_("Score"),
        cards_left=tuple(
            # Translators: under the number, which is written apart.
            ngettext("card left", "cards left", count)
            for count in range(len(PACK) + 1)
        ),
        thousands=get_group_symbol(current().locale),
    )


def calendar_labels(today: date) -> CalendarLabels:
    locale = current().locale
    first, last = (format_skeleton("MMMd", day, locale=locale) for day in (first_day(today), today))
    weekdays = get_day_names("abbreviated", "stand-alone", locale)
    return CalendarLabels(
        title=_("Your dailies"),
        span=pgettext("a span of dates", "{first} – {last}", first=first, last=last),
        weekdays=tuple(weekdays[day] for day in range(7)),
        today=pgettext("in the calendar", "Today"),
        won=pgettext("in the calendar", "Won"),
        lost=pgettext("in the calendar", "Lost"),
        assisted=pgettext("in the calendar", "With help"),
        not_played=pgettext("in the calendar", "Not played"),
    )


def shop_labels(coins: int) -> ShopLabels:
    return ShopLabels(
        title=_("Card backs"),
        coins=number(coins),
        names=tuple(map(back_name, CARD_BACKS)),
        prices=tuple(number(back.price) for back in CARD_BACKS.values()),
        in_use=pgettext("in the shop's picture", "In use"),
        owned=pgettext("in the shop's picture", "Owned"),
    )


@per_language
def backdrop_labels() -> BackdropLabels:
    return BackdropLabels(
        title=_("Backdrops"),
        names=tuple(map(backdrop_name, (None, *BACKDROPS))),
        in_use=pgettext("in the shop's picture", "In use"),
    )


@per_language
def lesson_labels() -> LessonLabels:
    return LessonLabels(
        title=_("How to play"),
        subtitle=_("Suits never matter. K and A connect."),
        headings=(
            _("Play one higher or lower"),
            _("Long chains score more"),
            _("Stuck? Draw a card"),
            _("Clear all three peaks"),
        ),
        fits=pgettext("by a card in the lesson", "fits"),
        pile=pgettext("by a card in the lesson", "pile"),
        deck=pgettext("by a card in the lesson", "deck"),
        new_chain=pgettext("by a card in the lesson", "new chain"),
        covered=pgettext("by a card in the lesson", "covered"),
        open=pgettext("by a card in the lesson", "uncovered"),
    )


def chance_chart_labels(chances: Sequence[int | None], ending: str) -> ReviewChartLabels:
    return _chart_labels(
        chances,
        _percents().__getitem__,
        _("Chance of winning"),
        _("without seeing the deck"),
        ending,
    )._replace(full_scale=100)


def hindsight_chart_labels(reach: Sequence[int | None]) -> ReviewChartLabels:
    return _chart_labels(
        reach, number, _("Best score still reachable"), _("with the deck known"), _("No win left")
    )


def _chart_labels(
    values: Sequence[int | None], written: Callable[[int], str], title: str, aside: str, lost: str
) -> ReviewChartLabels:
    first, last = ("" if each is None else written(each) for each in (values[0], values[-1]))
    return ReviewChartLabels(
        title=title,
        subtitle=aside,
        axis=pgettext("a chart's axis", "Move"),
        moves=tuple(_("Move {number}", number=move) for move in range(1, len(values))),
        # Translators: a chance or a score, in about fourteen letters in all.
        first_value=first and _("Start: {value}", value=first),
        last_value=last,
        lost=lost,
    )


def accuracy_labels(values: Sequence[int]) -> TrendLabels:
    """`values` are those that the chart is given: percentages, oldest first."""
    # Most games lie in the upper half, which then gets all the room.
    levels = range(50, 101, 10) if min(values) >= 50 else range(0, 101, 25)
    return TrendLabels(
        title=ngettext(
            "Accuracy in {count} game", "Accuracy in the last {count} games", len(values)
        ),
        aside=_("Average {percent}", percent=percent(fmean(values) / 100)),
        levels={level: percent(level / 100) for level in levels},
        last_value=percent(values[-1] / 100),
        oldest=pgettext("a chart's axis of games", "Oldest"),
        latest=pgettext("a chart's axis of games", "Latest"),
    )


@per_language
def _percents() -> tuple[str, ...]:
    return tuple(percent(value / 100) for value in range(101))
