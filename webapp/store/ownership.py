"""Who owns what. Drafts and sets belong to a browser, and browsers may share a library."""

from sqlalchemy import Connection, select

from webapp.store.schema import members


def library_browsers(connection: Connection, browser: str) -> list[str]:
    """This browser and all that share its library."""
    library = select(members.c.library).where(members.c.browser == browser).scalar_subquery()
    sharing = connection.scalars(select(members.c.browser).where(members.c.library == library))
    return list({browser, *sharing})


def owns(connection: Connection, browser: str, maker: str) -> bool:
    return browser == maker or maker in library_browsers(connection, browser)
