"""A whole set in one form, as programs send it, and as earlier releases left it in browsers."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, render_template, request, url_for
from sqlalchemy import Connection
from werkzeug.wrappers import Response

from webapp.formats.sets import MAX_LEVELS, WORDS, Details
from webapp.http.context import go_to, reading
from webapp.http.cookie import this_browser
from webapp.http.crowding import admit_slow_work
from webapp.http.limits import writing
from webapp.http.request_size import takes
from webapp.language import say
from webapp.puzzle.caption import clean_field, clean_lines
from webapp.store import library, sets
from webapp.store.library.summaries import Summary
from webapp.store.names import derived_name
from webapp.store.sets import WorkingSet, picks, publishing
from webapp.store.sets.plan import plan_for
from webapp.views import options
from webapp.views.ordering import summarised
from webapp.views.sets.listing import code_of_form

blueprint = Blueprint("whole_form", __name__)

_takes_a_set = takes(kilobytes=48, fields=6 * MAX_LEVELS)


@blueprint.post("/sets")
@_takes_a_set
def publish_new() -> Response:
    summaries = _summaries()
    with writing() as connection:
        sets.create(connection, this_browser(), code := code_of_form(), Details())
        return _publish(connection, code, summaries)


@blueprint.post("/sets/<code>")
@_takes_a_set
def publish_again(code: str) -> Response:
    summaries = _summaries()
    with writing() as connection:
        return _publish(connection, code, summaries)


@blueprint.post("/sets/review")
@_takes_a_set
def review() -> str:
    """The form's levels with their grades and warnings. It stores nothing."""
    admit_slow_work()
    found = []
    for pick in request.form.getlist("level")[:MAX_LEVELS]:
        with reading() as connection:
            level = picks.level_of(connection, this_browser(), pick)
        found.append(
            (level.title, Summary.of(level, 0)) if level else (say("A deleted level"), None)
        )
    return render_template("sets/review.html", found=found)


@blueprint.post("/sets/waiting")
@_takes_a_set
def take_over() -> Response:
    """Save a form that was never published. If its set has changed since, it makes a new one."""
    admit_slow_work()
    browser, code = this_browser(), request.args.get("code") or code_of_form()
    with writing() as connection:
        is_there = any(each.code == code for each in sets.listing(connection, browser))
        working = sets.get(connection, browser, code, "manage", lock=True) if is_there else None
        if working and picks.is_current(connection, working, request.form.get("seen", "")):
            _save(connection, code, is_strict=False)
        elif not (working and picks.is_taken(working, _form_name())):
            code = derived_name("waiting", browser, _form_name(), length=14)
            if sets.create(connection, browser, code, Details()):
                _save(connection, code, is_strict=False)
    return Response(status=204, headers={"Location": url_for("workspace.page", code=code)})


def _summaries() -> dict[str, Summary]:
    """Of the drafts that the form names. They may take long, so they come before the lock."""
    admit_slow_work()
    named = request.form.getlist("level")[:MAX_LEVELS]
    with reading() as connection:
        listed = library.listing(connection, this_browser())
    return {
        draft.id: each
        for draft, each in summarised([d for d in listed if f"draft:{d.id}" in named])
    }


def _publish(connection: Connection, code: str, summaries: dict[str, Summary]) -> Response:
    """Words and options that the form does not name stay as players have them."""
    working = sets.get(connection, this_browser(), code, "manage", lock=True)
    if _is_outdated(connection, working):
        abort(
            409,
            say("Nothing was published, because the set or a level has changed. Reload this page"),
        )
    _save(connection, code, is_strict=True)
    details = Details.of_columns(working.published.details.columns | _columns())
    wanted = replace(sets.get(connection, this_browser(), code, "manage"), details=details)
    publishing.publish(connection, plan_for(connection, wanted, summaries))
    return go_to(url_for("sets.listing", published=code))


def _is_outdated(connection: Connection, working: WorkingSet) -> bool:
    """A page of an earlier release that is still open says what it showed."""
    seen = request.form.get("replaces") or request.form.get("seen")
    is_checked = working.published.is_published and not picks.is_taken(working, _form_name())
    if seen and is_checked and not picks.is_current(connection, working, seen):
        return True
    named = request.form.getlist("level")
    shown = [
        each for each in request.form.getlist("shown") if f"draft:{each.partition(':')[0]}" in named
    ]
    return any(picks.has_changed(connection, this_browser(), each) for each in shown)


def _form_name() -> str:
    """The same when the form is sent again."""
    return derived_name(repr(list(request.form.lists())), length=12)


def _save(connection: Connection, code: str, *, is_strict: bool) -> None:
    sets.change(connection, code, **_columns())
    named = request.form.getlist("level")
    picks.take(connection, this_browser(), code, named, _form_name(), is_strict=is_strict)


def _columns() -> dict[str, Any]:
    """A box without a tick is not sent, so a form that has only a title changes only that.

    An intro that is too long is kept for her to shorten. Publishing refuses it.
    """
    form = request.form
    title, author = (clean_field(name, form.get(name, "")) for name in ("title", "author"))
    if form.keys().isdisjoint({"intro", "author", *options.FIELDS}):
        return {"title": title}
    intro = clean_lines(form.get("intro", ""))
    columns = Details(title, author, intro, options.requested_options()).columns
    return {name: value for name, value in columns.items() if name in form or name not in WORDS[1:]}
