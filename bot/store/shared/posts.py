"""What has been posted, and what waits to be sent or edited."""

from dataclasses import asdict
from datetime import date

from bot.model.posts import Post, PostKey, PostKind
from bot.model.shards import Shards
from bot.store.database import Session
from bot.store.rows import columns
from bot.store.shared.shards import owns

_SELECT = f"SELECT {columns(Post, 'posts')} FROM posts"
_KEY = "server = ?1 AND kind = ?2 AND subject = ?3"
_OUTDATE = "UPDATE posts SET version = version + 1 WHERE (message IS NOT NULL OR shown < version)"


async def add(session: Session, post: Post) -> None:
    """Queue a post unless it exists. One that never got through is tried in this channel."""
    await session.insert(
        "posts",
        asdict(post),
        "(kind, subject, server) DO UPDATE SET channel = excluded.channel,"
        " version = posts.version + 1 WHERE posts.message IS NULL AND posts.tried_at IS NULL",
    )


async def follow(session: Session, post: Post, *, up_to_date: bool) -> None:
    """Note a message that a front end has sent, and the latest way of reaching it."""
    await session.insert(
        "posts",
        asdict(post) | {"shown": int(up_to_date)},
        "(kind, subject, server) DO UPDATE SET channel = excluded.channel, token = excluded.token,"
        " token_until = excluded.token_until, message = excluded.message,"
        " follow_up = excluded.follow_up",
    )


async def find(session: Session, key: PostKey) -> Post | None:
    return await session.first(Post, f"{_SELECT} WHERE {_KEY}", *key)


async def remove(session: Session, kind: PostKind, subject: object) -> None:
    await session.run("DELETE FROM posts WHERE kind = ? AND subject = ?", kind, str(subject))


async def drop(session: Session, key: PostKey) -> None:
    await session.run(f"DELETE FROM posts WHERE {_KEY}", *key)


async def drop_unsent(
    session: Session, server: int, kind: PostKind, before: date = date.max
) -> None:
    await session.run(
        "DELETE FROM posts WHERE server = ? AND kind = ? AND subject < ? AND message IS NULL",
        *(server, kind, before),
    )


async def drop_public(session: Session, server: int, player: int) -> None:
    """A player's own posts, but for the edit that ends a private timed game."""
    await session.run(
        "DELETE FROM posts WHERE server = ? AND player = ? AND (kind != ? OR message IS NOT NULL)",
        *(server, player, PostKind.ENDING),
    )


async def outdate(session: Session, kind: PostKind, subject: object) -> None:
    """What it shows has changed, so it needs editing."""
    await session.run(f"{_OUTDATE} AND kind = ? AND subject = ?", kind, str(subject))


async def renew(session: Session, kind: PostKind, subject: object) -> None:
    """Outdates a private message, or one whose next edit was set for later."""
    await session.run(
        "UPDATE posts SET version = version + 1,"
        " due_at = CASE WHEN tried_at IS NULL THEN 0 ELSE due_at END"
        " WHERE kind = ? AND subject = ?",
        *(kind, str(subject)),
    )


async def outdate_days(session: Session, server: int, first: date, last: date) -> None:
    await session.run(
        f"{_OUTDATE} AND server = ? AND kind IN (?, ?) AND subject BETWEEN ? AND ?",
        *(server, PostKind.RECAP, PostKind.STANDINGS, first, last),
    )


async def outdate_naming(session: Session, player: int) -> None:
    """Every recap and standings message that lists the player, or names a season of theirs."""
    await session.run(
        f"""
        {_OUTDATE} AND kind IN (?2, ?3) AND (server, subject) IN (
            SELECT server, date FROM entries WHERE player = ?1
            UNION SELECT server, recap FROM totals JOIN seasons USING (server, period)
            WHERE player = ?1
        )
        """,
        *(player, PostKind.RECAP, PostKind.STANDINGS),
    )


async def waiting(
    session: Session, at: int, limit: int, shards: Shards, server: int | None = None
) -> list[Post]:
    # The sum keeps the planner off the index by server, which holds every post ever made.
    return await session.every(
        Post,
        f"{_SELECT} WHERE shown < version AND due_at <= ?1 AND server + 0 = coalesce(?3, server)"
        f" AND {owns(shards, 'server')} ORDER BY token IS NULL, due_at LIMIT ?2",
        *(at, limit, server),
    )


async def hasten(session: Session, key: PostKey) -> None:
    await session.run(f"UPDATE posts SET due_at = 0 WHERE {_KEY} AND tried_at IS NULL", *key)


async def claim(session: Session, post: Post, at: int, until: int) -> bool:
    """Says whether it falls to this caller.

    If they never report back, it is due again at `until`.
    """
    claimed = await session.run(
        "UPDATE posts SET tried_at = coalesce(tried_at, ?4), due_at = ?5"
        f" WHERE {_KEY} AND due_at = ?6 AND shown < ?7",
        *(*post.key, at, until, post.due_at, post.version),
    )
    return bool(claimed)


async def change(session: Session, key: PostKey, **values: object) -> None:
    await session.update("posts", key._asdict(), values)


async def forget_tokens(session: Session, at: int) -> None:
    sql = "UPDATE posts SET token = NULL, token_until = NULL WHERE token_until < ?"
    await session.run(sql, at)
