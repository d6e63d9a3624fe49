"""The labels that pictures are handed, in the current language."""

from collections.abc import Sequence
from datetime import date
from statistics import fmean

from babel.dates import format_skeleton, get_day_names
from babel.numbers import get_group_symbol

from bot.art.labels import (
    AccuracyLabels,
    BackdropLabels,
    BoardLabels,
    CalendarLabels,
    LessonLabels,
    ReviewChartLabels,
    ShopLabels,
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
        # Translators: two lines of about seven letters.
        no_moves=pgettext("on the empty deck", "NO MOVES"),
        next=pgettext("over the deck's next cards", "NEXT"),
        passed=pgettext("beside the cards that a fast-forward went through", "WENT BY"),
        points=pgettext("short for points, after a score", "pts"),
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
        title=_("Daily climbs"),
        span=pgettext("a span of dates", "{first} – {last}", first=first, last=last),
        weekdays=tuple(weekdays[day] for day in range(7)),
        today=pgettext("in the calendar", "Today"),
        won=pgettext("in the calendar", "Won"),
        lost=pgettext("in the calendar", "Lost"),
        assisted=pgettext("in the calendar", "Assisted"),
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
        subtitle=_("Suits never matter. King meets ace."),
        headings=(
            _("Play one up or one down"),
            _("Long chains score more"),
            _("Stuck? Draw a card"),
            _("Clear all three peaks"),
        ),
        fits=pgettext("by a card in the lesson", "fits"),
        pile=pgettext("by a card in the lesson", "pile"),
        deck=pgettext("by a card in the lesson", "deck"),
        new_chain=pgettext("by a card in the lesson", "new chain"),
        covered=pgettext("by a card in the lesson", "covered"),
        open=pgettext("by a card in the lesson", "open"),
    )


def review_chart_labels(reach: Sequence[int | None], moves: int) -> ReviewChartLabels:
    """`moves` counts the whole game, of which `reach` may cover only the beginning."""
    first, last = (reach[0], reach[-1]) if reach else (None, None)
    return ReviewChartLabels(
        title=_("Best score within reach"),
        subtitle=_("with the deck known"),
        axis=pgettext("a chart's axis", "Move"),
        moves=tuple(_("Move {number}", number=step + 1) for step in range(moves)),
        first_score="" if first is None else number(first),
        last_score="" if last is None else number(last),
        flawless=_("No move gave points away"),
        no_win=_("No win left"),
        hidden=pgettext("over part of a chart", "Hidden for now"),
    )


def accuracy_labels(values: Sequence[int]) -> AccuracyLabels:
    """`values` are those that the chart is given: percentages, oldest first."""
    return AccuracyLabels(
        title=ngettext(
            "Accuracy in {count} game", "Accuracy in the last {count} games", len(values)
        ),
        average=_("Average {percent}", percent=percent(fmean(values or [0]) / 100)),
        percents=_percents(),
        oldest=pgettext("a chart's axis of games", "Oldest"),
        latest=pgettext("a chart's axis of games", "Latest"),
    )


@per_language
def _percents() -> tuple[str, ...]:
    return tuple(percent(value / 100) for value in range(101))
