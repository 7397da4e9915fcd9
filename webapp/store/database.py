"""Connections and transactions."""

import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.pool import QueuePool

from webapp.puzzle.errors import Refusal
from webapp.store import migrate


class Unavailable(Exception):
    """The database does not answer, or cannot be written. Worth another try later."""


class Missing(Refusal):
    """Nothing is stored under that name, as far as this user may know."""


class Gone(Refusal):
    """It was stored once, and was removed."""


class OverLimit(Refusal):
    """Storing this would pass a limit of the installation."""


class Database:
    def __init__(self, url: str) -> None:
        self.engine = _create_engine(url)
        self._is_sqlite = self.engine.dialect.name == "sqlite"
        # SQLite makes a waiting writer sleep and poll; a lock hands over at once.
        self._turn: AbstractContextManager[Any] = (
            threading.Lock() if self._is_sqlite else nullcontext()
        )
        self._preparing = threading.Lock()
        self._prepared = False

    def prepare(self) -> None:
        """Create or migrate the tables. The first use does so too, if the database was away."""
        if self._prepared:
            return
        with self._preparing:
            with self._connect() as connection:
                is_current = migrate.is_current(connection)
                if self._is_sqlite:
                    _use_write_ahead_log(connection)
            if not is_current:
                with self._transaction() as connection:
                    migrate.upgrade(connection)
            self._prepared = True

    def read(self) -> AbstractContextManager[Connection]:
        self.prepare()
        return self._connect()

    def write(self) -> AbstractContextManager[Connection]:
        """One transaction, on disk when the block ends."""
        self.prepare()
        return self._transaction()

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.IntegrityError, exc.DataError):
            raise
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
            raise Unavailable(cause) from error

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._turn, self._connect() as connection:
            if self._is_sqlite:
                # A transaction that starts by reading could not wait for another writer.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()


def insert_if_absent(connection: Connection, table: Table, **values: Any) -> bool:
    """Insert a row unless it clashes with one, even one of a concurrent transaction."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    statement = dialect.insert(table).values(values).on_conflict_do_nothing()
    return connection.execute(statement.returning(*table.primary_key)).first() is not None


def _create_engine(text: str) -> Engine:
    try:
        url = make_url(text)
        if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            return _postgresql_engine(url)
        if url.get_backend_name() == "sqlite":
            return _sqlite_engine(url)
    except (exc.ArgumentError, ValueError):
        pass
    except ImportError:
        raise Refusal('PostgreSQL needs the extra: pip install ".[hosting]"') from None
    except OSError as error:
        raise Refusal(f"The database's folder cannot be made: {error}") from None
    raise Refusal("The database URL must look like sqlite:///path or postgresql://user@host/name")


def _postgresql_engine(url: URL) -> Engine:
    url = url.set(drivername="postgresql+psycopg", query={"connect_timeout": "3", **url.query})
    return create_engine(url, pool_pre_ping=True, pool_timeout=10, hide_parameters=True)


def _sqlite_engine(url: URL) -> Engine:
    if not url.database or url.database == ":memory:":
        # One connection, lent to one thread at a time: a second would be another database.
        options = {"poolclass": QueuePool, "pool_size": 1, "max_overflow": 0}
    else:
        Path(url.database.removeprefix("file:")).parent.mkdir(parents=True, exist_ok=True)
        options = {"pool_size": 8}
    arguments = {"timeout": 5, "check_same_thread": False}
    engine = create_engine(url, connect_args=arguments, hide_parameters=True, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _use_write_ahead_log(connection: Connection) -> None:
    # This pragma fails at once, without waiting, while another server sets up the same file.
    for tries_left in range(50, -1, -1):
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except exc.OperationalError as error:
            if not tries_left or "locked" not in str(error):
                raise
            time.sleep(0.1)
