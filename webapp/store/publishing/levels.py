"""Publish a draft under a link of its own, and tell where a draft is published."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from webapp.formats.options import Options
from webapp.language import say
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve
from webapp.store.db.schema import entries, set_items, shared_levels, versions
from webapp.store.db.schema import publications as publication_rows
from webapp.store.drafts import Draft
from webapp.store.names import random_name
from webapp.store.publishing import publications, short_links
from webapp.store.publishing.publications import Pick, Publication


class Outlet(NamedTuple):
    """A publication that has a draft as one of its entries."""

    publication: Publication
    """Without its entries."""
    is_current: bool
    """Whether players get the level as it is now."""


_OF_DRAFT = (
    select(publication_rows, versions.c.level_code)
    .join_from(entries, publication_rows)
    .join(versions, versions.c.id == entries.c.version)
    .where(entries.c.draft_id == bindparam("draft_id"), entries.c.position.is_not(None))
    .order_by(publication_rows.c.changed_at.desc(), publication_rows.c.code)
)


def outlets(connection: Connection, draft_id: str, level: Level) -> list[Outlet]:
    """The latest published first. Every edit asks this, so it is one prepared query."""
    return [
        Outlet(
            Publication.of_row(row), short_links.level_if_up(connection, row.level_code) == level
        )
        for row in connection.execute(_OF_DRAFT, {"draft_id": draft_id}).all()
    ]


class Offering(NamedTuple):
    """An entry that players can open, or could until it was withdrawn."""

    publication: Publication
    number: int
    digest: str
    """Of the level that they get."""


def offerings(connection: Connection, draft_ids: Sequence[str]) -> dict[str, list[Offering]]:
    """For each draft, the latest published first."""
    query = (
        select(publication_rows, *entries.c["number", "draft_id"], shared_levels.c.digest)
        .join_from(entries, publication_rows)
        .join(versions, versions.c.id == entries.c.version)
        .join(shared_levels)
        .where(entries.c.draft_id.in_(draft_ids), entries.c.position.is_not(None))
        .order_by(publication_rows.c.changed_at.desc(), publication_rows.c.code)
    )
    found: dict[str, list[Offering]] = {draft_id: [] for draft_id in draft_ids}
    for row in connection.execute(query):
        found[row.draft_id].append(Offering(Publication.of_row(row), row.number, row.digest))
    return found


def open_links(connection: Connection, draft_ids: Sequence[str]) -> list[Publication]:
    """Those under which players can open some version of any of the drafts now."""
    found = offerings(connection, draft_ids).values()
    by_code = {each.publication.code: each.publication for some in found for each in some}
    return [link for link in by_code.values() if not link.is_withdrawn]


def kept_back(connection: Connection, draft_ids: Sequence[str]) -> set[str]:
    """Those of the drafts whose own link keeps the answer back."""
    keeps = publication_rows.c.keeps_answer, ~publication_rows.c.is_withdrawn
    query = select(entries.c.draft_id).join(publication_rows).where(*keeps)
    listed = entries.c.draft_id.in_(draft_ids), entries.c.position.is_not(None)
    return set(connection.scalars(query.where(*listed, ~publication_rows.c.is_set)))


def own_link(found: Sequence[Outlet]) -> Outlet | None:
    """The one that Share looks after. Only links from before schema 0005 make it several."""
    return next((outlet for outlet in found if not outlet.publication.is_set), None)


def standing(found: Sequence[Outlet]) -> str:
    """For the editor: "published", "changed", "withdrawn", or "" if it never was published."""
    relevant = [each for each in found if each.publication.is_set or each is own_link(found)]
    if live := [each for each in relevant if not each.publication.is_withdrawn]:
        return "published" if all(each.is_current for each in live) else "changed"
    return "withdrawn" if found else ""


def publish(connection: Connection, draft: Draft, level: Level, options: Options) -> None:
    """`level` is the locked draft as she saw it. A draft keeps its link from the first time on."""
    link = own_link(outlets(connection, draft.id, level))
    code = link.publication.code if link else random_name(14)
    # In the order in which a set is published: first the publication's lock, then the levels'.
    publications.create(connection, draft.browser, code, is_set=False)
    published = publications.get_own(connection, draft.browser, code, lock=True, with_entries=False)
    wanted = replace(published, title=level.title, author=level.author, options=options)
    publications.publish(connection, wanted, [Pick(1, shared(connection, level), level, draft.id)])


def attach(connection: Connection, code: str, number: int, draft_id: str) -> None:
    """From now on, an entry's changes come from this draft."""
    this = entries.c.publication == code, entries.c.number == number
    connection.execute(entries.update().where(*this).values(draft_id=draft_id))
    its_item = set_items.c.publication == code, set_items.c.number == number
    connection.execute(set_items.update().where(*its_item).values(draft_id=draft_id))


def shared(connection: Connection, level: Level) -> str:
    """The code under which a level is stored for publishing."""
    if solve(level).min_health is None:
        raise Refusal(
            say("{title} has no route, so nobody could win it", title=quoted(level.title))
            if level.title
            else say("An untitled level has no route, so nobody could win it")
        )
    return short_links.share(connection, level)
