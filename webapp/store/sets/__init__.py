"""A set as its designer has it. Publishing copies this working state to what players get.

Its row of `publications` is there from the start, and gives it its code, its owner and its lock.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from webapp.formats.sets import Details
from webapp.language import say
from webapp.store.access import Action, Designer, Subject, permit
from webapp.store.db import Missing, insert_if_absent, schema
from webapp.store.db.schema import drafts, set_items, working_sets
from webapp.store.library import Listed
from webapp.store.names import is_name
from webapp.store.publishing import publications
from webapp.store.publishing.publications import Publication
from webapp.store.together import teams


class Item(NamedTuple):
    """One level of a working set."""

    id: str
    number: int | None
    """Of the entry that it was last published as."""
    is_held: bool
    """Whether publishing leaves it as players have it, or leaves it out if they do not."""
    draft: Listed | None
    """It may be in Recently deleted."""

    @property
    def draft_id(self) -> str | None:
        """Only while the draft can be opened."""
        return self.draft.id if self.draft and not self.draft.deleted_at else None


@dataclass(frozen=True)
class WorkingSet:
    published: Publication
    """Without its entries."""
    details: Details
    items: list[Item]
    changed_at: float
    designer: Designer
    """Who has opened it."""

    @property
    def code(self) -> str:
        return self.published.code


class Named(NamedTuple):
    code: str
    title: str
    changed_at: float


def create(connection: Connection, browser: str, code: str, details: Details) -> bool:
    """False if it is there already, as after a second click."""
    publications.create(connection, browser, code, is_set=True)
    row = details.columns | {"publication": code, "changed_at": time.time()}
    return insert_if_absent(connection, working_sets, **row)


def subject_of(connection: Connection, code: str, *, lock: bool = False) -> Subject:
    rows = schema.publications.c
    query = select(rows.browser).where(rows.code == code, rows.is_set)
    query = query.with_for_update() if lock else query
    return Subject("set", code, (connection.scalar(query) if is_name(code) else None) or "")


def get(
    connection: Connection, browser: str, code: str, action: Action, *, lock: bool = False
) -> WorkingSet:
    """If she may do that to it."""
    designer = permit(connection, browser, action, subject_of(connection, code, lock=lock))
    query = select(working_sets).where(working_sets.c.publication == code)
    if not (row := connection.execute(query).first()):
        raise Missing(say("This set has just been deleted"))
    published = publications.get(connection, code, with_entries=False)
    details = Details.of_columns(row._asdict())
    return WorkingSet(published, details, items_of(connection, code), row.changed_at, designer)


def items_of(connection: Connection, code: str) -> list[Item]:
    """In order. One that has neither a draft nor an entry any more is left out."""
    query = (
        select(*set_items.c["id", "number", "is_held"], *drafts.c[Listed._fields])
        .outerjoin_from(set_items, drafts, drafts.c.id == set_items.c.draft_id)
        .where(set_items.c.publication == code, set_items.c.removed_at.is_(None))
        .order_by(set_items.c.place, set_items.c.id)
    )
    found = (
        Item(row[0], row[1], row[2], Listed(*row[3:]) if row[3] else None)
        for row in connection.execute(query)
    )
    return [item for item in found if item.draft or item.number]


def change(connection: Connection, code: str, **columns: Any) -> None:
    """Without columns, it only notes the time."""
    this = working_sets.update().where(working_sets.c.publication == code)
    connection.execute(this.values(**columns, changed_at=time.time()))


def note_collecting(connection: Connection, code: str, collects: bool) -> None:
    """Follow a change to what players have, which is no unpublished work."""
    this = working_sets.update().where(working_sets.c.publication == code)
    connection.execute(this.values(collects=collects))


_NAMES = select(*working_sets.c["publication", "title", "changed_at"]).order_by(
    working_sets.c.changed_at.desc(), working_sets.c.publication
)


def listing(connection: Connection, browser: str) -> list[Named]:
    """The latest changed first."""
    query = _NAMES.join(schema.publications).where(publications.in_library(connection, browser))
    return list(map(Named._make, connection.execute(query)))


def shared_with(connection: Connection, browser: str) -> list[Named]:
    """The sets of other libraries of which she is a guest."""
    query = _NAMES.join(schema.publications).where(
        working_sets.c.publication.in_(teams.joined(connection, browser)),
        ~publications.in_library(connection, browser),
    )
    return list(map(Named._make, connection.execute(query)))


def in_reach(connection: Connection, browser: str) -> list[Named]:
    """Her own and those that are shared with her, the latest changed first."""
    both = listing(connection, browser) + shared_with(connection, browser)
    return sorted(both, key=lambda each: -each.changed_at)


def holding(connection: Connection, draft_ids: Sequence[str]) -> dict[str, list[Named]]:
    """For each draft, the sets that hold it, the latest changed first."""
    query = _NAMES.add_columns(set_items.c.draft_id).join(set_items).distinct()
    query = query.where(set_items.c.draft_id.in_(draft_ids), set_items.c.removed_at.is_(None))
    found: dict[str, list[Named]] = {draft_id: [] for draft_id in draft_ids}
    for *named, draft_id in connection.execute(query):
        found[draft_id].append(Named(*named))
    return found
