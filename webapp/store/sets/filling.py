"""Put new levels into a working set, each as a draft. The set must be locked."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from webapp.formats.sets import Details
from webapp.language import say
from webapp.puzzle.level import Level
from webapp.store import drafts, library, sets
from webapp.store.drafts import Draft
from webapp.store.library.titles import title_of_copy
from webapp.store.names import derived_name, random_name
from webapp.store.sets import WorkingSet, items, numbering


def add_new(
    connection: Connection,
    working: WorkingSet,
    draft_id: str,
    level: Level,
    number: int,
    *,
    max_drafts: int,
    instead_of: str = "",
) -> str:
    """Without words of its own, it gets a numbered title and the set's author. Returns its item."""
    title, author = numbering.numbered_title(working, number), working.details.author
    level = replace(level, title=level.title or title, author=level.author or author)
    drafts.create(connection, working.published.browser, draft_id, level, max_drafts=max_drafts)
    return items.add(connection, working, draft_id, instead_of=instead_of)


def item_of_copy(working: WorkingSet, draft_id: str) -> str:
    """The id that `add_copy` gives, by which a guest's level shows as ticked."""
    return derived_name("copy", working.code, draft_id, length=12)


def add_copy(connection: Connection, working: WorkingSet, original: Draft, max_drafts: int) -> None:
    """A set holds only levels of its owner's library, so a guest's level goes in as a copy."""
    item_id = item_of_copy(working, original.id)
    if all(item.id != item_id for item in working.items):
        items.forget(connection, working.code, item_id)
        owner = working.published.browser
        copy = drafts.create(
            connection, owner, random_name(), original.level, max_drafts=max_drafts
        )
        items.add(connection, working, copy.id, item_id=item_id)


def copy_set(
    connection: Connection,
    browser: str,
    code: str,
    details: Details,
    levels: Sequence[tuple[Level, bool]],
    max_drafts: int,
) -> None:
    """A new set of her own, from levels and their holds. Nothing if the code is in use."""
    title = title_of_copy(details.title or say("Untitled set"))
    if not sets.create(connection, browser, code, details._replace(title=title)):
        return
    library.check_space(connection, browser, len(levels), max_drafts)
    working = sets.get(connection, browser, code, "manage", lock=True)
    for level, is_held in levels:
        draft = drafts.create(
            connection, browser, random_name(), level, max_drafts=max_drafts, is_copy=True
        )
        item = items.add(connection, working, draft.id)
        items.hold(connection, code, [item] * is_held, is_held=True)
