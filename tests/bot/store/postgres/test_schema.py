import asyncio
import re

import pytest

from bot.store.database import open_database
from bot.store.errors import StoreError
from bot.store.maintenance import copying, migrate
from bot.store.maintenance.files import claim
from tests.databases import needs_postgres, query, reading
from tests.process.make_fixture import load

pytestmark = needs_postgres

# SQLite's first tables declare their flags as INTEGER.
TYPES = {"integer": "number", "bigint": "number", "boolean": "number", "blob": "bytea"}
DEFAULTS = {"false": "0", "true": "1"}


def column(table, name, kind, required, default):
    default = default and re.sub(r"::\w+|'", "", default.lower())
    kind = TYPES.get(kind.lower(), kind.lower())
    return "column", table, name, kind, bool(required), DEFAULTS.get(default, default)


def words(sql):
    """Without what PostgreSQL adds when it writes a definition out again."""
    sql = re.sub(r"--.*|public\.|using btree|::\w+", "", sql.lower().replace("!=", "<>"))
    return " ".join(re.findall(r"\w+|[<>=]+", sql))


def sqlite_schema(read):
    for table, definition in read("SELECT name, sql FROM sqlite_master WHERE type = 'table'"):
        columns = read(f"PRAGMA table_info({table})")
        for _, name, kind, required, default, key in columns:
            yield column(table, name, kind, required or key, default)
        if key := [each[1] for each in sorted(columns, key=lambda each: each[5]) if each[5]]:
            yield "key", table, " ".join(key)
        for each in read(f"PRAGMA foreign_key_list({table})"):
            yield "reference", table, each[3], each[2], each[6] == "CASCADE"
        for check in re.findall(r"CHECK \((.*?)\)", definition):
            yield "check", table, words(check)
    for (sql,) in read("SELECT sql FROM sqlite_master WHERE type = 'index' AND sql NOT NULL"):
        yield "index", words(sql)


def postgres_schema(read):
    for each in read(
        "SELECT table_name, column_name, data_type, is_nullable = 'NO', column_default"
        " FROM information_schema.columns"
        " WHERE table_schema = 'public' AND table_name != 'threepeaks_format'"
    ):
        yield column(*each)
    for table, text in read(
        "SELECT CAST(CAST(conrelid AS regclass) AS TEXT), pg_get_constraintdef(oid)"
        " FROM pg_constraint WHERE connamespace = CAST('public' AS regnamespace)"
    ):
        if match := re.match(r"FOREIGN KEY \((.*?)\) REFERENCES (\w+)", text):
            for name in words(match[1]).split():
                yield "reference", table, name, match[2], "DELETE CASCADE" in text
        elif match := re.match(r"(?:PRIMARY )?(KEY|CHECK) (.*)", text):
            yield match[1].lower(), table, words(match[2])
    for (sql,) in read(
        "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'"
        " AND indexname NOT IN (SELECT conname FROM pg_constraint)"
    ):
        yield "index", words(sql)


@pytest.mark.parametrize("last", [3, migrate.shipped()[-1].number])
async def test_the_two_databases_have_the_same_tables(tmp_path, empty, monkeypatch, last):
    migrations = [each for each in migrate.shipped() if each.number <= last]
    monkeypatch.setattr(migrate, "shipped", lambda: migrations)
    claim(tmp_path / "file.db").release()
    await (await open_database(empty)).close()
    with reading(tmp_path / "file.db") as file, reading(empty) as server:
        assert set(sqlite_schema(file)) == set(postgres_schema(server))


async def test_processes_that_start_together_migrate_once(empty):
    for database in await asyncio.gather(*(open_database(empty) for _ in range(4))):
        await database.close()
    assert query(empty, "SELECT * FROM threepeaks_format") == [(migrate.shipped()[-1].number,)]


async def test_a_failed_upgrade_changes_nothing(address, monkeypatch):
    shipped = migrate.shipped()
    later = [migrate.Migration(98, "DROP TABLE ledger"), migrate.Migration(99, "SELECT 1 / 0")]
    monkeypatch.setattr(migrate, "shipped", lambda: shipped + later)
    with pytest.raises(Exception, match="division by zero"):
        await open_database(address)
    assert query(address, "SELECT * FROM threepeaks_format") == [(shipped[-1].number,)]
    assert query(address, "SELECT * FROM ledger") == []


async def test_a_newer_or_foreign_database_is_refused(address, empty):
    query(address, "UPDATE threepeaks_format SET number = 9999")
    with pytest.raises(StoreError, match="newer version"):
        await open_database(address)
    query(empty, "CREATE TABLE invoices (id BIGINT)")
    with pytest.raises(StoreError, match="another program's"):
        await open_database(empty)


async def test_a_copy_that_reads_back_differently_leaves_nothing(tmp_path, empty, monkeypatch):
    load(1, file := tmp_path / "old.db")
    meddling = """
        CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql
        AS $$ BEGIN NEW.amount := NEW.amount + 1; RETURN NEW; END $$;
        CREATE TRIGGER meddle BEFORE INSERT ON ledger FOR EACH ROW EXECUTE FUNCTION meddle()
    """
    scripts = [*migrate.shipped_for_postgres(), migrate.Migration(99, meddling)]
    monkeypatch.setattr(migrate, "shipped_for_postgres", lambda: scripts)
    with pytest.raises(StoreError, match="ledger read back differently"):
        await copying.copy(file, empty)
    assert query(empty, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'") == []


async def test_the_file_of_a_running_bot_is_not_copied(tmp_path, empty):
    running = claim(tmp_path / "live.db")
    with pytest.raises(StoreError, match="already running"):
        await copying.copy(tmp_path / "live.db", empty)
    running.release()


async def test_another_tools_table_is_left_in_the_file(tmp_path, empty):
    load(1, file := tmp_path / "old.db")
    query(file, "CREATE TABLE _litestream_seq (id INTEGER PRIMARY KEY, seq INTEGER)")
    counts = await copying.copy(file, empty)
    assert "_litestream_seq" not in counts
    assert [(counts["games"],)] == query(file, "SELECT count(*) FROM games") != [(0,)]
