"""Remove what was shared, for the people who run the site. None of it can be undone."""

from sqlalchemy import Connection, select

from webapp.formats.packing import digest
from webapp.puzzle.level import Level
from webapp.store.db import Missing
from webapp.store.db.schema import drafts, entries, publications, shared_levels, versions
from webapp.store.names import is_name
from webapp.store.publishing import short_links
from webapp.store.publishing.publications import Entry, lock_all
from webapp.store.results import erase


def take_down(connection: Connection, code: str) -> list[str]:
    """Erase a short link's level and its results. Returns the publications that offered it."""
    blank = shared_levels.update().where(shared_levels.c.code == code).values(level=None)
    if not is_name(code) or not connection.execute(blank).rowcount:
        raise Missing("This database has no such short link")
    of_level = versions.c.level_code == code
    offers = select(entries.c.publication).join(versions, versions.c.id == entries.c.version)
    codes = sorted(set(connection.scalars(offers.where(of_level, entries.c.position.is_not(None)))))
    # Reports lock their publication too, so none can write back what is erased here.
    affected = publications.c.code.in_(select(versions.c.publication).where(of_level))
    lock_all(connection, affected)
    # A published level's link repeats its caption.
    own_links = publications.update().where(publications.c.code.in_(codes), ~publications.c.is_set)
    connection.execute(own_links.values(title="", author=""))
    connection.execute(versions.update().where(of_level).values(title=""))
    erase(connection, of_level)
    return codes


def erase_earlier_versions(connection: Connection, code: str, entry: Entry) -> None:
    """With their results. Their levels stay elsewhere, since one may be anybody's."""
    of_entry = (versions.c.publication == code) & (versions.c.number == entry.number)
    earlier = of_entry & (versions.c.id != entry.version)
    erase(connection, earlier)
    connection.execute(versions.delete().where(earlier))


def short_code(connection: Connection, level: Level) -> str:
    """Made if need be: once it is taken down, the level can never get another."""
    return short_links.code_for(connection, digest(level), lambda: None)


def draft_title(connection: Connection, draft_id: str) -> str:
    title: str | None = connection.scalar(select(drafts.c.title).where(drafts.c.id == draft_id))
    if title is None:
        raise Missing("This database has no such draft")
    return title


def erase_draft(connection: Connection, draft_id: str) -> None:
    connection.execute(drafts.delete().where(drafts.c.id == draft_id))
