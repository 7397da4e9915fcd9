"""Read a working set's levels, to try them out or to give them to players."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from webapp.formats.packing import digest
from webapp.formats.set_file import refusal_of_level
from webapp.formats.sets import check_count, check_rooms
from webapp.language import say
from webapp.puzzle.caption import Words, check_note
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level
from webapp.store import drafts, sets
from webapp.store.db.schema import set_items
from webapp.store.drafts import Draft
from webapp.store.publishing import levels, publications, short_links
from webapp.store.publishing.publications import Entry, Pick, Publication
from webapp.store.sets import WorkingSet
from webapp.store.sets.plan import Plan, Planned


class Offer(NamedTuple):
    """A level that players would get."""

    row: Planned
    level: Level | None
    """None if it was taken down."""
    draft: Draft | None
    """None if the level is the one that they have."""


def offers(connection: Connection, plan: Plan) -> list[Offer]:
    return list(_within_limits(_offer(connection, row) for row in plan.offered))


def every_level(connection: Connection, plan: Plan) -> list[Offer]:
    """Every level as she has it, those that she holds back too."""
    rows = (row for row in plan.rows if row.digests or row.entry)
    return list(_within_limits(_offer(connection, row, prefers_draft=True) for row in rows))


def changed_words(connection: Connection, plan: Plan) -> dict[int, list[str]]:
    """By entry, the names of the words that publishing would change."""
    found = {}
    for row in plan.changed:
        if row.entry and row.is_listed:
            new, old = (
                _offer(connection, row).level,
                short_links.level_if_up(connection, row.entry.level_code),
            )
            found[row.number] = [
                name for name in Words._fields if old and getattr(new, name) != getattr(old, name)
            ]
    return found


def trial(working: WorkingSet, found: list[Offer]) -> Publication:
    """The publication that these offers would make. Its entries are numbered by position."""
    options = working.details.options
    entries = [
        Entry(position, position, options.game(offer.level) if offer.level else None, "")
        for position, offer in enumerate(found, 1)
    ]
    return replace(_wanted(working), entries=entries, is_trial=True)


def publish(connection: Connection, plan: Plan) -> None:
    """The set must be locked."""
    wanted = _wanted(plan.working)
    if not wanted.title:
        raise Refusal(say("Give the set a title"))
    check_note("intro", wanted.intro)
    if not plan.offered:
        raise Refusal(
            say("Every level is held back or deleted. Players need at least one level")
            if plan.rows
            else say("The set is empty. Add at least one level before you publish it")
        )
    picks = []
    for row, level, draft in offers(connection, plan):
        try:
            # Drafts are not locked, so an edit may have come in since the plan was made.
            if draft and row.digests and digest(draft.level) != row.digests.whole:
                raise Refusal(say("It was edited just now, so nothing was published. Try again"))
            code = row.entry.level_code if row.entry else ""
            code = levels.shared(connection, draft.level) if draft else code
        except Refusal as refusal:
            raise refusal_of_level(plan.rows.index(row) + 1, refusal) from None
        picks.append(Pick(row.number, code, level, row.item.draft.id if row.item.draft else None))
        if row.item.number != row.number:
            of_set = set_items.update().where(set_items.c.publication == wanted.code)
            connection.execute(of_set.where(set_items.c.number == row.number).values(number=None))
            connection.execute(
                of_set.where(set_items.c.id == row.item.id).values(number=row.number)
            )
    sets.change(connection, wanted.code)
    publications.publish(connection, wanted, picks)


def _wanted(working: WorkingSet) -> Publication:
    return replace(working.published, **working.details._asdict())


def _offer(connection: Connection, row: Planned, *, prefers_draft: bool = False) -> Offer:
    if row.origin == "draft" or (prefers_draft and row.digests):
        draft = drafts.get(connection, row.item.draft_id or "")
        return Offer(row, draft.level, draft)
    return Offer(
        row, short_links.level_if_up(connection, row.entry.level_code if row.entry else ""), None
    )


def _within_limits(found: Iterable[Offer]) -> Iterator[Offer]:
    """It stops reading at the limit, so that fifty huge levels never fill the memory."""
    rooms = 0
    for count, offer in enumerate(found, 1):
        check_count(count)
        check_rooms(rooms := rooms + (offer.level.size if offer.level else 0))
        yield offer
