"""A draft's past: a backward patch for every revision, and the undo and redo stacks.

Undo and redo add revisions like any edit, so an earlier revision never changes. The stacks are
linked lists: the draft points at their tops, and each entry at what lay there before its step.
"""

import json
import time
from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, LargeBinary, bindparam, func, select

from webapp.formats.patches import WORDS_WITHIN, diff, patched, patched_words
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level
from webapp.puzzle.moves import REPLACEMENT, Move, inverted
from webapp.store.db import Gone
from webapp.store.db.schema import history
from webapp.store.drafts import Draft

Direction = Literal["undo", "redo"]


class Entry(NamedTuple):
    revision: int
    page: str
    action: str
    """edit, undo or redo."""
    label: str
    moves_rooms: bool
    step: str
    step_start: int
    undo_before: int | None
    redo_before: int | None


class PastMove(NamedTuple):
    revision: int
    page: str
    move: Move


_INSERT = history.insert()
_SELECT = select(*history.c[Entry._fields]).where(
    history.c.draft_id == bindparam("draft_id"), history.c.revision == bindparam("revision")
)


class History:
    """Methods that change the draft need it locked, and leave `drafts.save` to the caller."""

    def __init__(self, connection: Connection, draft: Draft) -> None:
        self._connection = connection
        self._draft = draft
        self._entries: dict[int, Entry | None] = {}

    def level_at(self, revision: int) -> Level:
        return self._rewound(self._draft.revision, revision)

    def revision_before(self, step: str, since: int) -> int | None:
        """The one just before a step that began after `since`; None if it changed nothing."""
        first = select(func.min(history.c.revision)).where(
            history.c.draft_id == self._draft.id, history.c.revision > since, history.c.step == step
        )
        revision = self._connection.scalar(first)
        return None if revision is None else revision - 1

    def moves_since(self, since: int) -> list[PastMove]:
        """The oldest first. Revisions that are no longer kept count as a replacement."""
        draft = self._draft
        if since >= draft.moved_revision:
            return []
        kept = self._moves_between(since + 1, draft.revision)
        forgotten = PastMove(draft.first_revision, "", REPLACEMENT._replace(id="forgotten"))
        return [forgotten, *kept] if since < draft.first_revision else kept

    def top(self, direction: Direction) -> Entry | None:
        """The step that an undo or a redo would take back."""
        draft = self._draft
        revision = draft.undo_revision if direction == "undo" else draft.redo_revision
        if revision is None:
            return None
        if revision not in self._entries:
            key = {"draft_id": draft.id, "revision": revision}
            row = self._connection.execute(_SELECT, key).first()
            self._entries[revision] = Entry(*row) if row else None
        entry = self._entries[revision]
        return entry if entry and entry.step_start > draft.first_revision else None

    def others_changed(self, page: str, since: int) -> bool:
        """Whether a page other than this one made a revision after `since`."""
        draft = self._draft
        if since >= draft.revision:
            return False
        if since < draft.first_revision:
            return True
        later = select(history.c.revision).where(
            history.c.draft_id == draft.id, history.c.revision > since, history.c.page != page
        )
        return self._connection.scalar(later.limit(1)) is not None

    def record(
        self,
        level: Level,
        *,
        page: str,
        step: str,
        label: str,
        moves_rooms: bool,
        joins: bool,
        moves: Sequence[Move] = (),
    ) -> None:
        """Make `level` the next revision. With `joins`, it may carry on the latest undo step.

        If it moves rooms and `moves` does not say where, it replaces the level.
        """
        draft = self._draft
        if level == draft.level:
            return
        entry = self._next_entry(page, "edit", label, moves_rooms, step)
        top = self.top("undo") if joins and draft.undo_revision == draft.revision else None
        stacks: tuple[int | None, int | None] = entry.revision, None
        if top and top.step == step and top.action == "edit":
            entry = top._replace(
                revision=entry.revision, label=label, moves_rooms=moves_rooms or top.moves_rooms
            )
            if level == self.level_at(top.step_start - 1):
                stacks = top.undo_before, top.redo_before  # Cancelled: no step is left to undo.
        moves = moves or ([REPLACEMENT] if moves_rooms else [])
        named = [move._replace(id=f"{entry.revision}.{index}") for index, move in enumerate(moves)]
        self._append(entry, level, named)
        draft.undo_revision, draft.redo_revision = stacks

    def take_back(self, direction: Direction, page: str) -> None:
        """Undo or redo one step."""
        draft, top = self._draft, self.top(direction)
        if not top:
            raise Refusal(f"There is nothing to {direction}")
        entry = self._next_entry(page, direction, top.label, top.moves_rooms, top.step)
        past = self._moves_between(top.step_start, top.revision) if top.moves_rooms else []
        # Whatever came after the top of a stack has been taken back, so its patches fit.
        level = self._rewound(top.revision, top.step_start - 1)
        self._append(entry, level, inverted([each.move for each in past]))
        if direction == "undo":
            draft.undo_revision, draft.redo_revision = top.undo_before, entry.revision
        else:
            draft.undo_revision, draft.redo_revision = entry.revision, top.redo_before

    def trim(self, most_revisions: int, most_bytes: int) -> None:
        """Past a limit, forget as few of the oldest revisions as will do; never the latest."""
        draft, first = self._draft, self._draft.first_revision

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

    def words_from(self, label: str) -> set[str]:
        """The fields of the level's words whose text was last put there by an edit so labelled."""
        current = after = self._draft.level.words
        unexplained = {name for name in current._fields if getattr(current, name)}
        start = func.substr(history.c.patch, 1, WORDS_WITHIN, type_=LargeBinary)
        query = select(history.c.action, history.c.label, start).order_by(history.c.revision.desc())
        query = query.where(history.c.draft_id == self._draft.id).execution_options(yield_per=200)
        found = set()
        with self._connection.execute(query) as rows:
            for action, its_label, patch in rows:
                before = patched_words(after, patch)
                if action == "edit" and before != after:
                    fields = zip(current._fields, before, after, current, strict=True)
                    explained = {name for name, old, new, now in fields if old != new == now}
                    found |= explained & unexplained if its_label == label else set()
                    unexplained -= explained
                if not unexplained:
                    break
                after = before
        return found

    def _next_entry(self, page: str, action: str, label: str, moves: bool, step: str) -> Entry:
        draft = self._draft
        revision, stacks = draft.revision + 1, (draft.undo_revision, draft.redo_revision)
        return Entry(revision, page, action, label, moves, step, revision, *stacks)

    def _moves_between(self, first: int, last: int) -> list[PastMove]:
        query = select(*history.c["revision", "page", "moves"]).order_by(history.c.revision)
        query = query.where(history.c.draft_id == self._draft.id, history.c.moves_rooms)
        rows = self._connection.execute(query.where(history.c.revision.between(first, last)))
        found = []
        for revision, page, text in rows:
            unknown = [REPLACEMENT._replace(id=f"{revision}.0")]
            moves = map(Move.from_json, json.loads(text)) if text else unknown
            found += [PastMove(revision, page, move) for move in moves]
        return found

    def _append(self, entry: Entry, level: Level, moves: Sequence[Move]) -> None:
        draft, now = self._draft, time.time()
        patch = diff(level, draft.level, moves_rooms=entry.moves_rooms)
        row = {**entry._asdict(), "draft_id": draft.id, "patch": patch, "created_at": now}
        row["moves"] = json.dumps([move.to_json() for move in moves]) if entry.moves_rooms else None
        self._connection.execute(_INSERT, row)
        self._entries[entry.revision] = entry
        draft.level, draft.revision, draft.changed_at = level, entry.revision, now
        draft.history_bytes += len(patch)
        if entry.moves_rooms:
            draft.moved_revision = entry.revision

    def _rewound(self, latest: int, earliest: int) -> Level:
        """The level, with the revisions from `latest` down to just after `earliest` taken back."""
        draft = self._draft
        if latest == earliest:
            return draft.level
        patches = []
        if draft.first_revision <= earliest < latest:
            between = history.c.revision.between(earliest + 1, latest)
            query = select(history.c.patch).where(history.c.draft_id == draft.id, between)
            patches = list(self._connection.scalars(query.order_by(history.c.revision.desc())))
        if len(patches) != latest - earliest:
            raise Gone("That version of the draft is no longer kept")
        return patched(draft.level, patches)
