"""A draft's past: a backward patch for every revision, and the undo and redo stacks.

Undo and redo add revisions like any edit, so an earlier revision never changes. The stacks are
linked lists, a pair for each designer: each entry points at what lay there before its step.
"""

import json
import time
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, Connection, LargeBinary, bindparam, case, func, select

from webapp.formats.patches import WORDS_WITHIN, diff, patched, patched_words
from webapp.language import say
from webapp.puzzle.edits.deeds import OLD_LABEL, Deed, label_of
from webapp.puzzle.level import Level
from webapp.puzzle.moves import REPLACEMENT, Move, inverted
from webapp.store.access import OWNER, Designer
from webapp.store.db import Gone, insert_or_update
from webapp.store.db.schema import history, undo_stacks
from webapp.store.drafts import Draft

Direction = Literal["undo", "redo"]

NO_LONGER_KEPT = say("That version of the level is no longer kept")


class HistoryRow(NamedTuple):
    revision: int
    page: str
    action: str
    """edit, undo or redo."""
    deed: Deed
    moves_rooms: bool
    step: str
    step_start: int
    undo_before: int | None
    redo_before: int | None

    @property
    def label(self) -> str:
        return label_of(self.deed)


class PastMove(NamedTuple):
    revision: int
    page: str
    move: Move


class Revision(NamedTuple):
    """An entry with all that it did, for working out how designers' edits meet."""

    revision: int
    page: str
    designer: str
    designer_name: str
    designer_number: int
    action: str
    deed: Deed
    step: str
    created_at: float
    patch: bytes
    moves: list[Move]


class _Stacks(NamedTuple):
    """The revisions on top."""

    undo: int | None = None
    redo: int | None = None


_DEED = case((history.c.deed == "", f"{OLD_LABEL} " + history.c.label), else_=history.c.deed)


def history_columns(*names: str) -> list[ColumnElement[Any]]:
    """A row from before schema 0008 gives its label as its deed."""
    return [_DEED.label(name) if name == "deed" else history.c[name] for name in names]


_INSERT = history.insert()
_SELECT_REVISIONS = select(*history_columns(*Revision._fields, "moves_rooms"))
_SELECT = select(*history_columns(*HistoryRow._fields)).where(
    history.c.draft_id == bindparam("draft_id"), history.c.revision == bindparam("revision")
)


