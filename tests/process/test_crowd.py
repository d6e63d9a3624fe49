"""A crowd's boards are drawn by a second process, which can be lost but is never left behind."""

import asyncio
import os
import signal
import sys
from pathlib import Path

import pytest

from benchmarks.driving import flat_out, processes
from bot.hosting.tuning import usable_cores
from tests.standin.audit import audit
from tests.standin.discord import StandIn, until
from tests.standin.players import crowd
from tests.standin.process import BotProcess

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or usable_cores() < 2, reason="it needs /proc and two cores"
)
# However slowly this machine plays.
ALWAYS_CROWDED = """
from bot.chat.core.traffic import Traffic
from bot.cli.main import main
Traffic.crowded = lambda self, now: True
raise SystemExit(main())
"""


def bytes_written(pid):
    return int(Path(f"/proc/{pid}/io").read_text(encoding="ascii").split()[3])


def is_gone(pid):
    try:
        return ") Z " in Path(f"/proc/{pid}/stat").read_text(encoding="ascii")
    except OSError:
        return True


@pytest.mark.parametrize("victim", ["second", "bot"])
async def test_either_process_can_be_killed(tmp_path, victim):
    options = {"program": ("-c", ALWAYS_CROWDED), "THREEPEAKS_PRESS_RATE": 1000}
    async with StandIn() as discord, BotProcess(discord, tmp_path, **options) as bot:
        players = await crowd(discord, 8)
        await flat_out(players, at_once=4, presses=8)
        _, second = processes(bot)
        async with asyncio.timeout(60):
            while bytes_written(second) < 500_000:
                await flat_out(players, at_once=4, presses=8)
        if victim == "second":
            playing = asyncio.create_task(flat_out(players, at_once=4, presses=40))
            await asyncio.sleep(0.05)
            os.kill(second, signal.SIGKILL)
            tally = await playing
            assert (tally.unanswered, tally.busy) == (0, 0) and min(tally.pictures) > 10_000
        await bot.kill()
        await until(lambda: is_gone(second))
    assert "Traceback" not in bot.log and not discord.violations
    audit(bot.database, players)
