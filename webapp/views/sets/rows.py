"""What the workspace shows of each level of a set."""

from typing import NamedTuple

from webapp.http.context import reading
from webapp.http.crowding import admit_slow_work
from webapp.store.library.summaries import Summary
from webapp.store.publishing import levels, short_links
from webapp.store.sets import WorkingSet
from webapp.store.sets.plan import Digests, Plan, Planned, plan_for
from webapp.views.ordering import summarised
from webapp.views.results.figures import Step, steps_of


class Row(NamedTuple):
    planned: Planned
    summary: Summary | None
    """Of its draft, or else of its published level. None if there is neither."""
    step: Step | None
    """Its results, once it has been published."""
    twin: int | None
    """The position of an earlier level with the same rooms."""
    gives_answer_away: bool
    """Whether its own link keeps the answer back, and this set does not."""


def summarised_plan(working: WorkingSet) -> tuple[Plan, dict[str, Summary]]:
    """With the summaries of its drafts, by their ids. It unpacks only those that have changed."""
    listed = [item.draft for item in working.items if item.draft and item.draft_id]
    summaries = {draft.id: summary for draft, summary in summarised(listed)}
    digests = {key: Digests(each.digest, each.rooms_digest) for key, each in summaries.items()}
    with reading() as connection:
        return plan_for(connection, working, digests), summaries


def rows_of(plan: Plan, summaries: dict[str, Summary]) -> list[Row]:
    code, shows_answers = plan.working.code, not plan.working.details.options.keeps_answer
    with reading() as connection:
        steps = {step.latest.version.number: step for step in steps_of(connection, [code])[code]}
        kept_back = levels.kept_back(connection, list(summaries)) if shows_answers else set()
    rows, first_with = [], dict[str, int]()
    for position, planned in enumerate(plan.rows, 1):
        summary = summary_of(planned, summaries)
        first = first_with.setdefault(summary.rooms_digest, position) if summary else position
        twin = first if first != position else None
        step, is_kept_back = steps.get(planned.number), planned.item.draft_id in kept_back
        rows.append(Row(planned, summary, step, twin, is_kept_back))
    return rows


def summary_of(planned: Planned, summaries: dict[str, Summary]) -> Summary | None:
    if planned.item.draft_id in summaries or not planned.entry:
        return summaries.get(planned.item.draft_id or "")
    admit_slow_work()
    with reading() as connection:
        level = short_links.level_if_up(connection, planned.entry.level_code)
    return Summary.of(level, 0) if level else None
