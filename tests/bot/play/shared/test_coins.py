"""No run of presses, double taps, crashes and replays pays or charges twice, or mints coins."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import solver
from bot import features
from bot.catalogue import CARD_BACKS
from bot.hosting.metrics import Metrics
from bot.model.games import Origin
from bot.play.context import Caller, Services
from bot.play.core import dealing
from bot.play.core import loading as saved_games
from bot.play.core.dealing import Source
from bot.play.core.mode import DealRequest
from bot.play.core.submit import submit
from bot.play.core.view import Command, Verb
from bot.play.refusals import RefusedError
from bot.play.shared.players import STARTING_COINS
from bot.play.shop import looks
from bot.store.database import open_database
from deals import Level
from engine import DRAW, Medal
from tests.databases import SERVER, location, query

ORDERS = [
    DealRequest("classic", Origin(Level.EASY, 1)),
    DealRequest("classic", Origin(Level.EASY, 2)),
    DealRequest("zen", Origin(Level.EASY, 1)),
    DealRequest("campaign", Origin(stage=1)),
    DealRequest("daily"),
]
TOOLS = [Verb.DRAW, Verb.UNDO, Verb.HINT, Verb.GOGGLES, Verb.PITON, Verb.EXTRA_CARDS]
CALLER = Caller(player=1, name="Ada", server=2, channel=3, at=1_773_144_000_000)


class CrashError(Exception):
    pass


REFUSALS = (CrashError, RefusedError)


class Coins(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = location(Path(self.folder.name) / "coins.db")
        self.runner = asyncio.Runner()
        self.services = Services(
            self.runner.run(open_database(self.path)), Metrics(), features.MODES
        )
        self.games = {}

    def teardown(self):
        self.runner.run(self.services.database.close())
        self.services.workers.close()
        self.runner.close()
        self.folder.cleanup()

    def together(self, *calls):
        async def attempt(call):
            with suppress(*REFUSALS):
                return await call

        async def run():
            return await asyncio.gather(*map(attempt, calls))

        return self.runner.run(run())

    def load(self, game):
        return self.runner.run(saved_games.find(self.services, game))

    def chosen(self, index):
        return self.load(list(self.games.values())[index % len(self.games)])

    def act(self, saved, kind, argument=0):
        return submit(
            self.services, CALLER, saved.row.id, saved.row.revision, Command(kind, argument, True)
        )

    def move(self, saved, move):
        return self.act(saved, Verb.DRAW) if move == DRAW else self.act(saved, Verb.PLAY, move)

    def sql(self, statement):
        return query(self.path, statement)

    @initialize()
    def begin(self):
        self.deal(ORDERS[0])

    @rule(order=st.sampled_from(ORDERS))
    def deal(self, order):
        last = self.load(self.games[order.mode]).row if order.mode in self.games else None
        source = last and Source(last.id, last.revision, confirmed=True)
        taps = (dealing.deal(self.services, CALLER, order, source) for _ in range(2))
        for reply in filter(None, self.together(*taps)):
            self.games[order.mode] = reply.view.game

    @rule(kind=st.sampled_from(TOOLS))
    def double_tap_in_every_game_at_once(self, kind):
        games = [self.load(game) for game in self.games.values()]
        self.together(*(self.act(saved, kind) for saved in games * 2))
        for before in games:
            assert len(self.load(before.row.id).game.actions) <= len(before.game.actions) + 1

    @rule(index=st.integers(0, 3), short=st.integers(0, 3), crash_at=st.integers(1, 12))
    def play_out(self, index, short, crash_at):
        """Play towards a win, and crash at some statement of the last move's transaction."""
        saved = self.chosen(index)
        line = None if saved.result else solver.par(saved.game.position)
        if line is None or len(line.moves) <= short:
            return
        *leading, last = line.moves[: len(line.moves) - short]
        for move in leading:
            self.together(self.move(saved, move))
            saved = self.load(saved.row.id)

        run, countdown = type(self.services.database.reader).run, iter(range(crash_at, -99, -1))

        async def failing(session, sql, *values):
            if next(countdown) == 0:
                raise CrashError
            return await run(session, sql, *values)

        with patch.object(type(self.services.database.reader), "run", failing):
            self.together(self.move(saved, last))
        self.together(self.move(saved, last), self.move(saved, last))

    @rule(index=st.integers(0, 3))
    def finish(self, index):
        saved = self.chosen(index)
        self.together(*(self.act(saved, Verb.FINISH) for _ in range(2)))

    @rule(back=st.sampled_from(list(CARD_BACKS.values())[:3]))
    def buy(self, back):
        self.together(
            *(looks.equip_card_back(self.services, CALLER, back, confirmed=True) for _ in range(2))
        )

    @precondition(lambda self: self.games)
    @invariant()
    def the_coins_follow_from_the_games(self):
        spent = sum(CARD_BACKS[key].price for (key,) in self.sql("SELECT back FROM owned_backs"))
        best, turnout = {}, 0
        for (game,) in self.sql("SELECT id FROM games"):
            row, _, result, played, _ = self.load(game)
            assert bool(row.open) == (result is None)
            spent += sum(action.price for action in played.actions)
            if result:
                prize = played.rules.prize(Medal.of(played.position))
                best[row.deal] = max(prize, best.get(row.deal, 0))
                turnout += played.rules.turnout_prize * played.moved
        [(coins, ledger)] = self.sql("SELECT coins, (SELECT sum(amount) FROM ledger) FROM players")
        assert 0 <= coins == ledger == STARTING_COINS + sum(best.values()) + turnout - spent


TestCoins = Coins.TestCase
TestCoins.settings = settings(
    max_examples=8 if SERVER else 25,
    stateful_step_count=20,
    deadline=None,
    derandomize=True,
    database=None,
)
