"""Publish a set: check what its form picks, and find the entry that each pick already has."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Connection

from webapp.formats.packing import digest, rooms_digest
from webapp.puzzle.caption import check_text, clean_note, clean_text
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level
from webapp.store import library
from webapp.store.db import Gone, Missing, OverLimit
from webapp.store.names import derived_name
from webapp.store.publishing import levels, publications, short_links, versions
from webapp.store.publishing.matching import match
from webapp.store.publishing.publications import Pick, Publication

MAX_LEVELS = 50
MAX_ROOMS = 4_000_000
"""In all levels of a set, since each of its pages reads them all."""


class Outdated(Refusal):
    """The set or a draft has changed since the page showed it."""


class Seen(NamedTuple):
    """What a page showed, and so may publish or replace. What it does not name goes unchecked."""

    edition: str | None = None
    """Of the set."""
    drafts: Mapping[str, str] = {}
    """The `draft_version` of each, by id."""

    def missed_edit(self, draft_id: str, level: Level) -> bool:
        return draft_id in self.drafts and self.drafts[draft_id] != draft_version(level)

    def missed_correction(self, published: Publication) -> bool:
        return self.edition not in (None, edition(published))


UNCHECKED = Seen()


def edition(level_set: Publication, level_codes: Sequence[str] | None = None) -> str:
    """Changes with anything that players get. Forms that wait in browsers hold one."""
    options = level_set.options
    details = {"title": level_set.title, "intro": level_set.intro, "author": level_set.author}
    details_and_options = details | {"asks": options.asks, "collects": options.collects}
    later = [name for name in ("keeps_answer", "asks_name") if getattr(options, name)]
    codes = level_codes or [entry.level_code for entry in level_set.entries]
    return derived_name(repr(details_and_options), *later, *codes)


def get_own(connection: Connection, browser: str, code: str, *, lock: bool = False) -> Publication:
    found = publications.get_own(connection, browser, code, lock=lock)
    if not found.is_set:
        raise Missing("There is no such set in your library")
    return found


def publish(
    connection: Connection,
    browser: str,
    code: str,
    title: str,
    names: Sequence[str],
    seen: Seen = UNCHECKED,
    **details: Any,
) -> None:
    """Replace a set's title, its levels, and those of its other `details` that are given.

    A level is named `draft:<id>`, a draft as it is now; `kept:<code>`, a level already in the set;
    or `shared:<code>`, the level of a short link.
    """
    published = get_own(connection, browser, code, lock=True)
    wanted = _checked(replace(published, title=title, **details))
    picks = _picks(connection, browser, published, names, seen)
    # A request that is sent again finds its own work, which is no one else's correction.
    is_repeat = edition(wanted, [pick.level_code for pick in picks]) == edition(published)
    if seen.missed_correction(published) and not is_repeat:
        raise Outdated("Nothing was published, as this page is older than the published set")
    publications.publish(connection, wanted, _numbered(connection, code, picks))


def draft_level(connection: Connection, browser: str, draft_id: str | None) -> Level | None:
    """The draft as it is now, unless it is deleted or another library's."""
    try:
        return library.own_draft(connection, browser, draft_id or "").level
    except (Missing, Gone):
        return None


def draft_version(level: Level) -> str:
    return digest(level)[:16]


def _numbered(connection: Connection, code: str, picks: list[Pick]) -> list[Pick]:
    """A level keeps the entry that it has or once had, and with it its address and its results.

    It is known by its draft, or else by its very level, or else by its rooms alone.
    """
    known = [each for each in versions.of_publications(connection, [code]) if each.is_latest]
    known.sort(key=lambda version: (version.position is None, version.position, version.number))
    numbers = match(
        [
            (pick.draft_id, pick.level_code, pick.level and rooms_digest(pick.level))
            for pick in picks
        ],
        [(each.number, (each.draft_id, each.level_code, each.rooms_digest)) for each in known],
        publications.last_number(connection, code),
    )
    return [pick._replace(number=number) for pick, number in zip(picks, numbers, strict=True)]


def _picks(
    connection: Connection, browser: str, published: Publication, names: Sequence[str], seen: Seen
) -> list[Pick]:
    """They have no numbers yet."""
    if not names:
        raise Refusal("Add at least one level to the set")
    if len(names) > MAX_LEVELS:
        raise OverLimit(f"A set holds at most {MAX_LEVELS} levels, not {len(names):,}")
    picks, rooms = [], 0
    for position, name in enumerate(names, 1):
        try:
            pick = _pick(connection, browser, published, name)
        except Refusal as refusal:
            raise Refusal(f"Level {position}: {refusal}") from None
        is_draft = name == f"draft:{pick.draft_id}"
        if is_draft and pick.level and seen.missed_edit(pick.draft_id or "", pick.level):
            raise Outdated(
                f"Nothing was published, as the draft of level {position} has changed since this "
                "page showed it. Check it, and publish again"
            )
        rooms += pick.level.size if pick.level else 0
        if rooms > MAX_ROOMS:
            raise OverLimit(f"The levels of a set may have at most {MAX_ROOMS:,} rooms in all")
        picks.append(pick)
    return picks


def _pick(connection: Connection, browser: str, published: Publication, text: str) -> Pick:
    kind, _, name = text.partition(":")
    if kind == "kept":
        for entry in published.entries:
            if entry.level_code == name:
                return Pick(0, name, entry.level, entry.draft_id)
        raise Refusal("It is no longer in this set, which was changed since this page showed it")
    if kind == "shared":
        level, draft_id = short_links.shared_level(connection, name), None
    elif kind == "draft" and (draft := draft_level(connection, browser, name)):
        level, draft_id = draft, name
    else:
        raise Refusal("There is no such draft in your library. It may have been deleted")
    return Pick(0, levels.shared(connection, level), level, draft_id)


def _checked(level_set: Publication) -> Publication:
    title, author = clean_text(level_set.title), clean_text(level_set.author)
    if not title:
        raise Refusal("Give the set a title")
    check_text("title", title)
    check_text("author", author)
    intro = clean_note("intro", level_set.intro)
    return replace(level_set, title=title, author=author, intro=intro)
