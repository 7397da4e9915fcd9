"""What the workspace shows of each level of a set."""

from typing import NamedTuple

from webapp.http.context import reading
from webapp.http.crowding import admit_slow_work
from webapp.puzzle.errors import Refusal
from webapp.puzzle.generator import MAX_GENERATED_SIDE
from webapp.puzzle.search.budget import AIMED_GRADES, check_grade
from webapp.store.library.summaries import Summary
from webapp.store.publishing import levels, short_links
from webapp.store.sets import WorkingSet
from webapp.store.sets.plan import Plan, Planned, plan_for
from webapp.views.ordering import summarised
from webapp.views.results.figures import EntryFigures, figures_by_entry


class Row(NamedTuple):
    planned: Planned
    summary: Summary | None
    """Of its draft, or else of its published level. None if there is neither."""
    figures: EntryFigures | None
    """Its results, once it has been published."""
    twin: int | None
    """The position of an earlier level with the same rooms."""
    gives_answer_away: bool
    """Whether its own link keeps the answer back, and this set does not."""

    @property
    def replacement(self) -> str | None:
        return replacement_grade(self.planned, self.summary)


def replacement_grade(planned: Planned, summary: Summary | None) -> str | None:
    """None if it cannot be replaced. The generator makes no obvious level, so gentle stands in.

    Nor can a level that players have be replaced while it is held, as they would lose it.
    """
    if not summary or not summary.grade or (planned.item.is_held and planned.is_listed):
        return None
    grade = summary.grade if summary.grade in AIMED_GRADES else AIMED_GRADES[0]
    try:
        check_grade(grade, summary.row_count, summary.column_count)
    except Refusal:
        return None
    return grade if max(summary.row_count, summary.column_count) <= MAX_GENERATED_SIDE else None


def draft_summaries(working: WorkingSet) -> dict[str, Summary]:
    """By the drafts' ids. It unpacks only those that have changed."""
    listed = [item.draft for item in working.items if item.draft and item.draft_id]
    return {draft.id: summary for draft, summary in summarised(listed)}


def summarised_plan(working: WorkingSet) -> tuple[Plan, dict[str, Summary]]:
    summaries = draft_summaries(working)
    with reading() as connection:
        return plan_for(connection, working, summaries), summaries


def rows_of(plan: Plan, summaries: dict[str, Summary]) -> list[Row]:
    code, shows_answers = plan.working.code, not plan.working.details.options.keeps_answer
    by_number, kept_back = dict[int, EntryFigures](), set[str]()
    # Results, and a level's own link, are the owner's.
    if not plan.working.designer.is_guest:
        with reading() as connection:
            by_number = {
                each.latest.version.number: each
                for each in figures_by_entry(connection, [code])[code]
            }
            kept_back = levels.kept_back(connection, list(summaries)) if shows_answers else set()
    rows, first_with = [], dict[str, int]()
    for position, planned in enumerate(plan.rows, 1):
        summary = summary_of(planned, summaries)
        first = first_with.setdefault(summary.rooms_digest, position) if summary else position
        twin = first if first != position else None
        figures, is_kept_back = by_number.get(planned.number), planned.item.draft_id in kept_back
        rows.append(Row(planned, summary, figures, twin, is_kept_back))
    return rows


def summary_of(planned: Planned, summaries: dict[str, Summary]) -> Summary | None:
    if planned.item.draft_id in summaries or not planned.entry:
        return summaries.get(planned.item.draft_id or "")
    admit_slow_work()
    with reading() as connection:
        level = short_links.level_if_up(connection, planned.entry.level_code)
    return Summary.of(level, 0) if level else None
