"""A whole set as one form, which programs and the pages of earlier releases send.

A level is named `draft:<id>`, a draft; `kept:<code>`, a level as the set has published it; or
`shared:<code>`, the level of a short link.
"""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from webapp.formats.sets import check_count
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level
from webapp.store import drafts, library
from webapp.store.db import Gone, Missing
from webapp.store.names import derived_name
from webapp.store.publishing import short_links
from webapp.store.sets import items
from webapp.store.sets.plan import Known, known_entries


def level_of(connection: Connection, browser: str, pick: str) -> Level:
    kind, _, name = pick.partition(":")
    if kind in ("kept", "shared"):
        return short_links.shared_level(connection, name)
    try:
        return library.own_draft(connection, browser, name if kind == "draft" else "").level
    except (Missing, Gone):
        raise Refusal("There is no such draft in your library. It may have been deleted") from None


def take(
    connection: Connection,
    browser: str,
    code: str,
    picks: Sequence[str],
    max_drafts: int,
    *,
    skips_lost: bool = False,
) -> None:
    """They become the items of a locked set. A kept level whose draft differs is held back."""
    check_count(len(picks))
    known, rows = known_entries(connection, code), []
    for position, pick in enumerate(picks, 1):
        try:
            rows.append(
                _kept(connection, pick, known)
                or _drafted(connection, browser, code, pick, max_drafts)
            )
        except Refusal as refusal:
            if not skips_lost:
                raise Refusal(f"Level {position}: {refusal}") from None
    items.replace_all(connection, code, rows)


def _kept(connection: Connection, pick: str, known: list[Known]) -> dict[str, Any] | None:
    """The entry that it names is struck off `known`, since a set may hold one level twice."""
    named = (each for each in known if pick.partition(":")[2] == each.level_code)
    if not (entry := next(named, None)):
        return None
    known.remove(entry)
    draft = drafts.find(connection, entry.draft_id or "")
    is_same = draft and draft.level == short_links.level_if_up(connection, entry.level_code)
    if draft and not is_same and not entry.position:
        return None
    return {
        "draft_id": entry.draft_id,
        "number": entry.number,
        "is_held": bool(draft and not is_same),
    }


def _drafted(
    connection: Connection, browser: str, code: str, pick: str, max_drafts: int
) -> dict[str, Any]:
    """The level of a link gets a draft, so that she can open it like any other."""
    level, (kind, _, draft_id) = level_of(connection, browser, pick), pick.partition(":")
    if kind != "draft":
        draft_id = derived_name("picked", code, draft_id)
        if not drafts.find(connection, draft_id):
            drafts.create(connection, browser, draft_id, level, max_drafts=max_drafts)
    return {"draft_id": draft_id, "number": None, "is_held": False}
