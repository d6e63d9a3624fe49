"""Runs statements, which are written in the SQL that SQLite and PostgreSQL share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, TypeAlias

from bot.store.rows import Value, read

Row: TypeAlias = Any  # Read by index, slice or name, and `dict` takes it.


class Session(ABC):
    """Values go in as parameters, `?` or `?1`, and never as SQL."""

    @abstractmethod
    async def run(self, sql: str, *values: object) -> int:
        """Returns how many rows changed."""

    @abstractmethod
    async def all(self, sql: str, *values: object) -> list[Row]: ...

    async def lock(self, *subjects: int | None) -> None:
        """Adds subjects that the transaction has only now found. On SQLite it runs alone anyway."""
        return

    async def one(self, sql: str, *values: object) -> Row | None:
        return next(iter(await self.all(sql, *values)), None)

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.all(sql, *values)]

    async def value(self, sql: str, *values: object) -> Any:
        return next(iter(await self.column(sql, *values)), None)

    async def every(self, kind: type[Value], sql: str, *values: object) -> list[Value]:
        return [read(kind, tuple(row)) for row in await self.all(sql, *values)]

    async def first(self, kind: type[Value], sql: str, *values: object) -> Value | None:
        return next(iter(await self.every(kind, sql, *values)), None)

    async def insert(
        self, table: str, values: Mapping[str, object], on_conflict: str = "DO NOTHING"
    ) -> bool:
        """Says whether a row was written. As in `update`, the names come from our code."""
        marks = ", ".join("?" * len(values))
        sql = (
            f"INSERT INTO {table} ({', '.join(values)}) VALUES ({marks}) ON CONFLICT {on_conflict}"
        )
        return bool(await self.run(sql, *values.values()))

    async def update(
        self, table: str, key: Mapping[str, object], values: Mapping[str, object]
    ) -> None:
        """The names go into the SQL, so they come from our code and never from a user."""
        assignments = ", ".join(f"{name} = ?" for name in values)
        conditions = " AND ".join(f"{name} = ?" for name in key)
        sql = f"UPDATE {table} SET {assignments} WHERE {conditions}"
        await self.run(sql, *values.values(), *key.values())
