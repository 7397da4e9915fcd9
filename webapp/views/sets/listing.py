"""A library's sets, the form for a new one, and the links of one that is published."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from webapp.formats.sets import MAX_LEVELS, Details
from webapp.http.context import go_to, reading
from webapp.http.cookie import has_cookie, renew_cookie, this_browser
from webapp.http.limits import writing
from webapp.http.request_size import takes
from webapp.language import say
from webapp.puzzle.caption import MAX_TEXT, clean_field
from webapp.puzzle.errors import Refusal
from webapp.store import library, sets
from webapp.store.names import derived_name, random_name
from webapp.store.publishing import publications
from webapp.store.results import tallies
from webapp.store.together import teams
from webapp.views.paging import Paging
from webapp.views.sets.picking import add_drafts
from webapp.views.sets.rows import summarised_plan
from webapp.views.sets.workspace import open_set

blueprint = Blueprint("sets", __name__)

_PAGE_LENGTH = 10


@blueprint.get("/sets")
def listing() -> str:
    renew_cookie()
    with reading() as connection:
        named = sets.in_reach(connection, this_browser())
        paging = Paging.requested(len(named), _PAGE_LENGTH)
        codes = [each.code for each in named[paging.skipped :][:_PAGE_LENGTH]]
        plays, guests = (
            tallies.count_plays(connection, codes),
            teams.count_guests(connection, codes),
        )
    return render_template(
        "sets/listing.html",
        plans=[summarised_plan(open_set(code))[0] for code in codes],
        plays=plays,
        guests=guests,
        paging=paging,
        limit=publications.MAX_SETS,
    )


@blueprint.get("/sets/new")
def new() -> str:
    """The author is the one that she last gave a set or a level of her own."""
    renew_cookie()
    with reading() as connection:
        latest = sets.listing(connection, this_browser())[:1]
        authors = [
            each.author for each in library.listing(connection, this_browser()) if not each.is_copy
        ]
    authors[:0] = [open_set(each.code).details.author for each in latest]
    return render_template(
        "sets/new.html",
        author=next(filter(None, authors), ""),
        chosen=request.args.getlist("draft")[:MAX_LEVELS],
        form_id=random_name(),
        max_text=MAX_TEXT,
    )


@blueprint.post("/sets/new")
@takes(kilobytes=8, fields=2 * MAX_LEVELS)
def create() -> Response:
    if not has_cookie():
        raise Refusal(say("To save a set, allow this site's cookie in your browser"))
    title, author = (clean_field(name, request.form.get(name, "")) for name in ("title", "author"))
    code, browser = code_of_form(), this_browser()
    with writing() as connection:
        if sets.create(connection, browser, code, Details(title, author)):
            working = sets.get(connection, browser, code, "manage", lock=True)
            add_drafts(connection, working, request.form.getlist("draft"))
    return go_to(url_for("workspace.page", code=code))


@blueprint.get("/sets/<code>/links")
def links(code: str) -> Response | str:
    """Of the set, and of each of its levels."""
    if not open_set(code, "manage").published.is_published:
        return redirect(url_for("workspace.page", code=code))
    renew_cookie()
    with reading() as connection:
        return render_template("sets/links.html", publication=publications.get(connection, code))


def code_of_form() -> str:
    """A second click or a retry finds the same set."""
    form_id = request.form.get("form_id") or random_name()
    return derived_name("set", this_browser(), form_id, length=14)
