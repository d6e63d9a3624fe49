"""Plays through `bot.play`, as a front end would."""

from dataclasses import replace
from datetime import UTC, datetime

import solver
from bot.model.games import Origin
from bot.play.context import Caller
from bot.play.core import dealing, loading
from bot.play.core.mode import DealRequest
from bot.play.core.submit import submit
from bot.play.core.view import Command, Verb
from engine import DRAW

SERVER = 77


def moment(text):
    return round(1000 * datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp())


NOON = moment("2026-03-10 12:00")


class Climber:
    def __init__(self, services, player=1, at=NOON, server=SERVER, **traits):
        self.services = services
        self.caller = Caller(player, f"Climber {player}", server, 5, at, **traits)
        self.view = None

    def wait(self, seconds):
        self.caller = replace(self.caller, at=self.caller.at + round(1000 * seconds))

    async def deal(self, mode, private=None, **origin):
        request = DealRequest(mode, Origin(**origin), private)
        reply = await dealing.deal(self.services, self.caller, request)
        self.view = reply.view
        return reply

    async def do(self, verb, place=0, confirmed=True):
        command = Command(verb, place, confirmed)
        reply = await submit(
            self.services, self.caller, self.view.game, self.view.revision, command
        )
        self.view = reply.view
        return reply

    async def position(self):
        return (await loading.find(self.services, self.view.game)).game.position

    async def play(self, moves):
        for move in moves:
            reply = await (self.do(Verb.DRAW) if move == DRAW else self.do(Verb.PLAY, move))
            assert reply.refusal is None
        return reply

    async def win(self, find=solver.par):
        return await self.play(find(await self.position()).moves)

    async def give_up(self, draws=1):
        await self.play([DRAW] * draws)
        return await self.do(Verb.FINISH)
