"""The owner's side of sets: listing, composing, publishing and removing them."""

from flask import Blueprint, redirect, render_template, request, url_for
from sqlalchemy import Connection
from werkzeug.wrappers import Response

from webapp.http.context import is_htmx, reading
from webapp.http.cookie import renew_cookie, this_browser
from webapp.http.limits import writing
from webapp.http.security import links_are_local
from webapp.puzzle.caption import MAX_TEXT
from webapp.store import drafts, library
from webapp.store.names import derived_name, random_name
from webapp.store.publishing import sets
from webapp.views.paging import Paging

blueprint = Blueprint("sets", __name__)

_DRAFTS_A_PAGE = 8


@blueprint.get("/sets")
def listing() -> str:
    renew_cookie()
    with reading() as connection:
        listed = sets.listed(connection, this_browser())
    is_local = links_are_local()
    return render_template("sets/listing.html", sets=listed, is_local=is_local, limit=sets.MAX_SETS)


@blueprint.get("/sets/new")
def compose() -> str:
    with reading() as connection:
        return _render_composer(connection, None)


@blueprint.get("/sets/<code>")
def correct(code: str) -> str:
    with reading() as connection:
        return _render_composer(connection, sets.get_own(connection, this_browser(), code))


@blueprint.get("/sets/drafts")
def find_drafts() -> str:
    with reading() as connection:
        return render_template("sets/_drafts.html", found=_found_drafts(connection))


@blueprint.post("/sets")
def publish_new() -> Response:
    # The code follows from the form, so a second click or a retry finds the same set.
    form_id = request.form.get("form_id") or random_name()
    code = derived_name("set", this_browser(), form_id, length=14)
    with writing() as connection:
        sets.create(connection, this_browser(), code)
        return _publish(connection, code)


@blueprint.post("/sets/<code>")
def publish_again(code: str) -> Response:
    with writing() as connection:
        return _publish(connection, code)


@blueprint.post("/sets/<code>/remove")
def remove(code: str) -> Response:
    with writing() as connection:
        sets.remove(connection, this_browser(), code)
    return redirect(url_for("sets.listing"), 303)


def _publish(connection: Connection, code: str) -> Response:
    title, picks = request.form.get("title", ""), request.form.getlist("level")
    sets.publish(connection, this_browser(), code, title, picks)
    url = url_for("sets.listing", published=code)
    return Response(headers={"HX-Redirect": url}) if is_htmx() else redirect(url, 303)


def _render_composer(connection: Connection, published: sets.LevelSet | None) -> str:
    renew_cookie()
    entries = published.entries if published else []
    return render_template(
        "sets/composer.html",
        published=published,
        # Each published level, beside its draft as it is now.
        rows=[
            (entry, sets.draft_level(connection, this_browser(), entry.draft_id))
            for entry in entries
        ],
        found=_found_drafts(connection),
        form_id=random_name(),
        max_levels=sets.MAX_LEVELS,
        max_title=MAX_TEXT,
    )


def _found_drafts(connection: Connection) -> dict[str, object]:
    """Searched and ordered as in My levels."""
    search = request.args.get("search", "")
    matches = library.matching(library.listing(connection, this_browser()), search)
    ids = [draft.id for draft in matches if not draft.deleted_at]
    paging = Paging.requested(len(ids), _DRAFTS_A_PAGE)
    shown = [drafts.find(connection, each) for each in ids[paging.skipped :][:_DRAFTS_A_PAGE]]
    return {"search": search, "total": len(ids), "paging": paging, "drafts": shown}
