"""What publishing a working set would give players, and how that differs from what they have."""

import itertools
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from sqlalchemy import Connection, select

from webapp.store.db.schema import entries, shared_levels, versions
from webapp.store.library.summaries import Summary
from webapp.store.names import derived_name
from webapp.store.sets import Item, WorkingSet
from webapp.store.sets.matching import match


class Digests(NamedTuple):
    """Of a level, and of its rooms alone."""

    whole: str
    rooms: str


class Known(NamedTuple):
    """An entry as it was last published."""

    number: int
    position: int | None
    """None if it was taken out."""
    draft_id: str | None
    version: str
    level_code: str
    title: str
    digest: str
    rooms_digest: str
    is_up: bool
    """False once the site has taken it down."""


class Planned(NamedTuple):
    item: Item
    digests: Digests | None
    """Of its draft, if that can be opened."""
    entry: Known | None
    number: int
    """That of its entry, or the one that it would get, or 0."""

    @property
    def is_listed(self) -> bool:
        """Whether players have some version of it."""
        return bool(self.entry and self.entry.position)

    @property
    def difference(self) -> Literal["", "new", "rooms", "words"]:
        """From what players have, whether or not it is held back."""
        if not self.entry or not self.entry.position:
            return "new"
        if not self.digests or self.digests.whole == self.entry.digest:
            return ""
        return "words" if self.digests.rooms == self.entry.rooms_digest else "rooms"

    @property
    def origin(self) -> Literal["", "draft", "entry"]:
        """Where players would get it from. Without one, they do not get it."""
        if self.item.is_held:
            return "entry" if self.is_listed else ""
        if self.digests and self.difference:
            return "draft"
        return "entry" if self.entry else ""

    @property
    def title(self) -> str:
        draft = self.item.draft if self.item.draft_id or not self.entry else None
        return draft.title if draft else self.entry.title if self.entry else ""


@dataclass(frozen=True)
class Plan:
    working: WorkingSet
    rows: list[Planned]
    """One for each item."""
    known: list[Known]

    @cached_property
    def offered(self) -> list[Planned]:
        return [row for row in self.rows if row.origin]

    @cached_property
    def changed(self) -> list[Planned]:
        return [row for row in self.offered if row.difference and not row.item.is_held]

    @property
    def held(self) -> list[Planned]:
        return [row for row in self.rows if row.difference and row.item.is_held]

    @cached_property
    def dropped(self) -> list[Known]:
        staying = {row.number for row in self.offered}
        return [entry for entry in self.known if entry.position and entry.number not in staying]

    @property
    def is_reordered(self) -> bool:
        positions = [row.entry.position for row in self.offered if row.entry and row.entry.position]
        return positions != sorted(positions)

    @property
    def new_details(self) -> list[str]:
        """The names of the words and the options that differ."""
        before, after = self.working.published.details.columns, self.working.details.columns
        return [name for name in after if after[name] != before[name]]

    @property
    def has_changes(self) -> bool:
        return bool(self.changed or self.dropped or self.is_reordered or self.new_details)

    @property
    def restarting(self) -> list[Planned]:
        """The levels that players have, and would get another version of."""
        if "asks" in self.new_details:
            return [row for row in self.offered if row.is_listed]
        return [row for row in self.changed if row.difference == "rooms"]

    @property
    def standing(self) -> str:
        """As `levels.standing` says it of a level."""
        if not self.working.published.is_published:
            return ""
        if self.working.published.is_withdrawn:
            return "withdrawn"
        return "changed" if self.has_changes else "published"

    @property
    def fingerprint(self) -> str:
        """The same only while publishing would do the same."""
        levels = [(row.number, row.origin == "draft" and row.digests) for row in self.offered]
        return derived_name(repr((self.working.details, levels, self.working.published.changed_at)))


def plan_for(connection: Connection, working: WorkingSet, summaries: Mapping[str, Summary]) -> Plan:
    """A level keeps the entry that it has or once had, and with it its address and its results.

    It is known by its number, or else by its draft, its very level, or its rooms alone.
    """
    known = known_entries(connection, working.code)
    found = (summaries.get(item.draft_id or "") for item in working.items)
    digests = [Digests(each.digest, each.rooms_digest) if each else None for each in found]
    wanted = [
        (item.number, item.draft_id, *own)
        if own and not item.is_held
        else (item.number, item.draft and item.draft.id, "", "")
        for item, own in zip(working.items, digests, strict=True)
    ]
    marks = [
        (each.number, (each.number, each.draft_id, each.digest, each.rooms_digest))
        for each in known
    ]
    by_number = {entry.number: entry for entry in known}
    numbers = match(wanted, marks, last := max(by_number, default=0))
    rows = [
        Planned(item, own, by_number.get(number), number)
        for item, own, number in zip(working.items, digests, numbers, strict=True)
    ]
    # A level that players do not get uses up no address.
    fresh = itertools.count(last + 1)
    rows = [
        row if row.entry else row._replace(number=next(fresh) if row.origin else 0) for row in rows
    ]
    return Plan(working, rows, known)


_KNOWN = (
    select(
        *entries.c["number", "position", "draft_id", "version"],
        *versions.c["level_code", "title"],
        shared_levels.c.digest,
        versions.c.rooms_digest,
        shared_levels.c.level.is_not(None),
    )
    .join_from(entries, versions, versions.c.id == entries.c.version)
    .join(shared_levels)
    .order_by(entries.c.position.is_(None), *entries.c["position", "number"])
)


def known_entries(connection: Connection, code: str) -> list[Known]:
    """In order, and then those that were taken out."""
    return list(map(Known._make, connection.execute(_KNOWN.where(entries.c.publication == code))))
