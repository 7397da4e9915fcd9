"""Libraries. Drafts and publications belong to a browser, and a key lets browsers share them.

A browser's first key follows from its cookie, and its name is the hash of that key. A later key
also has a salt, and only its hash is stored.
"""

import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, bindparam, exists, func, select

from webapp.language import say
from webapp.store.db import Missing, insert_or_update, take_turns
from webapp.store.db.schema import drafts, guests, members, presences, publications
from webapp.store.names import random_name

# Two joins at once could each move members into the library that the other empties.
_TURN = "dungeon-members"


class Member(NamedTuple):
    browser: str
    device: str
    """Such as "Firefox on Windows". It is empty for one that joined before schema 0007."""
    joined_at: float | None
    levels: int
    """How many of the library's levels were made in it."""


def _library_of(browser: object) -> Select[str]:
    return select(members.c.library).where(members.c.browser == browser)


_SHARING = select(members.c.browser).where(
    members.c.library == _library_of(bindparam("browser")).scalar_subquery()
)


def library_browsers(connection: Connection, browser: str) -> list[str]:
    """This browser and all that share its library."""
    return list({browser, *connection.scalars(_SHARING, {"browser": browser})})


def list_members(connection: Connection, browser: str) -> list[Member]:
    """The earliest first. It is empty until her key has been shown or entered."""
    kept = drafts.c.browser == members.c.browser, drafts.c.deleted_at.is_(None)
    levels = select(func.count()).where(*kept).scalar_subquery()
    query = select(*members.c["browser", "device", "joined_at"], levels)
    query = query.where(members.c.browser.in_(library_browsers(connection, browser)))
    found = map(Member._make, connection.execute(query))
    return sorted(found, key=lambda member: (member.joined_at or 0, member.browser))


def enrol(connection: Connection, browser: str, device: str = "") -> None:
    """Make a browser known, so that its key is accepted even while its library is empty."""
    row = {"browser": browser, "library": random_name(), "device": device, "joined_at": time.time()}
    insert_or_update(connection, members, [row], ["device"] if device else [])


def is_enrolled(connection: Connection, browser: str) -> bool:
    return connection.scalar(_library_of(browser)) is not None


def key_salt(connection: Connection, browser: str) -> str:
    """It is empty while the browser has its first key."""
    return connection.scalar(select(members.c.key_salt).where(members.c.browser == browser)) or ""


def accept_key(connection: Connection, browser: str, salt: str, key_hash: str) -> None:
    """Nothing happens if the key has been changed since that salt was read."""
    this = members.c.browser == browser, members.c.key_salt == salt
    connection.execute(members.update().where(*this).values(key_hash=key_hash))


def change_key(connection: Connection, browser: str) -> None:
    """No key that any of the library's browsers has shown opens it any more."""
    take_turns(connection, _TURN)
    enrol(connection, browser)
    these = members.c.browser.in_(library_browsers(connection, browser))
    connection.execute(members.update().where(these).values(key_salt=random_name(), key_hash=""))


def join(connection: Connection, browser: str, key_hash: str, device: str = "") -> bool:
    """Make her library one with the library of a key. False if they were one already."""
    take_turns(connection, _TURN)
    if not (other := _holder_of(connection, key_hash)):
        raise Missing(
            say(
                "No library on this site has that key. Check it for typos, and that it has not "
                "been changed. A key works only on the site that it came from"
            )
        )
    if other in library_browsers(connection, browser):
        return False
    enrol(connection, other)
    enrol(connection, browser, device)
    mine, theirs = (connection.scalar(_library_of(member)) for member in (browser, other))
    moving = members.update().where(members.c.library == mine)
    connection.execute(moving.values(library=theirs, joined_at=time.time()))
    return True


def remove(connection: Connection, browser: str, other: str) -> bool:
    """Leave another browser an empty library of its own. False if it is not in this one.

    What it made stays here. The key changes too, since that browser could show it.
    """
    take_turns(connection, _TURN)
    browsers = library_browsers(connection, browser)
    if other == browser or other not in browsers:
        return False
    change_key(connection, browser)
    # Whatever locks both a set and drafts locks the set first.
    sets = select(publications.c.code).where(publications.c.browser == other, publications.c.is_set)
    connection.execute(sets.order_by(publications.c.code).with_for_update()).all()
    # It has seen the address of every level.
    close_drafts(connection, drafts.c.browser.in_(browsers))
    for table in drafts, publications, guests:
        connection.execute(table.update().where(table.c.browser == other).values(browser=browser))
    connection.execute(presences.delete().where(presences.c.browser == other))
    alone = {"library": random_name(), "removals": members.c.removals + 1}
    connection.execute(members.update().where(members.c.browser == other).values(**alone))
    return True


def close_drafts(connection: Connection, which: ColumnElement[bool]) -> None:
    """Their addresses no longer open for visitors. They are locked in order, against deadlock."""
    connection.execute(
        select(drafts.c.id).where(which).order_by(drafts.c.id).with_for_update()
    ).all()
    connection.execute(drafts.update().where(which).values(is_closed=True))


def id_seed(connection: Connection, browser: str) -> str:
    """What the ids of a browser's edited and restored things follow from, for the sake of retries.

    It changes when the browser is removed, or it would find what has stayed in its old library.
    """
    removals = connection.scalar(select(members.c.removals).where(members.c.browser == browser))
    return f"{browser}:{removals}" if removals else browser


def _holder_of(connection: Connection, key_hash: str) -> str | None:
    if holder := connection.scalar(select(members.c.browser).where(members.c.key_hash == key_hash)):
        return str(holder)
    traces = (
        exists().where(each.c.browser == key_hash) for each in (members, drafts, publications)
    )
    is_known = any(connection.scalar(select(trace)) for trace in traces)
    return key_hash if is_known and not key_salt(connection, key_hash) else None
