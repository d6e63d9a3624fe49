"""Leaderboards. Each is a query giving every player one `merit`; ranking and paging are shared."""

from datetime import date
from typing import NamedTuple

from bot.model.leaderboards import (
    PAGE_SIZE,
    Attempt,
    Climb,
    Page,
    Record,
    Season,
    Section,
    Standing,
    Streak,
    Turnout,
)
from bot.model.puzzles import RESULTS_FOR_A_RANK, PuzzleStanding
from bot.model.race import RaceBest
from bot.store.database import Session
from bot.store.rows import read
from bot.store.shared import streaks


class Leaderboard(NamedTuple):
    """`select` gives player, section, merit (more is better), arrival (orders a tie), and the
    fields of `record`. In it, ?1 is the server, and `values` are ?4 and on.

    `names` is a table of (player, name).
    """

    record: type[Record]
    select: str
    values: tuple[object, ...] = ()
    names: str = "(SELECT player, name FROM members WHERE server = ?1)"


_NOT_HIDDEN = "player NOT IN (SELECT player FROM hidden WHERE server = ?1)"
VOIDED = "(SELECT game FROM voided WHERE server = ?1)"
_RANKED = f"{Section.RANKED:d} AS section"
_WIN = 10_000_000  # More than any score, so that every win is above every loss.


def attempt_columns(after_replay: str = "FALSE") -> str:
    return f"""
        CASE WHEN won IS NULL THEN {Section.UNFINISHED:d} WHEN assisted THEN {Section.ASSISTED:d}
            WHEN {after_replay} THEN {Section.AFTER_REPLAY:d} ELSE {Section.RANKED:d}
        END AS section,
        CASE WHEN won THEN {_WIN} ELSE 0 END + coalesce(score, 0) AS merit,
        coalesce(settled_at, 0) AS arrival, won, score, share, cleared, peaks
    """


def day(day: date) -> Leaderboard:
    """An attempt that closed with no move is left out, or it would outrank the assisted."""
    return Leaderboard(
        Attempt,
        f"SELECT entries.player, {attempt_columns()} FROM entries LEFT JOIN results USING (game)"
        f" WHERE server = ?1 AND date = ?4 AND coalesce(moved, TRUE) AND game NOT IN {VOIDED}",
        (day,),
    )


def season(period: str) -> Leaderboard:
    return Leaderboard(
        Season,
        f"SELECT player, {_RANKED}, points AS merit, days AS arrival, points, days, wins"
        " FROM totals WHERE server = ?1 AND period = ?4",
        (period,),
    )


def living_streaks(reaching: date) -> Leaderboard:
    return Leaderboard(
        Streak,
        f"SELECT player, {_RANKED}, max({streaks.LENGTH}) AS merit, 0 AS arrival,"
        f" max({streaks.LENGTH}) AS days FROM members CROSS JOIN player_streaks"
        " WHERE owner = player AND server = ?1 AND last >= ?4 GROUP BY player",
        (reaching,),
    )


def races(period: str, tapped: bool) -> Leaderboard:
    return Leaderboard(
        RaceBest,
        f"SELECT members.player, {_RANKED}, score AS merit, at AS arrival, score, seconds_left"
        " FROM members CROSS JOIN race_bests"
        " WHERE race_bests.player = members.player AND server = ?1 AND period = ?4 AND tapped = ?5",
        (period, tapped),
    )


def campaign() -> Leaderboard:
    return Leaderboard(
        Climb,
        f"SELECT player, {_RANKED}, stages_won * 1000000 + golds * 1000 + stars AS merit,"
        " 0 AS arrival, stages_won, stars FROM members CROSS JOIN players"
        " WHERE id = player AND server = ?1 AND stars > 0",
    )


def puzzles() -> Leaderboard:
    return Leaderboard(
        PuzzleStanding,
        f"SELECT player, CASE WHEN results < {RESULTS_FOR_A_RANK} THEN {Section.PROVISIONAL:d}"
        f" ELSE {Section.RANKED:d} END AS section, round(value) AS merit, 0 AS arrival,"
        " CAST(round(value) AS BIGINT) AS rating, results AS puzzles"
        " FROM members JOIN puzzlers USING (player) WHERE server = ?1",
    )


async def page(
    session: Session, board: Leaderboard, server: int, number: int = 0, viewer: int | None = None
) -> Page:
    """Returns one page of a board, or its last if it has grown shorter.

    Equal merits share a rank.
    """
    order = "ORDER BY section, merit DESC, arrival, player"
    # Counting those ahead of the few rows shown is much quicker than ranking every row.
    rows = await session.all(
        f"""
        WITH board AS MATERIALIZED (SELECT * FROM ({board.select}) AS whole WHERE {_NOT_HIDDEN}),
        size AS MATERIALIZED (
            SELECT count(*) AS players, CASE WHEN ?2 < (count(*) - 1) / {PAGE_SIZE} THEN ?2
                ELSE (count(*) - 1) / {PAGE_SIZE} END AS number
            FROM board
        ),
        shown AS MATERIALIZED (
            SELECT TRUE AS on_page, * FROM (
                SELECT * FROM board {order}
                LIMIT {PAGE_SIZE} OFFSET (SELECT number * {PAGE_SIZE} FROM size)
            ) AS listed
            UNION ALL SELECT FALSE, * FROM board WHERE player = ?3
        )
        SELECT shown.*, size.*,
            (SELECT name FROM {board.names} AS names WHERE names.player = shown.player) AS name,
            (SELECT golds FROM players WHERE id = shown.player) AS golds,
            1 + (
                SELECT count(*) FROM board
                WHERE board.section = shown.section AND board.merit > shown.merit
            ) AS rank
        FROM shown CROSS JOIN size {order}
        """,
        *(server, number, viewer, *board.values),
    )
    standings, own = [], None
    for row in rows:
        section = Section(row["section"])
        fields = [row[name] for name in board.record._fields]
        standing = Standing(
            player=row["player"],
            name=row["name"] or "",
            section=section,
            rank=row["rank"] if section is Section.RANKED else None,
            golds=row["golds"],
            record=None if section is Section.UNFINISHED else read(board.record, fields),
        )
        if row["on_page"]:
            standings.append(standing)
        else:
            own = standing
    number, players = (rows[0]["number"], rows[0]["players"]) if rows else (0, 0)
    return Page(number, players, standings, own)


async def turnout(session: Session, server: int, day: date) -> Turnout:
    """Says how many made a move in that date's daily, how many won, and how many have
    not finished.
    """
    [found] = await session.every(
        Turnout,
        f"""
        SELECT
            count(*) FILTER (
                WHERE coalesce(moved, (SELECT moved FROM games WHERE id = entered.game))
            ),
            count(*) FILTER (WHERE won), count(*) FILTER (WHERE won IS NULL)
        FROM (
            SELECT game FROM entries
            WHERE server = ?1 AND date = ?2 AND {_NOT_HIDDEN} AND game NOT IN {VOIDED}
        ) AS entered LEFT JOIN results USING (game)
        """,
        *(server, day),
    )
    return found


async def is_voided(session: Session, server: int, game: int) -> bool:
    sql = "SELECT 1 FROM voided WHERE server = ? AND game = ?"
    return bool(await session.value(sql, server, game))
