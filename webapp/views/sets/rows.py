"""The composer's rows: each level of a set, with its draft and its published version."""

from typing import NamedTuple

from sqlalchemy import Connection

from webapp.http.cookie import this_browser
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.analysis.difficulty import rank
from webapp.puzzle.analysis.winning import count_winning_routes
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve
from webapp.store.publishing import sets, short_links
from webapp.store.publishing.publications import Entry, Publication


class Shown(NamedTuple):
    """One version of a level, with what a designer should know before she publishes it."""

    level: Level
    version: str
    grade: str | None
    rank: int | None
    routes: int
    """Winning ones, counted no further than 2."""

    @classmethod
    def of(cls, level: Level) -> "Shown":
        grade, effort = Analysis(solution := solve(level)).grading
        routes = count_winning_routes(solution, cap=2)
        return cls(level, sets.draft_version(level), grade, rank(grade, effort), routes)


class Row(NamedTuple):
    draft_id: str | None = None
    draft: Shown | None = None
    """None if it is gone."""
    kept_pick: str | None = None
    kept: Shown | None = None
    """As it was published. None if it never was, or was taken down."""
    prefers_kept: bool = False
    is_edited: bool = False
    """Whether the draft has changed since the page last showed it."""

    @classmethod
    def of_entry(cls, connection: Connection, entry: Entry) -> "Row":
        if not entry.level:
            return cls(kept_pick=f"kept:{entry.level_code}")
        kept = Shown.of(entry.level)
        level = sets.draft_level(connection, this_browser(), entry.draft_id)
        draft = kept if level == entry.level else Shown.of(level) if level else None
        return cls(entry.draft_id, draft, f"kept:{entry.level_code}", kept)


def row_for(connection: Connection, published: Publication, pick: str, seen: sets.Seen) -> Row:
    """The row of a pick that a page made some time ago."""
    kind, _, name = pick.partition(":")
    if kind != "draft":
        if entry := next((each for each in published.entries if each.level_code == name), None):
            return Row.of_entry(connection, entry)._replace(prefers_kept=True)
        # Another correction has taken it out, but it is still hers to publish.
        level = short_links.level_if_up(connection, name)
        return Row(kept_pick=f"shared:{name}", kept=Shown.of(level) if level else None)
    if entry := next((e for e in published.entries if e.draft_id == name and e.level), None):
        row = Row.of_entry(connection, entry)
    else:
        level = sets.draft_level(connection, this_browser(), name)
        row = Row(name, Shown.of(level) if level else None)
    return row._replace(is_edited=bool(row.draft and seen.missed_edit(name, row.draft.level)))
