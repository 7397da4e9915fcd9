"""Write a library's drafts, their history, and what it has published to a library file."""

from collections.abc import Generator
from contextlib import closing
from itertools import islice, tee, zip_longest
from typing import IO

from sqlalchemy import Connection, select

from webapp.formats.library_file import Change, Stamp
from webapp.formats.library_file.writer import Writer
from webapp.store.db.schema import drafts, history, snapshots
from webapp.store.drafts.history import history_columns
from webapp.store.drafts.steps import has_forgotten, whole_deed
from webapp.store.library import in_library
from webapp.store.library.parts import Part
from webapp.store.library.published_to_file import write_published


def write_library(
    connection: Connection, browser: str, file: IO[bytes], parts: list[Part], number: int
) -> None:
    """One of the parts, from 1. Its levels are all written; history gives way, oldest first."""
    part, writer = parts[number - 1], Writer(file, number, len(parts))
    # Short histories first: what they leave of their share goes to the longer ones.
    query = (
        select(drafts.c.id, *drafts.c[Stamp._fields])
        .where(in_library(connection, browser), drafts.c.deleted_at.is_(None))
        .order_by(drafts.c.history_bytes, drafts.c.id)
    )
    stamps = {row.id: Stamp(*row[1:]) for row in connection.execute(query)}
    wanted, weight_left = [key for key in stamps if key in part.keys], part.history_weight
    columns = drafts.c["patch", "revision", "is_copy", *Stamp._fields]
    stored = select(snapshots.c.level, *columns).join_from(drafts, snapshots)
    for done, draft_id in enumerate(wanted):
        if row := connection.execute(stored.where(drafts.c.id == draft_id)).first():
            stamps[draft_id] = Stamp(row.created_at, row.changed_at, row.title)
            times = {"created_at": row.created_at, "changed_at": row.changed_at}
            writer.add_draft(row.level, row.patch, **times, is_copy=row.is_copy)
            share, is_cut = weight_left // (len(wanted) - done), has_forgotten(connection, draft_id)
            with closing(_changes(connection, draft_id, row.revision)) as changes:
                weight_left -= writer.add_history(changes, share, is_cut)
    write_published(connection, browser, writer, part.keys, stamps)
    writer.finish()


def _changes(connection: Connection, draft_id: str, latest: int) -> Generator[Change, None, None]:
    """From `latest` back, whatever is edited meanwhile."""
    names = "revision", "step", "step_start", "action", "deed", "created_at", "patch"
    query = select(*history_columns(*names))
    query = query.where(history.c.draft_id == draft_id, history.c.revision <= latest)
    query = query.order_by(history.c.revision.desc()).execution_options(yield_per=50)
    with connection.execute(query) as rows:
        recent, older = tee(rows)
        for row, before in zip_longest(recent, islice(older, 1, None)):
            # Another designer's revision may lie in the midst of a step.
            continues = row.step_start < row.revision and not (before and before.step != row.step)
            yield Change(whole_deed(row.action, row.deed), row.created_at, continues, row.patch)
