"""The message that each unfinished game was last put in."""

from dataclasses import asdict

from bot.model.posts import LiveBoard
from bot.store.database import Session
from bot.store.rows import columns


async def find(session: Session, player: int, game: int) -> LiveBoard | None:
    sql = (
        f"SELECT {columns(LiveBoard, 'live_boards')} FROM live_boards WHERE player = ? AND game = ?"
    )
    return await session.first(LiveBoard, sql, player, game)


async def put(session: Session, board: LiveBoard) -> None:
    """Replaces the player's last game of that mode, and whatever the message showed."""
    sql = "DELETE FROM live_boards WHERE player = ? AND (mode = ? OR message = ?)"
    await session.run(sql, board.player, board.mode, board.message)
    await session.insert("live_boards", asdict(board))


async def forget_tokens(session: Session, at: int) -> None:
    sql = "UPDATE live_boards SET token = NULL, token_until = NULL WHERE token_until < ?"
    await session.run(sql, at)
