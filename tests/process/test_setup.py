"""`threepeaks setup`, typed into a real terminal, and the other ways to a first start."""

import asyncio
import os
import pty
import stat
import sys

import aiohttp
import pytest

from bot.hosting.settings import SettingsError, load_settings
from tests.standin.process import BotProcess, free_port
from tests.tools import ROOT


async def set_up(discord, folder, stdin):
    environment = {"THREEPEAKS_API_URL": discord.api_url, "PYTHONPATH": str(ROOT)}
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "setup"),
        cwd=folder,
        env=environment,
        stdin=stdin,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,  # So that it cannot ask at the terminal that runs the tests.
    )


async def type_token(discord, folder, typed):
    """Returns the status, and all that the terminal showed."""
    keyboard, terminal = pty.openpty()
    try:
        process = await set_up(discord, folder, terminal)
        asked = await process.stdout.readuntil(b"as you paste: ")
        os.write(keyboard, f"{typed}\n".encode())
        said, _ = await process.communicate()
        os.write(terminal, b".")
        return process.returncode, (asked + said + os.read(keyboard, 4096)).decode()
    finally:
        os.close(keyboard)
        os.close(terminal)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_the_token_is_saved_unseen_and_other_lines_are_kept(discord, tmp_path, encoding):
    file = tmp_path / ".env"
    file.write_text(
        "# Café\r\nexport DISCORD_TOKEN=<old>\r\nTHREEPEAKS_BACKUP_DAYS=3", encoding, newline=""
    )
    status, shown = await type_token(discord, tmp_path, f' "{discord.token}" ')
    assert status == 0 and discord.token not in shown
    assert "oauth2/authorize" in shown and shown.count("-m bot run") == 1
    assert file.read_text("utf-8").splitlines() == [
        *(f"DISCORD_TOKEN={discord.token}", "# Café", "THREEPEAKS_BACKUP_DAYS=3")
    ]
    assert stat.S_IMODE(file.stat().st_mode) == 0o600 and list(tmp_path.iterdir()) == [file]
    async with BotProcess(discord, tmp_path, DISCORD_TOKEN=None) as bot:
        assert bot.complaints == []


@pytest.mark.parametrize(("typed", "said"), [("wrong", "Discord refused"), ("", "No token")])
async def test_a_bad_token_saves_nothing(discord, tmp_path, typed, said):
    status, shown = await type_token(discord, tmp_path, typed)
    assert status == 78 and said in shown and list(tmp_path.iterdir()) == []


async def test_a_setting_on_the_tokens_line_is_not_erased(discord, tmp_path):
    (tmp_path / ".env").write_text(text := "DISCORD_TOKEN=oldTHREEPEAKS_BACKUP_DAYS=3\n")
    (tmp_path / "threepeaks.db").touch()
    status, shown = await type_token(discord, tmp_path, discord.token)
    assert status == 78 and "line 1" in shown and (tmp_path / ".env").read_text() == text


async def test_with_no_terminal_it_does_not_wait(discord, tmp_path):
    process = await set_up(discord, tmp_path, asyncio.subprocess.PIPE)
    said = await asyncio.wait_for(process.stdout.read(), 60)
    assert await process.wait() == 78 and b"no terminal" in said


async def test_a_panel_starts_app_py_and_a_platform_names_the_port(discord, tmp_path):
    port = free_port()
    settings = {"THREEPEAKS_WEB_URL": "https://peaks.example", "THREEPEAKS_WEB_HOST": "127.0.0.1"}
    bot = BotProcess(discord, tmp_path, program=(str(ROOT / "app.py"),), PORT=port, **settings)
    async with bot, aiohttp.request("GET", f"http://127.0.0.1:{port}/") as page:
        assert "Three Peaks" in await page.text()


def test_a_platforms_port_counts_only_for_a_table_with_no_port_of_its_own(tmp_path):
    def listening(**environment):
        settings = load_settings(environment, tmp_path / ".env")
        return settings.web_host, settings.web_port

    table = {"THREEPEAKS_WEB_URL": "https://peaks.example"}
    assert listening(PORT="5000", **table) == ("0.0.0.0", 5000)
    assert listening(PORT="5000", THREEPEAKS_WEB_PORT="80", **table) == ("127.0.0.1", 80)
    assert listening(PORT="not ours") == ("127.0.0.1", None)
    with pytest.raises(SettingsError, match=r"^PORT must be a whole number"):
        listening(PORT="http", **table)
