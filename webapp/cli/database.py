"""The --database option."""

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from webapp.puzzle.errors import Refusal
from webapp.settings import Settings
from webapp.store.db import Database, Unavailable


def uses_database(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command --database, and call it with the Settings first."""

    @click.option("--database", metavar="URL", help="SQLAlchemy URL; also DUNGEON_DATABASE_URL.")
    @functools.wraps(command)
    def run(database: str | None, **options: Any) -> None:
        settings = Settings.from_environment()
        try:
            command(replace(settings, database_url=database or settings.database_url), **options)
        except Unavailable as error:
            raise Refusal(f"The database cannot be used: {error}") from None

    return run


def open_database(settings: Settings, *, must_exist: bool = True) -> Database:
    """Closed when the command ends."""
    database = Database(settings.database())
    if must_exist and database.file and not database.file.exists():
        raise Refusal(f"There is no database at {database.file}. Name yours with --database")
    click.get_current_context().call_on_close(database.engine.dispose)
    return database
