"""Shares a library out over as many files as it takes for this site to restore each."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, LargeBinary, func, select

from webapp.formats.library_file import MOST_HISTORY_WEIGHT, most_weight, weight
from webapp.formats.packing import SHAPE_WITHIN, stated_rooms
from webapp.settings import Settings
from webapp.store.db.schema import drafts, level_sets, set_levels, shared_levels, snapshots, tallies
from webapp.store.library import in_library
from webapp.store.names import derived_name
from webapp.store.ownership import library_browsers
from webapp.store.publishing.sets import MAX_SETS
from webapp.store.publishing.tallies import MAX_TALLIES

Cost = Counter[str]
"""Of "bytes" and "weight", and how many "drafts", "sets" and "tallies"."""

_FIELDS = 700
"""The most that a record takes beside its level and results."""


class _Item(NamedTuple):
    key: str
    cost: Cost
    of_set: "_Item | None" = None
    """Old results of a set come with that set, again in each file."""


@dataclass
class Part:
    limit: Cost
    keys: set[str] = field(default_factory=set)
    """Of its drafts, sets and tallies."""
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
        return [each for each in (item.of_set, item) if each and each.key not in self.keys]


def plan(connection: Connection, browser: str, settings: Settings) -> list[Part]:
    """Nearly always one. The margin is for gzip, and for edits that are made meanwhile."""
    most = int(0.95 * settings.largest_request)
    counts = Counter(drafts=settings.max_drafts, sets=MAX_SETS, tallies=MAX_TALLIES)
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
    browsers = library_browsers(connection, browser)
    of_drafts = (
        select(drafts.c.id, *_measures(snapshots.c.level, func.length(drafts.c.patch)))
        .join_from(drafts, snapshots)
        .where(in_library(connection, browser), drafts.c.deleted_at.is_(None))
    )
    for key, *measures in connection.execute(of_drafts.order_by(drafts.c.created_at, drafts.c.id)):
        # The 256 are for the record that says that history is missing.
        yield _Item(key, _cost("draft", *measures) + Counter(drafts=1, weight=256))

    level, is_up = shared_levels.c.level, shared_levels.c.level.is_not(None)
    of_levels = select(set_levels.c.set_code, *_measures(level, 0)).select_from(
        level_sets.join(set_levels).join(shared_levels)
    )
    mine = level_sets.c.browser.in_(browsers)
    costs: dict[str, Cost] = defaultdict(Counter)
    for code, *measures in connection.execute(of_levels.where(mine, is_up)):
        costs[code] += _cost("set_level", *measures)
    # The length of a text is in characters, and only comments have wide ones.
    length = func.length(tallies.c.results)
    of_tallies = (
        select(*tallies.c["code", "set_code", "is_open"], *_measures(level, 4 * length))
        .join_from(tallies, shared_levels)
        .where(tallies.c.browser.in_(browsers), is_up)
        .order_by(tallies.c.created_at, tallies.c.code)
    )
    loose = []
    for code, set_code, is_open, *measures in connection.execute(of_tallies):
        cost = _cost("results", *measures) + Counter(tallies=1)
        if set_code and is_open:
            costs[set_code] += cost
        else:
            loose.append((code, cost, set_code))
    codes = select(level_sets.c.code).where(mine).order_by(*level_sets.c["created_at", "code"])
    heading = Counter(sets=1, bytes=5_000, weight=5_000)
    sets = {code: _Item(code, costs[code] + heading) for code in connection.scalars(codes)}
    yield from sets.values()
    yield from (_Item(code, cost, sets.get(set_code)) for code, cost, set_code in loose)


def _measures(level: ColumnElement[Any], more_bytes: Any) -> tuple[ColumnElement[Any], ...]:
    start = func.substr(level, 1, SHAPE_WITHIN, type_=LargeBinary)
    return func.length(level) + more_bytes, start


def _cost(kind: str, size: int, start: bytes) -> Cost:
    """gzip takes back what base64 adds."""
    line = size * 4 // 3 + _FIELDS
    return Counter(bytes=size + _FIELDS, weight=weight(kind, line, stated_rooms(start)))