class History:
    """As one designer has it.

    Methods that change the draft need it locked, and leave `drafts.save` to the caller.
    """

    def __init__(self, connection: Connection, draft: Draft, designer: Designer = OWNER) -> None:
        self._connection = connection
        self.draft = draft
        self._entries: dict[int, HistoryRow | None] = {}
        self._guests_stacks: _Stacks | None = None
        self.designer = designer

    def level_at(self, revision: int) -> Level:
        return self._rewound(self.draft.revision, revision)

    def revision_before(self, step: str, since: int) -> int | None:
        """The one just before a step that began after `since`; None if it changed nothing."""
        first = select(func.min(history.c.revision)).where(
            history.c.draft_id == self.draft.id, history.c.revision > since, history.c.step == step
        )
        revision = self._connection.scalar(first)
        return None if revision is None else revision - 1

    def moves_since(self, since: int) -> list[PastMove]:
        """The oldest first. Revisions that are no longer kept count as a replacement."""
        draft = self.draft
        if since >= draft.moved_revision:
            return []
        kept = self._moves_between(since + 1, draft.revision)
        forgotten = PastMove(draft.first_revision, "", REPLACEMENT._replace(id="forgotten"))
        return [forgotten, *kept] if since < draft.first_revision else kept

    def top(self, direction: Direction) -> HistoryRow | None:
        """The step that an undo or a redo would take back."""
        draft = self.draft
        revision = self._stacks().undo if direction == "undo" else self._stacks().redo
        if revision is None:
            return None
        if revision not in self._entries:
            key = {"draft_id": draft.id, "revision": revision}
            row = self._connection.execute(_SELECT, key).first()
            self._entries[revision] = HistoryRow(*row) if row else None
        entry = self._entries[revision]
        return entry if entry and entry.step_start > draft.first_revision else None

    def revisions_after(self, since: int) -> list[Revision]:
        """The newest first."""
        query = _SELECT_REVISIONS.where(self._after(since)).order_by(history.c.revision.desc())
        return [
            Revision._make([*row[:-2], _moves(row.revision, row.moves) if row.moves_rooms else []])
            for row in self._connection.execute(query)
        ]

    def other_pages_changed(self, page: str, since: int, *, only_hers: bool = False) -> bool:
        """Whether a page other than this one made a revision after `since`."""
        hers = [history.c.designer == self.designer.id] if only_hers else []
        return self._has_any(since, history.c.page != page, *hers)

    def other_designers_changed(self, since: int) -> bool:
        return self._has_any(since, history.c.designer != self.designer.id)

    def record(
        self,
        level: Level,
        *,
        page: str,
        step: str,
        deed: Deed,
        moves_rooms: bool,
        joins: bool,
        moves: Sequence[Move] = (),
        cancels: bool = False,
    ) -> None:
        """Make `level` the next revision. With `joins`, it may carry on the latest undo step.

        If it moves rooms and `moves` does not say where, it replaces the level. If it `cancels`
        that step, the step is gone even though others have changed the level in its midst.
        """
        draft = self.draft
        if level == draft.level:
            return
        entry = self._next_entry(page, "edit", deed, moves_rooms, step)
        top = self.top("undo") if joins else None
        stacks = _Stacks(entry.revision)
        if top and top.step == step and top.action == "edit":
            entry = top._replace(
                revision=entry.revision, deed=deed, moves_rooms=moves_rooms or top.moves_rooms
            )
            if cancels or level == self.level_at(top.step_start - 1):
                stacks = _Stacks(top.undo_before, top.redo_before)  # No step is left to undo.
        self._append(entry, level, moves or ([REPLACEMENT] if moves_rooms else []), stacks)

    def without(self, top: HistoryRow) -> tuple[Level, list[Move]]:
        """The level without her top step, and the moves to it, if nobody else has edited since."""
        past = self._moves_between(top.step_start, top.revision) if top.moves_rooms else []
        # Whatever came after it has been taken back, so its patches fit.
        level = self._rewound(top.revision, top.step_start - 1)
        return level, inverted([each.move for each in past])

    def record_taking_back(
        self, direction: Direction, top: HistoryRow, page: str, level: Level, moves: Sequence[Move]
    ) -> None:
        """A step of which nothing could be taken back leaves its stack, and joins no other."""
        entry = self._next_entry(page, direction, top.deed, bool(moves), top.step)
        taken = entry.revision if moves or level != self.draft.level else None
        if direction == "undo":
            stacks = _Stacks(top.undo_before, taken or entry.redo_before)
        else:
            stacks = _Stacks(taken or entry.undo_before, top.redo_before)
        self._append(entry, level, moves, stacks)

    def trim(self, most_revisions: int, most_bytes: int) -> None:
        """Past a limit, forget as few of the oldest revisions as will do; never the latest."""
        draft, first = self.draft, self.draft.first_revision

        def is_over() -> bool:
            kept = draft.revision - draft.first_revision
            return kept > 1 and (kept > most_revisions or draft.history_bytes > most_bytes)

        if not is_over():
            return
        mine = history.c.draft_id == draft.id
        while is_over():
            oldest = select(func.length(history.c.patch)).order_by(history.c.revision).limit(100)
            oldest = oldest.where(mine, history.c.revision > draft.first_revision)
            for size in self._connection.scalars(oldest).all():
                if is_over():
                    draft.first_revision += 1
                    draft.history_bytes -= size
        if draft.first_revision > first:
            forgotten = history.c.revision <= draft.first_revision
            self._connection.execute(history.delete().where(mine, forgotten))

    def words_from(self, deed: Deed) -> set[str]:
        """The fields of the level's words whose text was last put there by such an edit."""
        current = after = self.draft.level.words
        unexplained = {name for name in current._fields if getattr(current, name)}
        start = func.substr(history.c.patch, 1, WORDS_WITHIN, type_=LargeBinary)
        query = select(history.c.action, history.c.deed, start).order_by(history.c.revision.desc())
        query = query.where(history.c.draft_id == self.draft.id).execution_options(yield_per=200)
        found = set()
        with self._connection.execute(query) as rows:
            for action, its_deed, patch in rows:
                before = patched_words(after, patch)
                if action == "edit" and before != after:
                    fields = zip(current._fields, before, after, current, strict=True)
                    explained = {name for name, old, new, now in fields if old != new == now}
                    found |= explained & unexplained if its_deed == deed else set()
                    unexplained -= explained
                if not unexplained:
                    break
                after = before
        return found

    def _stacks(self) -> _Stacks:
        draft, guest = self.draft, self.designer.id
        if not guest:
            return _Stacks(draft.undo_revision, draft.redo_revision)
        if not self._guests_stacks:
            hers = undo_stacks.c.draft_id == draft.id, undo_stacks.c.designer == guest
            query = select(*undo_stacks.c["undo_revision", "redo_revision"]).where(*hers)
            self._guests_stacks = _Stacks(*self._connection.execute(query).first() or ())
        return self._guests_stacks

    def _set_stacks(self, stacks: _Stacks) -> None:
        draft, guest = self.draft, self.designer.id
        if not guest:
            draft.undo_revision, draft.redo_revision = stacks
            return
        self._guests_stacks = stacks
        tops = {"undo_revision": stacks.undo, "redo_revision": stacks.redo}
        row = {"draft_id": draft.id, "designer": guest, **tops}
        insert_or_update(self._connection, undo_stacks, [row], tops)

    def _after(self, since: int) -> ColumnElement[bool]:
        later = history.c.revision.between(since + 1, self.draft.revision)
        return (history.c.draft_id == self.draft.id) & later

    def _has_any(self, since: int, *conditions: ColumnElement[bool]) -> bool:
        """Revisions that are no longer kept may have been anybody's."""
        if since >= self.draft.revision:
            return False
        later = select(history.c.revision).where(self._after(since), *conditions).limit(1)
        return since < self.draft.first_revision or self._connection.scalar(later) is not None

    def _next_entry(self, page: str, action: str, deed: Deed, moves: bool, step: str) -> HistoryRow:
        revision = self.draft.revision + 1
        return HistoryRow(revision, page, action, deed, moves, step, revision, *self._stacks())

    def _moves_between(self, first: int, last: int) -> list[PastMove]:
        query = select(*history.c["revision", "page", "moves"]).order_by(history.c.revision)
        query = query.where(history.c.draft_id == self.draft.id, history.c.moves_rooms)
        rows = self._connection.execute(query.where(history.c.revision.between(first, last)))
        return [PastMove(at, page, move) for at, page, text in rows for move in _moves(at, text)]

    def _append(
        self, entry: HistoryRow, level: Level, moves: Sequence[Move], stacks: _Stacks
    ) -> None:
        draft, now = self.draft, time.time()
        patch = diff(level, draft.level, moves_rooms=entry.moves_rooms)
        row = {**entry._asdict(), "draft_id": draft.id, "patch": patch, "created_at": now}
        row |= {"designer": self.designer.id, "designer_name": self.designer.name}
        row["designer_number"] = self.designer.number
        named = [
            move._replace(id=move.id or f"{entry.revision}.{index}").to_json()
            for index, move in enumerate(moves)
        ]
        row["moves"] = json.dumps(named) if entry.moves_rooms else None
        self._connection.execute(_INSERT, row)
        self._entries[entry.revision] = entry
        self._set_stacks(stacks)
        draft.level, draft.revision, draft.changed_at = level, entry.revision, now
        draft.history_bytes += len(patch)
        if entry.moves_rooms:
            draft.moved_revision = entry.revision

    def _rewound(self, latest: int, earliest: int) -> Level:
        """The level, with the revisions from `latest` down to just after `earliest` taken back."""
        draft = self.draft
        if latest == earliest:
            return draft.level
        patches = []
        if draft.first_revision <= earliest < latest:
            between = history.c.revision.between(earliest + 1, latest)
            query = select(history.c.patch).where(history.c.draft_id == draft.id, between)
            patches = list(self._connection.scalars(query.order_by(history.c.revision.desc())))
        if len(patches) != latest - earliest:
            raise Gone(NO_LONGER_KEPT)
        return patched(draft.level, patches)


def _moves(revision: int, text: str | None) -> list[Move]:
    """Of a revision that moved rooms. If it does not say where, it counts as a replacement."""
    if not text:
        return [REPLACEMENT._replace(id=f"{revision}.0")]
    return list(map(Move.from_json, json.loads(text)))
