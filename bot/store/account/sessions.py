"""The live table's links and sessions, each found by the digest of its token."""

from typing import NamedTuple

from bot.store.database import Session


class Token(NamedTuple):
    player: int
    name: str
    server: int | None
    channel: int | None
    language: str | None
    game: int | None
    expires_at: int


_COLUMNS = ", ".join(Token._fields)
_LIVE = "digest = ? AND kind = ? AND expires_at > ?"


async def put(session: Session, digest: str, kind: str, token: Token) -> None:
    await session.run(
        f"""INSERT INTO web_tokens (digest, kind, {_COLUMNS})
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (digest) DO UPDATE
            SET game = excluded.game, expires_at = excluded.expires_at""",
        *(digest, kind, *token),
    )


async def find(session: Session, digest: str, kind: str, at: int) -> Token | None:
    row = await session.one(f"SELECT {_COLUMNS} FROM web_tokens WHERE {_LIVE}", digest, kind, at)
    return Token._make(row) if row else None


async def take(session: Session, digest: str, kind: str, at: int) -> Token | None:
    """Finds it and deletes it in one step, so that only one caller gets it."""
    sql = f"DELETE FROM web_tokens WHERE {_LIVE} RETURNING {_COLUMNS}"
    row = await session.one(sql, digest, kind, at)
    return Token._make(row) if row else None


async def keep_newest(session: Session, player: int, kind: str, count: int) -> None:
    await session.run(
        """DELETE FROM web_tokens WHERE player = ? AND kind = ? AND digest NOT IN (
               SELECT digest FROM web_tokens WHERE player = ? AND kind = ?
               ORDER BY expires_at DESC LIMIT ?)""",
        *(player, kind, player, kind, count),
    )


async def leave_server(session: Session, player: int, server: int) -> None:
    sql = "UPDATE web_tokens SET server = NULL, channel = NULL WHERE player = ? AND server = ?"
    await session.run(sql, player, server)


async def delete_all(session: Session, player: int) -> None:
    await session.run("DELETE FROM web_tokens WHERE player = ?", player)


async def delete_expired(session: Session, at: int) -> None:
    await session.run("DELETE FROM web_tokens WHERE expires_at <= ?", at)
