"""One of every kind of message, made by the bot's own screens from a game that nobody keeps."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import discord
from discord import ui

from bot.art.table.animation import draw_celebration
from bot.chat.board import describe
from bot.chat.board.ending import ending, final_scene
from bot.chat.board.playing import board
from bot.chat.core.feature import Feature, Features
from bot.chat.core.request import Chat
from bot.chat.core.traffic import Traffic
from bot.chat.parts.screen import Screen
from bot.chat.review import choices
from bot.play.context import Caller, Services
from bot.play.core import dealing
from bot.play.core.listed import read_origin
from bot.play.core.mode import DEFAULT_MODE, DealRequest
from bot.play.core.submit import submit
from bot.play.core.view import Command, Reply, Verb
from bot.play.review import analysis
from engine import DRAW


async def screens(
    services: Services, features: Iterable[Feature], user: discord.ClientUser
) -> dict[str, Screen]:
    """`services` must be on a scratch database, where the bot's own user then wins a game."""

    async def post_nothing(server: int) -> None:
        """Nobody is told of this game."""

    chat = Chat(services, Features(features), Traffic(1), post_nothing)
    caller = Caller(user.id, user.name, None, None, services.clock.now())
    first = await dealing.deal(
        services, caller, DealRequest(DEFAULT_MODE, read_origin(None, "M-1"))
    )
    opening = await board(chat, caller, first)
    last = await _win(services, caller, first)
    assert last.view.outcome
    scene = final_scene(last.view, last.view.outcome)
    still = describe.figure(scene)
    moving = still._replace(draw=partial(draw_celebration, scene))
    review = await analysis.review(services, caller, last.view.game)
    return {
        "a board": opening,
        "a board in words": opening.in_words(None),
        "a result": await ending(chat, caller, last.view, figure=still),
        "an animation": await ending(chat, caller, last.view, figure=moving),
        "a hidden picture": Screen(still._replace(spoiler=True)),
        "a review with two pictures": choices.screen(review, review.weightiest),
        "menus of channels and roles": _admin_menus(),
    }


def _admin_menus() -> Screen:
    return Screen(
        [ui.ChannelSelect(custom_id="sample-channel", min_values=0)],
        [ui.RoleSelect(custom_id="sample-role", min_values=0)],
    )


async def _win(services: Services, caller: Caller, reply: Reply) -> Reply:
    async def do(verb: Verb, place: int = 0) -> Reply:
        view, command = reply.view, Command(verb, place, confirmed=True)
        now = replace(caller, at=services.clock.now())
        return await submit(services, now, view.game, view.revision, command)

    while not reply.view.outcome:
        reply = await do(Verb.HINT)
        assert reply.view.advice
        move = reply.view.advice.move
        reply = await (do(Verb.DRAW) if move == DRAW else do(Verb.PLAY, move))
    return reply
