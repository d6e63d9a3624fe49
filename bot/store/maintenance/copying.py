"""Copies a SQLite database into an empty PostgreSQL, and reads it all back to compare."""

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from graphlib import TopologicalSorter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.store.address import Address
from bot.store.errors import StoreError
from bot.store.maintenance import backups, migrate, postgres
from bot.store.maintenance.files import Claim, examine
from bot.store.maintenance.inspection import explained
from bot.store.rows import storable


async def copy(file: Path, address: Address) -> dict[str, int]:
    """Does all or nothing, and the file is left as it was. Returns each table's count of rows."""
    async with postgres.connected(address) as target, target.transaction():
        if await postgres.upgrade(target, address):
            raise StoreError(f"{address} is not empty. Copy into a new database.")
        ours = await postgres.tables(target)  # A tool such as Litestream adds its own to a file.
        with _upgraded_copy(file) as source:
            tables = [table for table in _tables(source) if table in ours]
            counts = {table: await _copy_table(source, target, table) for table in tables}
        await target.execute(
            "SELECT setval(pg_get_serial_sequence('ledger', 'id'), max(id)) FROM ledger; ANALYZE"
        )
    return counts


@contextmanager
def _upgraded_copy(file: Path) -> Iterator[sqlite3.Connection]:
    migrations = migrate.shipped()
    if not (found := examine(file, migrations[-1].number, thorough=False)):
        raise StoreError(f"{file} is empty.")
    with ExitStack() as stack, explained(f"Cannot read the database {file}"):
        stack.callback(Claim(file).release)  # Moves made meanwhile would be left behind.
        scratch = stack.enter_context(TemporaryDirectory(prefix="copying-", dir=file.parent))
        backups.copy(file, upgraded := Path(scratch, file.name))
        connection = stack.enter_context(closing(sqlite3.connect(upgraded, isolation_level=None)))
        if pending := [each for each in migrations if each.number > found]:
            migrate.apply(connection, pending)
        if stray := connection.execute("PRAGMA foreign_key_check").fetchone():
            raise StoreError(f"{file} is damaged: a row of {stray[0]} has none in {stray[2]}.")
        yield connection


def _tables(source: sqlite3.Connection) -> list[str]:
    """Lists each table after those that it refers to."""
    order: TopologicalSorter[str] = TopologicalSorter()
    for table, parent in source.execute(
        'SELECT name, "table" FROM sqlite_master LEFT JOIN pragma_foreign_key_list(name)'
        " WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    ):
        order.add(table, *{parent} - {None, table})
    return list(order.static_order())


async def _copy_table(source: sqlite3.Connection, target: postgres.Connection, table: str) -> int:
    columns = (await target.prepare(f"SELECT * FROM {table}")).get_attributes()
    names = [column.name for column in columns]
    select = f"SELECT {', '.join(names)} FROM {table}"
    flags = [column.type.name == "bool" for column in columns]
    rows = (
        [
            bool(value) if flag and value is not None else storable(value)
            for flag, value in zip(flags, row, strict=True)
        ]
        for row in source.execute(select)
    )
    await target.copy_records_to_table(table, records=rows, columns=names)

    count = difference = 0
    async for row in target.cursor(select, prefetch=5000):
        count, difference = count + 1, difference + _digest(tuple(row))
    if difference != sum(map(_digest, source.execute(select))):
        raise StoreError(f"The table {table} read back differently, so nothing has been copied.")
    return count


def _digest(row: Sequence[Any]) -> int:
    """A table's are added up, so the order of its rows does not matter."""
    plain = [int(value) if isinstance(value, bool) else storable(value) for value in row]
    return int.from_bytes(hashlib.sha256(repr(plain).encode()).digest())
