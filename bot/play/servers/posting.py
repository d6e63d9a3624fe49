"""Decides what is to be posted, and keeps the record of what has been."""

from dataclasses import replace

from bot.model.habits import Stop
from bot.model.posts import NO_SERVER, Post, PostKey, PostKind, Problem, Sent
from bot.model.servers import Server
from bot.play.calendar import dates
from bot.play.context import Caller, Services
from bot.store.community import leaderboards, posts, seasons, servers
from bot.store.contests import versus
from bot.store.people import habits

TOKEN_MILLISECONDS = 14 * 60_000  # Discord allows 15 minutes.
GRACE_MILLISECONDS = 2000  # For a press made in time to arrive.
EDIT_GAP_MILLISECONDS = 2000  # Between two edits of a message that many players change.
RETRY_MILLISECONDS = 60_000
_QUICK_RETRY_MILLISECONDS = 12_000  # For what a player is looking at.
_REPLY_MILLISECONDS = 25_000  # By then a reply has been sent, or never will be.
_LONGEST_WAIT = 3 * 86_400_000
_NEVER_EDITED = (PostKind.ENDING, PostKind.RETIRED)
_OFTEN_EDITED = (PostKind.VERSUS, PostKind.TOURNAMENT)
_ADMINS_CONCERN = (
    PostKind.RECAP,
    PostKind.STANDINGS,
    PostKind.RESULT,
    PostKind.TOURNAMENT,
    PostKind.PODIUM,
)


def reached_by(caller: Caller, kind: PostKind, subject: object, sent: Sent | None = None) -> Post:
    """A post where the caller is, which their token can send or edit for a while."""
    return Post(
        caller.server or NO_SERVER,
        kind,
        str(subject),
        caller.channel or 0,
        sent.message if sent and (sent.follow_up or not sent.private) else None,
        follow_up=bool(sent and sent.follow_up),
        token=caller.token,
        token_until=caller.at + TOKEN_MILLISECONDS if caller.token else None,
    )


def after_reply(caller: Caller, kind: PostKind, subject: object) -> Post:
    """The caller's own post. A token works only once it is answered, so it waits for `hasten`."""
    due_at = caller.at + _REPLY_MILLISECONDS if caller.token else 0
    post = reached_by(caller, kind, subject)
    return replace(post, player=caller.player, name=caller.name, due_at=due_at)


def direct(player: int, kind: PostKind, subject: str, due_at: int = 0) -> Post:
    return Post(NO_SERVER, kind, subject, 0, player=player, due_at=due_at)


def caller_of(post: Post, at: int) -> Caller:
    """The player whose post it is, where they were."""
    assert post.player is not None
    return Caller(post.player, post.name or "", post.server or None, post.channel, at)


def marker(post: Post) -> str:
    """Written in one of its buttons, so that it can be found again in its channel."""
    return f"{post.kind}-{post.subject}"


async def role_to_mention(services: Services, post: Post) -> int | None:
    if post.kind is not PostKind.RECAP:
        return None
    return (await servers.get(services.database.quick, post.server)).recap_role


async def hasten(services: Services, key: PostKey) -> None:
    async with services.database.statement() as session:
        await posts.hasten(session, key)


async def follow_clock(
    services: Services, caller: Caller, game: int, sent: Sent | None, deadline: int
) -> None:
    """Have the message that shows a timed game show its end, whatever happens meanwhile."""
    if sent and sent.private and sent.follow_up:
        return  # An ending cannot tell it from a public message, so the next press shows the end.
    post = replace(
        reached_by(caller, PostKind.ENDING, game, sent),
        player=caller.player,
        name=caller.name,
        due_at=deadline + GRACE_MILLISECONDS,
    )
    async with services.database.statement() as session:
        await posts.follow(session, post, up_to_date=False)


async def stop_following_clock(services: Services, game: int) -> None:
    async with services.database.statement() as session:
        await posts.remove(session, PostKind.ENDING, game)


async def queue_recaps(services: Services, at: int) -> None:
    """Queue the latest recap of every server whose hour has come."""
    database = services.database
    while due := await servers.with_recap_outside(database.quick, at, at + _LONGEST_WAIT, 100):
        for server in due:
            await _queue_recap(services, server, at)


