"""`.env` as people write it: it works, or the message names the line and never the token."""

from pathlib import Path

import pytest

from bot.cli import demo
from bot.cli.main import main
from bot.hosting.settings import VARIABLES, SettingsError, load_settings

TOKEN = "hush" * 6 + ".hushed." + "hush" * 9
SET = f"DISCORD_TOKEN={TOKEN}\n"
EXAMPLE = (Path(__file__).parents[3] / ".env.example").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in VARIABLES:
        monkeypatch.delenv(name, raising=False)
    # Should a mistake get through, it reaches neither the demo nor Discord.
    monkeypatch.setenv("THREEPEAKS_API_URL", "http://127.0.0.1:1")
    monkeypatch.setenv("THREEPEAKS_GATEWAY_URL", "ws://127.0.0.1:1")
    monkeypatch.setattr(demo, "open_demo", lambda: "the demo")


def write(content, name=".env"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def refusal(capsys):
    before = set(Path().iterdir())
    assert main(["run", "--or-demo"]) == 78
    output, errors = capsys.readouterr()
    assert (output, errors.count("\n"), "hush" in errors) == ("", 1, False)
    assert set(Path().iterdir()) == before
    return errors.removeprefix("threepeaks: ")


@pytest.mark.parametrize(
    ("content", "line", "mistake"),
    [
        (f"TOKEN={TOKEN}", 1, "TOKEN is not a setting. Did you mean DISCORD_TOKEN?"),
        ("# Mine\n\n\ndiscord_token=hush", 4, "Did you mean DISCORD_TOKEN?"),
        ("DISCORD_BOT_TOKEN=hush", 1, "Did you mean DISCORD_TOKEN?"),
        ("DISCROD_TOKEN=hush", 1, "Did you mean DISCORD_TOKEN?"),
        (f"KEY={TOKEN}", 1, "Did you mean DISCORD_TOKEN?"),
        (f'$env:DISCORD_TOKEN="{TOKEN}"', 1, "Did you mean DISCORD_TOKEN?"),
        (TOKEN, 1, "Put DISCORD_TOKEN= before it"),
        (f"DISCORD_TOKEN=\r\n{TOKEN}\r\n", 2, "Put DISCORD_TOKEN= before it"),
        ("hush", 1, "not a name, = and a value"),
        (f"DISCORD_TOKEN: {TOKEN}", 1, "not a name, = and a value"),
        (f"set DISCORD_TOKEN={TOKEN}", 1, "not a name, = and a value"),
        (f'"DISCORD_TOKEN={TOKEN}" ', 1, "whole line is in quotes"),
        (f"'DISCORD_TOKEN={TOKEN}'", 1, "whole line is in quotes"),
        (f'DISCORD_TOKEN="{TOKEN}', 1, "quote is not closed"),
        (f"DISCORD_TOKEN=<{TOKEN}>", 1, "no brackets"),
        (f"DISCORD_TOKEN=“{TOKEN}”", 1, "the token alone"),
        ("DISCORD_TOKEN=${NO_SUCH_VARIABLE}", 1, "is not set"),
        (f"THREEPEAKS_PRESS_RATE=10{SET}", 1, "run together"),
        (f"THREEPEAKS_LOG_LEVEL={TOKEN}", 1, "must be one of"),
        (b"# Mine\nDISCORD_TOKEN=\n" + SET.encode("utf-16-le"), 3, "UTF-16"),
        (b"# Mine" + SET.encode("utf-16-le"), 1, "UTF-16"),
        (b"# Mine\n" + SET.encode("utf-16"), 2, "UTF-8"),
        (SET.encode() + "THREEPEAKS_DB=old.db\r\n".encode("utf-16-le"), 2, "UTF-16"),
        (SET + "THREEPEAKS_DATABASE=old.db", 2, "Did you mean THREEPEAKS_DB?"),
        (SET + "threepeaks_db=old.db", 2, "Did you mean THREEPEAKS_DB?"),
        (SET + "TRIPEAKS_DB_PATH=old.db", 2, "Did you mean THREEPEAKS_DB?"),
        (SET + "DATABASE=old.db", 2, "Did you mean THREEPEAKS_DB?"),
        (SET + "THREEPEAKS_DB: old.db", 2, "not a name, = and a value"),
        (SET + r'THREEPEAKS_DB="bots\threepeaks.db"', 2, "means a tab"),
        (SET + "THREEPEAKS_DB=$HOME/old.db", 2, "${NAME}"),
        (SET + "THREEPEAKS_DB=${NO_SUCH_VARIABLE}old.db", 2, "is not set"),
        (SET + "THREEPEAKS_DB=“old.db”", 2, "odd quotes"),
        (SET + "THREEPEAKS_DB=old.db\nTHREEPEAKS_DB=", 3, "an earlier line"),
        ("THREEPEAKS_BACKUP_DAY=3", 1, "Did you mean THREEPEAKS_BACKUP_DAYS?"),
    ],
    ids=lambda value: repr(value).replace(TOKEN, "…")[:40],
)
def test_a_mistake_opens_neither_the_demo_nor_a_new_database(capsys, content, line, mistake):
    write(content)
    message = refusal(capsys)
    assert message.startswith(f".env, line {line}: ")
    assert mistake in message


@pytest.mark.parametrize("name", ["config.env", ".env.txt", "env", ".env.example"])
def test_a_token_in_a_file_of_another_name_is_pointed_out(capsys, name):
    write(f"# Mine\n{SET}", name)
    assert refusal(capsys).startswith(f"{name}, line 2: a token is here")


def test_the_untouched_example_and_other_programs_settings_lead_to_the_demo():
    write(EXAMPLE, ".env.example")
    write(EXAMPLE + "GITHUB_TOKEN=abc\nDATABASE_URL=postgres://\nLOG_LEVEL=3\n")
    assert main(["run", "--or-demo"]) == "the demo"


def test_a_token_above_the_examples_empty_line_counts():
    write(SET + EXAMPLE)
    settings = load_settings({})
    assert (settings.token, settings.warnings) == (TOKEN, ())


def test_variables_escapes_and_long_values_work():
    write(SET + 'HERE=data\nKEY="a\nb"\nTHREEPEAKS_DB="${HERE}/it\\\'s.db" # Mine')
    settings = load_settings({})
    assert (settings.database, settings.warnings) == (Path("data/it's.db"), ())


def test_a_bot_that_runs_today_is_only_warned():
    Path("threepeaks.db").touch()
    write(SET + "THREEPEAKS_DATABASE=old.db\nmy notes\nTHREEPEAKS_COLOUR=red")
    settings = load_settings({"THREEPEAKS_MONITORPORT": "80", "TOKEN": "another program's"})
    assert (settings.token, settings.database) == (TOKEN, Path("threepeaks.db"))
    assert settings.warnings == (
        ".env, line 2: THREEPEAKS_DATABASE is not a setting. Did you mean THREEPEAKS_DB?",
        ".env, line 3: this is not a name, = and a value, as in DISCORD_TOKEN=your-token.",
        ".env, line 4: THREEPEAKS_COLOUR is not a setting. docs/hosting-reference.md lists them.",
        "In the environment: THREEPEAKS_MONITORPORT is not a setting."
        " Did you mean THREEPEAKS_MONITOR_PORT?",
    )


def test_a_misnamed_database_in_the_environment_is_refused_unless_the_real_name_is_there():
    with pytest.raises(SettingsError, match="Did you mean THREEPEAKS_DB"):
        load_settings({"THREEPEAKS_DATABASE": "old.db"})
    assert load_settings({"THREEPEAKS_DATABASE": "old.db", "THREEPEAKS_DB": "new.db"}).warnings


def test_a_backup_needs_no_token():
    write(f"TOKEN={TOKEN}")
    assert load_settings({}, needs_token=False).token is None
