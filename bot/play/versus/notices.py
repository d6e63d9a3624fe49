"""Notes a race's messages, so that they are kept up to date."""

from dataclasses import replace

from bot.model.posts import Post, PostKey, PostKind, Problem, Sent
from bot.play.context import Caller, Services
from bot.play.shared import posting
from bot.store import versus
from bot.store.database import Session
from bot.store.shared import posts, servers


async def post_from_table(session: Session, caller: Caller, race: int) -> None:
    """Have the lobby appear in the table's channel, unless it is closed again at once."""
    server, channel = caller.server, caller.channel
    if not (server and channel and await servers.has_bot(session, server)):
        return
    if await versus.claim_post(session, race):
        due_at = caller.at + posting.EDIT_GAP_MILLISECONDS
        await posts.add(session, Post(server, PostKind.VERSUS, str(race), channel, due_at=due_at))


async def drop_unsent(session: Session, race: int) -> None:
    row = await versus.find(session, race)
    key = PostKey((row.server or 0) if row else 0, PostKind.VERSUS, str(race))
    if (post := await posts.find(session, key)) and not (post.message or post.tried_at):
        await posts.remove(session, post.kind, post.subject)


async def follow(services: Services, caller: Caller, race: int, sent: Sent) -> None:
    """The race's public message starts out of date, as someone may join while it is sent."""
    post = posting.reached_by(caller, PostKind.VERSUS, race, sent)
    post = replace(post, due_at=services.clock.now() + posting.EDIT_GAP_MILLISECONDS)
    await posts.follow(services.database.writer, post, up_to_date=False)


async def follow_seat(
    services: Services, caller: Caller, race: int, due_at: int, sent: Sent | None
) -> None:
    """The private message that has just answered the caller. It is next edited at `due_at`.

    A newly `sent` seat retires the one before, which promised them the board.
    """
    post = posting.reached_by(caller, PostKind.SEAT, versus.seat_subject(race, caller.player), sent)
    post = replace(post, player=caller.player, name=caller.name)
    async with services.database.transaction(caller.player, race) as session:
        if caller.player in await versus.seated(session, race):
            if sent and (earlier := await posts.find(session, post.key)):
                subject = f"seat {sent.message}"
                retired = replace(earlier, kind=PostKind.RETIRED, subject=subject, tried_at=None)
                await posts.add(session, replace(retired, due_at=0))
            await posts.follow(session, post, up_to_date=False)
            await posts.renew(session, post.kind, post.subject)
            await posts.change(session, post.key, due_at=due_at)


def race_of(post: Post) -> int:
    return int(post.subject.split()[0])


async def release_if_unsent(services: Services, post: Post, problem: Problem | None) -> None:
    """The lobby could not be posted, so the next player to come in chat may post it."""
    if post.message is None:
        await versus.release_post(services.database.writer, race_of(post))
