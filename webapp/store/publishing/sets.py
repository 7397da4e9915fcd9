"""Sets: a title and an ordered list of shared levels, under a link that its owner can correct."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, func, select

from webapp.formats.packing import digest
from webapp.puzzle.caption import check_text, clean_note, clean_text
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import Level, counted
from webapp.puzzle.solver import solve
from webapp.store import library
from webapp.store.db import Gone, Missing, OverLimit, insert_if_absent
from webapp.store.db.schema import level_sets, set_levels
from webapp.store.names import derived_name, is_name
from webapp.store.ownership import library_browsers, owns
from webapp.store.publishing import short_links, tallies

T = TypeVar("T")

MAX_SETS = 100
MAX_LEVELS = 50
MAX_ROOMS = 4_000_000
"""In all levels of a set, since each of its pages reads them all."""

_NO_SUCH_SET = "There is no set at this address. It may be mistyped, or its owner removed it"


class Outdated(Refusal):
    """The set or a draft has changed since the page showed it."""


class SetLevel(NamedTuple):
    code: str
    level: Level | None
    """None once it is taken down."""
    draft_id: str | None
    """Where a correction would come from. For the owner's eyes only."""


@dataclass(frozen=True)
class LevelSet:
    code: str
    title: str
    entries: list[SetLevel]
    intro: str = ""
    author: str = ""
    asks: bool = False
    """Whether its players must find the minimum health."""
    collects: bool = False
    """Whether they report results."""

    @property
    def details(self) -> dict[str, Any]:
        """All but its levels, by column."""
        names = "title", "intro", "author", "asks", "collects"
        return {name: getattr(self, name) for name in names}

    @property
    def version(self) -> str:
        """Changes with anything that players get."""
        return derived_name(repr(self.details), *(entry.code for entry in self.entries))


class Seen(NamedTuple):
    """What a page showed, and so may publish or replace. What it does not name goes unchecked."""

    version: str | None = None
    """Of the set."""
    drafts: Mapping[str, str] = {}
    """The `draft_version` of each, by id."""

    def missed_edit(self, draft_id: str, level: Level) -> bool:
        return draft_id in self.drafts and self.drafts[draft_id] != draft_version(level)

    def missed_correction(self, published: LevelSet) -> bool:
        return self.version not in (None, published.version)


UNCHECKED = Seen()


class Listing(NamedTuple):
    code: str
    title: str
    changed_at: float
    levels: int


def get(connection: Connection, code: str) -> LevelSet:
    # One statement, so that a correction is seen whole or not at all.
    query = (
        select(level_sets, set_levels.c.level_code, set_levels.c.draft_id)
        .outerjoin_from(level_sets, set_levels)
        .where(level_sets.c.code == code)
        .order_by(set_levels.c.position)
    )
    rows = connection.execute(query).all() if is_name(code) else []
    if not rows:
        raise Missing(_NO_SUCH_SET)
    entries = [
        SetLevel(row.level_code, linked_level(connection, row.level_code), row.draft_id)
        for row in rows
        if row.level_code
    ]
    row = rows[0]
    return LevelSet(code, row.title, entries, row.intro, row.author, row.asks, row.collects)


def numbered(levels: Sequence[T], number: int) -> T:
    if not 1 <= number <= len(levels):
        raise Missing(f"This set has {counted(len(levels), 'level')}")
    return levels[number - 1]


def get_own(connection: Connection, browser: str, code: str, *, lock: bool = False) -> LevelSet:
    _check_owner(connection, browser, code, lock=lock)
    return get(connection, code)


def listed(connection: Connection, browser: str) -> list[Listing]:
    """The library's sets, the latest published first."""
    count = select(func.count()).where(set_levels.c.set_code == level_sets.c.code)
    query = (
        select(
            level_sets.c.code, level_sets.c.title, level_sets.c.changed_at, count.scalar_subquery()
        )
        .where(level_sets.c.browser.in_(library_browsers(connection, browser)))
        .order_by(level_sets.c.changed_at.desc())
    )
    return [Listing(*row) for row in connection.execute(query)]


def create(connection: Connection, browser: str, code: str) -> None:
    """An empty set, to be published in the same transaction; nothing if the code is in use."""
    now = time.time()
    is_new = insert_if_absent(
        connection, level_sets, code=code, browser=browser, title="", created_at=now, changed_at=now
    )
    if is_new and len(listed(connection, browser)) > MAX_SETS:
        raise OverLimit(f"A library holds at most {MAX_SETS} sets. Remove one to make room")


