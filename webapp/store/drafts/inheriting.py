"""A removed guest's copy takes over the latest history of the level that she was editing.

Her unsent edits may have been begun some revisions before the one that she last saw, and have to
be carried through the moves between.
"""

from sqlalchemy import Connection, func, literal, null, select

from webapp.store import drafts
from webapp.store.db.schema import history
from webapp.store.drafts import Draft

_MOST_REVISIONS = 1_000


def inherit(connection: Connection, copy: Draft, original: Draft, since: int) -> None:
    """`copy` is new and locked. An edit from before what it gets is refused if rooms have moved."""
    until = copy.revision
    since = min(max(since, original.first_revision, until - _MOST_REVISIONS), until)
    earlier = history.c.draft_id == original.id, history.c.revision <= until
    # None of it is on her undo stack, and none of it may pass for hers.
    changed = {
        "draft_id": literal(copy.id),
        "designer": literal("earlier"),
        "undo_before": null(),
        "redo_before": null(),
    }
    rows = select(*(changed.get(column.name, column) for column in history.c))
    rows = rows.where(*earlier, history.c.revision > since)
    connection.execute(history.insert().from_select(list(history.c), rows))
    last_move = select(func.max(history.c.revision)).where(*earlier, history.c.moves_rooms)
    size = select(func.sum(func.length(history.c.patch))).where(history.c.draft_id == copy.id)
    copy.first_revision, copy.moved_revision = since, connection.scalar(last_move) or 0
    copy.history_bytes = connection.scalar(size) or 0
    drafts.save(connection, copy)
