"""The drafts of one library: list, rename, duplicate, and change one from outside the editor."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from webapp.language import say, say_count, translated
from webapp.puzzle.edits import Edit
from webapp.puzzle.errors import Refusal
from webapp.settings import Settings
from webapp.store import drafts
from webapp.store.access import DELETED, Action, Designer, Subject, permit
from webapp.store.db import Gone, OverLimit, schema
from webapp.store.drafts import Draft
from webapp.store.drafts.editing import Numbered, apply_edits
from webapp.store.library.folding import folded
from webapp.store.library.titles import title_of_copy
from webapp.store.names import derived_name, is_name, random_name
from webapp.store.ownership import library_browsers
from webapp.store.together import teams

_table = schema.drafts


class Listed(NamedTuple):
    id: str
    title: str
    author: str
    revision: int
    changed_at: float
    deleted_at: float | None
    is_copy: bool = False


def in_library(connection: Connection, browser: str) -> ColumnElement[bool]:
    """The condition that a row of `drafts` is in this browser's library, deleted or not."""
    return _table.c.browser.in_(library_browsers(connection, browser))


def listing(connection: Connection, browser: str) -> list[Listed]:
    """Deleted drafts too; whatever was changed or deleted last comes first."""
    latest = func.coalesce(_table.c.deleted_at, _table.c.changed_at)
    query = select(*_table.c[Listed._fields]).where(in_library(connection, browser))
    return [Listed(*row) for row in connection.execute(query.order_by(latest.desc(), _table.c.id))]


def latest(connection: Connection, browser: str) -> Listed | None:
    """The one that she changed last, of those that are not deleted."""
    kept = in_library(connection, browser), _table.c.deleted_at.is_(None)
    query = select(*_table.c[Listed._fields]).where(*kept)
    row = connection.execute(
        query.order_by(_table.c.changed_at.desc(), _table.c.id).limit(1)
    ).first()
    return Listed(*row) if row else None


def matching(listed: list[Listed], search: str) -> list[Listed]:
    """Those with every word in their title or author. SQLite's LIKE knows only ASCII's cases."""
    words, untitled = folded(search).split(), translated(say("Untitled level"))

    def matches(draft: Listed) -> bool:
        text = folded(f"{draft.title or untitled} {draft.author}")
        return all(word in text for word in words)

    return list(filter(matches, listed)) if words else listed


def shared_with(connection: Connection, browser: str) -> list[Listed]:
    """The levels of other libraries that she may design, by themselves or in a set."""
    joined, items = teams.joined(connection, browser), schema.set_items.c
    in_sets = select(items.draft_id).where(
        items.publication.in_(joined), items.removed_at.is_(None)
    )
    query = select(*_table.c[Listed._fields]).where(
        _table.c.id.in_(joined.union(in_sets)),
        _table.c.deleted_at.is_(None),
        ~in_library(connection, browser),
    )
    return [Listed(*row) for row in connection.execute(query)]


def subject_of(connection: Connection, draft_id: str, *, lock: bool = False) -> Subject:
    """It unpacks nothing."""
    query = select(*_table.c["browser", "deleted_at", "is_closed"]).where(_table.c.id == draft_id)
    query = query.with_for_update() if lock else query
    row = connection.execute(query).first() if is_name(draft_id) else None
    browser, deleted_at, is_closed = row or ("", None, False)
    return Subject("level", draft_id, browser, deleted_at is not None, is_closed)


def own_subject(
    connection: Connection, browser: str, draft_id: str, *, lock: bool = False
) -> Subject:
    """For what only its owner may do. It may be deleted."""
    permit(connection, browser, "manage", subject := subject_of(connection, draft_id, lock=lock))
    return subject


def check_kept(connection: Connection, browser: str, draft_id: str) -> None:
    if own_subject(connection, browser, draft_id).is_deleted:
        raise Gone(DELETED)


def open_draft(
    connection: Connection,
    browser: str,
    draft_id: str,
    action: Action = "design",
    *,
    lock: bool = False,
) -> tuple[Draft, Designer]:
    subject = subject_of(connection, draft_id, lock=lock)
    designer = permit(connection, browser, action, subject)
    if subject.is_deleted:
        raise Gone(DELETED)
    return drafts.get(connection, draft_id, lock=lock), designer


def edit(
    connection: Connection, draft: Draft, designer: Designer, change: Edit, settings: Settings
) -> None:
    """One undo step on a locked draft, as if from a tab of its own."""
    numbered = Numbered(random_name(), 1, draft.revision, change)
    for outcome in apply_edits(connection, draft, [numbered], settings, designer=designer).outcomes:
        if "refused" in outcome:
            raise Refusal(outcome["refused"])


def duplicate(
    connection: Connection, browser: str, original: Draft, form_id: str, settings: Settings
) -> Draft:
    """A copy without the history. The same form sent twice makes one."""
    copy_id = derived_name("copy", browser, original.id, form_id)
    title = title_of_copy(original.level.title or say("Untitled level"))
    level = replace(original.level, title=title)
    is_foreign = original.browser not in library_browsers(connection, browser)
    return drafts.find(connection, copy_id) or drafts.create(
        connection, browser, copy_id, level, max_drafts=settings.max_drafts, is_copy=is_foreign
    )


def check_space(connection: Connection, browser: str, more: int, max_drafts: int) -> None:
    total = drafts.count_kept(connection, browser) + more
    if more and total > max_drafts:
        raise OverLimit(
            say_count(
                "That would make {count} level, but a library on this site holds at most {limit}. "
                "Delete some to make room",
                "That would make {count} levels, but a library on this site holds at most {limit}. "
                "Delete some to make room",
                total,
                limit=max_drafts,
            )
        )
