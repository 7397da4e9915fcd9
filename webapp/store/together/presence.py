"""The pages that have a level or a set open, and where their cursors are.

Only a page that may design there gets a row, and it loses the row with that right. So a poll
that finds its row needs one statement, and no further check.
"""

import time
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    FromClause,
    Select,
    bindparam,
    func,
    select,
    tuple_,
)

from webapp.store.db import insert_or_update
from webapp.store.db.schema import drafts, guests, presences, publications, set_items, working_sets
from webapp.store.names import derived_name, is_name

LIFETIME = 75
"""Seconds. A page says that it is still there every 30."""

MOST_PAGES = 100
"""On one level or set. Any more still follow the edits, unseen."""


class Present(NamedTuple):
    browser: str
    page: str
    designer: str
    name: str
    number: int
    room: str
    seen: int
    """The revision whose address `room` is."""


class Glance(NamedTuple):
    """What one poll reads."""

    version: str
    """It changes with the level or the set. A level's is its revision."""
    is_deleted: bool
    present: list[Present]

    def row_of(self, browser: str, page: str) -> Present | None:
        return next((each for each in self.present if each[:2] == (browser, page)), None)

    def others(self, browser: str, page: str) -> list[Present]:
        return [each for each in self.present if each[:2] != (browser, page)]

    def tag(self, browser: str, page: str) -> str:
        """`<version>.<company>`. A page puts in the version to which its own edits have led."""
        company = derived_name(repr((self.is_deleted, self.others(browser, page))), length=12)
        return f"{self.version}.{company}"


def _with_presences(
    whole: FromClause, key: ColumnElement[str], *facts: Any
) -> Select[*tuple[Any, ...]]:
    is_there = (presences.c.subject == key) & (presences.c.heard_at > bindparam("cutoff"))
    query = select(*presences.c[Present._fields], *facts)
    return query.select_from(whole.outerjoin(presences, is_there)).where(
        key == bindparam("subject")
    )


_OF_LEVEL = _with_presences(drafts, drafts.c.id, drafts.c.revision, drafts.c.deleted_at)
# Revisions only rise, so their sum changes with any of the set's levels.
_ITS_LEVELS = (
    select(func.sum(drafts.c.revision + 1))
    .join_from(set_items, drafts, drafts.c.id == set_items.c.draft_id)
    .where(set_items.c.publication == bindparam("subject"), drafts.c.deleted_at.is_(None))
)
_ITS_GUESTS = select(func.count()).where(
    guests.c.subject == bindparam("subject"), guests.c.left_at.is_(None)
)
_OF_SET = _with_presences(
    working_sets.join(publications),
    publications.c.code,
    working_sets.c.changed_at,
    *publications.c["changed_at", "is_withdrawn"],
    _ITS_LEVELS.scalar_subquery(),
    _ITS_GUESTS.scalar_subquery(),
)


def glance(connection: Connection, subject: str, *, is_set: bool) -> Glance | None:
    wanted = {"subject": subject, "cutoff": time.time() - LIFETIME}
    rows = (
        connection.execute(_OF_SET if is_set else _OF_LEVEL, wanted).all()
        if is_name(subject)
        else []
    )
    if not rows:
        return None
    width = len(Present._fields)
    present, facts = sorted(Present(*row[:width]) for row in rows if row.page), rows[0][width:]
    if is_set:
        return Glance(derived_name(repr(facts), length=12), False, present)
    return Glance(str(facts[0]), facts[1] is not None, present)


_MOVE = presences.update().where(
    *(key == bindparam(f"of_{key.name}") for key in presences.primary_key)
)
_CHANGING = "designer", "name", "number", "room", "seen", "heard_at"


def renew(connection: Connection, subject: str, present: Present) -> bool:
    """False if the page has no row yet."""
    row = present._asdict() | {"heard_at": time.time()}
    this = presences.update().where(*_this_page(subject, present.browser, present.page))
    return bool(connection.execute(this, {name: row[name] for name in _CHANGING}).rowcount)


def move(
    connection: Connection, subject: str, browser: str, page: str, room: str, seen: int
) -> bool:
    """Only the cursor. The row lives no longer for it, so the page's right is checked in time."""
    this = {"of_subject": subject, "of_browser": browser, "of_page": page}
    return is_name(subject) and bool(
        connection.execute(_MOVE, this | {"room": room, "seen": seen}).rowcount
    )


def arrive(connection: Connection, subject: str, present: Present) -> None:
    """Each arrival also clears away the pages that never said goodbye."""
    now, key = time.time(), tuple_(*presences.primary_key.columns)
    stale = select(*presences.primary_key.columns).where(presences.c.heard_at < now - LIFETIME)
    connection.execute(presences.delete().where(key.in_(stale.with_for_update(skip_locked=True))))
    count = connection.scalar(select(func.count()).where(presences.c.subject == subject)) or 0
    if count < MOST_PAGES:
        row = present._asdict() | {"subject": subject, "heard_at": now}
        insert_or_update(connection, presences, [row], _CHANGING)


def forget(connection: Connection, subject: str, browser: str, page: str) -> None:
    if is_name(subject):
        connection.execute(presences.delete().where(*_this_page(subject, browser, page)))


def _this_page(subject: str, browser: str, page: str) -> list[ColumnElement[bool]]:
    return [
        presences.c.subject == subject,
        presences.c.browser == browser,
        presences.c.page == page,
    ]
