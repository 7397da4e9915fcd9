"""The owner's side of sets: listing, composing, publishing and removing them."""

from flask import Blueprint, redirect, render_template, request, url_for
from sqlalchemy import Connection
from werkzeug.wrappers import Response

from webapp.http.context import is_htmx, reading
from webapp.http.cookie import renew_cookie, this_browser
from webapp.http.limits import writing
from webapp.http.security import links_are_local
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.analysis.difficulty import MAX_GRADED_ROOMS, rank
from webapp.puzzle.caption import MAX_TEXT
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve
from webapp.store import drafts, library
from webapp.store.names import derived_name, random_name
from webapp.store.publishing import sets
from webapp.views.ordering import in_requested_order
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
    return _render_composer(None, [])


@blueprint.get("/sets/<code>")
def correct(code: str) -> str:
    with reading() as connection:
        published = sets.get_own(connection, this_browser(), code)
        rows = [
            (entry, sets.draft_level(connection, this_browser(), entry.draft_id))
            for entry in published.entries
        ]
    return _render_composer(published, rows)


@blueprint.get("/sets/drafts")
def find_drafts() -> str:
    return render_template("sets/_drafts.html", found=_found_drafts())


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


@blueprint.app_template_global()
def difficulty_of(level: Level | None) -> tuple[str | None, int | None]:
    """Its grade, and its rank for sorting."""
    if not level or level.size > MAX_GRADED_ROOMS:
        return None, None
    grade, effort = Analysis(solve(level)).grading
    return grade, rank(grade, effort)


def _render_composer(
    published: sets.LevelSet | None, rows: list[tuple[sets.SetLevel, Level | None]]
) -> str:
    """`rows` has each published level, beside its draft as it is now."""
    renew_cookie()
    return render_template(
        "sets/composer.html",
        published=published,
        rows=rows,
        found=_found_drafts(),
        form_id=random_name(),
        max_levels=sets.MAX_LEVELS,
        max_title=MAX_TEXT,
    )


def _found_drafts() -> dict[str, object]:
    """Searched and ordered as in My levels."""
    search = request.args.get("search", "")
    with reading() as connection:
        matches = library.matching(library.listing(connection, this_browser()), search)
    kept, order, waiting = in_requested_order([each for each in matches if not each.deleted_at])
    paging = Paging.requested(len(kept), _DRAFTS_A_PAGE)
    with reading() as connection:
        shown = [
            drafts.find(connection, each.id) for each in kept[paging.skipped :][:_DRAFTS_A_PAGE]
        ]
    view = {"search": search, "order": order, "waiting": waiting}
    return view | {"total": len(kept), "paging": paging, "drafts": shown}
