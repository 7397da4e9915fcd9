"""Write a library's drafts, their history and its sets to a library file."""

from collections.abc import Generator
from contextlib import closing
from typing import IO

from sqlalchemy import Connection, func, select

from webapp.formats.library_file import MOST_HISTORY_WEIGHT, Change
from webapp.formats.library_file.writer import Writer
from webapp.store.db.schema import drafts, history, level_sets, set_levels, shared_levels, snapshots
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
    return sum(connection.scalar(query) or 0 for query in (of_drafts, of_sets))


def write_library(connection: Connection, browser: str, file: IO[bytes], most_bytes: int) -> None:
    """Every level is written. History gives way, oldest first, to keep within `most_bytes`."""
    spare = most_bytes * 0.9 - bytes_of_levels(connection, browser)
    weight_left = int(min(max(spare, 0), MOST_HISTORY_WEIGHT))
    # Short histories first: what they leave of their share goes to the longer ones.
    query = (
        select(drafts.c.id, drafts.c.created_at)
        .where(in_library(connection, browser), drafts.c.deleted_at.is_(None))
        .order_by(drafts.c.history_bytes, drafts.c.id)
    )
    rows, writer = connection.execute(query).all(), Writer(file)
    indexes: dict[str, int] = {}
    for done, row in enumerate(rows):
        if stored := uncached_level(connection, row.id):
            indexes[row.id] = len(indexes)
            writer.add_draft(stored.level, row.created_at, stored.changed_at)
            with closing(_changes(connection, row.id, stored.revision)) as changes:
                weight_left -= writer.add_history(changes, weight_left // (len(rows) - done))
    _write_sets(connection, browser, writer, indexes)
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
        writer.add_set(level_set.title, level_set.created_at, level_set.changed_at)
        levels = (
            select(shared_levels.c.level, set_levels.c.draft_id)
            .join_from(set_levels, shared_levels)
            .where(set_levels.c.set_code == level_set.code, shared_levels.c.level.is_not(None))
        )
        for packed, draft_id in connection.execute(levels.order_by(set_levels.c.position)):
            writer.add_set_level(packed, indexes.get(draft_id))
