"""What is left of a ranked attempt when its player is deleted, so that they get no second one."""

import hmac

from bot.model.games import Origin
from bot.store.database import Session
from bot.store.shared import hashes


async def spend(session: Session, player: int, origin: Origin, deal: str, until: int) -> None:
    digest = _digest(await hashes.secret(session), player, origin, deal)
    await hashes.spend(session, digest, until)


async def is_spent(session: Session, player: int, origin: Origin, deal: str) -> bool:
    secret = await hashes.secret_if_any_spent(session)
    return bool(secret and await hashes.is_spent(session, _digest(secret, player, origin, deal)))


def _digest(secret: bytes, player: int, origin: Origin, deal: str) -> bytes:
    """Says that an attempt was used without saying whose, to anyone who lacks the secret."""
    return hmac.digest(secret, f"attempt {player} {origin.day or deal}".encode(), "sha256")
