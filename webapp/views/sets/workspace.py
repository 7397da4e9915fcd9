"""A set's workspace. Each change is saved at once, and answered with the set as it now is."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Blueprint, render_template, request
from sqlalchemy import Connection

from webapp.formats.sets import MAX_LEVELS, MAX_ROOMS, WORDS
from webapp.http.context import is_htmx, reading
from webapp.http.cookie import renew_cookie, this_browser
from webapp.http.crowding import admit_slow_work
from webapp.http.limits import writing
from webapp.http.request_size import takes
from webapp.language import say
from webapp.puzzle.analysis.difficulty import rank
from webapp.puzzle.caption import MAX_NOTE, MAX_TEXT, clean_field
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.search.budget import AIMED_GRADES
from webapp.store import sets
from webapp.store.access import Action
from webapp.store.db import Missing
from webapp.store.names import random_name
from webapp.store.publishing import publications
from webapp.store.sets import Item, WorkingSet, items, publishing
from webapp.store.sets.plan import plan_for
from webapp.store.together import presence
from webapp.views.options import OPTIONS_BY_FIELD, requested_options
from webapp.views.sets.rows import draft_summaries, rows_of, summarised_plan, summary_of
from webapp.views.together.team import change_team, together

blueprint = Blueprint("workspace", __name__, url_prefix="/sets/<code>")


def open_set(code: str, action: Action = "design") -> WorkingSet:
    with reading() as connection:
        return sets.get(connection, this_browser(), code, action)


@contextmanager
def changing(code: str, action: Action = "design") -> Iterator[tuple[Connection, WorkingSet]]:
    """A transaction with the set, locked."""
    with writing() as connection:
        yield connection, sets.get(connection, this_browser(), code, action, lock=True)


def requested_item(working: WorkingSet) -> Item:
    for item in working.items:
        if item.id == request.form.get("item"):
            return item
    raise Missing(say("That level is no longer in this set"))


def render_workspace(code: str, done: str = "", **more: Any) -> str:
    """`done` names the message in templates/sets/_done.html, and `undo` holds its form's fields."""
    renew_cookie()
    with reading() as connection:
        # The version is read first: a change that slips in after it is then fetched again.
        glance = presence.glance(connection, code, is_set=True)
        working = sets.get(connection, this_browser(), code, "design")
        shared = together(connection, code, working.designer)
    plan, summaries = summarised_plan(working)
    return render_template(
        "sets/reply.html" if is_htmx() else "sets/workspace.html",
        code=code,
        plan=plan,
        rows=(rows := rows_of(plan, summaries)),
        rooms=sum(row.summary.rooms for row in rows if row.summary and row.planned.origin),
        done=done,
        together=shared,
        version=glance and glance.version,
        form_id=random_name(),
        grades=AIMED_GRADES,
        limits={"levels": MAX_LEVELS, "rooms": MAX_ROOMS, "text": MAX_TEXT, "note": MAX_NOTE},
        **more,
    )


@blueprint.get("")
def page(code: str) -> str:
    return render_workspace(code, "stopped" if "stopped" in request.args else "")


@blueprint.post("/details")
@takes(kilobytes=16)
def describe(code: str) -> str:
    """One field at a time, so that two tabs do not undo each other's work."""
    field = request.form.get("field", "")
    if field in WORDS:
        column = {field: clean_field(field, request.form.get(field, ""))}
    elif option := OPTIONS_BY_FIELD.get(field):
        column = {option: getattr(requested_options(), option)}
    else:
        raise Refusal(say("A set has no field {field}", field=quoted(field)))
    with changing(code) as (connection, _):
        sets.change(connection, code, **column)
    return render_workspace(code)


@blueprint.post("/arrange")
@takes(kilobytes=8, fields=2 * MAX_LEVELS)
def arrange(code: str) -> str:
    """Each field names items. Undo is such a request too."""
    named = request.form.getlist
    with changing(code) as (connection, working):
        items.remove(connection, working, named("remove") + named("discard"))
        items.discard_drafts(connection, working, named("discard"))
        items.put_back(connection, working, named("put_back"))
        items.hold(connection, code, named("hold"), is_held=True)
        items.hold(connection, code, named("release"), is_held=False)
        items.reorder(connection, code, named("order"))
    if "is_undo" in request.form:
        return render_workspace(code, "undone", focus=request.form.get("put_back"))
    if removed := [item for item in working.items if item.id in named("remove")]:
        undo = {"put_back": [item.id for item in removed]}
        return render_workspace(code, "removed", subject=removed[0].draft, undo=undo)
    return render_workspace(code)


@blueprint.post("/sort")
def sort(code: str) -> str:
    """The easiest first. A level without a grade goes last."""
    plan, summaries = summarised_plan(open_set(code))
    ranks = {}
    for row in plan.rows:
        summary = summary_of(row, summaries)
        ranks[row.item.id] = rank(summary.grade, summary.effort) if summary else None
    order = sorted(ranks, key=lambda item_id: (ranks[item_id] is None, ranks[item_id] or 0))
    with changing(code) as (connection, _):
        items.reorder(connection, code, order)
    return render_workspace(code, "sorted", undo={"order": list(ranks)})


@blueprint.post("/publish")
def publish(code: str) -> str:
    """What players already have changes only once she has seen the list of changes."""
    admit_slow_work()
    summaries = draft_summaries(open_set(code, "manage"))
    with changing(code, "manage") as (connection, working):
        is_first = not publications.has_published(connection, this_browser())
        plan = plan_for(connection, working, summaries)
        is_seen = request.form.get("seen") == plan.fingerprint
        if may_publish := is_seen or not plan.has_changes or not working.published.is_published:
            publishing.publish(connection, plan)
    if may_publish:
        return render_workspace(code, "published", is_first_publish=is_first)
    with reading() as connection:
        changed_words = publishing.changed_words(connection, plan)
    return render_workspace(code, review=plan, changed_words=changed_words)


@blueprint.post("/withdraw")
def withdraw(code: str) -> str:
    with changing(code, "manage") as (connection, _):
        publications.change(connection, code, is_withdrawn=True)
    return render_workspace(code, "withdrawn")


@blueprint.post("/team")
def team(code: str) -> str:
    with changing(code) as (connection, working):
        change_team(connection, working.published.subject)
    return render_workspace(code)
