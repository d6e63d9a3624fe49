"""The stand-in proves nothing unless it refuses what Discord refuses."""

import aiohttp
import pytest

from tests.standin import openapi
from tests.standin.discord import StandIn
from tests.standin.interactions import COMMAND, Interaction
from tests.standin.world import COMPONENTS_V2, Person

HELLO = {"content": "Hello"}
WORDS = {"type": 10, "content": "Hello"}
LINK = {"type": 2, "style": 5, "label": "Go", "url": "https://example.invalid"}


@pytest.fixture
async def discord():
    async with StandIn() as discord:
        yield discord


@pytest.fixture
async def post(discord):
    async def post(path, body):
        async with session.post(discord.api_url + path, json=body) as response:
            answer = await response.json() if response.status != 204 else {}
            return response.status, answer.get("code", answer.get("id"))

    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {discord.token}"}) as session:
        yield post


@pytest.fixture
async def interaction(discord):
    interaction = Interaction(COMMAND, Person("Ada", await discord.add_server()), {})
    interaction.deliveries = 1
    discord.interactions[interaction.token] = interaction
    return interaction


def callback(interaction):
    return f"/interactions/{interaction.id}/{interaction.token}/callback?with_response=1"


def row(*ids, label="Go"):
    buttons = [{"type": 2, "style": 2, "label": label, "custom_id": each} for each in ids]
    return {"type": 1, "components": buttons}


async def test_a_second_reply_is_refused(discord, post, interaction):
    assert await post(callback(interaction), {"type": 4, "data": HELLO}) == (200, None)
    assert await post(callback(interaction), {"type": 4, "data": HELLO}) == (400, 40060)
    assert len(discord.violations) == 1


async def test_a_receipt_has_to_be_asked_for(post, interaction):
    unasked = callback(interaction).partition("?")[0]
    assert await post(unasked, {"type": 4, "data": HELLO}) == (204, None)


async def test_a_late_reply_is_refused(post, interaction):
    interaction.sent -= 3.01
    assert await post(callback(interaction), {"type": 4, "data": HELLO}) == (404, 10062)


@pytest.mark.parametrize(
    "components",
    [
        [row("a"), row("a")],
        [row(*"abcdef")],
        [row("a" * 101)],
        [row("a", label="x" * 81)],
        [row(str(number)) for number in range(21)],
        [{"type": 10, "content": "x" * 2001}] * 2,
        [{"type": 12, "items": [{"media": {"url": "attachment://missing.png"}}]}],
        [{"type": 1, "components": [LINK | {"custom_id": "a"}]}],
        [{"type": 1, "components": [LINK | {"url": "example.invalid"}]}],
        [{"type": 1, "components": [LINK | {"style": 2}]}],
        [LINK],
        [{"type": 9, "components": [WORDS]}],
        [{"type": 9, "components": [WORDS] * 4, "accessory": LINK}],
        [{"type": 9, "components": [LINK], "accessory": LINK}],
    ],
)
async def test_a_message_over_a_limit_is_refused(discord, post, interaction, components):
    data = {"flags": COMPONENTS_V2, "components": components}
    assert await post(callback(interaction), {"type": 4, "data": data}) == (400, 50035)
    assert discord.violations
    assert not interaction.answered


async def test_a_channel_takes_five_posts_at_once_and_a_nonce_once(discord, post):
    channel = await discord.add_server()
    body = HELLO | {"nonce": "n", "enforce_nonce": True}
    answers = [await post(f"/channels/{channel.id}/messages", body) for _ in range(6)]
    assert [status for status, _ in answers] == [200] * 5 + [429]
    assert len(channel.messages) == 1


@pytest.mark.skipif(not openapi.FILE, reason="DISCORD_OPENAPI does not name Discord's description")
async def test_bodies_are_held_to_discords_description(post, interaction):
    data = HELLO | {"allowed_mentions": {"parse": ["nobody"]}}
    assert await post(callback(interaction), {"type": 4, "data": data}) == (400, 50035)
