"""Write a library's drafts, their history, its sets and its results to a library file."""

from collections.abc import Generator
from contextlib import closing
from typing import IO

from sqlalchemy import ColumnElement, Connection, select

from webapp.formats.library_file import Change, Version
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
from webapp.store.drafts.steps import described, has_forgotten
from webapp.store.library import in_library
from webapp.store.library.parts import Part
from webapp.store.ownership import library_browsers


def write_library(
    connection: Connection, browser: str, file: IO[bytes], parts: list[Part], number: int
) -> None:
    """One of the parts, from 1. Its levels are all written; history gives way, oldest first."""
    part, writer = parts[number - 1], Writer(file, number, len(parts))
    # Short histories first: what they leave of their share goes to the longer ones.
    query = (
        select(drafts.c.id, *drafts.c[Version._fields])
        .where(in_library(connection, browser), drafts.c.deleted_at.is_(None))
        .order_by(drafts.c.history_bytes, drafts.c.id)
    )
    versions = {row.id: Version(*row[1:]) for row in connection.execute(query)}
    wanted, weight_left = [key for key in versions if key in part.keys], part.history_weight
    columns = drafts.c["patch", "revision", "is_copy", *Version._fields]
    stored = select(snapshots.c.level, *columns).join_from(drafts, snapshots)
    for done, draft_id in enumerate(wanted):
        if row := connection.execute(stored.where(drafts.c.id == draft_id)).first():
            versions[draft_id] = Version(row.created_at, row.changed_at, row.title)
            times = {"created_at": row.created_at, "changed_at": row.changed_at}
            writer.add_draft(row.level, row.patch, **times, is_copy=row.is_copy)
            share, is_cut = weight_left // (len(wanted) - done), has_forgotten(connection, draft_id)
            with closing(_changes(connection, draft_id, row.revision)) as changes:
                weight_left -= writer.add_history(changes, share, is_cut)
    browsers = library_browsers(connection, browser)
    _write_sets(connection, browsers, writer, part, versions)
    of_links = tallies.c.browser.in_(browsers) & tallies.c.set_code.is_(None)
    _write_results(connection, writer, part, of_links)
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
    connection: Connection,
    browsers: list[str],
    writer: Writer,
    part: Part,
    versions: dict[str, Version],
) -> None:
    mine = select(level_sets).where(level_sets.c.browser.in_(browsers))
    for level_set in connection.execute(mine.order_by(level_sets.c.created_at)).all():
        if level_set.code not in part.keys:
            continue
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
            writer.add_set_level(packed, versions.get(draft_id))
        _write_results(connection, writer, part, tallies.c.set_code == level_set.code)


def _write_results(
    connection: Connection, writer: Writer, part: Part, which: ColumnElement[bool]
) -> None:
    names = "extra", "asks", "is_open", "created_at"
    query = (
        select(shared_levels.c.level, *tallies.c["results", "code", "set_code", *names])
        .join_from(tallies, shared_levels)
        .where(which, shared_levels.c.level.is_not(None))
        .order_by(tallies.c.created_at, tallies.c.code)
    )
    with connection.execute(query.execution_options(yield_per=10)) as rows:
        for packed, results, code, set_code, *terms in rows:
            named = dict(zip(names, terms, strict=True))
            if code in part.keys or (set_code and named["is_open"]):
                writer.add_results(packed, results, of_set=bool(set_code), **named)
