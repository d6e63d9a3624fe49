import asyncio
import os
import signal
import time
from dataclasses import replace
from functools import partial

import pytest

from benchmarks.pictures import stage_scenes
from bot.art.table.board import draw_board
from bot.hosting import second_process
from bot.hosting.second_process import SecondProcess
from tests.standin.discord import until


async def started(second):
    assert await second.offer(os.getpid) is None
    await until(lambda: second.pid, 60)


@pytest.fixture
async def second():
    second = SecondProcess(int)
    await started(second)
    pid = second.pid
    yield second
    await second.close()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


async def test_its_boards_are_those_that_we_would_draw(second):
    scenes = [replace(each, compass=True) for n in (1, 200) for each in stage_scenes(n)[::4]]
    for scene in scenes:
        assert await second.offer(partial(draw_board, scene)) == draw_board(scene)


async def test_each_gets_its_own_answer_whoever_fails_or_leaves(second):
    offers = [asyncio.create_task(second.offer(partial(divmod, 60, n))) for n in range(5)]
    await asyncio.sleep(0)
    offers.pop(2).cancel()
    assert await asyncio.gather(*offers) == [None, (60, 0), (20, 0), (15, 0)]


@pytest.mark.parametrize("trouble", ["dies", "hangs"])
async def test_work_is_handed_back_and_another_is_started(second, trouble, monkeypatch, caplog):
    monkeypatch.setattr(second_process, "ANSWER_SECONDS", 0.2 if trouble == "hangs" else 60)
    first = second.pid
    offers = asyncio.gather(*(second.offer(partial(time.sleep, 60)) for _ in range(3)))
    await asyncio.sleep(0)
    if trouble == "dies":
        os.kill(first, signal.SIGKILL)
    assert await asyncio.wait_for(offers, 30) == [None] * 3
    assert "Doing without the second process" in caplog.text

    monkeypatch.setattr(second_process, "ANSWER_SECONDS", 60)
    monkeypatch.setattr(second_process, "RESTART_SECONDS", 0)
    await started(second)
    assert first != await second.offer(os.getpid) == second.pid
