"""A library file tells a publication by its origin, so no two in one library may share one."""

from sqlalchemy import Connection, select

from webapp.store.db.schema import publications
from webapp.store.names import derived_name, random_name
from webapp.store.publishing.publications import in_library


def restored_code(browser: str, is_set: bool, origin: str) -> str:
    """Merging a file twice at once makes one publication."""
    return derived_name("restored", browser, str(is_set), origin, length=14)


def separate(connection: Connection, browser: str) -> None:
    """After a join, a library may hold a publication and its restored copy, which is then new."""
    query = select(*publications.c["code", "browser", "is_set", "origin"])
    rows = connection.execute(query.where(in_library(connection, browser))).all()
    seen = set()
    for row in sorted(rows, key=lambda row: row.code == restored_code(*row[1:])):
        if (row.is_set, row.origin) in seen:
            this = publications.update().where(publications.c.code == row.code)
            connection.execute(this.values(origin=random_name(16)))
        seen.add((row.is_set, row.origin))
