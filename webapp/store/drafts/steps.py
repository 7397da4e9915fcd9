"""A draft's history as people think of it: by undo step, and not by pause in typing."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, desc, exists, func, select

from webapp.language import say
from webapp.puzzle.edits.deeds import Deed, deed, label_of
from webapp.store.access import shown_name
from webapp.store.db.schema import drafts, history, undo_stacks
from webapp.store.drafts import Draft
from webapp.store.drafts.history import history_columns


class Step(NamedTuple):
    revision: int
    """The one that the step ended with."""
    start: int
    label: str
    created_at: float | None
    """None for the oldest version, which no kept step led to."""
    designer: str = ""
    designer_name: str = ""
    """As it is shown. It is empty for the owner, who goes by her present name."""


def whole_deed(action: str, done: Deed) -> Deed:
    """The revision of an undo or a redo holds the deed of the step that it took back."""
    return done if action == "edit" else deed(action, done)


def count_steps(connection: Connection, draft: Draft) -> int:
    """With the oldest version."""
    count = select(func.count()).select_from(_steps(draft).subquery())
    return connection.execute(count).scalar_one() + 1


def list_steps(connection: Connection, draft: Draft, skip: int, most: int) -> list[Step]:
    """The newest first, and at the very end the oldest version."""
    query = _steps(draft).order_by(desc("revision")).offset(skip).limit(most)
    steps = [_step(row) for row in connection.execute(query)]
    return steps if len(steps) == most else [*steps, _oldest(connection, draft)]


def find_step(connection: Connection, draft: Draft, revision: int) -> Step | None:
    if not draft.first_revision < revision <= draft.revision:
        return _oldest(connection, draft) if revision == draft.first_revision else None
    row = connection.execute(_entries(draft).where(history.c.revision == revision)).first()
    return _step(row) if row else None


def revision_before(connection: Connection, draft: Draft, step: Step) -> int:
    """What to compare a step with. If others have interrupted it, that shows its last part."""
    midst = history.c.draft_id == draft.id, history.c.revision.between(step.start, step.revision)
    latest = select(func.max(history.c.revision)).where(*midst, history.c.designer != step.designer)
    interrupted = connection.scalar(latest) if step.created_at else None
    return interrupted or max(step.start - 1, draft.first_revision)


def has_forgotten(connection: Connection, draft_id: str) -> bool:
    """Whether older steps are gone: the oldest that is kept points at one, or carries it on."""
    columns = history.c["undo_before", "redo_before"]
    oldest = select(*columns, history.c.step_start < history.c.revision)
    oldest = oldest.where(history.c.draft_id == draft_id).order_by(history.c.revision).limit(1)
    if row := connection.execute(oldest).first():
        return tuple(row) != (None, None, False)
    undo = select(drafts.c.undo_revision).where(drafts.c.id == draft_id)
    return connection.scalar(undo) is not None


def has_guests_steps(connection: Connection, draft_id: str) -> bool:
    return bool(connection.scalar(select(exists().where(undo_stacks.c.draft_id == draft_id))))


def _entries(draft: Draft) -> Select[*tuple[Any, ...]]:
    columns = history_columns("revision", "step_start", "action", "deed", "created_at")
    return select(*columns, *history.c["designer", "designer_name", "designer_number"]).where(
        history.c.draft_id == draft.id, history.c.revision <= draft.revision
    )


def _steps(draft: Draft) -> Select[*tuple[Any, ...]]:
    # An edit ended a step if it was on top of its designer's undo stack when she began her next,
    # or is so now. That leaves out the middle of a step, and typing that was cancelled.
    top_next = func.lead(history.c.undo_before).over(
        partition_by=history.c.designer, order_by=history.c.revision
    )
    entries = _entries(draft).add_columns(top_next.label("top_next")).subquery()
    guests_tops = select(undo_stacks.c.undo_revision).where(undo_stacks.c.draft_id == draft.id)
    return select(entries).where(
        (entries.c.action != "edit")
        | (entries.c.revision == entries.c.top_next)
        | (entries.c.revision == (draft.undo_revision or 0))
        | entries.c.revision.in_(guests_tops)
    )


def _step(row: Any) -> Step:
    label = label_of(whole_deed(row.action, row.deed))
    name = shown_name(row.designer_name, row.designer_number) if row.designer else ""
    return Step(row.revision, row.step_start, label, row.created_at, row.designer, name)


def _oldest(connection: Connection, draft: Draft) -> Step:
    is_cut = has_forgotten(connection, draft.id)
    label = say("The oldest version kept") if is_cut else say("The first version")
    return Step(draft.first_revision, draft.first_revision, label, None)
