"""Add a library file's drafts to a library. None that is there is overwritten."""

import time
from collections.abc import Iterator

from sqlalchemy import Connection, select

from webapp.formats.library_file import Stamp
from webapp.formats.library_file.reader import SavedDraft
from webapp.settings import Settings
from webapp.store.db.schema import drafts, history, snapshots
from webapp.store.drafts import new_row
from webapp.store.drafts.history import HistoryRow
from webapp.store.library import check_space
from webapp.store.library.batches import Row, Unit, Write
from webapp.store.names import derived_name
from webapp.store.ownership import id_seed, library_browsers

_PAGE = "restored"
_NOBODY = "(being restored)"


class DraftMerge:
    """It is planned and checked when it is made. `units` are the rows that it then takes."""

    def __init__(
        self, connection: Connection, browser: str, saved: list[SavedDraft], settings: Settings
    ) -> None:
        self._browser, browsers = browser, library_browsers(connection, browser)
        self._seeds = {each: id_seed(connection, each) for each in browsers}
        self._max_history = settings.max_history
        query = select(*drafts.c["id", "deleted_at", *Stamp._fields])
        rows = connection.execute(query.where(drafts.c.browser.in_(browsers))).all()
        self._ids: set[str] = {row.id for row in rows}
        self._deleted: set[str] = {row.id for row in rows if row.deleted_at}
        self._by_stamp: dict[Stamp, str] = {Stamp(*row[2:]): row.id for row in rows}
        named = {self.id_for(draft.stamp): draft for draft in saved}
        self.wanted = {
            key: draft
            for key, draft in named.items()
            if key in self._deleted or key not in self._ids
        }
        check_space(connection, browser, len(self.wanted), settings.max_drafts)

    def id_for(self, stamp: Stamp) -> str:
        """Of the draft that is this one or was merged from it, or else the id that it will get."""
        merged = self._ids.intersection(_merged_id(stamp, each) for each in self._seeds.values())
        fresh = _merged_id(stamp, self._seeds[self._browser])
        return self._by_stamp.get(stamp) or min(merged, default=fresh)

    def units(self) -> Iterator[Unit]:
        """A long history takes several transactions, and its draft joins the library last.

        Until then it is a deleted draft of nobody's, which expires if the merge is never finished.
        """
        for draft_id, draft in sorted(self.wanted.items()):
            row = self._row(draft_id, draft)
            if draft_id not in self._deleted:
                hidden = row | {"browser": _NOBODY, "deleted_at": time.time()}
                snapshot = {"draft_id": draft_id, "level": draft.level.data}
                yield [(Write(drafts), hidden), (Write(snapshots), snapshot)]
                yield from ([(Write(history), each)] for each in self._history(draft_id, draft))
            yield [(Write(drafts, ("browser", "deleted_at")), row)]

    def _bottom(self, draft: SavedDraft) -> int | None:
        """An undo stack that goes on to a revision that is not there tells that steps are gone."""
        return 0 if draft.has_forgotten or len(draft.changes) > self._max_history else None

    def _row(self, draft_id: str, draft: SavedDraft) -> Row:
        changes = draft.changes[: self._max_history]
        return new_row(
            draft_id,
            draft.level.caption,
            browser=self._browser,
            is_copy=draft.is_copy,
            revision=len(changes),
            first_revision=0,
            undo_revision=len(changes) or self._bottom(draft),
            patch=draft.patch,
            history_bytes=sum(len(change.patch) for change in changes),
            created_at=draft.created_at,
            changed_at=draft.changed_at,
            deleted_at=None,
        )

    def _history(self, draft_id: str, draft: SavedDraft) -> Iterator[Row]:
        """Every step becomes an edit, undos too, so that Undo walks back through all of them."""
        start = 1
        for revision, change in enumerate(reversed(draft.changes[: self._max_history]), 1):
            start = start if change.continues else revision
            step, undo_before = f"{_PAGE}:{start}", start - 1 or self._bottom(draft)
            entry = HistoryRow(
                revision, _PAGE, "edit", change.deed, True, step, start, undo_before, None
            )
            stored = {"draft_id": draft_id, "patch": change.patch, "created_at": change.created_at}
            yield entry._asdict() | stored


def _merged_id(stamp: Stamp, seed: str) -> str:
    return derived_name("restored", seed, *map(str, stamp), length=20)
