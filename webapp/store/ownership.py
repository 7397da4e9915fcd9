"""Who owns what. Drafts and publications belong to a browser, and browsers may share a library."""

from sqlalchemy import Connection, Select, exists, select

from webapp.store.db import Missing, insert_if_absent, take_turns
from webapp.store.db.schema import drafts, members, publications
from webapp.store.names import random_name


def library_browsers(connection: Connection, browser: str) -> list[str]:
    """This browser and all that share its library."""
    library = _library_of(browser).scalar_subquery()
    sharing = connection.scalars(select(members.c.browser).where(members.c.library == library))
    return list({browser, *sharing})


def owns(connection: Connection, browser: str, maker: str) -> bool:
    return browser == maker or maker in library_browsers(connection, browser)


def enrol(connection: Connection, browser: str) -> None:
    """Make a browser known, so that its key is accepted even while its library is empty."""
    insert_if_absent(connection, members, browser=browser, library=random_name())


def join(connection: Connection, browser: str, other: str) -> bool:
    """Make the libraries of two browsers one. False if they were one already."""
    # Two joins at once could each move members into the library that the other empties.
    take_turns(connection, "dungeon-members")
    if not _is_known(connection, other):
        raise Missing(
            "No library on this site has that key. Check it for a slip; "
            "a key works only on the site that gave it out"
        )
    if owns(connection, browser, other):
        return False
    enrol(connection, browser)
    enrol(connection, other)
    mine, theirs = (connection.scalar(_library_of(member)) for member in (browser, other))
    connection.execute(members.update().where(members.c.library == mine).values(library=theirs))
    return True


def _library_of(browser: str) -> Select[str]:
    return select(members.c.library).where(members.c.browser == browser)


def _is_known(connection: Connection, browser: str) -> bool:
    tables = members, drafts, publications
    traces = (exists().where(table.c.browser == browser) for table in tables)
    return any(connection.scalar(select(trace)) for trace in traces)
