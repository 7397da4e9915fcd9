"""A whole set as one form, which programs and the pages of earlier releases send.

A level is named `draft:<id>`, a draft; `kept:<code>`, a level as the set has published it; or
`shared:<code>`, the level of a short link.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from webapp.formats.packing import digest
from webapp.formats.set_file import refusal_of_level
from webapp.formats.sets import check_count
from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level
from webapp.store import drafts, library
from webapp.store.access import NotAllowed
from webapp.store.db import Gone, Missing
from webapp.store.db.schema import set_items
from webapp.store.names import derived_name
from webapp.store.publishing import levels, publications, short_links
from webapp.store.publishing.publications import Pick
from webapp.store.sets import WorkingSet
from webapp.store.sets.plan import Known, known_entries
from webapp.store.together import teams


class _Picked(NamedTuple):
    draft_id: str | None
    number: int | None = None
    is_held: bool = False


def level_of(connection: Connection, browser: str, pick: str) -> Level | None:
    kind, _, name = pick.partition(":")
    if kind != "draft":
        return short_links.level_if_up(connection, name)
    try:
        return library.open_draft(connection, browser, name, "manage")[0].level
    except (Missing, Gone, NotAllowed):
        return None


def is_current(connection: Connection, working: WorkingSet, seen: str) -> bool:
    """Whether the set is still just what an old page saw, which named that in this way."""
    published, options = working.published, working.published.options
    words = {"title": published.title, "intro": published.intro, "author": published.author}
    details = words | {"asks": options.asks, "collects": options.collects}
    later = [name for name in ("keeps_answer", "asks_name") if getattr(options, name)]
    codes = [each.level_code for each in known_entries(connection, working.code) if each.position]
    is_untouched = working.changed_at <= published.changed_at
    return is_untouched and seen == derived_name(repr(details), *later, *codes)


def has_changed(connection: Connection, browser: str, shown: str) -> bool:
    """An old page names each draft that it showed as `<id>:<start of its digest>`."""
    draft_id, _, start = shown.partition(":")
    level = level_of(connection, browser, f"draft:{draft_id}")
    return bool(level and not digest(level).startswith(start))


def is_taken(working: WorkingSet, form_name: str) -> bool:
    """Whether any of its items came from that form."""
    return any(item.id.startswith(form_name) for item in working.items)


def take(
    connection: Connection,
    browser: str,
    code: str,
    picks: Sequence[str],
    form_name: str,
    *,
    is_strict: bool,
) -> None:
    """They replace all items of a locked set, with their holds and those that Undo kept.

    Unless it `is_strict`, a deleted draft is taken too, and one that is gone for good is skipped.
    """
    check_count(len(picks))
    teams.close_addresses(connection, code)
    connection.execute(set_items.delete().where(set_items.c.publication == code))
    known = known_entries(connection, code)
    for place, pick in enumerate(picks, 1):
        kind, _, name = pick.partition(":")
        try:
            if kind in ("kept", "shared"):
                picked = _kept(connection, name, known) or _shared(connection, code, name)
            else:
                picked = _draft(connection, browser, name if kind == "draft" else "", is_strict)
        except Refusal as refusal:
            if is_strict:
                raise refusal_of_level(place, refusal) from None
            continue
        keys = {"publication": code, "id": f"{form_name}{place}", "place": place}
        connection.execute(set_items.insert(), picked._asdict() | keys)


def _draft(connection: Connection, browser: str, draft_id: str, is_strict: bool) -> _Picked:
    try:
        (library.check_kept if is_strict else library.own_subject)(connection, browser, draft_id)
    except (Missing, Gone):
        raise Refusal(
            say("There is no such level in your library. It may have been deleted")
        ) from None
    return _Picked(draft_id)


def _kept(connection: Connection, level_code: str, known: list[Known]) -> _Picked | None:
    """Its entry is struck off `known`, since a set may hold one level twice."""
    if not (entry := next((each for each in known if each.level_code == level_code), None)):
        return None
    known.remove(entry)
    draft = drafts.find(connection, entry.draft_id or "")
    if not draft or digest(draft.level) == entry.digest:
        return _Picked(entry.draft_id, entry.number)
    # Only what players have can be held. Otherwise it comes back without its changed draft.
    return _Picked(draft.id, entry.number, True) if entry.position else _Picked(None, entry.number)


def _shared(connection: Connection, code: str, level_code: str) -> _Picked:
    """It gets an entry that is not listed yet, as an item without a draft needs one."""
    level = short_links.shared_level(connection, level_code)
    number = 1 + max((each.number for each in known_entries(connection, code)), default=0)
    pick = Pick(number, levels.shared(connection, level), level, None)
    published = publications.get(connection, code, with_entries=False)
    publications.store_entries(connection, published, {None: pick})
    return _Picked(None, number)
