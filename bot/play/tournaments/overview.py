"""What a player can see of a server's tournaments, and the way into their deals."""

from typing import NamedTuple

from bot.model.games import Result
from bot.model.leaderboards import Page, Standing
from bot.model.tournaments import Phase, Tournament
from bot.play.context import Caller, Services
from bot.play.core import dealing
from bot.play.core.mode import DealRequest
from bot.play.core.view import Reply
from bot.play.refusals import Code, RefusedError
from bot.play.tournaments import standings
from bot.play.tournaments.mode import TOURNAMENT
from bot.store import tournaments
from bot.store.core import games

_ENDED_LISTED = 3


class TournamentView(NamedTuple):
    tournament: Tournament
    phase: Phase
    page: Page
    winners: list[Standing]  # As many as the first page holds.
    winner_count: int
    next_deal: int | None  # The viewer's,
    finished: dict[int, Result]  # and their results, by the deal's number.


async def listed(services: Services, caller: Caller) -> list[Tournament]:
    """Lists those running or to come, any cancelled in mid-game, and the last few to end."""
    if (server := caller.server) is None:
        return []
    session = services.database.reader
    return [
        *await tournaments.current(session, server),
        *await tournaments.cancelled_under(session, server, caller.player),
        *await tournaments.last_ended(session, server, _ENDED_LISTED),
    ]


async def of_game(services: Services, game: int) -> Tournament:
    """Returns the tournament of a game that is still being played."""
    session = services.database.reader
    stored = await games.find(session, game)
    if (
        stored
        and stored.row.open
        and (found := await tournaments.find(session, stored.row.contest or 0))
    ):
        return found
    raise RefusedError(Code.GONE)


async def view(
    services: Services,
    server: int | None,
    tournament_id: int,
    at: int,
    number: int = 0,
    viewer: int | None = None,
) -> TournamentView:
    session = services.database.reader
    tournament = await standings.find(session, server, tournament_id)
    page = await standings.page(services, tournament, number, viewer)
    winners = await standings.winners(services.database.report_reader, tournament)
    top = await standings.page(services, tournament) if winners and page.number else page
    next_deal, finished = None, {}
    if viewer is not None:
        next_deal = await TOURNAMENT.next_deal(session, tournament, viewer, at)
        for name, deal in tournament.deal_numbers().items():
            attempt = await games.find_attempt(session, viewer, name)
            if attempt and attempt.result and attempt.result.moved:
                finished[deal] = attempt.result
    named = [standing for standing in top.standings if standing.player in winners]
    return TournamentView(
        tournament, tournament.phase_at(at), page, named, len(winners), next_deal, finished
    )


async def play(services: Services, caller: Caller, tournament: int) -> tuple[Reply, int, int]:
    """Returns the caller's unfinished deal or their next, its number, and how many there are."""
    reply = await dealing.deal(services, caller, DealRequest(TOURNAMENT.key, contest=tournament))
    session = services.database.reader
    found = await standings.find(session, caller.server, tournament)
    if (stored := await games.find(session, reply.view.game)) is None:
        raise RefusedError(Code.GONE)
    return reply, found.deal_numbers()[stored.row.deal], found.deals
