"""How players fared: their runs, plays and comments, and the tallies that sum them."""

from sqlalchemy import ColumnElement, Connection, exists, select

from webapp.store.db.schema import comments as comment_rows
from webapp.store.db.schema import plays as play_rows
from webapp.store.db.schema import runs as run_rows
from webapp.store.db.schema import tallies as tally_rows
from webapp.store.db.schema import versions


def erase(connection: Connection, which: ColumnElement[bool]) -> None:
    """All results of the versions that meet a condition, and the runs that played nothing else."""
    for table in comment_rows, play_rows, tally_rows:
        connection.execute(
            table.delete().where(table.c.version.in_(select(versions.c.id).where(which)))
        )
    is_affected = run_rows.c.publication.in_(select(versions.c.publication).where(which))
    has_plays = exists().where(
        play_rows.c.publication == run_rows.c.publication, play_rows.c.run == run_rows.c.id
    )
    connection.execute(run_rows.delete().where(is_affected, ~has_plays))


def erase_publication(connection: Connection, code: str) -> None:
    erase(connection, versions.c.publication == code)
