"""A tournament's deals, in order: one private attempt at each, for the daily's points."""

from dataclasses import replace

from bot.model.games import Origin, Result
from bot.model.players import Player
from bot.model.tournaments import Phase, Progress, Tournament
from bot.play.context import Caller, Services
from bot.play.core.mode import Chosen, DealRequest, Extras, Mode, Onward
from bot.play.daily.mode import DAILY
from bot.play.refusals import Code, RefusedError
from bot.play.shared import spent_attempts
from bot.play.shared.points import earned_by
from bot.play.tournaments import standings
from bot.store import tournaments
from bot.store.core import games
from bot.store.core.games import GameRow
from bot.store.database import Session
from bot.store.shared import leaderboards
from engine import Deal
from engine.game import Game


class TournamentMode(Mode):
    key = "tournament"
    # No coins for turning out, since anyone with a server can hold any number of tournaments.
    rules = replace(DAILY.rules, turnout_prize=0)
    one_attempt = True
    secret = True
    ranks_assisted = True

    async def choose(self, services: Services, caller: Caller, request: DealRequest) -> Chosen:
        session = services.database.reader
        if request.contest is None:
            raise RefusedError(Code.NOT_DEALT_HERE)
        tournament = await standings.find(session, caller.server, request.contest)
        phase = tournament.phase_at(caller.at)
        if phase is Phase.COMING:
            raise RefusedError(Code.TOURNAMENT_NOT_STARTED, until=tournament.starts_at)
        number = await self.next_deal(session, tournament, caller.player, caller.at)
        if number is None:
            running = phase is Phase.RUNNING
            raise RefusedError(Code.TOURNAMENT_PLAYED if running else Code.TOURNAMENT_OVER)
        deal = Deal.parse(await tournaments.cards(session, tournament.id, number))
        name, origin = tournament.deal_name(number), Origin(tournament.level)
        return Chosen(name, deal, origin, tournament.ends_at, tournament.id)

    async def next_deal(
        self, session: Session, tournament: Tournament, player: int, at: int
    ) -> int | None:
        """Returns the one that the player is in the middle of, or else the first that they have not
        had.
        """
        phase = tournament.phase_at(at)
        if phase not in (Phase.RUNNING, Phase.CANCELLED):
            return None
        for name, number in tournament.deal_numbers().items():
            if attempt := await games.find_attempt(session, player, name):
                if attempt.row.open:
                    return number
            elif phase is Phase.CANCELLED:
                continue  # It deals no more, but a game under way can be finished.
            elif not await spent_attempts.is_spent(session, player, Origin(), name):
                return number
        return None

    def onward(self, row: GameRow, result: Result | None) -> tuple[Onward, ...]:
        return ()

    async def opened(
        self,
        session: Session,
        caller: Caller,
        request: DealRequest,
        row: GameRow,
        result: Result | None,
    ) -> None:
        assert row.contest is not None
        await tournaments.add_points(session, row.contest, row.player)

    async def record(self, session: Session, row: GameRow, game: Game, result: Result) -> Result:
        tournament = await tournaments.find(session, row.contest or 0)
        if tournament and tournament.phase is not Phase.CANCELLED and result.moved:
            await standings.credit(session, tournament, result)
        return result

    async def extras(
        self, services: Services, row: GameRow, player: Player, result: Result, at: int
    ) -> Extras:
        session = services.database.reader
        tournament = await tournaments.find(session, row.contest or 0)
        if tournament is None or tournament.phase is Phase.CANCELLED:
            return Extras()
        following = await self.next_deal(session, tournament, player.id, at)
        void = await leaderboards.is_voided(session, tournament.server, row.id)
        points = earned_by(result) if result.moved and not void else 0
        number = tournament.deal_numbers()[row.deal]
        return Extras(
            standings=await standings.page(services, tournament, viewer=player.id),
            details=Progress(tournament, number, points, following is not None),
            voided=void,
        )


TOURNAMENT = TournamentMode()
