"""A classic deal posted for others to play, which ranks first attempts for seven days."""

from typing import NamedTuple

from bot.model.games import Origin
from bot.model.leaderboards import Page, Standing
from bot.model.posts import PostKind, Sent
from bot.play.challenges.mode import CHALLENGEABLE
from bot.play.context import Caller, Services
from bot.play.core import commit, dealing
from bot.play.core.mode import DealRequest
from bot.play.core.view import Reply
from bot.play.refusals import Code, RefusedError
from bot.play.shared import posting
from bot.play.shared.players import enrol
from bot.play.shared.rankings import is_crowned
from bot.store import challenges
from bot.store.challenges import Challenge
from bot.store.core import games
from bot.store.database import Session
from bot.store.shared import leaderboards, posts, servers

DAYS = 7


class ChallengeView(NamedTuple):
    id: int
    origin: Origin
    setter: str | None
    closes_at: int
    closed: bool
    page: Page
    winners: list[Standing]


class Issued(NamedTuple):
    challenge: int
    new: bool  # Otherwise the game belongs to one that has been posted already.


class EarlierAttempt(NamedTuple):
    """Nothing was done: the board would show this game's score, and not the one just played."""

    score: int


async def issue(
    services: Services, caller: Caller, game: int, *, confirmed: bool = False
) -> Issued | EarlierAttempt:
    saved, _ = await commit.load(services, caller, game)
    row = saved.row
    if saved.mode is not CHALLENGEABLE or not (
        saved.result and row.moved and row.level and row.number
    ):
        raise RefusedError(Code.NOT_A_CHALLENGE)
    async with services.database.transaction() as session:
        if existing := await challenges.find(session, row.contest or row.id):
            return Issued(existing.id, new=False)
        if await servers.is_hidden(session, caller.server, caller.player):
            raise RefusedError(Code.YOU_ARE_HIDDEN)
        first = await CHALLENGEABLE.first_attempt(session, caller.player, row.deal) or row
        if first.id != row.id and not confirmed:
            stored = await games.find(session, first.id)
            return EarlierAttempt(stored.result.score if stored and stored.result else 0)
        running = await challenges.open_in(session, caller.place, row.deal, caller.at)
        closes_at = caller.at + DAYS * 86_400_000
        challenge = running or Challenge(
            row.id, row.deal, row.level, row.number, caller.place, closes_at
        )
        new = not running and await challenges.add(session, challenge)
        await _enter(session, caller, challenge)
    return Issued(challenge.id, new)


async def withdraw(services: Services, challenge: int) -> None:
    """Undoes a challenge whose message could not be sent, so that its player may try again."""
    async with services.database.transaction() as session:
        await challenges.remove(session, challenge)


async def follow(services: Services, caller: Caller, challenge: int, sent: Sent) -> None:
    """Keep this public message up to date, through the caller's token while that lasts."""
    post = posting.reached_by(caller, PostKind.CHALLENGE, challenge, sent)
    await posts.follow(services.database.writer, post, up_to_date=True)


async def accept(services: Services, caller: Caller, challenge_id: int) -> Reply:
    """Once a challenge has closed, its deal is dealt unranked."""
    challenge = await _find(services, challenge_id)
    if caller.at < challenge.closes_at:
        async with services.database.transaction(caller.player, challenge.id) as session:
            await _enter(session, caller, challenge)
    origin = Origin(challenge.level, challenge.number)
    request = DealRequest(CHALLENGEABLE.key, origin, private=True, changes_privacy=True)
    return await dealing.deal(services, caller, request)


async def view(
    services: Services,
    challenge_id: int,
    at: int,
    shown_in: int | None,
    number: int = 0,
    viewer: int | None = None,
) -> ChallengeView:
    """Format 1 stored no challenge's place, so those go by the server that they are `shown_in`."""
    challenge, session = await _find(services, challenge_id), services.database.report_reader
    board = challenges.leaderboard(challenge.id, CHALLENGEABLE.key)
    server = challenge.place or shown_in or 0
    page = await leaderboards.page(session, board, server, number, viewer)
    closed = at >= challenge.closes_at
    top = await leaderboards.page(session, board, server) if closed and page.number else page
    return ChallengeView(
        challenge.id,
        Origin(challenge.level, challenge.number),
        await challenges.setter(session, challenge.id),
        challenge.closes_at,
        closed,
        page,
        [standing for standing in top.standings if closed and is_crowned(standing)],
    )


async def close_due(services: Services, at: int) -> None:
    for challenge in await challenges.due(services.database.reader, at):
        async with services.database.transaction(challenge) as session:
            if await challenges.close(session, challenge):
                await posts.outdate(session, PostKind.CHALLENGE, challenge)


async def _find(services: Services, challenge: int) -> Challenge:
    if found := await challenges.find(services.database.reader, challenge):
        return found
    raise RefusedError(Code.NO_SUCH_CHALLENGE)


async def _enter(session: Session, caller: Caller, challenge: Challenge) -> None:
    await enrol(session, caller)
    await challenges.enter(session, challenge, caller.player, caller.name)
    await posts.outdate(session, PostKind.CHALLENGE, challenge.id)
    playing = await games.find_unfinished(session, caller.player, CHALLENGEABLE.key)
    if playing and playing.row.deal == challenge.deal:
        first = await CHALLENGEABLE.first_attempt(session, caller.player, challenge.deal)
        if first in (None, playing.row):
            stake = {"contest": challenge.id, "closes_at": challenge.closes_at}
            await games.change(session, playing.row.id, **stake)
