"""Decides what is to be posted, and keeps the record of what has been."""

from dataclasses import replace

from bot.model.posts import NO_SERVER, Post, PostKind, Problem, Sent
from bot.play.context import Caller, Services
from bot.store.shared import posts, servers

TOKEN_MILLISECONDS = 14 * 60_000  # Discord allows 15 minutes.
EDIT_GAP_MILLISECONDS = 2000  # Between two edits of a message that many players change.
RETRY_MILLISECONDS = 60_000
_QUICK_RETRY_MILLISECONDS = 12_000  # For what a player is looking at.
_REPLY_MILLISECONDS = 25_000  # By then a reply has been sent, or never will be.
_NEVER_EDITED = (PostKind.ENDING, PostKind.RETIRED)
_OFTEN_EDITED = (PostKind.VERSUS, PostKind.TOURNAMENT)
_ADMINS_CONCERN = (
    PostKind.RECAP,
    PostKind.STANDINGS,
    PostKind.RESULT,
    PostKind.TOURNAMENT,
    PostKind.PODIUM,
    PostKind.ANNOUNCEMENT,
)


def reached_by(caller: Caller, kind: PostKind, subject: object, sent: Sent | None = None) -> Post:
    """Returns a post where the caller is, which their token can send or edit for a while."""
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
    """Returns the caller's own post.

    A token works only once it is answered, so it waits for that.
    """
    due_at = caller.at + _REPLY_MILLISECONDS if caller.token else 0
    post = reached_by(caller, kind, subject)
    return replace(post, player=caller.player, name=caller.name, due_at=due_at)


def direct(player: int, kind: PostKind, subject: str, due_at: int = 0) -> Post:
    return Post(NO_SERVER, kind, subject, 0, player=player, due_at=due_at)


def caller_of(post: Post, at: int) -> Caller:
    """Returns the player whose post it is, where they were."""
    assert post.player is not None
    return Caller(post.player, post.name or "", post.server or None, post.channel, at)


def marker(post: Post) -> str:
    """Written in one of its buttons, so that it can be found again in its channel."""
    return f"{post.kind}-{post.subject}"


async def waiting(services: Services, at: int, limit: int, server: int | None = None) -> list[Post]:
    """Each process delivers those of its own shards."""
    return await posts.waiting(services.database.reader, at, limit, services.shards, server)


async def waiting_by_route(services: Services, at: int, tokens: int, others: int) -> list[Post]:
    """Counts the posts that a token can deliver, and those that need their channel."""
    session = services.database.reader
    found = await posts.waiting(session, at, tokens + others, services.shards)
    by_token = [post for post in found if at < (post.token_until or 0)]
    return by_token[:tokens] + [post for post in found if at >= (post.token_until or 0)][:others]


async def claim(services: Services, post: Post, at: int) -> bool:
    """Call before trying: if the try never reports back, the post is taken up again later."""
    wait = _QUICK_RETRY_MILLISECONDS if post.token else RETRY_MILLISECONDS
    return await posts.claim(services.database.writer, post, at, at + wait)


async def delivered(
    services: Services, post: Post, message: int | None, stale_at: int | None = None
) -> None:
    """With `stale_at`, time alone puts it out of date, and it is edited again then."""
    await _close(services, post, message, stale_at)
    if post.message is None and post.kind in _ADMINS_CONCERN and not post.token:
        await servers.change(services.database.writer, post.server, problem=None)


async def abandon(services: Services, post: Post, problem: Problem | None = None) -> None:
    """Gives up a post that cannot be delivered. A later change to it is tried afresh."""
    await _close(services, post, post.message)
    if problem and post.kind in _ADMINS_CONCERN:
        where = {"problem_post": post.kind, "problem_channel": post.channel}
        await servers.change(services.database.writer, post.server, problem=problem, **where)


async def _close(
    services: Services, post: Post, message: int | None, stale_at: int | None = None
) -> None:
    shown, due_at = (post.version, 0) if stale_at is None else (post.version - 1, stale_at)
    if post.kind in _OFTEN_EDITED:
        due_at = services.clock.now() + EDIT_GAP_MILLISECONDS
    session = services.database.writer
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
