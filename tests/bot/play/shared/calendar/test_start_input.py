from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.play.refusals import Code, RefusedError
from bot.play.shared.calendar.dates import milliseconds
from bot.play.shared.calendar.start_input import read_start

ZONE = "Europe/Berlin"


def local(text):
    return milliseconds(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(ZONE)))


NOW = local("2026-03-10 13:02")  # A Tuesday.


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Now", "2026-03-10 13:02"),
        ("13:00", "2026-03-10 13:00"),
        ("9:30", "2026-03-11 09:30"),
        ("6 PM", "2026-03-10 18:00"),
        ("tomorrow at 12am", "2026-03-11 00:00"),
        ("Friday, 6:30 p.m.", "2026-03-13 18:30"),
        ("18:00 monday", "2026-03-16 18:00"),
        ("2026-04-01T18:00", "2026-04-01 18:00"),
        ("1 April 18:00", "2026-04-01 18:00"),
        ("12/3 18:00", "2026-03-12 18:00"),  # 3 December is out of reach.
        ("Freitag um 18 Uhr", "2026-03-13 18:00"),
        ("demain à 18h30", "2026-03-11 18:30"),
        ("viernes a las 18:00", "2026-03-13 18:00"),
        ("завтра в 18:00", "2026-03-11 18:00"),
        ("3月20日18時30分", "2026-03-20 18:30"),
    ],
)
def test_a_start_is_read_in_the_servers_zone(typed, meant):
    assert read_start(typed, NOW, ZONE) == local(meant)


FRIDAY_EVENING = local("2026-03-13 19:00")
AS_PEOPLE_TYPE = {
    "13 20:30": "20.30 | 20.30 Uhr | 8.30pm | 830pm | 2030 | in 1h30m | in 1h30 | 1h30m | 90 min"
    " | in 1.5 hours | in an hour and a half | 20h30 | 午後8時半 | half past 8 tonight | 20 Uhr 30"
    " | in 1 hour and 30 minutes | 1時間半後 | heute Abend um halb 9 | 2026-03-13T19:30:00Z",
    "13 21:00": "in 2 hours | tonight 9pm | tonight at 9 | 9pm tonight | 20:00 UTC | +2h | 21h | 9p"
    " | in 2h | 2 hours from now | in zwei Stunden | dans 2 heures | en 2 horas | daqui a 2 horas"
    " | через 2 часа | 2時間後 | ce soir à 21h | esta noche a las 9 | в 9 вечера | 今夜9時 | 9 p.m."
    " | 22:00 UTC+2 | 20:00 London | 2026-03-13 23:00+03:00 | hoje às 21h | 21:00:00",
    "13 20:00": "午後8時 | in an hour | через час | 8 o'clock this evening | today 8pm | 20時から"
    " | today at 8",
    "13 19:30": "in half an hour | через полчаса | in 30 minutes | 30分後",
    "14 00:00": "midnight | tonight at midnight | Friday midnight | minuit",
    "14 01:00": "8pm EST | tonight 1am | 8pm (New York time)",  # New York is on summer time.
    "14 08:00": "mañana a las 8 | morgen früh um 8 | 明日の朝8時 | 08h"
    " | mañana a las 8 de la mañana",
    "14 12:00": "noon | tomorrow at noon | demain à midi | 12 noon",
    "14 18:00": "this Saturday 6pm | sat 6pm | 14.03. 18.00 | 14.3. 18:00 | on Saturday at 18:00"
    " | Saturday evening at 6 | March 14th at 6pm | 6pm tomorrow | 土曜日の18時"
    " | am Samstag um 18 Uhr",
    "14 15:00": "3 in the evening",
    "14 20:30": "tomorrow 8.30pm",
    "15 19:00": "48h | in 2 days | через 2 дня",
    "16 18:00": "next Monday 18:00 | in 3 days at 18:00 | lundi prochain à 18h | 来週の月曜日18時",
    "20 18:00": "Friday 18:00 | next Friday 18:00 | nächsten Freitag 18 Uhr | <t:1774026000:F>",
    "21 18:00": "Saturday next week 18:00",
}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(typed, meant) for meant, forms in AS_PEOPLE_TYPE.items() for typed in forms.split(" | ")],
)
def test_a_start_is_read_as_people_type_it(typed, meant):
    assert read_start(typed, FRIDAY_EVENING, ZONE) == local(f"2026-03-{meant}")


@pytest.mark.parametrize(
    ("typed", "either"),
    [
        ("2h", ["14 02:00", "13 21:00"]),
        ("2h30", ["14 02:30", "13 21:30"]),
        ("Saturday at 7", ["14 07:00", "14 19:00"]),
        ("at 8", ["14 08:00", "13 20:00"]),
        ("next Saturday 6pm", ["14 18:00", "21 18:00"]),
    ],
)
def test_a_start_with_two_meanings_is_never_guessed(typed, either):
    with pytest.raises(RefusedError) as refused:
        read_start(typed, FRIDAY_EVENING, ZONE)
    assert refused.value.values["moments"] == [local(f"2026-03-{each}") for each in either]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("soon", Code.START_UNREADABLE),
        ("31 April 18:00", Code.START_UNREADABLE),
        ("18:00 19:00", Code.START_UNREADABLE),
        ("Friday", Code.START_NEEDS_TIME),
        ("8pm IST", Code.START_UNCLEAR_ZONE),
        ("8pm Narnia", Code.START_UNREADABLE),
        ("in 9999 weeks", Code.START_TOO_FAR),
        ("<t:5>", Code.START_PASSED),
        ("24:00", Code.NO_SUCH_TIME),
        ("18:60", Code.NO_SUCH_TIME),
        ("13 pm", Code.NO_SUCH_TIME),
        ("4/5 18:00", Code.START_AMBIGUOUS),
        ("today 12:00", Code.START_PASSED),
        ("last Friday 18:00", Code.START_PASSED),
        ("0001-01-01 0:00", Code.START_PASSED),
        ("9999-12-31 23:59", Code.START_TOO_FAR),
    ],
)
def test_a_bad_start_is_refused_with_its_cause(typed, code):
    with pytest.raises(RefusedError) as refused:
        read_start(typed, NOW, ZONE)
    assert refused.value.code is code
