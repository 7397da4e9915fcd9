"""Add a library file's drafts, sets and results to a library. Nothing that is there is overwritten.

The levels go in as they were packed: other writers wait for this transaction.
"""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, select

from webapp.formats.library_file import Change, Version
from webapp.formats.library_file.reader import (
    PackedLevel,
    SavedDraft,
    SavedLibrary,
    SavedSet,
    SavedTally,
)
from webapp.puzzle.errors import quoted
from webapp.settings import Settings
from webapp.store.db import OverLimit, insert_if_absent
from webapp.store.db.schema import drafts, history, level_sets, set_levels
from webapp.store.drafts import insert_draft
from webapp.store.drafts.history import Entry
from webapp.store.library import check_space, deleting, in_library
from webapp.store.names import derived_name
from webapp.store.ownership import library_browsers
from webapp.store.publishing import sets, short_links, tallies

_PAGE = "restored"
_ROWS_AT_ONCE = 2_000


class Merged(NamedTuple):
    drafts: int
    sets: int
    already_there: int
    results: int = 0


def merge_library(
    connection: Connection, browser: str, saved: SavedLibrary, settings: Settings
) -> Merged:
    present = _Present(connection, browser, drafts, "id")
    is_deleted = in_library(connection, browser), drafts.c.deleted_at.is_not(None)
    deleted = set(connection.scalars(select(drafts.c.id).where(*is_deleted)))
    wanted = {}
    for draft in saved.drafts:
        if not (found := present.find(draft.version)) or found in deleted:
            wanted[present.name_for(draft.version)] = draft
    check_space(connection, browser, len(wanted), settings.max_drafts)
    for draft_id, draft in sorted(wanted.items()):
        if draft_id in deleted:
            deleting.mark(connection, draft_id, None)
        else:
            _add_draft(connection, browser, draft_id, draft, settings.max_history)
    added_sets, results = _merge_sets(connection, browser, saved.sets, present)
    results += _merge_results(connection, browser, None, saved.tallies)
    if results:
        tallies.check_space(connection, browser)
    already_there = len(saved.drafts) + len(saved.sets) - len(wanted) - added_sets
    return Merged(len(wanted), added_sets, already_there, results)


def _name_for(version: Version, browser: str) -> str:
    return derived_name("restored", browser, *map(str, version), length=20)


class _Present:
    """The drafts, or the sets, that a library has."""

    def __init__(self, connection: Connection, browser: str, table: Table, key: str) -> None:
        self._browser, self._browsers = browser, library_browsers(connection, browser)
        query = select(*table.c[key, *Version._fields]).where(table.c.browser.in_(self._browsers))
        rows = connection.execute(query).all()
        self.names: set[str] = {row[0] for row in rows}
        self._by_version: dict[Version, str] = {Version(*row[1:]): row[0] for row in rows}

    def find(self, version: Version) -> str | None:
        """One that is this version, or that was merged from it and may have changed since."""
        merged = self.names.intersection(_name_for(version, each) for each in self._browsers)
        return self._by_version.get(version) or min(merged, default=None)

    def name_for(self, version: Version) -> str:
        """The one that it has, or gets when it is merged, from this file or a later part."""
        return self.find(version) or _name_for(version, self._browser)


def _add_draft(
    connection: Connection, browser: str, draft_id: str, draft: SavedDraft, max_history: int
) -> None:
    changes = draft.changes[:max_history]
    # An undo stack that goes on to a revision that is not there tells that older steps are gone.
    bottom = 0 if draft.has_forgotten or len(changes) < len(draft.changes) else None
    if not insert_draft(
        connection,
        draft_id,
        draft.level.data,
        draft.level.caption,
        browser=browser,
        is_copy=draft.is_copy,
        revision=len(changes),
        first_revision=0,
        undo_revision=len(changes) or bottom,
        patch=draft.patch,
        history_bytes=sum(len(change.patch) for change in changes),
        created_at=draft.created_at,
        changed_at=draft.changed_at,
    ):
        return  # Another server is merging the same file.
    rows = _history_rows(draft_id, changes, bottom)
    while batch := list(islice(rows, _ROWS_AT_ONCE)):
        connection.execute(history.insert(), batch)


def _history_rows(
    draft_id: str, changes: list[Change], bottom: int | None
) -> Iterator[dict[str, Any]]:
    """Every step becomes an edit, undos too, so that Undo walks back through all of them."""
    start = 1
    for revision, change in enumerate(reversed(changes), 1):
        start = start if change.continues else revision
        step, undo_before = f"{_PAGE}:{start}", start - 1 or bottom
        entry = Entry(revision, _PAGE, "edit", change.label, True, step, start, undo_before, None)
        stored = {"draft_id": draft_id, "patch": change.patch, "created_at": change.created_at}
        yield entry._asdict() | stored


def _merge_sets(
    connection: Connection, browser: str, saved: list[SavedSet], known_drafts: _Present
) -> tuple[int, int]:
    """How many sets were added, and how many results."""
    present, added, results = _Present(connection, browser, level_sets, "code"), 0, 0
    for level_set in saved:
        version = Version(level_set.created_at, level_set.changed_at, level_set.title)
        code, row = present.name_for(version), version._asdict() | level_set.details
        if found := present.find(version):
            # Which of its levels collect is for the set that is here to say.
            closed = [tally._replace(is_open=False) for tally in level_set.tallies]
            results += _merge_results(connection, browser, found, closed)
        if found or not insert_if_absent(connection, level_sets, code=code, browser=browser, **row):
            continue
        results += _merge_results(connection, browser, code, level_set.tallies)
        added += 1
        _check_set(level_set, len(present.names) + added)
        for position, (level, source) in enumerate(level_set.levels, 1):
            place = {"set_code": code, "position": position, "title": level.caption.title}
            draft_id = source and known_drafts.name_for(source)
            row = {**place, "level_code": _short_code(connection, level), "draft_id": draft_id}
            connection.execute(set_levels.insert(), row)
    return added, results


def _merge_results(
    connection: Connection, browser: str, set_code: str | None, saved: list[SavedTally]
) -> int:
    """Results that are here already are added again only if the file knows of more plays."""
    added = 0
    for level, rooms, extra, asks, is_open, created_at, results in saved:
        level_code, title = _short_code(connection, level), level.caption.title
        game = set_code, level_code, extra, asks
        tally = tallies.Tally("", browser, *game, title, is_open, created_at, results)
        versions = tallies.versions_of(connection, tally)
        if short_links.is_down(connection, level_code) or any(
            other.results.includes(results) for other in versions
        ):
            continue
        code = derived_name("restored", *map(str, tally), length=12)
        tally = tally._replace(code=code, is_open=is_open and not versions)
        tallies.insert(connection, tally, rooms)
        added += 1
    return added


def _check_set(level_set: SavedSet, sets_in_library: int) -> None:
    if sets_in_library > sets.MAX_SETS:
        raise OverLimit(f"A library holds at most {sets.MAX_SETS} sets. Remove some to make room")
    rooms = sum(level.size for level, _ in level_set.levels)
    if len(level_set.levels) > sets.MAX_LEVELS or rooms > sets.MAX_ROOMS:
        raise OverLimit(f"The set {quoted(level_set.title)} is larger than a set may be")


def _short_code(connection: Connection, level: PackedLevel) -> str:
    """A level that was taken down here keeps its code, and stays down."""
    return short_links.code_for(connection, level.digest, lambda: level.data)
