"""The record that a player's data was deleted, which names nobody."""

import hmac

from bot.model.account import Deletion
from bot.store.database import Session


def digest(secret: bytes, player: int) -> str:
    return hmac.digest(secret, f"deleted {player}".encode(), "sha256").hex()


async def add(session: Session, deletion: Deletion) -> bool:
    """Says whether it is new to this database."""
    return await session.insert("deletions", deletion._asdict())


async def forget(session: Session, before: int) -> None:
    await session.run("DELETE FROM deletions WHERE at < ?", before)
