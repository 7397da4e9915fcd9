"""The editor's form, submitted without scripts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from flask import Blueprint, redirect, request, url_for
from werkzeug.exceptions import Forbidden, HTTPException, TooManyRequests
from werkzeug.wrappers import Response

from webapp.formats.edit_messages import parse_number
from webapp.http.context import reading, settings
from webapp.http.cookie import has_cookie
from webapp.http.request_size import takes
from webapp.language import full_stop, say, say_count, sentences
from webapp.puzzle.addresses import Area, Room, address, parse_address
from webapp.puzzle.caption import FIELD_NAMES, clean_field
from webapp.puzzle.edits import Describe, Edit, SetRooms
from webapp.puzzle.edits.reshaping import Resize
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level
from webapp.puzzle.values import parse_value
from webapp.store import drafts
from webapp.store.db import OverLimit
from webapp.store.drafts.editing import Numbered, TakeBack, apply_edits
from webapp.store.names import derived_name, is_name
from webapp.views.editor.board import FIRST_WINDOW, Board, window_in
from webapp.views.editor.page import render_editor, window_at
from webapp.views.sources import (
    Opened,
    designed_in,
    editing,
    editor_url,
    new_draft_id,
    open_source,
)

blueprint = Blueprint("plain_form", __name__)

_SIDES = ("rows", "columns")


@dataclass
class _Report:
    """What the page that answers a form has to say."""

    problems: dict[str, str] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    unsaved: set[str] = field(default_factory=set)
    """The fields to show again as typed. Those that were saved may have been undone since."""
    status: int = 200

    def refuse(self, place: str, cause: str, *names: str) -> None:
        """`names` are those of the fields, if `place` is not one."""
        self.problems[place] = cause
        self.unsaved.update(names or [place])
        self.status = 422


@blueprint.post("/form")
@takes(kilobytes=256, fields=2_000)
def submit() -> Response | tuple[str, int]:
    shown, report = open_source(request.values.get("source", ""), action="copy"), _Report()
    window = _shown_window()
    changes = list(_changes(shown.level, window_in(shown.level, window), report))
    try:
        board = _save(shown, changes, report) if changes else _as_it_stands(shown)
    except (OverLimit, Forbidden, TooManyRequests) as error:
        board = Board(shown)
        _keep_everything(changes, error, report)
    board.wanted = _next_window(board.level, window, report)
    if not report.problems and not report.notices:
        first = address(*board.wanted[:2])
        return redirect(editor_url(board.opened.source, None if first == "A1" else first), 303)
    typed = {name: text for name, text in request.form.items() if name in report.unsaved}
    page = render_editor(board, problems=report.problems, notices=report.notices, typed=typed)
    return page, report.status


@blueprint.get("/form")
def reopen() -> Response:
    """An answer with something to say stays at the form's address, which leads to its level."""
    source = request.args.get("shown")
    if not source:
        return redirect(url_for("library.shelf"))
    with reading() as connection:
        made = drafts.find(
            connection, new_draft_id(connection, source, request.args.get("form", ""))
        )
    return redirect(editor_url(Opened.of_draft(made).source if made else source))


def _as_it_stands(shown: Opened) -> Board:
    with reading() as connection:
        found = designed_in(shown.source, connection)
        return Board.of_draft(connection, *found, FIRST_WINDOW) if found else Board(shown)


