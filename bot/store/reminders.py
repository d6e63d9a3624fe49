"""Stores who wants a reminder, and when the next is due."""

from bot.model.reminders import Reminder, Stop
from bot.store.database import Session
from bot.store.rows import columns

_REMINDERS = f"SELECT {columns(Reminder, 'reminders')} FROM reminders"


async def reminder(session: Session, player: int) -> Reminder:
    found = await session.first(Reminder, f"{_REMINDERS} WHERE player = ?", player)
    return found or Reminder(player)


async def reminders_due(session: Session, at: int, limit: int) -> list[Reminder]:
    sql = f"{_REMINDERS} WHERE due_at <= ? ORDER BY due_at LIMIT ?"
    return await session.every(Reminder, sql, at, limit)


async def add_reminder(session: Session, player: int) -> None:
    await session.insert("reminders", {"player": player})


async def change_reminder(session: Session, player: int, **values: object) -> None:
    await session.update("reminders", {"player": player}, values)


async def stop_reminder(session: Session, player: int, why: Stop) -> None:
    await change_reminder(session, player, hour=None, due_at=None, stopped=why)


async def claim_reminder(session: Session, due: Reminder, following: int) -> bool:
    """Says whether it falls to this caller, and is still as they read it."""
    sql = "UPDATE reminders SET due_at = ? WHERE player = ? AND due_at = ?"
    return bool(await session.run(sql, following, due.player, due.due_at))
