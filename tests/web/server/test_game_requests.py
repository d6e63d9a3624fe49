"""Requests for games that no page would send get a reason, and are no fault of the server's."""

import pytest

from tests.web.harness import connected

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"mode": "poker"}, "malformed"),
        ({"mode": "classic", "level": "kind"}, "malformed"),
        ({"mode": "classic", "deal": "seven"}, "unreadable_deal"),
        ({"mode": "campaign", "stage": 0}, "no_such_stage"),
        ({"mode": "campaign", "stage": 2}, "stage_locked"),
        ({"mode": "daily", "day": "soon"}, "malformed"),
        ({"mode": "daily", "day": "0001-01-01"}, "no_daily"),
        ({"mode": "daily", "day": "9999-12-31"}, "daily_not_open"),
        ({"mode": "practice", "day": "9999-12-31"}, "attempt_first"),
        ({"mode": "practice"}, "not_dealt_here"),
        ({"mode": "zen", "game": "5", "revision": 0}, "gone"),
    ],
)
async def test_a_deal_that_cannot_be_had(table, fields, code):
    async with connected(table.url) as client:
        assert (await client.ask("deal", **fields))["error"]["code"] == code


async def test_a_place_that_is_not_on_the_table(table):
    async with connected(table.url) as client:
        view = (await client.ask("deal", mode="zen"))["view"]
        reply = await client.ask("act", game=view["game"], revision=0, verb="play", place=2**31 - 1)
    assert (reply["refusal"], reply["view"]) == ("That card is still covered.", view)
