"""Write many rows in short transactions, so that other writers get their turns between them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table

from webapp.store.db import insert_or_update, take_turns
from webapp.store.db.metering import weight
from webapp.store.db.schema import metadata, publications, shared_levels
from webapp.store.publishing import short_links
from webapp.store.publishing.publications import lock_all

MOST_WEIGHT = 2 * 2**20
"""Of one batch: about 5,000 small rows."""

Row = dict[str, Any]
"""Keys that are no column are ignored, but a "publication" among them is locked."""


class Write(NamedTuple):
    """How rows go into a table. The last two are as for `insert_or_update`."""

    table: Table
    changing: tuple[str, ...] = ()
    rising: str = ""


Unit = list[tuple[Write, Row]]
"""Rows that are sound only together."""


@dataclass
class Batch:
    rows: defaultdict[Write, list[Row]] = field(default_factory=lambda: defaultdict(list))
    weight: int = 0

    def write(self, connection: Connection) -> None:
        """Writing it again changes nothing."""
        codes = {row.get("publication") for rows in self.rows.values() for row in rows} - {None}
        lock_all(connection, publications.c.code.in_(codes))
        if Write(shared_levels) in self.rows:
            take_turns(connection, short_links.STORING_LEVELS)
        for write in sorted(self.rows, key=lambda each: metadata.sorted_tables.index(each.table)):
            table, changing, rising = write
            insert_or_update(connection, table, self.rows[write], changing, rising=rising)


def batched(units: Iterable[Unit]) -> Iterator[Batch]:
    batch = Batch()
    for unit in units:
        for write, row in unit:
            batch.rows[write].append(row)
            batch.weight += weight(row)
        if batch.weight >= MOST_WEIGHT:
            yield batch
            batch = Batch()
    if batch.rows:
        yield batch
