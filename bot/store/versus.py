"""Live races, and who has a seat in each."""

from typing import NamedTuple

from bot.model.games import Ending
from bot.model.posts import PostKind
from bot.store.database import Session
from bot.store.rows import columns
from bot.store.shared import posts


class VersusRow(NamedTuple):
    id: int
    server: int | None
    room: int
    opened_at: int
    waiting: bool = True
    posted: bool = False
    starts_at: int | None = None
    cards: str | None = None
    guide: str | None = None

    @property
    def deal(self) -> str:
        return f"versus-{self.id:x}"


class Seat(NamedTuple):
    """A player, with their game once it has been dealt."""

    player: int
    name: str
    dealt_at: int | None
    actions: str | None
    tapped: bool | None
    ending: Ending | None


_SELECT = f"SELECT {columns(VersusRow, 'versus')} FROM versus"


async def add(session: Session, race: VersusRow) -> None:
    """Does nothing if its room has a lobby already."""
    await session.insert("versus", race._asdict())


async def find(session: Session, race: int) -> VersusRow | None:
    return await session.first(VersusRow, f"{_SELECT} WHERE id = ?", race)


async def lobby_in(session: Session, room: int) -> VersusRow | None:
    return await session.first(VersusRow, f"{_SELECT} WHERE room = ? AND waiting", room)


async def started_in(session: Session, room: int, since: int) -> list[VersusRow]:
    """Lists the latest first."""
    sql = f"{_SELECT} WHERE room = ? AND starts_at >= ? ORDER BY starts_at DESC"
    return await session.every(VersusRow, sql, room, since)


async def hold_lobby(session: Session, race: int, opened_after: int) -> bool:
    """Says whether it is still a lobby. If so, other writers of it wait for this transaction."""
    sql = "UPDATE versus SET waiting = TRUE WHERE id = ? AND waiting AND opened_at > ?"
    return bool(await session.run(sql, race, opened_after))


async def claim_post(session: Session, race: int) -> bool:
    sql = "UPDATE versus SET posted = TRUE WHERE id = ? AND NOT posted"
    return bool(await session.run(sql, race))


async def release_post(session: Session, race: int) -> None:
    """The race's message did not appear, so the next player to come may send it."""
    await change(session, race, posted=False)


async def change(session: Session, race: int, **values: object) -> None:
    await session.update("versus", {"id": race}, values)


async def lobbies_opened_by(session: Session, at: int) -> list[int]:
    return await session.column("SELECT id FROM versus WHERE waiting AND opened_at <= ?", at)


async def opened_before(session: Session, at: int, limit: int) -> list[int]:
    return await session.column("SELECT id FROM versus WHERE opened_at < ? LIMIT ?", at, limit)


async def deserted_before(session: Session, at: int) -> list[int]:
    """Finds the empty races outside a server, whose room is all that says whose they were."""
    return await session.column(
        "SELECT id FROM versus WHERE server IS NULL AND opened_at < ?"
        " AND NOT EXISTS (SELECT 1 FROM versus_seats WHERE contest = versus.id)",
        at,
    )


async def remove(session: Session, race: int) -> None:
    for player in await seated(session, race):
        await remove_seat(session, race, player)
    await posts.remove(session, PostKind.VERSUS, race)
    await session.run("DELETE FROM versus WHERE id = ?", race)


async def seats(session: Session, race: VersusRow) -> list[Seat]:
    """Lists the players as they joined, without anyone whom the server has hidden since."""
    return await session.every(
        Seat,
        "SELECT seats.player, seats.name, dealt_at, actions, tapped, ending"
        " FROM versus_seats AS seats"
        " LEFT JOIN games ON games.player = seats.player AND deal = ?2 AND attempt"
        " LEFT JOIN results ON results.game = games.id"
        " WHERE seats.contest = ?1 AND NOT EXISTS"
        " (SELECT 1 FROM hidden WHERE hidden.server = ?3 AND hidden.player = seats.player)"
        " ORDER BY seats.number",
        *(race.id, race.deal, race.server),
    )


async def seated(session: Session, race: int) -> list[int]:
    return await session.column("SELECT player FROM versus_seats WHERE contest = ?", race)


async def add_seat(session: Session, race: int, player: int, name: str) -> None:
    last = await session.value("SELECT max(number) FROM versus_seats WHERE contest = ?", race)
    seat = {"contest": race, "player": player, "name": name, "number": (last or 0) + 1}
    await session.insert("versus_seats", seat)


async def remove_seat(session: Session, race: int, player: int) -> None:
    await session.run("DELETE FROM versus_seats WHERE contest = ? AND player = ?", race, player)
    await posts.remove(session, PostKind.SEAT, seat_subject(race, player))


def seat_subject(race: int, player: int) -> str:
    return f"{race} {player}"


async def outdate(session: Session, race: int) -> None:
    """Outdates the race's public message and each player's private one."""
    await posts.outdate(session, PostKind.VERSUS, race)
    for player in await seated(session, race):
        await posts.renew(session, PostKind.SEAT, seat_subject(race, player))


async def of_player(session: Session, player: int) -> list[int]:
    return await session.column("SELECT contest FROM versus_seats WHERE player = ?", player)


async def of_player_in(session: Session, server: int, player: int) -> list[int]:
    sql = "SELECT id FROM versus JOIN versus_seats ON contest = id WHERE server = ? AND player = ?"
    return await session.column(sql, server, player)
