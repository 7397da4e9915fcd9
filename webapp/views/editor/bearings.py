"""The line above the editor that says where she is: in a set, or away from her own work."""

from contextlib import suppress
from typing import NamedTuple

from flask import request
from sqlalchemy import Connection

from webapp.http.context import reading
from webapp.http.cookie import has_cookie, this_browser
from webapp.store import drafts, library, sets
from webapp.store.access import Designer
from webapp.store.db import Unavailable
from webapp.store.library import Listed


class PlaceInSet(NamedTuple):
    """Of a level in a set."""

    set: sets.Named
    position: int
    total: int
    before: Listed | None
    after: Listed | None
    """The nearest levels that can be opened."""
    is_held: bool
    others: list[sets.Named]
    """Other sets that hold it."""


class Latest(NamedTuple):
    level: Listed | None
    set: sets.Named | None
    total: int
    """Of her levels."""


def place_of(connection: Connection, draft_id: str, designer: Designer) -> PlaceInSet | None:
    """In the set that the address names, or else in the one that she changed last."""
    holding = sets.holding(connection, [draft_id])[draft_id]
    if designer.is_guest:
        hers = sets.shared_with(connection, this_browser())
        holding = [each for each in holding if each in hers]
    holding.sort(key=lambda each: each.code != request.args.get("set"))
    items = sets.items_of(connection, holding[0].code) if holding else []
    opened = [item.draft if item.draft_id else None for item in items]
    for index, item in enumerate(items):
        if item.draft_id == draft_id:
            before = next(filter(None, reversed(opened[:index])), None)
            after = next(filter(None, opened[index + 1 :]), None)
            return PlaceInSet(
                holding[0], index + 1, len(items), before, after, item.is_held, holding[1:]
            )
    return None


def latest_work() -> Latest | None:
    """None for a newcomer, and while the database is away, which the example does not need."""
    if has_cookie():
        with suppress(Unavailable), reading() as connection:
            own = filter(None, [library.latest(connection, this_browser())])
            shared = library.shared_with(connection, this_browser())
            level = max([*own, *shared], key=lambda each: each.changed_at, default=None)
            named = next(iter(sets.in_reach(connection, this_browser())), None)
            if level or named:
                total = drafts.count_kept(connection, this_browser()) + len(shared)
                return Latest(level, named, total)
    return None
