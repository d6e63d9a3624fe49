"""Stores each player's way through the campaign."""

from bot.model.campaign import StageBest
from bot.model.games import Ending, Result
from bot.store.database import Session
from bot.store.rows import read
from engine import Medal


async def stage_bests(session: Session, player: int) -> dict[int, StageBest]:
    sql = "SELECT stage, won, stars, medal, score FROM stage_bests WHERE player = ?"
    return {row[0]: read(StageBest, row[1:]) for row in await session.all(sql, player)}


async def stage_best(session: Session, player: int, stage: int) -> StageBest | None:
    sql = "SELECT won, stars, medal, score FROM stage_bests WHERE player = ? AND stage = ?"
    return await session.first(StageBest, sql, player, stage)


async def offer_stage(session: Session, stage: int, result: Result) -> None:
    """Keep the best of each. A win's score beats any loss's."""
    await session.run(
        """
        INSERT INTO stage_bests AS best VALUES (?1, ?2, ?3, ?4, ?5, ?6)
        ON CONFLICT (player, stage) DO UPDATE SET won = best.won OR ?3,
            stars = CASE WHEN ?4 > best.stars THEN ?4 ELSE best.stars END,
            medal = CASE WHEN ?5 > best.medal THEN ?5 ELSE best.medal END,
            score = CASE WHEN (?3, ?6) > (best.won, best.score) THEN ?6 ELSE best.score END
        """,
        *(result.player, stage, result.won, result.peaks, result.medal or 0, result.score),
    )
    await session.run(
        """
        UPDATE players SET (stages_won, stars, golds) = (
            SELECT count(*) FILTER (WHERE won), sum(stars), count(*) FILTER (WHERE medal = ?2)
            FROM stage_bests WHERE player = ?1
        ) WHERE id = ?1
        """,
        *(result.player, Medal.GOLD),
    )


async def pass_stage(session: Session, player: int, stage: int) -> bool:
    """Says whether that opened the next one."""
    sql = "UPDATE players SET stages_passed = ?2 WHERE id = ?1 AND stages_passed < ?2"
    return bool(await session.run(sql, player, stage))


async def times_stranded(session: Session, player: int, stage: int) -> int:
    count: int = await session.value(
        "SELECT count(*) FROM games JOIN results ON game = id"
        " WHERE games.player = ? AND stage = ? AND mode = 'campaign'"
        " AND ending = ? AND cleared > 0",
        *(player, stage, Ending.STRANDED),
    )
    return count


async def has_par_game(session: Session, player: int, stage: int) -> bool:
    sql = "SELECT 1 FROM bought_par_games WHERE player = ? AND stage = ?"
    return bool(await session.value(sql, player, stage))


async def add_par_game(session: Session, player: int, stage: int) -> bool:
    """Says whether it is new to the player."""
    return await session.insert("bought_par_games", {"player": player, "stage": stage})