async def _queue_recap(services: Services, server: Server, at: int) -> None:
    posting_day = dates.local_date(at, server.zone)
    if at < dates.local_hour(posting_day, server.recap_hour, server.zone):
        posting_day -= dates.DAY
    day = posting_day - dates.DAY
    turnout = await leaderboards.turnout(services.database.slow, server.id, day)
    async with services.database.transaction(server.id) as session:
        if await servers.get(session, server.id) != server:
            return  # An admin has just changed it, and with it the time that is due.
        await posts.drop_unsent(session, server.id, PostKind.RECAP, before=day)
        if turnout.played and server.recap_channel:
            await posts.add(
                session, Post(server.id, PostKind.RECAP, str(day), server.recap_channel)
            )
            await seasons.assign_recap(session, server.id, dates.first_open_date(at), day)
        following = dates.local_hour(posting_day + dates.DAY, server.recap_hour, server.zone)
        await servers.change(session, server.id, recap_due=following)


async def waiting(services: Services, at: int, limit: int, server: int | None = None) -> list[Post]:
    """Each process delivers those of its own shards."""
    return await posts.waiting(services.database.quick, at, limit, services.shards, server)


async def waiting_by_route(services: Services, at: int, tokens: int, others: int) -> list[Post]:
    """So many that a token can deliver, and so many that need their channel."""
    session = services.database.quick
    found = await posts.waiting(session, at, tokens + others, services.shards)
    by_token = [post for post in found if at < (post.token_until or 0)]
    return by_token[:tokens] + [post for post in found if at >= (post.token_until or 0)][:others]


async def claim(services: Services, post: Post, at: int) -> bool:
    """Call before trying: if the try never reports back, the post is taken up again later."""
    wait = _QUICK_RETRY_MILLISECONDS if post.token else RETRY_MILLISECONDS
    async with services.database.statement() as session:
        return await posts.claim(session, post, at, at + wait)


async def delivered(
    services: Services, post: Post, message: int | None, stale_at: int | None = None
) -> None:
    """With `stale_at`, time alone puts it out of date, and it is edited again then."""
    await _close(services, post, message, stale_at)
    if post.message is None and post.kind in _ADMINS_CONCERN and not post.token:
        async with services.database.statement() as session:
            await servers.change(session, post.server, problem=None)


async def abandon(services: Services, post: Post, problem: Problem | None = None) -> None:
    """It cannot be delivered. Only a reminder is switched off: any other tries afresh."""
    if post.kind is PostKind.REMINDER and post.player and problem is Problem.UNREACHABLE:
        async with services.database.statement() as session:
            await habits.stop_reminder(session, post.player, Stop.REFUSED)
    if post.kind is PostKind.VERSUS and post.message is None:
        async with services.database.statement() as session:
            await versus.release_post(session, int(post.subject))
    await _close(services, post, post.message)
    if problem and post.kind in _ADMINS_CONCERN:
        where = {"problem_post": post.kind, "problem_channel": post.channel}
        async with services.database.statement() as session:
            await servers.change(session, post.server, problem=problem, **where)


async def _close(
    services: Services, post: Post, message: int | None, stale_at: int | None = None
) -> None:
    shown, due_at = (post.version, 0) if stale_at is None else (post.version - 1, stale_at)
    if post.kind in _OFTEN_EDITED:
        due_at = services.clock.now() + EDIT_GAP_MILLISECONDS
    async with services.database.statement() as session:
        if post.kind in _NEVER_EDITED or post.is_direct or _is_out_of_reach(post, message):
            await posts.remove(session, post.kind, post.subject)
        else:
            # Whatever is sent with a token follows the reply that the token came with.
            follow_up = post.follow_up or bool(post.token and message and not post.message)
            state = {"message": message, "follow_up": follow_up, "shown": shown, "due_at": due_at}
            await posts.change(session, post.key, tried_at=None, **state)


def _is_out_of_reach(post: Post, message: int | None) -> bool:
    """A result is kept only so that a moderator's void can change its message."""
    return post.kind is PostKind.RESULT and (message is None or post.server == NO_SERVER)
