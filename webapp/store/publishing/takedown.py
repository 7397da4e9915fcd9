"""Remove what was shared, for the people who run the site. None of it can be undone."""

from sqlalchemy import Connection, select

from webapp.formats.packing import digest
from webapp.puzzle.level import Level
from webapp.store.db import Missing
from webapp.store.db.schema import drafts, level_sets, set_levels, shared_levels, tallies
from webapp.store.names import is_name
from webapp.store.publishing import sets, short_links


def take_down(connection: Connection, code: str) -> list[str]:
    """Erase a short link's level and its results. Returns the codes of the sets that it was in."""
    erase = shared_levels.update().where(shared_levels.c.code == code).values(level=None)
    if not is_name(code) or not connection.execute(erase).rowcount:
        raise Missing("This database has no such short link")
    connection.execute(tallies.delete().where(tallies.c.level_code == code))
    in_sets = set_levels.update().where(set_levels.c.level_code == code).values(title="")
    return sorted(set(connection.scalars(in_sets.returning(set_levels.c.set_code))))


def short_code(connection: Connection, level: Level) -> str:
    """Made if need be: once it is taken down, the level can never get another."""
    return short_links.code_for(connection, digest(level), lambda: None)


def remove_set(connection: Connection, code: str) -> sets.LevelSet:
    """Its levels keep their own short links, which others may have shared too."""
    removed = sets.get(connection, code)
    connection.execute(level_sets.delete().where(level_sets.c.code == code))
    return removed


def draft_title(connection: Connection, draft_id: str) -> str:
    title: str | None = connection.scalar(select(drafts.c.title).where(drafts.c.id == draft_id))
    if title is None:
        raise Missing("This database has no such draft")
    return title


def erase_draft(connection: Connection, draft_id: str) -> None:
    connection.execute(drafts.delete().where(drafts.c.id == draft_id))
