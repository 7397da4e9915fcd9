"""Put new levels into a working set, each as a draft. The set must be locked."""

import re
from collections import Counter
from dataclasses import replace

from sqlalchemy import Connection

from webapp.puzzle.caption import MAX_TEXT
from webapp.puzzle.level import Level
from webapp.store import drafts
from webapp.store.sets import WorkingSet, items

_NUMBER_SPACE = 8


def _stem(working: WorkingSet) -> str:
    return working.details.title[: MAX_TEXT - _NUMBER_SPACE].rstrip() or "Level"


def number_in(working: WorkingSet, title: str) -> int:
    """3 for "Tower 3" in the set "Tower", and 0 for a title that is not of that kind."""
    found = re.fullmatch(rf"{re.escape(_stem(working))} ([0-9]{{1,6}})", title)
    return int(found[1]) if found else 0


def next_number(working: WorkingSet) -> int:
    """The position of a new last level, unless a title has that number or a higher one."""
    titles = (item.draft.title for item in working.items if item.draft)
    return 1 + max([len(working.items), *(number_in(working, title) for title in titles)])


def titles_in_order(working: WorkingSet) -> dict[str, str]:
    """By item, for each numbered title: the set's title with the level's position.

    A title such as "Catch 22" counts only if the set or another level has the same beginning.
    """
    stems = {
        item.id: found[1]
        for item in working.items
        if item.draft and (found := re.fullmatch(r"(.+) [0-9]+", item.draft.title))
    }
    uses = Counter([*stems.values(), _stem(working)])
    return {
        item.id: f"{_stem(working)} {position}"
        for position, item in enumerate(working.items, 1)
        if uses[stems.get(item.id, "")] > 1
    }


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
    title, author = f"{_stem(working)} {number}", working.details.author
    level = replace(level, title=level.title or title, author=level.author or author)
    drafts.create(connection, working.published.browser, draft_id, level, max_drafts=max_drafts)
    return items.add(connection, working.code, draft_id, instead_of=instead_of)
