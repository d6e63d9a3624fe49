import logging

import pytest

from bot.hosting.logs import Formatter
from bot.hosting.settings import Settings, SettingsError, load_settings
from bot.model.posts import Post, PostKind
from bot.model.shards import NO_SHARDS, Shards
from bot.play.shared import communities, posting
from bot.service import open_services
from bot.store.shared import posts
from tests.databases import location, query

URL = "postgresql://peaks:hunter2@127.0.0.1:5432/peaks?password=hunter2"
TABLE = {"THREEPEAKS_WEB_PORT": "8080", "THREEPEAKS_WEB_URL": "http://127.0.0.1:8080"}


@pytest.fixture
def load(tmp_path):
    return lambda **environment: load_settings(environment, tmp_path / ".env")


def test_an_address_is_never_shown_with_its_password(load):
    settings = load(THREEPEAKS_DB=URL)
    assert settings.database.url == URL
    assert str(settings.database) == "postgresql://peaks@127.0.0.1:5432/peaks"
    assert "hunter2" not in repr(settings)
    record = logging.makeLogRecord({"msg": f"at {URL.partition('?')[0]}"})
    assert "peaks:[hidden]@127" in Formatter(settings).format(record)


@pytest.mark.parametrize(
    "text",
    [
        *(f"postgresql://u:12{mark}pw@h/d" for mark in "@/?#"),
        *(f"postgresql://u@h{name}{mark}password=pw" for mark in "&; " for name in ("", "/d")),
        "postgresql://u@h/d%3Fpassword%3Dpw",
        "postgresql://u%3Apw@h/d",
        "postgresql://u:[pw]@h/d",
        "postgresql://u:pw",
        "postgres:/u:pw@h/d",
        "mysql://u:pw@h/d",
        "host=h password=pw",
    ],
)
def test_a_spoilt_address_is_refused_unquoted(load, text):
    with pytest.raises(SettingsError, match="THREEPEAKS_DB must be a file, or an") as refusal:
        load(THREEPEAKS_DB=text)
    assert "pw" not in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "shards"),
    [("0/2", Shards(range(1), 2)), ("4-7/8", Shards(range(4, 8), 8)), ("none", NO_SHARDS)],
)
def test_shards_are_read(load, text, shards):
    assert load(THREEPEAKS_DB=URL, THREEPEAKS_SHARDS=text, **TABLE).shards == shards


@pytest.mark.parametrize("text", ["2/2", "3-1/8", "0/0", "2", "-1/2", "0,1/2", "none"])
def test_shards_that_cannot_be_served_are_refused(load, text):
    with pytest.raises(SettingsError, match="THREEPEAKS_SHARDS"):
        load(THREEPEAKS_DB=URL, THREEPEAKS_SHARDS=text)


def test_a_sqlite_file_needs_all_the_shards(load):
    assert load(THREEPEAKS_SHARDS="0-3/4").shards.are_all
    with pytest.raises(SettingsError, match="cannot share a SQLite file"):
        load(THREEPEAKS_SHARDS="0/2")


async def test_a_process_minds_only_its_own_shards_servers(tmp_path):
    servers = [(400_000_000_000 + shard) << 22 for shard in range(4)]
    database = location(tmp_path / "shards.db")
    async with open_services(
        Settings(database=database, shards=Shards(range(1, 3), 4))
    ) as services:
        for server in servers:
            await communities.note_joined(services, server)
            await posts.add(services.database.writer, Post(server, PostKind.RECAP, "2026-03-10", 1))
        await communities.note_servers(services, [servers[1]], at=5)
        waiting = await posting.waiting(services, 5, 10)
    assert query(database, "SELECT id FROM servers WHERE left_at = 5") == [(servers[2],)]
    assert sorted(post.server for post in waiting) == servers[1:3]
