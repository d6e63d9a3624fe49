"""Reaches a PostgreSQL database, checks that it is ours, and creates or upgrades it."""

import logging
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg

from bot.store.address import Address
from bot.store.errors import StoreError
from bot.store.maintenance import migrate
from bot.store.maintenance.postgres_options import arguments

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

OLDEST = 14
# A transaction that must run alone holds this advisory lock, and every other one shares it.
ALONE = f"{int.from_bytes(b'3Pks')}, 0"
SETTINGS = {
    # So that the locks of a machine that has vanished are released within half a minute.
    "tcp_keepalives_idle": "15",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "3",
}

# The starts of the error codes that are about the server or its load, and not about our SQL.
_TROUBLES = ("08", "25006", "25P03", "28", "3D", "3F", "40", "42501", "53", "55", "57", "58", "XX")

log = logging.getLogger(__name__)


@contextmanager
def explained(address: Address) -> Iterator[None]:
    """Turns trouble with the server into a `StoreError`, and lets faults in our SQL through."""
    try:
        yield
    except Exception as error:
        if cause := _cause(error):
            raise StoreError(f"Cannot use the database {address}: {cause}.") from None
        raise


def _cause(error: Exception) -> str | None:
    match error:
        case TimeoutError():
            return "it did not answer in time"
        case ConnectionRefusedError():
            return "nothing answers there. Check the host and port, and that PostgreSQL is running"
        case ssl.SSLCertVerificationError():
            return (
                f"its certificate cannot be verified ({error.verify_message}). Download its"
                " host's root certificate, and name that file in the address as sslrootcert"
            )
        case OSError():
            return f"it cannot be reached ({error.strerror or error})"
        case asyncpg.InvalidPasswordError():
            return "the user or the password is wrong"
        case asyncpg.PostgresError() if (error.sqlstate or "").startswith(_TROUBLES):
            return str(error).partition("\n")[0]
        case asyncpg.InterfaceError() if "closed" in str(error) or "released" in str(error):
            return "the connection was lost"
        case asyncpg.InternalClientError():
            return "the connection was lost"
    return None


@asynccontextmanager
async def connected(address: Address) -> AsyncIterator[Connection]:
    async with _bare(address) as connection:
        await apply(connection, SETTINGS)
        yield connection


async def apply(connection: Connection, settings: dict[str, str]) -> None:
    """PgBouncer refuses a connection that brings its settings as start-up parameters."""
    await connection.execute("; ".join(f"SET {k} = '{value}'" for k, value in settings.items()))


async def require_own_sessions(address: Address) -> None:
    """Refuses a pooler in transaction mode, where LISTEN and locks would fail in silence."""

    async def backend(connection: Connection) -> int:
        async with connection.transaction():
            return int(await connection.fetchval("SELECT pg_backend_pid()"))

    # Such a pooler gives one client a different backend, or lends its backend to another.
    async with _bare(address, statement_cache_size=0) as one:
        own = {await backend(one), await backend(one)}
        async with _bare(address, statement_cache_size=0) as other, other.transaction():
            shared = await backend(other) in own or own != {await backend(one)}
    if shared:
        raise StoreError(
            f"{address} is a pooler in transaction mode, and the bot needs sessions of its own."
            " Use the direct address, or one in session mode. At Neon, remove -pooler from the"
            " host's name. At Supabase, use port 5432 in place of 6543."
        )


@asynccontextmanager
async def _bare(address: Address, **more: Any) -> AsyncIterator[Connection]:
    with explained(address):
        try:
            connection = await asyncpg.connect(**arguments(address), **more)
        except (ValueError, asyncpg.PostgresError) as error:
            if _cause(error):
                raise
            # Its own text quotes the address, where a piece of a password may pass for an option.
            raise StoreError(
                f"Cannot use the database {address}: its host, or an option after ?, is not valid."
            ) from None
        try:
            yield connection
        finally:
            connection.terminate()


async def tables(connection: Connection) -> set[str]:
    sql = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
    return {row[0] for row in await connection.fetch(sql)}


async def examine(connection: Connection, address: Address) -> int:
    """Returns the format, or 0 if it is empty. Refuses a foreign database, and a newer one."""
    if (version := connection.get_server_version().major) < OLDEST:
        raise StoreError(f"{address} is PostgreSQL {version}. Three Peaks needs {OLDEST} or later.")
    if (encoding := await connection.fetchval("SHOW server_encoding")) != "UTF8":
        raise StoreError(f"{address} is encoded as {encoding}. Create it with ENCODING 'UTF8'.")
    if not (present := await tables(connection)):
        return 0
    if "threepeaks_format" not in present:
        raise StoreError(f"{address} is another program's database. It has not been touched.")
    found: int = await connection.fetchval("SELECT number FROM threepeaks_format")
    migrate.require_known(address, found, migrate.shipped()[-1].number)
    return found


async def upgrade(connection: Connection, address: Address) -> int:
    """Call it in a transaction, for which it then runs alone. Returns the format it found."""
    await connection.execute(f"SELECT pg_advisory_xact_lock({ALONE})")
    found = await examine(connection, address)
    pending = [each for each in migrate.shipped_for_postgres() if each.number > found]
    if found and pending:
        log.info("Upgrading the database from format %d to %d.", found, pending[-1].number)
    for migration in pending:
        await connection.execute(migration.sql)
        await connection.execute("UPDATE threepeaks_format SET number = $1", migration.number)
    return found


async def describe(address: Address) -> str:
    """Describes the database for `doctor`, and changes nothing."""
    await require_own_sessions(address)
    async with connected(address) as connection:
        found = await examine(connection, address)
        for setting in ("fsync", "synchronous_commit"):
            if await connection.fetchval(f"SHOW {setting}") == "off":
                raise StoreError(f"{address} has {setting} off, so a power cut would lose moves.")
        if await connection.fetchval("SHOW transaction_read_only") == "on":
            raise StoreError(f"{address} is read-only.")
        if not await connection.fetchval("SELECT has_schema_privilege(current_schema(), 'CREATE')"):
            raise StoreError(f"{address} does not let this user make tables. Make it the owner.")
        if not found:
            return f"{address} is empty. The first start makes its tables."
        size = await connection.fetchval("SELECT pg_database_size(current_database())")
    behind = " The next start will upgrade it." if found < migrate.shipped()[-1].number else ""
    return f"{address} answers: format {found}, {size / 1e6:.1f} MB.{behind}"
