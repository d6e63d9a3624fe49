from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from babel import Locale

from bot.play.shared.calendar import cities, dates, offsets, places, zones
from bot.play.shared.calendar.spelling import LOCALES

CERTAIN = {
    "UTC": "utc; GMT; UTC+0; UTC±00:00",
    "Etc/GMT-1": "UTC+1.0; UTC+01:00; +1; gmt + 1; +0100; UTC+1h; +1 GMT; ＵＴＣ＋１; (UTC+1)",
    "Etc/GMT-10": "UTC+10",
    "Etc/GMT-5": "GMT+5; МСК+2; Etc/GMT-5",
    "Etc/GMT+12": "UTC−12",
    "UTC+05:30": "UTC+5:30; UTC+5.5; UTC+5,5; GMT+5.30; +530; UTC+5h30; UTC+5 30",
    "UTC+05:45": "gmt+0545; UTC+5.75",
    "UTC-03:30": "UTC-3:30",
    "America/New_York": "EST; EDT; ET; Eastern Time; eastern; US Eastern; new york; Nueva York; "
    "Georgia, USA",
    "EST5EDT": "EST5EDT",
    "Europe/Samara": "Самара",
    "America/Los_Angeles": "PT; PST; Pacific Standard Time; San Francisco; San Jose California",
    "America/Denver": "MST; Mountain Time",
    "America/Sao_Paulo": "São Paulo; horário de Brasília; BRT",
    "America/Port-au-Prince": "port-au-prince; Haïti",
    "Europe/Berlin": "CET; CEST; MESZ; München; Muenchen; Deutschland; Allemagne; Германия; "
    "ドイツ; Berlin time; Berlin, Germany; (UTC+01:00) Berlin",
    "Europe/London": "europe/LONDON; UK; BST; Londres; British Summer Time",
    "Europe/Lisbon": "WET",
    "Europe/Madrid": "hora de Madrid; Córdoba, España",
    "Europe/Moscow": "Москва; мск; Moskau; Санкт-Петербург",
    "Europe/Paris": "パリ; France",
    "Europe/Kyiv": "Kiev; Ukraine",
    "Asia/Kolkata": "India; Inde; Mumbai; Calcutta; India Standard Time",
    "Asia/Makassar": "バリ",
    "Asia/Tokyo": "東京; 日本; 日本時間; JST; Japón; 大阪",
    "Australia/Sydney": "AEST; Canberra",
}


@pytest.mark.parametrize("zone", CERTAIN)
def test_zones_as_people_type_them(zone):
    typed = CERTAIN[zone].split("; ")
    assert {text: zones.find(text) for text in typed} == dict.fromkeys(typed, zones.Match(zone))


@pytest.mark.parametrize(
    ("typed", "among"),
    [
        ("IST", "Asia/Kolkata Asia/Jerusalem Europe/Dublin"),
        ("CST", "America/Chicago Asia/Shanghai"),
        ("Australia", "Australia/Sydney Australia/Brisbane Australia/Adelaide Australia/Perth"),
        ("США", "America/New_York America/Chicago America/Phoenix America/Los_Angeles"),
        ("Georgia", "Asia/Tbilisi America/New_York"),
        ("España", "Europe/Madrid Atlantic/Canary"),
        ("UTC 5", "Etc/GMT-5 Etc/GMT+5"),
    ],
)
def test_an_ambiguous_name_gives_its_real_candidates(typed, among):
    match = zones.find(typed)
    assert (match.zone, match.ambiguous) == (None, True)
    assert set(among.split()) <= set(match.candidates)


def test_candidates_keep_different_times_and_fit_in_a_menu():
    assert "America/Detroit" not in zones.find("USA").candidates
    assert max(map(len, places.index().values())) <= 25


@pytest.mark.parametrize(
    ("typed", "near"),
    [
        ("Londn", ("Europe/London",)),
        ("Моксва", ("Europe/Moscow",)),
        ("Paris, Texas", ("Europe/Paris", "America/Chicago")),
    ],
)
def test_near_spellings(typed, near):
    assert zones.find(typed) == zones.Match(None, near)


@pytest.mark.parametrize(
    "typed",
    ["", "?", "5", "XT", "UTC+15", "UTC+1.1", "UTC+5:20", "+1:75", "EST+1", "../../etc/passwd"],
)
def test_nonsense_is_near_nothing(typed):
    assert zones.find(typed) == zones.Match(None)


@pytest.mark.parametrize("typed", ["Central Mexico", "London, Canada", "Berlin UTC+5", "North"])
def test_parts_that_disagree_are_not_taken(typed):
    assert zones.find(typed).zone is None


def test_a_found_zone_is_found_again_by_itself():
    found = {zone for meant in places.index().values() for zone in meant}
    old = {zone for zone in places.identifiers().values() if "/" in zone}
    for zone in found | old | set(map(offsets.as_zone, offsets.ALL)):
        assert zones.find(zone).zone == zone


@pytest.mark.parametrize("locale", LOCALES, ids=str)
def test_a_label_leads_back_to_its_zone(locale):
    for zone in [*zones.COMMON, "UTC+05:45", "Etc/GMT+3", "Asia/Urumqi"]:
        assert zones.find(zones.label(zone, locale)).zone == zone


@pytest.mark.parametrize(
    ("zone", "language", "label"),
    [
        ("Europe/Moscow", "de", "Moskau (Russland)"),
        ("Asia/Calcutta", "en", "Kolkata (India)"),
        ("Asia/Singapore", "en", "Singapore"),
        ("Etc/GMT-5", "ja", "UTC+5"),
        ("UTC-03:30", "en", "UTC-3:30"),
        ("EST", "en", "UTC-5"),
        ("Zulu", "en", "UTC"),
    ],
)
def test_labels(zone, language, label):
    assert zones.label(zone, Locale(language)) == label


def test_every_name_in_the_tz_database_keeps_its_time():
    for zone in places.identifiers().values():
        for month in (1, 7):
            kept = datetime(2026, month, 1, tzinfo=zones.clock(zone))
            assert kept.utcoffset() == kept.replace(tzinfo=ZoneInfo(zone)).utcoffset(), zone


def test_the_calendar_follows_an_offset_with_minutes():
    midnight = dates.local_hour(date(2026, 3, 10), 0, "UTC+05:45")
    ahead = dates.local_hour(date(2026, 3, 10), 0, None) - midnight
    assert timedelta(milliseconds=ahead) == timedelta(hours=5, minutes=45)
    assert dates.local_date(midnight - 1, "UTC+05:45") == date(2026, 3, 9)


def test_every_listed_name_is_under_a_real_zone():
    assert {*cities.PLACES, *cities.ABBREVIATIONS} - set(places.countries()) == {"UTC"}


def test_suggestions_while_typing():
    assert zones.suggest("") == list(zones.COMMON)
    assert zones.suggest("beiji") == ["Asia/Shanghai"]
    assert zones.suggest("Моск")[0] == "Europe/Moscow"
    assert zones.suggest("PT")[0] == "America/Los_Angeles"
    assert zones.suggest("utc+5")[:3] == ["Etc/GMT-5", "UTC+05:15", "UTC+05:30"]
    assert len(zones.suggest("a", 7)) == 7
