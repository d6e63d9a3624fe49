"""Stores the database's secret, and the keyed hashes of attempts whose players were deleted."""

import secrets

from bot.store.database import Session


async def secret(session: Session) -> bytes:
    """Returns the key that the dailies are shuffled with, made the first time it is asked for."""
    await session.insert("secrets", {"name": "daily", "value": secrets.token_bytes(32)})
    return bytes(await session.value("SELECT value FROM secrets WHERE name = 'daily'"))


async def spend(session: Session, digest: bytes, closes_at: int) -> None:
    await session.insert(
        "spent_attempts",
        {"digest": digest, "closes_at": closes_at},
        "(digest) DO UPDATE SET closes_at = excluded.closes_at"
        " WHERE excluded.closes_at > spent_attempts.closes_at",
    )


async def is_spent(session: Session, digest: bytes) -> bool:
    return bool(await session.value("SELECT 1 FROM spent_attempts WHERE digest = ?", digest))


async def forget_spent(session: Session, at: int) -> None:
    await session.run("DELETE FROM spent_attempts WHERE closes_at <= ?", at)


async def secret_if_any_spent(session: Session) -> bytes | None:
    found = await session.value(
        "SELECT value FROM secrets WHERE name = 'daily' AND EXISTS (SELECT 1 FROM spent_attempts)"
    )
    return bytes(found) if found else None
