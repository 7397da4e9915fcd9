"""Tallies hold the sums of all plays of a version, so that no page has to read every play."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, Row, select

from webapp.formats.packing import rooms_digest
from webapp.formats.results import Results
from webapp.puzzle.level import Level
from webapp.store.db import insert_or_update
from webapp.store.db.schema import publications, tallies, versions
from webapp.store.names import random_name
from webapp.store.ownership import library_browsers

_SELECT = select(*tallies.c["version", "origin", "results"]).order_by(tallies.c.activity)


@contextmanager
def adding_to(connection: Connection, code: str) -> Iterator[Results]:
    """The sums of a tally, which are saved if they change. Its publication must be locked.

    A version's id names the tally of its new plays, which is made with the first of them.
    """
    text = connection.scalar(select(tallies.c.results).where(tallies.c.code == code))
    results = Results.from_text(text) if text else Results()
    before = results.activity
    yield results
    if results.activity == before:
        return
    sums = {"results": results.as_text(), "activity": results.activity}
    if text:
        connection.execute(tallies.update().where(tallies.c.code == code).values(sums))
    else:
        new = {"code": code, "version": code, "origin": random_name(16)}
        insert_or_update(connection, tallies, [new | sums])


def of_versions(connection: Connection, ids: Sequence[str]) -> dict[str, Results]:
    """Each with its tallies added up."""
    rows = defaultdict(list)
    for row in connection.execute(_SELECT.where(tallies.c.version.in_(ids))):
        rows[row.version].append(row)
    return {version: _total(rows[version]) for version in ids}


def count_plays(connection: Connection, codes: Sequence[str]) -> dict[str, Counter[int]]:
    """For each publication, how many plays each of its entries has had, over all its versions."""
    query = _SELECT.add_columns(*versions.c["publication", "number"]).join(versions)
    by_version = defaultdict[tuple[str, int, str], dict[str, Results]](dict)
    for row in connection.execute(query.where(versions.c.publication.in_(codes))):
        key = row.publication, row.number, row.version
        by_version[key][row.origin] = Results.counts_from_text(row.results)
    found = {code: Counter[int]() for code in codes}
    for (code, number, _), by_origin in by_version.items():
        found[code][number] += Results.total(by_origin.values()).began
    return found


def of_rooms(connection: Connection, browser: str, level: Level) -> Results:
    """Of every level with these rooms that the library has published."""
    mine = publications.c.browser.in_(library_browsers(connection, browser))
    query = _SELECT.select_from(tallies.join(versions).join(publications))
    return _total(
        connection.execute(query.where(mine, versions.c.rooms_digest == rooms_digest(level)))
    )


def _total(least_active_first: Iterable[Row[Any]]) -> Results:
    """Before schema 0005, a restored file could leave two tallies of the same players."""
    latest = {row.origin: row.results for row in least_active_first}
    parts = list(map(Results.from_text, latest.values()))
    return parts[0] if len(parts) == 1 else Results.total(parts)
