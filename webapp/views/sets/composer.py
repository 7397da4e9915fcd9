"""The owner's side of sets: listing, composing and publishing them."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from sqlalchemy import Connection
from werkzeug.wrappers import Response

from webapp.http.context import is_htmx, reading
from webapp.http.cookie import renew_cookie, this_browser
from webapp.http.crowding import admit_slow_work
from webapp.http.limits import writing
from webapp.http.request_size import takes
from webapp.puzzle.caption import MAX_NOTE, MAX_TEXT
from webapp.store import drafts, library
from webapp.store.db import Missing
from webapp.store.names import derived_name, random_name
from webapp.store.publishing import publications, sets
from webapp.store.publishing.publications import Publication
from webapp.views import options
from webapp.views.ordering import in_requested_order
from webapp.views.paging import Paging
from webapp.views.sets.rows import Row, Shown, row_for

blueprint = Blueprint("sets", __name__)

_DRAFTS_A_PAGE = 8
_UNPUBLISHED = Publication("", "")
_takes_a_set = takes(kilobytes=48, fields=6 * sets.MAX_LEVELS)


@blueprint.get("/sets")
def listing() -> str:
    renew_cookie()
    with reading() as connection:
        listed = publications.listed(connection, this_browser(), is_set=True)
        sizes = publications.count_entries(connection, [each.code for each in listed])
    return render_template(
        "sets/listing.html", sets=listed, sizes=sizes, limit=publications.MAX_SETS
    )


@blueprint.get("/sets/<code>/links")
def links(code: str) -> str:
    """Of the set, and of each of its levels."""
    renew_cookie()
    with reading() as connection:
        publication = sets.get_own(connection, this_browser(), code)
    return render_template("sets/links.html", publication=publication)


@blueprint.get("/sets/new")
def compose() -> str:
    return _render_composer(_UNPUBLISHED, [])


@blueprint.get("/sets/<code>")
def correct(code: str) -> str:
    admit_slow_work()
    with reading() as connection:
        published = sets.get_own(connection, this_browser(), code)
        rows = [Row.of_entry(connection, entry) for entry in published.entries]
    return _render_composer(published, rows)


@blueprint.post("/sets/review")
@_takes_a_set
def review() -> str:
    """The form's levels as they are now, and any correction that it has missed. Stores nothing."""
    admit_slow_work()
    seen, picks = _seen(), request.form.getlist("level")[: sets.MAX_LEVELS]
    with reading() as connection:
        published = _published_so_far(connection)
        rows = [row_for(connection, published, pick, seen) for pick in picks]
    newer = published if seen.missed_correction(published) else None
    return render_template(
        "sets/review.html", rows=rows, newer=newer, edition=sets.edition(published)
    )


@blueprint.get("/sets/drafts")
def find_drafts() -> str:
    return render_template("sets/_drafts.html", found=_found_drafts())


@blueprint.post("/sets")
@_takes_a_set
def publish_new() -> Response:
    admit_slow_work()
    code = _new_code()
    with writing() as connection:
        publications.create(connection, this_browser(), code, is_set=True)
        return _publish(connection, code)


@blueprint.post("/sets/<code>")
@_takes_a_set
def publish_again(code: str) -> Response:
    admit_slow_work()
    with writing() as connection:
        return _publish(connection, code)


def _publish(connection: Connection, code: str) -> Response:
    title, picks = request.form.get("title", ""), request.form.getlist("level")
    try:
        sets.publish(connection, this_browser(), code, title, picks, _seen(), **_details())
    except sets.Outdated as refusal:
        abort(409, str(refusal))
    url = url_for("sets.listing", published=code)
    return Response(headers={"HX-Redirect": url}) if is_htmx() else redirect(url, 303)


def _new_code() -> str:
    """It follows from the form, so a second click or a retry finds the same set."""
    form_id = request.form.get("form_id") or random_name()
    return derived_name("set", this_browser(), form_id, length=14)


def _published_so_far(connection: Connection) -> Publication:
    if code := request.args.get("code"):
        return sets.get_own(connection, this_browser(), code)
    try:
        return sets.get_own(connection, this_browser(), _new_code())
    except Missing:
        return _UNPUBLISHED


def _details() -> dict[str, Any]:
    """A box without a tick is not sent, so a form that has none of these changes none."""
    form = request.form
    if form.keys().isdisjoint({"intro", "author", *options.FIELDS}):
        return {}
    texts = {name: form[name] for name in ("intro", "author") if name in form}
    return texts | {"options": options.requested_options()._replace(extra=0)}


def _seen() -> sets.Seen:
    """`replaces` is the edition of a newer correction, which she has chosen to publish over."""
    form = request.form
    shown = (each.partition(":") for each in form.getlist("shown"))
    versions = {draft_id: version for draft_id, _, version in shown}
    return sets.Seen(form.get("replaces") or form.get("seen"), versions)


def _render_composer(published: Publication, rows: list[Row]) -> str:
    renew_cookie()
    return render_template(
        "sets/composer.html",
        published=published,
        edition=sets.edition(published),
        rows=rows,
        found=_found_drafts(),
        form_id=random_name(),
        max_levels=sets.MAX_LEVELS,
        max_text=MAX_TEXT,
        max_note=MAX_NOTE,
    )


def _found_drafts() -> dict[str, object]:
    """Searched and ordered as in My levels."""
    search = request.args.get("search", "")
    with reading() as connection:
        matches = library.matching(library.listing(connection, this_browser()), search)
    kept, order, waiting = in_requested_order([each for each in matches if not each.deleted_at])
    paging = Paging.requested(len(kept), _DRAFTS_A_PAGE)
    with reading() as connection:
        found = [
            drafts.find(connection, each.id) for each in kept[paging.skipped :][:_DRAFTS_A_PAGE]
        ]
    rows = [Row(draft_id=draft.id, draft=Shown.of(draft.level)) for draft in found if draft]
    view = {"search": search, "order": order, "waiting": waiting}
    return view | {"total": len(kept), "paging": paging, "rows": rows}
