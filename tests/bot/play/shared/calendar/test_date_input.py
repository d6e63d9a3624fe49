from datetime import date, timedelta

import pytest
from babel.dates import format_date
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.play.shared.calendar.date_input import read_date
from bot.play.shared.calendar.spelling import LOCALES

TODAY = date(2026, 3, 10)  # A Tuesday.


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" Yesterday ", "2026-03-09"),
        ("2026-02-01", "2026-02-01"),
        ("2026/2/1", "2026-02-01"),
        ("20260201", "2026-02-01"),
        ("２０２６－０２－０１", "2026-02-01"),
        ("1 February 2026", "2026-02-01"),
        ("Feb. 1st, 2026", "2026-02-01"),
        ("the 1st of feb", "2026-02-01"),
        ("Sunday, 1 February 2026", "2026-02-01"),
        ("25 dec", "2025-12-25"),
        ("sept 3", "2025-09-03"),
        ("25/12/2025", "2025-12-25"),
        ("12/25/25", "2025-12-25"),
        ("3.3.2026", "2026-03-03"),
        ("29 feb", "2024-02-29"),
        ("friday", "2026-03-06"),
        ("last tuesday", "2026-03-03"),
        ("ayer", "2026-03-09"),
        ("ontem", "2026-03-09"),
        ("hier", "2026-03-09"),
        ("Gestern", "2026-03-09"),
        ("вчера", "2026-03-09"),
        ("昨日", "2026-03-09"),
        ("aujourd'hui", "2026-03-10"),
        ("avant-hier", "2026-03-08"),
        ("pasado mañana", "2026-03-12"),
        ("3 days ago", "2026-03-07"),
        ("hace 3 días", "2026-03-07"),
        ("il y a 10 jours", "2026-02-28"),
        ("5 дней назад", "2026-03-05"),
        ("3日前", "2026-03-07"),
        ("40 days ago", "2026-01-29"),
        ("24 de dezembro de 2026", "2026-12-24"),
        ("24 de diciembre del 2026", "2026-12-24"),
        ("1er février", "2026-02-01"),
        ("1º de março", "2026-03-01"),
        ("3. März", "2026-03-03"),
        ("3. Maerz", "2026-03-03"),
        ("24.12.26", "2026-12-24"),
        ("8 марта 2026 г.", "2026-03-08"),
        ("1-го января", "2026-01-01"),
        ("2026年12月24日", "2026-12-24"),
        ("26年2月1日", "2026-02-01"),
        ("令和8年2月1日", "2026-02-01"),
        ("2月1日(日)", "2026-02-01"),
        ("3 ago 2026", "2026-08-03"),
        ("mar 3", "2026-03-03"),
        ("mar. 3 mars", "2026-03-03"),
        ("Mo., 2. Feb.", "2026-02-02"),
        ("segunda-feira", "2026-03-09"),
        ("el miércoles", "2026-03-04"),
        ("в пятницу", "2026-03-06"),
        ("金曜", "2026-03-06"),
        ("mardi", "2026-03-10"),
        ("mardi dernier", "2026-03-03"),
        ("先週の月曜日", "2026-03-02"),
        ("24. Dezember", "2025-12-24"),
    ],
)
def test_dates_as_people_type_them(typed, meant):
    assert read_date(typed, TODAY) == [date.fromisoformat(meant)]


@pytest.mark.parametrize("locale", LOCALES, ids=str)
@pytest.mark.parametrize("style", ["long", "full"])
def test_a_date_that_the_bot_writes_is_read_back(locale, style):
    for day in (TODAY - timedelta(days) for days in range(0, 400, 11)):
        assert read_date(format_date(day, style, locale), TODAY) == [day]


@pytest.mark.parametrize(
    ("typed", "readings"),
    [
        ("1/2/2026", "2026-01-02 2026-02-01"),
        ("01-02", "2026-01-02 2026-02-01"),
        ("26/02/24", "2024-02-26 2026-02-24"),
        ("3 jui", "2025-06-03 2025-07-03"),
        ("先週の日曜日", "2026-03-01 2026-03-08"),
    ],
)
def test_no_guessing(typed, readings):
    assert list(map(str, read_date(typed, TODAY))) == readings.split()


@pytest.mark.parametrize(
    "typed",
    [
        *("", "march", "mar", "31 feb", "2026-13-01", "monday 1 feb", "26-01-02 3", "9" * 99),
        *("12月", "13月1日", "next friday", "last", "3 weeks ago", "1 2 99999999", "٣ march"),
    ],
)
def test_nonsense(typed):
    assert read_date(typed, TODAY) == []


@given(st.text("0123456789 ./-年月日令和marź²", max_size=14))
@settings(derandomize=True, deadline=None)
def test_any_text_gives_dates_in_order(typed):
    days = read_date(typed, TODAY)
    assert days == sorted(set(days))
