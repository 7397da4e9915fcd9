"""A draft's level as it is now: one snapshot and one small patch, however long the history."""

import time
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from webapp.formats.packing import pack, unpack
from webapp.formats.patches import NO_CHANGE, patched, small_diff
from webapp.language import say, say_count
from webapp.puzzle.caption import Caption
from webapp.puzzle.level import Level
from webapp.store.access import Subject
from webapp.store.db import Missing, OverLimit, insert_if_absent
from webapp.store.db.level_cache import level_cache
from webapp.store.db.schema import drafts, snapshots
from webapp.store.names import derived_name, is_name, random_name
from webapp.store.ownership import library_browsers

_MOST_PATCHED_ROOMS = 256


@dataclass
class Draft:
    """A row of `drafts`, with its level unpacked."""

    level: Level
    snapshot: Level
    id: str
    browser: str
    secret: str
    first_page: str
    revision: int
    first_revision: int
    """The oldest revision that the history still reaches."""
    moved_revision: int
    """The latest revision that moved rooms."""
    undo_revision: int | None
    redo_revision: int | None
    history_bytes: int
    snapshot_id: str
    changed_at: float
    deleted_at: float | None
    is_copy: bool = False
    """Whether it began as a draft of another library's."""
    is_closed: bool = False

    @property
    def subject(self) -> Subject:
        return Subject("level", self.id, self.browser, self.deleted_at is not None, self.is_closed)

    def seal(self, revision: int) -> str:
        """Proof that its holder was shown this revision."""
        return derived_name(self.secret, str(revision), length=16)


_STORED = [field.name for field in fields(Draft) if field.name in drafts.c]
_FIXED = "id", "browser", "secret", "first_page", "is_copy", "is_closed"
_CHANGING = [name for name in _STORED if name not in _FIXED]
_THIS_DRAFT = drafts.c.id == bindparam("draft_id")
_SELECT = select(drafts.c.patch, *drafts.c[tuple(_STORED)]).where(_THIS_DRAFT)
_LOCK = _SELECT.with_for_update()
_SELECT_WITH_SNAPSHOT = _SELECT.add_columns(snapshots.c.level).join_from(drafts, snapshots)
_UPDATE = drafts.update().where(_THIS_DRAFT)


def find(connection: Connection, draft_id: str, *, lock: bool = False) -> Draft | None:
    """With `lock`, other writers of this draft wait until the transaction ends."""
    key = {"draft_id": draft_id}
    row = connection.execute(_LOCK if lock else _SELECT, key).first() if is_name(draft_id) else None
    snapshot = level_cache(connection).get(row.snapshot_id) if row else None
    if row and not snapshot:
        # Both in one statement: without the lock, the snapshot may have been replaced since.
        row = connection.execute(_SELECT_WITH_SNAPSHOT, key).first()
        if row:
            level_cache(connection).put(row.snapshot_id, snapshot := unpack(row.level))
    if not row or not snapshot:
        return None
    known = level_cache(connection).get_patched(row.snapshot_id, row.patch)
    return Draft(known or patched(snapshot, [row.patch]), snapshot, *row[1 : 1 + len(_STORED)])


def get(connection: Connection, draft_id: str, *, lock: bool = False) -> Draft:
    draft = find(connection, draft_id, lock=lock)
    if not draft:
        raise Missing(
            say(
                "There is no level at this address. Check the address for typos. "
                "The level may also have been deleted"
            )
        )
    return draft


def count_kept(connection: Connection, browser: str) -> int:
    mine = drafts.c.browser.in_(library_browsers(connection, browser))
    kept = select(func.count()).where(mine, drafts.c.deleted_at.is_(None))
    return connection.execute(kept).scalar_one()


def create(
    connection: Connection,
    browser: str,
    draft_id: str,
    level: Level,
    *,
    max_drafts: int,
    revision: int = 0,
    first_page: str = "",
    is_copy: bool = False,
) -> Draft:
    """Return the new draft, locked; or the one that a concurrent request made under this id."""
    if count_kept(connection, browser) >= max_drafts:
        raise OverLimit(
            say_count(
                "Your library has reached this site's limit of {count} level. "
                "Delete one under Levels to make room",
                "Your library has reached this site's limit of {count} levels. "
                "Delete one under Levels to make room",
                max_drafts,
            )
        )
    now, snapshot_id = time.time(), random_name()
    row = {"browser": browser, "first_page": first_page, "snapshot_id": snapshot_id}
    past = {"revision": revision, "first_revision": revision, "created_at": now, "changed_at": now}
    new = new_row(draft_id, level.caption, is_copy=is_copy, **row, **past)
    if insert_if_absent(connection, drafts, **new):
        connection.execute(snapshots.insert(), {"draft_id": draft_id, "level": pack(level)})
        level_cache(connection).put(snapshot_id, level)
    return get(connection, draft_id, lock=True)


def new_row(draft_id: str, caption: Caption, **columns: Any) -> dict[str, Any]:
    usual = {"secret": random_name(), "snapshot_id": random_name(), "patch": NO_CHANGE}
    blank = {"first_page": "", "moved_revision": 0, "history_bytes": 0}
    return {"id": draft_id, **usual, **blank, **columns, **_columns(caption)}


def save(connection: Connection, draft: Draft) -> None:
    """Write a locked draft back."""
    level = draft.level
    patch = small_diff(draft.snapshot, level, _MOST_PATCHED_ROOMS)
    if patch is None:
        draft.snapshot, draft.snapshot_id = level, random_name()
        replace = snapshots.update().where(snapshots.c.draft_id == draft.id)
        connection.execute(replace, {"level": pack(level)})
        level_cache(connection).put(draft.snapshot_id, level)
        patch = NO_CHANGE
    level_cache(connection).put_patched(draft.snapshot_id, patch, level)
    values: dict[str, Any] = {name: getattr(draft, name) for name in _CHANGING}
    values.update(_columns(level.caption), draft_id=draft.id, patch=patch)
    connection.execute(_UPDATE, values)


def _columns(caption: Caption) -> dict[str, str]:
    """What a row repeats of its level, so that a library is listed and searched unpacking none."""
    return {name: text for name, text in caption._asdict().items() if name in drafts.c}
