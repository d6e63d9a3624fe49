"""A tournament's points, and all that follows them: its posts and its winner's role."""

from bot.model.games import Result
from bot.model.leaderboards import Page
from bot.model.posts import Post, PostKind
from bot.model.tournaments import Phase, Tournament
from bot.play.context import Services
from bot.play.refusals import Code, RefusedError
from bot.play.shared import points, roles
from bot.store import tournaments
from bot.store.database import Session
from bot.store.shared import leaderboards, posts


async def find(session: Session, server: int | None, tournament: int) -> Tournament:
    """A tournament exists only for its own server."""
    found = await tournaments.find(session, tournament)
    if found is None or found.server != server:
        raise RefusedError(Code.NO_SUCH_TOURNAMENT)
    return found


async def page(
    services: Services, tournament: Tournament, number: int = 0, viewer: int | None = None
) -> Page:
    board, session = tournaments.leaderboard(tournament.id), services.database.report_reader
    return await leaderboards.page(session, board, tournament.server, number, viewer)


async def winners(session: Session, tournament: Tournament) -> list[int]:
    """Only turning up, or only playing with help, wins nothing."""
    if tournament.phase is not Phase.ENDED:
        return []
    return await tournaments.leaders(session, tournament, points.PLAYING_POINTS)


async def credit(session: Session, tournament: Tournament, result: Result, sign: int = 1) -> None:
    """Count a settled attempt or, with a `sign` of -1, take it back."""
    earned = (sign * points.earned_by(result), sign, sign * result.won)
    await tournaments.add_points(session, tournament.id, result.player, *earned)
    if tournament.phase is Phase.RUNNING:  # In case its message has not got through so far.
        await queue(session, tournament, PostKind.TOURNAMENT)
    await changed(session, tournament)


async def queue(session: Session, tournament: Tournament, kind: PostKind) -> None:
    await posts.add(session, Post(tournament.server, kind, str(tournament.id), tournament.channel))


async def finish(session: Session, tournament: Tournament) -> None:
    """It has just ended. With no winner, its role stays where it is."""
    await _outdate(session, tournament)
    if await winners(session, tournament):
        await _pass_role(session, tournament)


async def changed(session: Session, tournament: Tournament) -> None:
    """Have its posts follow the standings, and its role too."""
    await _outdate(session, tournament)
    if tournament.phase is Phase.ENDED:
        await _pass_role(session, tournament)


async def _pass_role(session: Session, changed: Tournament) -> None:
    """A role belongs to the winners of the latest tournament for it that had any."""
    if changed.role is None:
        return
    holders: list[int] = []
    for tournament in await tournaments.ended_for_role(session, changed.server, changed.role):
        if holders := await winners(session, tournament):
            if tournament.ends_at > changed.ends_at:
                return
            break
    await roles.award(session, changed.server, changed.role, holders)


async def _outdate(session: Session, tournament: Tournament) -> None:
    for kind in (PostKind.TOURNAMENT, PostKind.PODIUM):
        await posts.outdate(session, kind, tournament.id)
