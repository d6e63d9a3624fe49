"""Adds challenges to the classic game: a player's first attempt at a posted deal is ranked."""

from bot.model.games import Result
from bot.model.players import Player
from bot.model.posts import PostKind
from bot.play.classic import Classic
from bot.play.context import Caller, Services
from bot.play.core.mode import Chosen, DealRequest, Extras
from bot.store import challenges
from bot.store.core import games
from bot.store.core.games import GameRow
from bot.store.database import Session
from bot.store.shared import leaderboards, posts
from engine.game import Game


class Challengeable(Classic):
    async def choose(self, services: Services, caller: Caller, request: DealRequest) -> Chosen:
        chosen, session = await super().choose(services, caller, request), services.database.reader
        entered = await challenges.entered_by(session, caller.player, chosen.name, caller.at)
        if not entered or await self.first_attempt(session, caller.player, chosen.name):
            return chosen
        return chosen._replace(contest=entered[0].id, closes_at=entered[0].closes_at)

    async def first_attempt(self, session: Session, player: int, deal: str) -> GameRow | None:
        """Returns the game that a challenge on the deal would rank, once a move has been made in
        it.
        """
        rows = (stored.row for stored in await games.of_deal(session, player, deal))
        return next((row for row in rows if row.mode == self.key and row.moved), None)

    async def opened(
        self,
        session: Session,
        caller: Caller,
        request: DealRequest,
        row: GameRow,
        result: Result | None,
    ) -> None:
        await super().opened(session, caller, request, row, result)
        await _outdate_challenges(session, row, caller.at)

    async def record(self, session: Session, row: GameRow, game: Game, result: Result) -> Result:
        await _outdate_challenges(session, row, result.settled_at)
        return result

    async def extras(
        self, services: Services, row: GameRow, player: Player, result: Result, at: int
    ) -> Extras:
        if row.contest is None or not result.moved:
            return await super().extras(services, row, player, result, at)
        session = services.database.report_reader
        challenge = await challenges.find(session, row.contest)
        board = challenges.leaderboard(row.contest, self.key)
        server = challenge.place or 0 if challenge else 0
        return Extras(standings=await leaderboards.page(session, board, server, viewer=player.id))


async def _outdate_challenges(session: Session, row: GameRow, at: int) -> None:
    if row.contest is not None:
        for challenge in await challenges.entered_by(session, row.player, row.deal, at):
            await posts.outdate(session, PostKind.CHALLENGE, challenge.id)


CHALLENGEABLE = Challengeable()
