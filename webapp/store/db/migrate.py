"""Schema versions: which one a database has, what each looks like, and the way to today's."""

from functools import cache
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, MetaData, Table, create_engine, event

from webapp.puzzle.errors import Refusal

VERSION_TABLE = "alembic_version"


class NewerDatabase(Refusal):
    pass


@cache
def versions() -> tuple[str, ...]:
    """The oldest first."""
    scripts = ScriptDirectory.from_config(_config()).walk_revisions()
    return tuple(script.revision for script in scripts)[::-1]


def version_of(connection: Connection) -> str | None:
    """None without our tables. It only reads, so a newer database is refused untouched."""
    version = MigrationContext.configure(connection).get_current_revision()
    if version and version not in versions():
        raise NewerDatabase(
            f"The database has schema version {version}, from a newer Dungeon Studio. "
            "Upgrade Dungeon Studio; the database was not changed"
        )
    return version


def is_current(connection: Connection) -> bool:
    return version_of(connection) == versions()[-1]


def upgrade(connection: Connection, version: str = "") -> None:
    """To today's version unless another is given. Call inside `Database.exclusive`."""
    wanted = version or versions()[-1]
    if version_of(connection) != wanted:
        config = _config()
        config.attributes["connection"] = connection
        command.upgrade(config, wanted)


def tables_at(version: str) -> list[Table]:
    """Every table that the migrations up to this version make, each after those it refers to."""
    engine, metadata = create_engine("sqlite://"), MetaData()

    @event.listens_for(metadata, "column_reflect")
    def suit_any_database(_inspector: object, _table: Table, column: dict[str, Any]) -> None:
        column["type"] = column["type"].as_generic()

    with engine.begin() as connection:
        upgrade(connection, version)
        metadata.reflect(connection, only=lambda name, _: name != VERSION_TABLE)
    engine.dispose()
    return metadata.sorted_tables


def _config() -> Config:
    config = Config()
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    return config