def _save(shown: Opened, changes: list[Edit | TakeBack], report: _Report) -> Board:
    if not has_cookie():
        raise Forbidden(say("Saving needs this site's cookie. Allow it, then try again"))
    # The same form sent twice is the same page, so its edits are applied once.
    page = derived_name(*(f"{name}={text}" for name, text in request.form.items()))
    edits = [
        Numbered(page, number, shown.revision, change) for number, change in enumerate(changes, 1)
    ]
    # A new draft is named after the form in the address, so that `reopen` finds it.
    form_id = request.args.get("form", "")
    with editing(shown.source, form_id if is_name(form_id) else page) as (
        connection,
        draft,
        designer,
    ):
        receipt = apply_edits(connection, draft, edits, settings(), designer=designer)
    if shown.is_visiting:
        report.notices.append(
            say(
                "That level is someone else’s, so you are now editing your own copy. "
                "You can find it under Levels."
            )
        )
    for outcome in receipt.outcomes:
        report.notices += outcome.get("notices", [])
        if "refused" in outcome:
            change = changes[outcome["number"] - 1]
            report.unsaved.update(_fields_of(change))
            report.notices.append(sentences(_not_saved(change), full_stop(outcome["refused"])))
    return Board(Opened.of_draft(draft, designer), receipt=receipt._replace(outcomes=[]))


def _keep_everything(
    changes: Iterable[Edit | TakeBack], error: OverLimit | HTTPException, report: _Report
) -> None:
    """Nothing could be saved, so the form comes back as she sent it."""
    for change in changes:
        report.unsaved.update(_fields_of(change))
        if isinstance(change, SetRooms):
            for room in change.values:
                report.refuse(address(*room), say("Not saved yet"))
    if isinstance(error, HTTPException):
        cause, report.status = error.description or "", error.code or 500
    else:
        cause, report.status = error.message, 413
    report.notices.append(sentences(say("Nothing was saved."), full_stop(cause)))


def _shown_window() -> Area:
    try:
        top, left = parse_address(request.values.get("at", "A1"))
    except Refusal:
        return FIRST_WINDOW
    return FIRST_WINDOW._replace(top=top, left=left)


def _next_window(level: Level, shown: Area, report: _Report) -> Area:
    """The window stays while there is something in it to mend."""
    if go_to := request.form.get("go-to", "").strip():
        try:
            wanted = window_at(go_to, level)
            if not report.problems:
                return wanted
            report.unsaved.add("go-to")
        except Refusal as refusal:
            report.refuse("go-to", refusal.message)
    return window_in(level, shown)


def _changes(level: Level, window: Area, report: _Report) -> Iterator[Edit | TakeBack]:
    """What differs from the level that the form showed."""
    form = request.form
    if rooms := _changed_rooms(level, window, report):
        yield SetRooms(rooms)
    for name, shown in level.words._asdict().items():
        try:
            if (text := clean_field(name, form.get(name, shown))) != shown:
                yield Describe(name, text)
        except Refusal as refusal:
            report.refuse(name, refusal.message)
    try:
        size = [parse_number(form.get(side, str(getattr(level, side)))) for side in _SIDES]
        if size != [level.rows, level.columns]:
            yield Resize(*size)
    except Refusal as refusal:
        report.refuse("size", refusal.message, *_SIDES)
    if (command := form.get("command")) in ("undo", "redo"):
        yield TakeBack("undo" if command == "undo" else "redo", "")


def _not_saved(change: Edit | TakeBack) -> str:
    """It quotes what was typed in rooms, as the form does not show that again."""
    if isinstance(change, SetRooms):
        places = [address(*room) for room in change.values]
        typed = [say("“{text}” in {place}", text=request.form[at], place=at) for at in places]
        return say_count(
            "This change was not saved: {changes}.",
            "{count} changes were not saved: {changes}.",
            len(typed),
            changes=typed,
        )
    if isinstance(change, Describe):
        return say("{field} was not saved.", field=FIELD_NAMES[change.field])
    if isinstance(change, Resize):
        return say("The new size was not saved.")
    return say("The level was left as it is.")


def _fields_of(change: Edit | TakeBack) -> tuple[str, ...]:
    if isinstance(change, Describe):
        return (change.field,)
    return _SIDES if isinstance(change, Resize) else ()


def _changed_rooms(level: Level, window: Area, report: _Report) -> dict[Room, int]:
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
                report.refuse(name, refusal.message)
    return changed
