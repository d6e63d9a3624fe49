"""How far ahead the log-ins to Discord's gateway have been booked."""

from bot.store.database import Session


async def booked_until(session: Session, queue: str) -> int:
    return await session.value("SELECT booked_until FROM logins WHERE queue = ?", queue) or 0


async def book(session: Session, queue: str, until: int) -> None:
    await session.insert(
        "logins",
        {"queue": queue, "booked_until": until},
        "(queue) DO UPDATE SET booked_until = excluded.booked_until",
    )
