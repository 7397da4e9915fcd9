"""Delete levels from the library, one or several at once, and bring them back."""

from contextlib import suppress

from flask import Blueprint, redirect, request, url_for
from werkzeug.wrappers import Response

from webapp.http.context import settings
from webapp.http.cookie import this_browser
from webapp.http.limits import writing
from webapp.http.request_size import takes
from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.store import library
from webapp.store.db import Missing
from webapp.store.library import deleting
from webapp.store.publishing import levels, publications
from webapp.views.library.shelf import PAGE_LENGTH, back_to_shelf

blueprint = Blueprint("removing", __name__)

_takes_a_page = takes(kilobytes=8, fields=3 * PAGE_LENGTH)


@blueprint.post("/d/<draft_id>/delete")
def delete(draft_id: str) -> Response:
    return _delete([draft_id])


@blueprint.post("/library/delete")
@_takes_a_page
def delete_chosen() -> Response:
    return _delete(_chosen())


@blueprint.post("/d/<draft_id>/undelete")
def undelete(draft_id: str) -> Response:
    return _undelete([draft_id])


@blueprint.post("/library/undelete")
@_takes_a_page
def undelete_chosen() -> Response:
    return _undelete(_chosen())


def _chosen() -> list[str]:
    """In one order, so that two requests never wait for each other's locks."""
    if not (chosen := sorted(set(request.form.getlist("draft")))):
        raise Refusal(say("Tick at least one level"))
    return chosen


def _delete(draft_ids: list[str]) -> Response:
    """Published levels go only once `link` says whether to "withdraw" or "keep" their links."""
    choice, browser = request.form.get("link"), this_browser()
    with writing() as connection:
        rows = [library.own_subject(connection, browser, each, lock=True) for each in draft_ids]
        open_links = [
            each.code for each in levels.open_links(connection, draft_ids) if not each.is_set
        ]
        is_repeat = all(row.is_deleted for row in rows)
        if open_links and not is_repeat and choice not in ("withdraw", "keep"):
            return back_to_shelf("asked", draft_ids)
        withdrawn = sorted(open_links) if choice == "withdraw" else []
        for code in withdrawn:
            publications.change(connection, code, is_withdrawn=True)
        for draft_id in draft_ids:
            deleting.delete(connection, browser, draft_id)
    return back_to_shelf("deleted", draft_ids, withdrawn=withdrawn)


def _undelete(draft_ids: list[str]) -> Response:
    """Undo also names the links that were withdrawn with them."""
    with writing() as connection:
        for draft_id in draft_ids:
            deleting.undelete(connection, this_browser(), draft_id, settings().max_drafts)
        for code in request.form.getlist("withdrawn"):
            with suppress(Missing):
                publications.get_own(connection, this_browser(), code, with_entries=False)
                publications.change(connection, code, is_withdrawn=False)
    if from_set := request.form.get("from_set"):
        return redirect(url_for("workspace.page", code=from_set), 303)
    return back_to_shelf("undeleted", draft_ids)
