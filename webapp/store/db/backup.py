"""Copy a whole installation to a file and back, on either database.

A backup keeps the schema version that it was taken at. It is restored into the tables of that
version, and the migrations take it from there.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import IO, Any

from sqlalchemy import Connection, Table, exc, exists, select

from webapp.formats.backup_file import BackupReader, Columns, Damaged, write_backup
from webapp.puzzle.errors import Refusal, quoted
from webapp.store.db import Database, cause_of, migrate
from webapp.store.db.metering import weight

# A row may hold a level of 4 MB.
_ROWS_FETCHED_AT_ONCE = 25
_BYTES_INSERTED_AT_ONCE = 2**20


def back_up(database: Database, file: IO[bytes]) -> Counter[str]:
    """Returns the number of rows in each table."""
    counts: Counter[str] = Counter()

    def rows_of(table: Table) -> Iterator[Sequence[Any]]:
        query = select(table).execution_options(yield_per=_ROWS_FETCHED_AT_ONCE)
        with connection.execute(query) as rows:
            for row in rows:
                counts[table.name] += 1
                yield row

    with database.snapshot() as connection:
        version = migrate.version_of(connection)
        if not version:
            raise Refusal("This database holds no Dungeon Studio installation")
        tables = migrate.tables_at(version)
        write_backup(file, version, ((each.name, _columns(each), rows_of(each)) for each in tables))
    return counts


def restore(database: Database, file: IO[bytes]) -> Counter[str]:
    """In one transaction, so that a refusal leaves the database as it was."""
    backup, counts = BackupReader(file), Counter[str]()
    if backup.schema not in migrate.versions():
        raise Refusal(
            f"This backup has schema version {quoted(backup.schema)}, from a newer Dungeon Studio"
        )
    with database.exclusive() as connection:
        _make_empty_tables(connection, backup.schema)
        for table in migrate.tables_at(backup.schema):
            for batch in _batches(backup.rows(table.name, _columns(table))):
                _insert(connection, table, batch)
                counts[table.name] += len(batch)
        backup.finish()
        migrate.upgrade(connection)
    return counts


def _make_empty_tables(connection: Connection, version: str) -> None:
    """A server that was started on the database has left tables, which may be of any version."""
    present = migrate.version_of(connection)
    tables = migrate.tables_at(present) if present else []
    for table in tables:
        if connection.dialect.name == "postgresql":
            connection.exec_driver_sql(f'LOCK TABLE "{table.name}" IN EXCLUSIVE MODE')
        if connection.scalar(select(exists().select_from(table))):
            raise Refusal(f"The database is not empty: it has rows in {table.name}. Use a new one")
    if present and present != version:
        for table in reversed(tables):
            table.drop(connection)
        connection.exec_driver_sql(f"DROP TABLE {migrate.VERSION_TABLE}")
    migrate.upgrade(connection, version)


def _columns(table: Table) -> Columns:
    return {column.name: column.type.python_type for column in table.columns}


def _batches(rows: Iterable[dict[str, Any]]) -> Iterator[list[dict[str, Any]]]:
    batch, size = [], 0
    for row in rows:
        batch.append(row)
        size += weight(row)
        if size > _BYTES_INSERTED_AT_ONCE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _insert(connection: Connection, table: Table, rows: list[dict[str, Any]]) -> None:
    try:
        connection.execute(table.insert(), rows)
    except (exc.IntegrityError, exc.DataError) as error:
        raise Damaged(cause_of(error)) from None
    except (OverflowError, UnicodeError):
        raise Damaged(f"a row does not fit the table {table.name}") from None
