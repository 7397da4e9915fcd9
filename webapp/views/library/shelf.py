"""My levels: this library's drafts, and what can be done to one."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from webapp.http.context import is_htmx, reading, settings
from webapp.http.cookie import renew_cookie, this_browser
from webapp.http.limits import writing
from webapp.puzzle.caption import clean_text
from webapp.puzzle.edits import Describe
from webapp.store import library
from webapp.store.db import Missing, Unavailable
from webapp.store.library import deleting
from webapp.store.names import random_name
from webapp.store.publishing import levels, publications
from webapp.views.ordering import in_requested_order, summarised
from webapp.views.paging import Paging

blueprint = Blueprint("library", __name__)

PAGE_LENGTH = 24
_LONGEST_SEARCH = 200
_VIEW = "search", "show", "order", "page"


@blueprint.get("/library")
def shelf() -> str:
    renew_cookie()
    with reading() as connection:
        everything = library.listing(connection, this_browser())
        subject = next((each for each in everything if each.id == request.args.get("draft")), None)
        offering = levels.offering(connection, subject.id) if subject else []
        is_purge_due = deleting.has_expired_drafts(connection)
    if is_purge_due:
        with suppress(Unavailable), writing() as connection:
            deleting.purge_expired(connection)
    kept = [draft for draft in everything if not draft.deleted_at]
    deleted = list(filter(deleting.is_recently_deleted, everything))
    shows_deleted = request.args.get("show") == "deleted"
    search = clean_text(request.args.get("search", "")[:_LONGEST_SEARCH])
    matches = library.matching(deleted if shows_deleted else kept, search)
    found, order, waiting = in_requested_order(matches)
    paging = Paging.requested(len(found), PAGE_LENGTH)
    return render_template(
        "library/_shelf.html" if is_htmx() else "library/page.html",
        cards=summarised(found[paging.skipped :][:PAGE_LENGTH]),
        counts={"kept": len(kept), "deleted": len(deleted), "found": len(found)},
        paging=paging,
        view={
            "search": search or None,
            "show": "deleted" if shows_deleted else None,
            "order": order,
        },
        waiting=waiting,
        done=request.args.get("done"),
        subject=subject,
        offering=offering,
        days_kept=deleting.DAYS_KEPT,
        most_kept=deleting.MOST_KEPT,
        form_id=random_name(),
    )


@blueprint.post("/d/<draft_id>/rename")
def rename(draft_id: str) -> Response:
    change = Describe("title", clean_text(request.form.get("title", "")))
    with writing() as connection:
        draft = library.own_draft(connection, this_browser(), draft_id, lock=True)
        library.edit(connection, draft, change, settings())
    return _back_to_shelf("renamed", draft_id)


@blueprint.post("/d/<draft_id>/duplicate")
def duplicate(draft_id: str) -> Response:
    form_id = request.form.get("form_id") or random_name()
    with writing() as connection:
        draft = library.own_draft(connection, this_browser(), draft_id)
        copy = library.duplicate(connection, this_browser(), draft, form_id, settings())
    return _back_to_shelf("duplicated", copy.id)


@blueprint.post("/d/<draft_id>/delete")
def delete(draft_id: str) -> Response:
    """Of a published level, only once `link` says whether to "withdraw" or "keep" its link."""
    choice = request.form.get("link")
    with writing() as connection:
        is_deleted = library.own_row(connection, this_browser(), draft_id, lock=True).deleted_at
        codes = [each.code for each in levels.offering(connection, draft_id) if not each.is_set]
        if codes and not is_deleted and choice not in ("withdraw", "keep"):
            return _back_to_shelf("asked", draft_id)
        withdrawn = codes if choice == "withdraw" else []
        for code in withdrawn:
            publications.change(connection, code, is_withdrawn=True)
        deleting.delete(connection, this_browser(), draft_id)
    return _back_to_shelf("deleted", draft_id, withdrawn=withdrawn)


@blueprint.post("/d/<draft_id>/undelete")
def undelete(draft_id: str) -> Response:
    """Undo also names the links that were withdrawn with it."""
    with writing() as connection:
        deleting.undelete(connection, this_browser(), draft_id, settings().max_drafts)
        for code in request.form.getlist("withdrawn"):
            with suppress(Missing):
                publications.get_own(connection, this_browser(), code, with_entries=False)
                publications.change(connection, code, is_withdrawn=False)
    return _back_to_shelf("undeleted", draft_id)


def _back_to_shelf(done: str, draft_id: str, **more: Any) -> Response:
    """With the search, the order and the page that the form was on."""
    view: dict[str, Any] = {name: request.args.get(name) for name in _VIEW}
    return redirect(url_for(".shelf", **view, done=done, draft=draft_id, **more), 303)
