import re
from pathlib import Path

import pytest

from bot.hosting.settings import VARIABLES, Settings, SettingsError, load_settings

ROOT = Path(__file__).parents[3]


@pytest.fixture
def env_file(tmp_path):
    return tmp_path / ".env"


def test_nothing_has_to_be_set(env_file):
    assert load_settings({}, env_file) == Settings()


@pytest.mark.parametrize(
    "content",
    [
        b"DISCORD_TOKEN=a.b-c\n",
        b'\xef\xbb\xbfDISCORD_TOKEN="a.b-c"\r\nTHREEPEAKS_DB=\r\n',
        b"# mine\nexport DISCORD_TOKEN = 'a.b-c'  # secret",
        b"DISCORD_TOKEN=Bot a.b-c",
        "DISCORD_TOKEN=a.b-c\r\n".encode("utf-16"),
    ],
)
def test_the_file_is_read_as_people_write_it(env_file, content):
    env_file.write_bytes(content)
    assert load_settings({}, env_file) == Settings(token="a.b-c")


def test_the_environment_wins_unless_it_is_empty(env_file):
    env_file.write_text("DISCORD_TOKEN=file\nTHREEPEAKS_PRESS_RATE=3")
    settings = load_settings({"DISCORD_TOKEN": "", "THREEPEAKS_PRESS_RATE": ' "2.5" '}, env_file)
    assert (settings.token, settings.press_rate) == ("file", 2.5)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("THREEPEAKS_PRESS_RATE", each) for each in ("0", "-1", "fast", "nan", "inf")),
        *(("THREEPEAKS_MONITOR_PORT", each) for each in ("0", "65536", "8o", "²")),
        *(("THREEPEAKS_API_URL", each) for each in ("127.0.0.1", "http://", "http://127.0.0.1:x")),
        ("THREEPEAKS_GATEWAY_URL", "http://127.0.0.1"),
        *(
            ("THREEPEAKS_WEB_URL", each)
            for each in ("a.test", "https://a.test/?b", "https://u@a.test")
        ),
        ("THREEPEAKS_BACKUP_DAYS", "-1"),
        ("THREEPEAKS_LOG_FORMAT", "xml\nor so"),
    ],
)
def test_a_bad_value_gets_one_line_naming_the_setting(env_file, name, value):
    with pytest.raises(SettingsError, match=rf"\A{name} must be [^\n]+\Z"):
        load_settings({name: value}, env_file)


@pytest.mark.parametrize(
    "half", [{"THREEPEAKS_WEB_PORT": "80"}, {"THREEPEAKS_WEB_URL": "http://a"}]
)
def test_the_table_needs_both_its_port_and_its_address(env_file, half):
    with pytest.raises(SettingsError, match="both THREEPEAKS_WEB_PORT and THREEPEAKS_WEB_URL"):
        load_settings(half, env_file)


@pytest.mark.parametrize("name", ["DISCORD_TOKEN", "DISCORD_CLIENT_SECRET"])
def test_a_secret_is_never_shown(env_file, name):
    with pytest.raises(SettingsError) as caught:
        load_settings({name: "hush hush"}, env_file)
    assert "hush" not in f"{caught.value} {Settings(token='hush', client_secret='hush')}"


def test_a_file_in_another_encoding_is_refused(env_file):
    env_file.write_bytes("THREEPEAKS_DB=é.db".encode("latin-1"))
    with pytest.raises(SettingsError, match="UTF-8"):
        load_settings({}, env_file)


@pytest.mark.parametrize("page", [".env.example", "docs/hosting-reference.md"])
def test_the_documented_settings_are_the_real_ones(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    assert set(re.findall(r"\b(?:THREEPEAKS|DISCORD)_[A-Z_]+", text)) == set(VARIABLES)


@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"DATABASE_URL": "postgres://u:secret@h/d"}, "DATABASE_URL is set"),
        ({"POSTGRES_PRIVATE_URL": "postgres://u:secret@h/d"}, "POSTGRES_PRIVATE_URL is set"),
        ({"DYNO": "worker.1"}, "Heroku"),
        ({"RAILWAY_PROJECT_ID": "1"}, "Railway"),
        ({"THREEPEAKS_DB": "${DATABASE_URL}"}, "written out"),
        ({"THREEPEAKS_DB": "${{Postgres.DATABASE_URL}}"}, "written out"),
        ({"THREEPEAKS_DB": "DATABASE_URL"}, "written out"),
        ({"THREEPEAKS_DB": "games.db # my games"}, "comment"),
        ({"THREEPEAKS_DB": ":memory:"}, "plain path"),
    ],
)
def test_no_database_is_started_that_the_host_did_not_mean(
    env_file, monkeypatch, environment, cause
):
    monkeypatch.chdir(env_file.parent)
    with pytest.raises(SettingsError, match=cause) as refused:
        load_settings({"DISCORD_TOKEN": "a.b-c"} | environment, env_file)
    assert "THREEPEAKS_DB" in str(refused.value) and "secret" not in str(refused.value)


def test_a_database_that_is_named_or_is_there_is_used_on_any_platform(env_file, monkeypatch):
    monkeypatch.chdir(env_file.parent)
    platform = {"DISCORD_TOKEN": "a.b-c", "DYNO": "1", "DATABASE_URL": "postgres://h/d"}
    assert load_settings(platform | {"THREEPEAKS_DB": "a.db"}, env_file).database == Path("a.db")
    Path("threepeaks.db").touch()
    assert load_settings(platform, env_file) == Settings(token="a.b-c")
