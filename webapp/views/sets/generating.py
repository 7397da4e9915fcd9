"""Generate levels into a set. Searching holds no lock, and each level is saved once it is found."""

from collections.abc import Callable, Mapping
from time import monotonic

from flask import Blueprint, request

from webapp.formats.packing import rooms_digest
from webapp.formats.sets import check_count
from webapp.http.context import reading, settings, whole_number
from webapp.http.limits import costly
from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.puzzle.generator import Recipe, random_seed
from webapp.puzzle.generator.series import USUAL_HEALTHS, Series
from webapp.puzzle.level import Level
from webapp.store import drafts, library
from webapp.store.library.summaries import Summary
from webapp.store.names import derived_name, random_name
from webapp.store.sets import WorkingSet, filling, items, numbering
from webapp.views.editor.fields import number_field
from webapp.views.sets.rows import draft_summaries, replacement_grade, summarised_plan, summary_of
from webapp.views.sets.workspace import changing, open_set, render_workspace, requested_item

blueprint = Blueprint("generating", __name__, url_prefix="/sets/<code>")

_TURN_SECONDS = 0.3
"""After this a request begins no further level, so that the page can show how far it is."""

_SIZE_LABELS = {
    "first_rows": say("“Rows” of the first level"),
    "first_columns": say("“Columns” of the first level"),
    "last_rows": say("“Rows” of the last level"),
    "last_columns": say("“Columns” of the last level"),
}


@blueprint.post("/generate")
@costly
def generate(code: str) -> str:
    """The first request only checks. Its reply posts again with a `seed`, until all are `made`."""
    working, seed, made = open_set(code), whole_number("seed"), whole_number("made") or 0
    count = number_field("count", say("How many"))
    if seed is None:
        check_count(len(working.items) + count)
        with reading() as connection:
            library.check_space(connection, working.published.browser, count, settings().max_drafts)
    series = Series(_end("first"), _end("last"), count, random_seed() if seed is None else seed)
    if seed is not None:
        made = _take_turn(working, series, made)
    done = "generated" if made >= count else ""
    return render_workspace(code, done, series=series, made=made)


@blueprint.post("/replace")
@costly
def replace(code: str) -> str:
    """With a new level of its size and grade."""
    working = open_set(code)
    item, (plan, summaries) = requested_item(working), summarised_plan(working)
    planned = plan.rows[working.items.index(item)]
    summary = summary_of(planned, summaries)
    if not summary or not (grade := replacement_grade(planned, summary)):
        raise Refusal(say("That level is held back, or no level like it can be generated"))
    recipe = _recipe(summary.row_count, summary.column_count, grade)
    level = next(Series(recipe, recipe, 1, random_seed()).levels(_has_rooms_of(summaries)))
    with changing(code) as (connection, working):
        number = numbering.number_in(working, planned.title) or numbering.next_number(working)
        new = filling.add_new(
            connection,
            working,
            random_name(),
            level,
            number,
            max_drafts=settings().max_drafts,
            instead_of=requested_item(working).id,
        )
        items.hold(connection, code, [new], is_held=item.is_held)
    undo = {"discard": [new], "put_back": [item.id]}
    return render_workspace(code, "replaced", subject=item.draft, undo=undo)


def _end(which: str) -> Recipe:
    names = f"{which}_rows", f"{which}_columns"
    rows, columns = (number_field(name, _SIZE_LABELS[name]) for name in names)
    return _recipe(rows, columns, request.form.get(f"{which}_grade", ""))


def _recipe(rows: int, columns: int, grade: str) -> Recipe:
    least, most = USUAL_HEALTHS
    return Recipe(rows, columns, least, most_health=most, grade=grade or None)


def _take_turn(working: WorkingSet, series: Series, made: int) -> int:
    """A draft's id follows from its place, so a request that is sent again adds nothing twice."""

    def draft_id(index: int) -> str:
        return derived_name("series", working.code, str(series.seed), str(index))

    with reading() as connection:
        while made < series.count and drafts.find(connection, draft_id(made)):
            made += 1
    deadline, most = monotonic() + _TURN_SECONDS, settings().max_drafts
    for level in series.levels(_has_rooms_of(draft_summaries(working)), made):
        with changing(working.code) as (connection, latest):
            number = numbering.next_number(latest)
            filling.add_new(connection, latest, draft_id(made), level, number, max_drafts=most)
        made += 1
        if monotonic() > deadline:
            break
    return made


def _has_rooms_of(summaries: Mapping[str, Summary]) -> Callable[[Level], bool]:
    digests = {summary.rooms_digest for summary in summaries.values()}
    return lambda level: rooms_digest(level) in digests
