"""Change the titles and authors of a set's levels. Each is an edit, which the editor can undo."""

from collections.abc import Mapping

from flask import Blueprint, request

from webapp.formats.sets import MAX_LEVELS
from webapp.http.context import settings
from webapp.http.cookie import this_browser
from webapp.http.crowding import admit_slow_work
from webapp.http.limits import writing
from webapp.http.request_size import takes
from webapp.language import say
from webapp.puzzle.caption import Caption, clean_field
from webapp.puzzle.edits import Describe
from webapp.puzzle.errors import Refusal, quoted
from webapp.store import library
from webapp.store.sets import WorkingSet, numbering
from webapp.views.sets.workspace import open_set, render_workspace, requested_item

blueprint = Blueprint("captions", __name__, url_prefix="/sets/<code>")


@blueprint.post("/retitle")
def retitle(code: str) -> str:
    listed = requested_item(open_set(code)).draft
    _edit(listed.id if listed else "", "title", request.form.get("title", ""))
    return render_workspace(code)


@blueprint.post("/renumber")
def renumber(code: str) -> str:
    working = open_set(code)
    return _change_all(working, "title", numbering.titles_in_order(working), "renumbered")


@blueprint.post("/sign")
def sign(code: str) -> str:
    """Give every level the set's author."""
    working = open_set(code)
    authors = {item.id: working.details.author for item in working.items}
    return _change_all(working, "author", authors, "signed")


@blueprint.post("/captions")
@takes(kilobytes=64, fields=3 * MAX_LEVELS)
def put_back(code: str) -> str:
    """The Undo of those two."""
    working, field = open_set(code), request.form.get("field", "")
    if field not in Caption._fields:
        raise Refusal(say("A level has no field {field}", field=quoted(field)))
    texts = zip(request.form.getlist("item"), request.form.getlist("text"), strict=False)
    return _change_all(working, field, dict(texts), "undone")


def _change_all(working: WorkingSet, field: str, texts: Mapping[str, str], done: str) -> str:
    admit_slow_work()
    before = {}
    for item in working.items:
        old = getattr(item.draft, field, "")
        if item.draft_id and texts.get(item.id, old) != old:
            _edit(item.draft_id, field, texts[item.id])
            before[item.id] = old
    undo = before and {"field": [field], "item": list(before), "text": list(before.values())}
    return render_workspace(working.code, done, changed=len(before), undo=undo)


def _edit(draft_id: str, field: str, text: str) -> None:
    change = Describe(field, clean_field(field, text))
    with writing() as connection:
        draft, designer = library.open_draft(connection, this_browser(), draft_id, lock=True)
        library.edit(connection, draft, designer, change, settings())