def publish(
    connection: Connection,
    browser: str,
    code: str,
    title: str,
    picks: Sequence[str],
    seen: Seen = UNCHECKED,
    **details: Any,
) -> None:
    """Replace a set's title, its levels, and those of its other `details` that are given.

    A pick is `draft:<id>`, a draft as it is now; `kept:<code>`, a level already in the set; or
    `shared:<code>`, the level of a short link.
    """
    published = get_own(connection, browser, code, lock=True)
    wanted = _checked(replace(published, title=title, **details))
    wanted = replace(wanted, entries=_entries(connection, browser, published, picks, seen))
    # A request that is sent again finds its own work, which is no one else's correction.
    if seen.missed_correction(published) and wanted.version != published.version:
        raise Outdated("Nothing was published, as this page is older than the published set")
    _store(connection, wanted)
    levels = {entry.code: entry.level for entry in wanted.entries if entry.level}
    tallies.follow_set(
        connection, browser, code, levels, asks=wanted.asks, collects=wanted.collects
    )


def remove(connection: Connection, browser: str, code: str) -> None:
    """The levels' own short links stay, as they may have been shared by themselves."""
    _check_owner(connection, browser, code, lock=True)
    connection.execute(level_sets.delete().where(level_sets.c.code == code))


def draft_level(connection: Connection, browser: str, draft_id: str | None) -> Level | None:
    """The draft as it is now, unless it is deleted or another library's."""
    try:
        return library.own_draft(connection, browser, draft_id or "").level
    except (Missing, Gone):
        return None


def draft_version(level: Level) -> str:
    return digest(level)[:16]


def linked_level(connection: Connection, code: str) -> Level | None:
    """The level of a short link, unless it is unknown or taken down."""
    try:
        return short_links.shared_level(connection, code)
    except (Missing, Gone):
        return None


def _entries(
    connection: Connection, browser: str, published: LevelSet, picks: Sequence[str], seen: Seen
) -> list[SetLevel]:
    if not picks:
        raise Refusal("Add at least one level to the set")
    if len(picks) > MAX_LEVELS:
        raise OverLimit(f"A set holds at most {MAX_LEVELS} levels, not {len(picks):,}")
    entries, rooms = [], 0
    for position, pick in enumerate(picks, 1):
        try:
            entry = _picked(connection, browser, published, pick)
        except Refusal as refusal:
            raise Refusal(f"Level {position}: {refusal}") from None
        is_draft = pick == f"draft:{entry.draft_id}"
        if is_draft and entry.level and seen.missed_edit(entry.draft_id or "", entry.level):
            raise Outdated(
                f"Nothing was published, as the draft of level {position} has changed since this "
                "page showed it. Check it, and publish again"
            )
        rooms += entry.level.size if entry.level else 0
        if rooms > MAX_ROOMS:
            raise OverLimit(f"The levels of a set may have at most {MAX_ROOMS:,} rooms in all")
        entries.append(entry)
    return entries


def _picked(connection: Connection, browser: str, published: LevelSet, pick: str) -> SetLevel:
    kind, _, name = pick.partition(":")
    if kind == "kept":
        for entry in published.entries:
            if entry.code == name:
                return entry
        raise Refusal("It is no longer in this set, which was corrected since this page showed it")
    if kind == "shared":
        level, draft_id = short_links.shared_level(connection, name), None
    elif kind == "draft" and (draft := draft_level(connection, browser, name)):
        level, draft_id = draft, name
    else:
        raise Refusal("There is no such draft in your library. It may have been deleted")
    if solve(level).min_health is None:
        raise Refusal(f"{quoted(level.title or 'Untitled')} has no route, so nobody could win it")
    return SetLevel(short_links.share(connection, level), level, draft_id)


def _store(connection: Connection, level_set: LevelSet) -> None:
    rows = [
        {"position": position, "title": level.title if level else ""}
        | {"set_code": level_set.code, "level_code": level_code, "draft_id": draft_id}
        for position, (level_code, level, draft_id) in enumerate(level_set.entries, 1)
    ]
    connection.execute(set_levels.delete().where(set_levels.c.set_code == level_set.code))
    connection.execute(set_levels.insert(), rows)
    this_set = level_sets.update().where(level_sets.c.code == level_set.code)
    connection.execute(this_set.values(changed_at=time.time(), **level_set.details))


def _check_owner(connection: Connection, browser: str, code: str, *, lock: bool) -> None:
    query = select(level_sets.c.browser).where(level_sets.c.code == code)
    maker = connection.scalar(query.with_for_update() if lock else query) if is_name(code) else None
    if not maker or not owns(connection, browser, maker):
        raise Missing("There is no such set in your library")


def _checked(level_set: LevelSet) -> LevelSet:
    title, author = clean_text(level_set.title), clean_text(level_set.author)
    if not title:
        raise Refusal("Give the set a title")
    check_text("title", title)
    check_text("author", author)
    intro = clean_note("intro", level_set.intro)
    return replace(level_set, title=title, author=author, intro=intro)
