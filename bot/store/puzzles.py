"""The puzzles that players have opened, and the ratings of both."""

from collections.abc import Collection
from typing import NamedTuple

from bot.model.posts import PostKind
from bot.model.puzzles import Phase, Rating
from bot.store.database import Session
from bot.store.rows import columns
from bot.store.shared import posts
from deals.puzzles.ideas import Theme


class PuzzleRow(NamedTuple):
    id: int
    player: int
    puzzle: int | None
    game: int | None
    start: str
    theme: Theme | None
    rated: bool
    practice: bool = False
    pressed_at: int = 0
    revision: int = 0
    again: bool = False
    phase: Phase = Phase.CHOOSING
    choices: int = 0
    wrong: int | None = None
    solved: bool | None = None
    settled_at: int | None = None
    rating: int | None = None
    gain: int | None = None

    @property
    def practising(self) -> Theme | None:
        return self.theme if self.practice else None


class Tried(NamedTuple):
    name: str
    solved: bool


class ThemeTally(NamedTuple):
    theme: Theme
    tried: int
    solved: int


class Moment(NamedTuple):
    at: int
    rating: int


_SELECT = f"SELECT {columns(PuzzleRow, 'player_puzzles')} FROM player_puzzles"
_RATING = ", ".join(Rating._fields)
_NEW_RATING = "DO UPDATE SET " + ", ".join(f"{name} = excluded.{name}" for name in Rating._fields)
_CHANGING = PuzzleRow._fields[PuzzleRow._fields.index("pressed_at") :]


async def find(session: Session, opened: int) -> PuzzleRow | None:
    return await session.first(PuzzleRow, f"{_SELECT} WHERE id = ?", opened)


async def find_unfinished(session: Session, player: int, theme: Theme | None) -> PuzzleRow | None:
    """Finds the player's practice of that theme or, with none, their rated puzzle."""
    kind = "practice AND theme = ?2" if theme else "rated"
    sql = f"{_SELECT} WHERE player = ?1 AND solved IS NULL AND {kind}"
    return await session.first(PuzzleRow, sql, player, *filter(None, [theme]))


async def find_numbered(session: Session, player: int, puzzle: int) -> PuzzleRow | None:
    sql = f"{_SELECT} WHERE player = ? AND puzzle = ?"
    return await session.first(PuzzleRow, sql, player, puzzle)


async def find_of_game(session: Session, player: int, game: int) -> PuzzleRow | None:
    return await session.first(PuzzleRow, f"{_SELECT} WHERE player = ? AND game = ?", player, game)


async def add(session: Session, row: PuzzleRow) -> None:
    """Does nothing if the player has opened that puzzle already."""
    await session.insert("player_puzzles", row._asdict())


async def swap(session: Session, before: PuzzleRow, after: PuzzleRow) -> bool:
    """Stores `after`, unless the puzzle has moved on from `before`."""
    assignments = ", ".join(f"{name} = ?" for name in _CHANGING)
    changed = await session.run(
        f"UPDATE player_puzzles SET {assignments} WHERE id = ? AND revision = ?",
        *(getattr(after, name) for name in _CHANGING),
        *(before.id, before.revision),
    )
    return bool(changed)


async def change(session: Session, opened: int, **values: object) -> None:
    await session.update("player_puzzles", {"id": opened}, values)


async def opened_by(session: Session, player: int, among: Collection[int] = ()) -> set[int]:
    """Returns the numbers of the puzzles that the player has opened, of those or else of all."""
    which = f"IN ({', '.join('?' * len(among))})" if among else "IS NOT NULL"
    sql = f"SELECT puzzle FROM player_puzzles WHERE player = ? AND puzzle {which}"
    return set(await session.column(sql, player, *among))


async def player_rating(session: Session, player: int) -> Rating:
    sql = f"SELECT {_RATING} FROM puzzlers WHERE player = ?"
    return await session.first(Rating, sql, player) or Rating()


async def puzzle_ratings(session: Session, puzzles: Collection[int]) -> dict[int, Rating]:
    """Returns the ratings of those that have had a result."""
    marks = ", ".join("?" * len(puzzles))
    sql = f"SELECT puzzle, {_RATING} FROM puzzle_ratings WHERE puzzle IN ({marks})"
    return {row[0]: Rating(*row[1:]) for row in await session.all(sql, *puzzles)}


async def put_player_rating(session: Session, player: int, rating: Rating) -> None:
    values = {"player": player, **rating._asdict()}
    await session.insert("puzzlers", values, f"(player) {_NEW_RATING}")


async def put_puzzle_rating(session: Session, puzzle: int, rating: Rating) -> None:
    values = {"puzzle": puzzle, **rating._asdict()}
    await session.insert("puzzle_ratings", values, f"(puzzle) {_NEW_RATING}")


async def history(session: Session, player: int) -> list[Moment]:
    """Lists the player's rating after each result, the oldest first."""
    return await session.every(
        Moment,
        "SELECT settled_at, rating FROM player_puzzles WHERE player = ? AND rating IS NOT NULL"
        " ORDER BY settled_at",
        player,
    )


async def theme_tallies(session: Session, player: int, latest: int) -> list[ThemeTally]:
    return await session.every(
        ThemeTally,
        """
        SELECT theme, count(*), count(*) FILTER (WHERE solved) FROM (
            SELECT theme, solved FROM player_puzzles WHERE player = ? AND rating IS NOT NULL
            ORDER BY settled_at DESC LIMIT ?
        ) AS latest GROUP BY theme ORDER BY theme
        """,
        *(player, latest),
    )


async def tried_in(session: Session, server: int, puzzle: int) -> list[Tried]:
    """Lists the first tries of the server's members, the earliest first."""
    return await session.every(
        Tried,
        "SELECT name, solved FROM player_puzzles JOIN members USING (player)"
        " WHERE server = ?1 AND puzzle = ?2 AND solved IS NOT NULL"
        " AND player NOT IN (SELECT player FROM hidden WHERE server = ?1) ORDER BY settled_at",
        *(server, puzzle),
    )


async def outdate_naming(session: Session, player: int) -> None:
    """Has each shared puzzle that counts the player drawn again."""
    shared = await session.column(
        "SELECT DISTINCT puzzle FROM player_puzzles JOIN posts"
        " ON kind = ? AND subject = CAST(puzzle AS TEXT) WHERE player_puzzles.player = ?",
        *(PostKind.PUZZLE, player),
    )
    for puzzle in shared:
        await posts.outdate(session, PostKind.PUZZLE, puzzle)
