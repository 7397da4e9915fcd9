"""The editor's form, submitted without scripts."""

from collections.abc import Iterator

from flask import Blueprint, abort, redirect, request, url_for
from werkzeug.wrappers import Response

from webapp.formats.edit_messages import parse_number
from webapp.http.context import settings
from webapp.http.cookie import has_cookie
from webapp.http.request_size import takes
from webapp.puzzle.addresses import Area, Room, address
from webapp.puzzle.caption import clean_field
from webapp.puzzle.edits import Describe, Edit, SetRooms
from webapp.puzzle.edits.reshaping import Resize
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level
from webapp.puzzle.values import parse_value
from webapp.store.drafts.editing import Numbered, TakeBack, apply_edits
from webapp.store.names import derived_name
from webapp.views.editor.board import Board, window_in
from webapp.views.editor.page import render_editor, wanted_window
from webapp.views.sources import Opened, editing, requested

blueprint = Blueprint("plain_form", __name__)

_SIDES = ("rows", "columns")


@blueprint.post("/form")
@takes(kilobytes=256, fields=2_000)
def submit() -> Response | tuple[str, int]:
    if not has_cookie():
        abort(403, "Saving needs this site's cookie. Allow it, then go back and submit again")
    shown, wanted = requested(), wanted_window()
    problems: dict[str, str] = {}
    changes = dict(_changes(shown.level, window_in(shown.level, wanted), problems))
    board, notices = Board(shown, wanted), []
    # Only what was not saved is shown again as typed. The rest may have been undone since.
    unsaved = {*problems, *(_SIDES if "Size" in problems else ())}
    if changes:
        # The same form sent twice is the same page, so its edits are applied once.
        page = derived_name(*(f"{name}={text}" for name, text in request.form.items()))
        edits = [
            Numbered(page, number, shown.revision, change)
            for number, change in enumerate(changes.values(), 1)
        ]
        with editing(shown.source, page) as (connection, draft):
            receipt = apply_edits(connection, draft, edits, settings())
        board = Board(Opened.of_draft(draft), wanted, receipt._replace(outcomes=[]))
        if shown.is_visiting:
            notices.append("That draft is someone else’s, so this is your own copy, in My levels.")
        for outcome in receipt.outcomes:
            notices += outcome.get("notices", [])
            if "refused" in outcome:
                what, change = list(changes.items())[outcome["number"] - 1]
                unsaved.update(_fields_of(change))
                notices.append(f"{what} was not saved. {outcome['refused']}.")
    elif shown.own_draft:
        board = Board(Opened.of_draft(shown.own_draft), wanted)

    # It goes into a header, and anything longer is no room either.
    go_to = (request.form.get("go-to") or request.form.get("at") or "A1").strip()[:32]
    own = board.opened.own_draft
    if own and not problems and not notices:
        at = None if go_to == "A1" else go_to
        return redirect(url_for("editor.draft", draft_id=own.id, at=at), 303)
    if not problems:
        board.wanted = wanted_window(go_to)
    typed = {name: text for name, text in request.form.items() if name in unsaved}
    page_text = render_editor(board, problems=problems, notices=notices, typed=typed)
    return page_text, 422 if problems else 200


def _changes(
    level: Level, window: Area, problems: dict[str, str]
) -> Iterator[tuple[str, Edit | TakeBack]]:
    """What differs from the level that the form showed, each with the words for its refusal."""
    form = request.form
    if rooms := _changed_rooms(level, window, problems):
        texts = ", ".join(f"“{form[address(*room)]}” in {address(*room)}" for room in rooms)
        yield texts, SetRooms(rooms)
    for name, shown in level.words._asdict().items():
        try:
            if (text := clean_field(name, form.get(name, shown))) != shown:
                yield f"The {name} “{text}”", Describe(name, text)
        except Refusal as refusal:
            problems[name] = str(refusal)
    try:
        size = [parse_number(form.get(side, str(getattr(level, side)))) for side in _SIDES]
        if size != [level.rows, level.columns]:
            yield "The new size", Resize(*size)
    except Refusal as refusal:
        problems["Size"] = str(refusal)
    if (command := form.get("command")) in ("undo", "redo"):
        yield f"The {command}", TakeBack("undo" if command == "undo" else "redo", "")


def _fields_of(change: Edit | TakeBack) -> tuple[str, ...]:
    if isinstance(change, Describe):
        return (change.field,)
    return _SIDES if isinstance(change, Resize) else ()


def _changed_rooms(level: Level, window: Area, problems: dict[str, str]) -> dict[Room, int]:
    changed = {}
    for row in range(window.top, window.top + window.rows):
        for column in range(window.left, window.left + window.columns):
            name = address(row, column)
            try:
                value = parse_value(request.form[name]) if name in request.form else None
                if value is not None and value != level.grid[row, column]:
                    level.check_room((row, column), value)
                    changed[row, column] = value
            except Refusal as refusal:
                problems[name] = str(refusal)
    return changed
