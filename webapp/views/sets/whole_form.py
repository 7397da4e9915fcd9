"""A whole set in one form, as programs send it, and as earlier releases left it in browsers."""

from typing import Any

from flask import Blueprint, render_template, request, url_for
from sqlalchemy import Connection
from werkzeug.wrappers import Response

from webapp.formats.sets import MAX_LEVELS, WORDS, Details
from webapp.http.context import go_to, reading, settings
from webapp.http.cookie import this_browser
from webapp.http.crowding import admit_slow_work
from webapp.http.limits import writing
from webapp.http.request_size import takes
from webapp.puzzle.caption import clean_field, clean_lines
from webapp.store import sets
from webapp.store.library.summaries import Summary
from webapp.store.names import derived_name
from webapp.store.sets import picks, publishing
from webapp.views import options
from webapp.views.sets.listing import code_of_form

blueprint = Blueprint("whole_form", __name__)

_takes_a_set = takes(kilobytes=48, fields=6 * MAX_LEVELS)


@blueprint.post("/sets")
@_takes_a_set
def publish_new() -> Response:
    admit_slow_work()
    with writing() as connection:
        sets.create(connection, this_browser(), code := code_of_form(), Details())
        return _publish(connection, code)


@blueprint.post("/sets/<code>")
@_takes_a_set
def publish_again(code: str) -> Response:
    admit_slow_work()
    with writing() as connection:
        return _publish(connection, code)


@blueprint.post("/sets/review")
@_takes_a_set
def review() -> str:
    """The form's levels with their grades and warnings. It stores nothing."""
    admit_slow_work()
    found = []
    for pick in request.form.getlist("level")[:MAX_LEVELS]:
        with reading() as connection:
            level = picks.level_of(connection, this_browser(), pick)
        found.append((level.title, Summary.of(level, 0)))
    return render_template("sets/review.html", found=found)


@blueprint.post("/sets/waiting")
@_takes_a_set
def take_over() -> Response:
    """Save a form that was never published. It publishes nothing, and overwrites no later work.

    So it goes into the set that it was for only if that has not changed since it was published.
    """
    admit_slow_work()
    browser, code = this_browser(), request.args.get("code") or code_of_form()
    with writing() as connection:
        is_there = any(each.code == code for each in sets.listing(connection, browser))
        working = sets.get_own(connection, browser, code, lock=True) if is_there else None
        is_untouched = working and working.changed_at <= working.published.changed_at
        if not is_untouched:
            code = derived_name("waiting", browser, repr(request.form), length=14)
        if is_untouched or sets.create(connection, browser, code, Details()):
            _save(connection, code, skips_lost=True)
    return Response(status=204, headers={"Location": url_for("workspace.page", code=code)})


def _publish(connection: Connection, code: str) -> Response:
    _save(connection, code)
    working = sets.get_own(connection, this_browser(), code)
    publishing.publish(connection, publishing.exact_plan(connection, working))
    return go_to(url_for("sets.listing", published=code))


def _save(connection: Connection, code: str, *, skips_lost: bool = False) -> None:
    sets.get_own(connection, this_browser(), code, lock=True)
    sets.change(connection, code, **_columns())
    named, most = request.form.getlist("level"), settings().max_drafts
    picks.take(connection, this_browser(), code, named, most, skips_lost=skips_lost)


def _columns() -> dict[str, Any]:
    """A box without a tick is not sent, so a form that has only a title changes only that.

    An intro that is too long is kept for her to shorten. Publishing refuses it.
    """
    form = request.form
    title, author = (clean_field(name, form.get(name, "")) for name in ("title", "author"))
    if form.keys().isdisjoint({"intro", "author", *options.FIELDS}):
        return {"title": title}
    details = Details(
        title, author, clean_lines(form.get("intro", "")), options.requested_options()
    )
    absent = {name for name in WORDS[1:] if name not in form}
    return {name: value for name, value in details.columns.items() if name not in absent}
