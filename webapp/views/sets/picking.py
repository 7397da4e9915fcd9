"""Put levels of the library into a set: from its workspace, or from their cards."""

from collections.abc import Sequence

from flask import Blueprint, render_template, request, url_for
from sqlalchemy import Connection
from werkzeug.wrappers import Response

from webapp.formats.sets import MAX_LEVELS, check_count
from webapp.http.context import go_to, reading, settings
from webapp.http.cookie import this_browser
from webapp.http.request_size import takes
from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.store import drafts, library
from webapp.store.sets import WorkingSet, filling, items
from webapp.views.ordering import in_requested_order, requested_search, summarised
from webapp.views.paging import Paging
from webapp.views.sets.workspace import changing, open_set, render_workspace

blueprint = Blueprint("picking", __name__)

_PAGE_LENGTH = 24


@blueprint.get("/sets/drafts")
def find() -> str:
    """Searched and ordered as under Levels. Those that the `set` holds are ticked."""
    code, search = request.args.get("set"), requested_search()
    working = open_set(code) if code else None
    with reading() as connection:
        matches = library.matching(library.listing(connection, this_browser()), search)
    found, order, waiting = in_requested_order([each for each in matches if not each.deleted_at])
    paging = Paging.requested(len(found), _PAGE_LENGTH)
    listed = found[paging.skipped :][:_PAGE_LENGTH]
    return render_template(
        "sets/_found.html",
        code=code,
        found=summarised(listed),
        ticked={each.id for each in listed if working and _items_of(working, each.id)},
        view={"set": code, "search": search, "order": order},
        waiting=waiting,
        paging=paging,
    )


@blueprint.post("/sets/<code>/tick")
def tick(code: str) -> str:
    """A box without a tick is not sent, so `draft` names the level either way."""
    draft_id = request.form.get("draft", "")
    with changing(code) as (connection, working):
        if "level" in request.form:
            add_drafts(connection, working, [draft_id])
        else:
            items.remove(connection, working, _items_of(working, draft_id))
    return render_workspace(code)


@blueprint.post("/sets/chosen")
@takes(kilobytes=8, fields=2 * MAX_LEVELS)
def add_chosen() -> Response:
    """Without a `set`, they go on to the form for a new one."""
    if not (chosen := request.form.getlist("draft")):
        raise Refusal(say("Tick at least one level"))
    if not (code := request.form.get("set")):
        return go_to(url_for("sets.new", draft=chosen))
    with changing(code) as (connection, working):
        add_drafts(connection, working, chosen)
    return go_to(url_for("workspace.page", code=code))


def add_drafts(connection: Connection, working: WorkingSet, draft_ids: Sequence[str]) -> None:
    check_count(
        len(working.items) + len({each for each in draft_ids if not _items_of(working, each)})
    )
    for draft_id in dict.fromkeys(draft_ids):
        library.check_kept(connection, this_browser(), draft_id)
        if working.designer.is_guest:
            original = drafts.get(connection, draft_id)
            filling.add_copy(connection, working, original, settings().max_drafts)
        else:
            items.add(connection, working, draft_id)


def _items_of(working: WorkingSet, draft_id: str) -> list[str]:
    """Those that are this level, or the copy that a guest has added of it."""
    copy = filling.item_of_copy(working, draft_id)
    return [item.id for item in working.items if draft_id == item.draft_id or item.id == copy]
