"""Write a library's drafts, their history, its sets and its results to a library file."""

from collections.abc import Generator
from contextlib import closing
from typing import IO

from sqlalchemy import ColumnElement, Connection, func, select

from webapp.formats.library_file import MOST_HISTORY_WEIGHT, Change
from webapp.formats.library_file.writer import Writer
from webapp.store.db.schema import (
    drafts,
    history,
    level_sets,
    set_levels,
    shared_levels,
    snapshots,
    tallies,
)
from webapp.store.drafts.steps import described
from webapp.store.library import in_library
from webapp.store.library.summaries import uncached_level
from webapp.store.ownership import library_browsers


def bytes_of_levels(connection: Connection, browser: str) -> int:
    """About how large the file would be without any history."""
    of_drafts = (
        select(func.sum(func.length(snapshots.c.level)))
        .join_from(drafts, snapshots)
        .where(in_library(connection, browser), drafts.c.deleted_at.is_(None))
    )
    of_sets = (
        select(func.sum(func.length(shared_levels.c.level)))
        .select_from(level_sets.join(set_levels).join(shared_levels))
        .where(level_sets.c.browser.in_(library_browsers(connection, browser)))
    )
    of_results = (
        select(func.sum(func.length(shared_levels.c.level) + func.length(tallies.c.results)))
        .join_from(tallies, shared_levels)
        .where(tallies.c.browser.in_(library_browsers(connection, browser)))
    )
    return sum(connection.scalar(query) or 0 for query in (of_drafts, of_sets, of_results))


def write_library(connection: Connection, browser: str, file: IO[bytes], most_bytes: int) -> None:
    """Every level is written. History gives way, oldest first, to keep within `most_bytes`."""
    spare = most_bytes * 0.9 - bytes_of_levels(connection, browser)
    weight_left = int(min(max(spare, 0), MOST_HISTORY_WEIGHT))
    # Short histories first: what they leave of their share goes to the longer ones.
    query = (
        select(drafts.c.id, drafts.c.created_at, drafts.c.is_copy)
        .where(in_library(connection, browser), drafts.c.deleted_at.is_(None))
        .order_by(drafts.c.history_bytes, drafts.c.id)
    )
    rows, writer = connection.execute(query).all(), Writer(file)
    indexes: dict[str, int] = {}
    for done, row in enumerate(rows):
        if stored := uncached_level(connection, row.id):
            indexes[row.id] = len(indexes)
            writer.add_draft(stored.level, row.created_at, stored.changed_at, row.is_copy)
            with closing(_changes(connection, row.id, stored.revision)) as changes:
                weight_left -= writer.add_history(changes, weight_left // (len(rows) - done))
    _write_sets(connection, browser, writer, indexes)
    mine = tallies.c.browser.in_(library_browsers(connection, browser))
    _write_results(connection, writer, mine & tallies.c.set_code.is_(None))
    writer.finish()


def _changes(connection: Connection, draft_id: str, latest: int) -> Generator[Change, None, None]:
    """From `latest` back, whatever is edited meanwhile."""
    query = select(history).where(history.c.draft_id == draft_id, history.c.revision <= latest)
    query = query.order_by(history.c.revision.desc()).execution_options(yield_per=50)
    with connection.execute(query) as rows:
        for row in rows:
            label = described(row.action, row.label)
            yield Change(label, row.created_at, row.step_start < row.revision, row.patch)


def _write_sets(
    connection: Connection, browser: str, writer: Writer, indexes: dict[str, int]
) -> None:
    mine = select(level_sets).where(level_sets.c.browser.in_(library_browsers(connection, browser)))
    for level_set in connection.execute(mine.order_by(level_sets.c.created_at)).all():
        details = {
            name: getattr(level_set, name) for name in ("intro", "author", "asks", "collects")
        }
        writer.add_set(level_set.title, level_set.created_at, level_set.changed_at, **details)
        levels = (
            select(shared_levels.c.level, set_levels.c.draft_id)
            .join_from(set_levels, shared_levels)
            .where(set_levels.c.set_code == level_set.code, shared_levels.c.level.is_not(None))
        )
        for packed, draft_id in connection.execute(levels.order_by(set_levels.c.position)):
            writer.add_set_level(packed, indexes.get(draft_id))
        _write_results(connection, writer, tallies.c.set_code == level_set.code)


def _write_results(connection: Connection, writer: Writer, which: ColumnElement[bool]) -> None:
    names = "extra", "asks", "is_open", "created_at"
    query = (
        select(shared_levels.c.level, *tallies.c["results", "set_code", *names])
        .join_from(tallies, shared_levels)
        .where(which, shared_levels.c.level.is_not(None))
        .order_by(tallies.c.created_at, tallies.c.code)
    )
    with connection.execute(query.execution_options(yield_per=10)) as rows:
        for packed, results, set_code, *terms in rows:
            named = dict(zip(names, terms, strict=True))
            writer.add_results(packed, results, of_set=bool(set_code), **named)
