import asyncio
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.chat.core.announcer import Announcer
from bot.hosting.settings import load_settings
from bot.model.posts import Post, PostKind
from bot.model.shards import Shards
from bot.play.shared import posting, roles
from bot.service import open_services
from bot.store.shared import posts
from tests.databases import location


@pytest.mark.parametrize(("written", "rate"), [("", 15), ("2", 2)])
async def test_processes_share_one_rate_by_their_shards(tmp_path, monkeypatch, written, rate):
    settings = load_settings({"THREEPEAKS_POST_RATE": written}, tmp_path / ".env")
    tried, changed = [], []

    async def try_post(_services, post, at):
        tried.append((at, post.server >> 22))

    async def try_role(_services, change, at):
        changed.append(at)

    monkeypatch.setattr(posting, "claim", try_post)  # Refused, so that all stay due.
    monkeypatch.setattr(roles, "claim", try_role)
    async with open_services(replace(settings, database=location(tmp_path / "db"))) as services:
        async with services.database.transaction() as session:
            for server in (0, 1 << 22, 2 << 22):
                await roles.award(session, server, 7, range(10))
                for subject in range(15):
                    await posts.add(session, Post(server, PostKind.RECAP, str(subject), 1))
        client = SimpleNamespace(is_ready=lambda: True)
        for own in (range(1), range(1, 2), range(2, 4)):
            announcer = Announcer(
                client, SimpleNamespace(services=replace(services, shards=Shards(own, 4)))
            )
            for second in range(5, 9):
                await announcer.start_due(1000 * second)
                await asyncio.sleep(0)

    assert Counter(at for at, _ in tried) == dict.fromkeys(range(5000, 9000, 1000), rate)
    assert Counter(shard for _, shard in tried) == {0: rate, 1: rate, 2: 2 * rate}
    assert changed == [5000] * 10
