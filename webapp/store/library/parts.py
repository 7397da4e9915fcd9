"""Shares a library out over as many files as it takes for this site to restore each."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, LargeBinary, exists, func, select

from webapp.formats.library_file import (
    LEAST_PUBLISHED_WEIGHT,
    MOST_HISTORY_WEIGHT,
    MOST_VERSIONS,
    most_weight,
    weight,
)
from webapp.formats.packing import SHAPE_WITHIN, stated_rooms
from webapp.formats.sets import MAX_LEVELS
from webapp.settings import Settings
from webapp.store.db.schema import (
    comments,
    drafts,
    entries,
    plays,
    publications,
    shared_levels,
    snapshots,
    tallies,
    versions,
)
from webapp.store.library import in_library
from webapp.store.names import derived_name
from webapp.store.publishing import publications as publishing

Cost = Counter[str]
"""Of "bytes" and "weight", and how many "drafts", "sets", "links", "versions" and "tallies"."""

_FIELDS = 700
"""The most that a record takes beside its level and results."""
_OF_PUBLICATION = publications.c.code == versions.c.publication


class _Item(NamedTuple):
    key: str
    cost: Cost
    publication: "_Item | None" = None
    """Results come with what they are of, again in each file."""


@dataclass
class Part:
    limit: Cost
    keys: set[str] = field(default_factory=set)
    """Of its drafts and publications, and of the versions whose results it has."""
    cost: Cost = field(default_factory=Counter)

    @property
    def history_weight(self) -> int:
        """What is left for history."""
        spare = self.limit - self.cost
        return min(spare["bytes"], spare["weight"], MOST_HISTORY_WEIGHT)

    @property
    def fits(self) -> bool:
        """False if one level or set alone is over the site's limit."""
        return self.cost <= self.limit

    def lacking(self, item: _Item) -> list[_Item]:
        return [each for each in (item.publication, item) if each and each.key not in self.keys]


def plan(connection: Connection, browser: str, settings: Settings) -> list[Part]:
    """Nearly always one. The margin is for gzip, and for edits that are made meanwhile."""
    most = int(0.95 * settings.largest_request)
    counts = Counter(
        drafts=settings.max_drafts, sets=publishing.MAX_SETS, links=publishing.MAX_LEVEL_LINKS
    )
    counts += Counter(versions=MOST_VERSIONS, tallies=MOST_VERSIONS)
    limit = counts + Counter(bytes=most, weight=most_weight(most))
    items = list(_items(connection, browser))
    if len(parts := _filled(items, limit, limit)) == 1:
        return parts
    # Since it takes several anyway, each leaves room for history.
    return _filled(items, limit, counts + Counter(bytes=most * 2 // 3, weight=most))


def fingerprint(parts: list[Part]) -> str:
    """Files belong together only while the library is shared out in the same way."""
    return derived_name(*(" ".join(sorted(part.keys)) for part in parts), length=12)


def _filled(items: list[_Item], limit: Cost, full: Cost) -> list[Part]:
    parts = [Part(limit)]
    for item in items:
        after = sum((each.cost for each in parts[-1].lacking(item)), parts[-1].cost)
        if parts[-1].keys and not after <= full:
            parts.append(Part(limit))
        for each in parts[-1].lacking(item):
            parts[-1].keys.add(each.key)
            parts[-1].cost += each.cost
    return parts


def _items(connection: Connection, browser: str) -> Iterator[_Item]:
    """In an order that edits do not change. Only lengths and the starts of levels are read."""
    of_drafts = (
        select(drafts.c.id, *_measures(snapshots.c.level, func.length(drafts.c.patch)))
        .join_from(drafts, snapshots)
        .where(in_library(connection, browser), drafts.c.deleted_at.is_(None))
    )
    for key, *measures in connection.execute(of_drafts.order_by(drafts.c.created_at, drafts.c.id)):
        # The 256 are for the record that says that history is missing.
        yield _Item(key, _cost("draft", *measures) + Counter(drafts=1, weight=256))

    yield from _published_items(connection, browser)


def _published_items(connection: Connection, browser: str) -> Iterator[_Item]:
    """Each publication with what players get, and then the results of each version."""
    mine = publishing.in_library(connection, browser)
    results = defaultdict[str, Cost](Counter)
    # A length is in characters, which take up to 4 bytes in a comment. Sums go into base64.
    for table, size in (
        (tallies, 2 * func.length(tallies.c.results)),
        (comments, 4 * func.length(comments.c.text)),
        (plays, func.length(plays.c.record)),
    ):
        sizes = select(table.c.version, func.count(), func.sum(size)).group_by(table.c.version)
        sizes = sizes.select_from(table.join(versions).join(publications, _OF_PUBLICATION))
        for version, count, length in connection.execute(sizes.where(mine)):
            most = int(length) + count * LEAST_PUBLISHED_WEIGHT
            results[version] += Counter(bytes=most - count * _FIELDS, weight=most)
            results[version] += Counter(tallies=count if table is tallies else 0)

    is_offered = exists().where(
        entries.c.publication == versions.c.publication,
        entries.c.version == versions.c.id,
        entries.c.position.is_not(None),
    )
    of_versions = (
        select(
            versions.c.id, versions.c.publication, is_offered, *_measures(shared_levels.c.level, 0)
        )
        .select_from(publications.join(versions).join(shared_levels))
        .where(mine, shared_levels.c.level.is_not(None))
        .order_by(versions.c.created_at, versions.c.id)
    )
    offered, loose = defaultdict[str, Cost](Counter), []
    for version, code, is_on_offer, *measures in connection.execute(of_versions):
        cost = _cost("version", *measures) + Counter(versions=1, weight=LEAST_PUBLISHED_WEIGHT)
        if is_on_offer:
            offered[code] += cost
        if version in results:
            loose.append((version, results[version] + (Counter() if is_on_offer else cost), code))
    codes = select(publications.c.code, publications.c.is_set).where(mine)
    items = {}
    for code, is_set in connection.execute(codes.order_by(*publications.c["created_at", "code"])):
        heading = Counter(bytes=5_000, weight=5_000) + Counter(["sets" if is_set else "links"])
        if is_set:
            working = 5_000 + MAX_LEVELS * LEAST_PUBLISHED_WEIGHT
            heading += Counter(bytes=working // 4, weight=working)
        items[code] = _Item(code, offered[code] + heading)
    yield from items.values()
    yield from (_Item(version, cost, items.get(code)) for version, cost, code in loose)


def _measures(level: ColumnElement[Any], more_bytes: Any) -> tuple[ColumnElement[Any], ...]:
    start = func.substr(level, 1, SHAPE_WITHIN, type_=LargeBinary)
    return func.length(level) + more_bytes, start


def _cost(kind: str, size: int, start: bytes) -> Cost:
    """gzip takes back what base64 adds."""
    line = size * 4 // 3 + _FIELDS
    return Counter(bytes=size + _FIELDS, weight=weight(kind, line, stated_rooms(start)))
