"""Bring a database to today's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from webapp.puzzle.errors import Refusal


class NewerDatabase(Refusal):
    pass


def is_current(connection: Connection) -> bool:
    """Only reads, so a database from a newer version is refused untouched."""
    scripts = ScriptDirectory.from_config(_config())
    version = MigrationContext.configure(connection).get_current_revision()
    if version and version not in {script.revision for script in scripts.walk_revisions()}:
        raise NewerDatabase(
            f"The database has schema version {version}, from a newer Dungeon Studio. "
            "Upgrade Dungeon Studio; the database was not changed"
        )
    return version == scripts.get_current_head()


def upgrade(connection: Connection) -> None:
    """Call inside a write transaction, so that servers that start together take turns."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('dungeon-studio'))")
    if not is_current(connection):
        config = _config()
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _config() -> Config:
    config = Config()
    location = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", location.replace("%", "%%"))
    return config
