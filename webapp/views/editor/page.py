"""The editor's pages. Viewing one stores nothing."""

from flask import Blueprint, render_template, request
from sqlalchemy import Connection

from webapp.formats.edit_messages import parse_number
from webapp.formats.reading import MAX_INPUT_BYTES
from webapp.formats.reports import PANELS
from webapp.http.context import reading
from webapp.http.cookie import renew_cookie, this_browser
from webapp.language import say
from webapp.puzzle.addresses import Area, address, parse_area
from webapp.puzzle.analysis.difficulty import MAX_GRADED_ROOMS
from webapp.puzzle.analysis.shortcuts import SHORTCUTS
from webapp.puzzle.caption import MAX_NOTE
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level
from webapp.puzzle.search.budget import AIMED_GRADES
from webapp.store import drafts
from webapp.store.access import NotAllowed, permit
from webapp.store.db import Gone
from webapp.store.drafts import Draft
from webapp.store.names import random_name
from webapp.views.editor.bearings import latest_work, place_of
from webapp.views.editor.board import FIRST_WINDOW, Board
from webapp.views.editor.files import export_choices
from webapp.views.sources import Opened, blank_source, names_draft, open_source, published_source
from webapp.views.together.team import together

blueprint = Blueprint("editor", __name__)


@blueprint.get("/")
def example() -> str:
    return _show(Board(open_source("example")), latest=latest_work())


@blueprint.get("/new")
def blank() -> str:
    rows, columns = (parse_number(request.args.get(side, "5")) for side in ("rows", "columns"))
    return _show(Board(open_source(blank_source(rows, columns, request.args.get("author", "")))))


@blueprint.get("/l/<code>")
def link(code: str) -> str:
    return _show(Board(open_source(f"link:{code}")), code=code)


@blueprint.get("/remix/<version>")
def remix(version: str) -> str:
    return _show(Board(open_source(published_source(version))))


@blueprint.get("/d/<draft_id>")
def draft(draft_id: str) -> str:
    with reading() as connection:
        found = drafts.get(connection, draft_id)
        opened = _opened_by_address(connection, found)
        board, designer, place, shared = Board(opened), opened.designer, None, None
        if opened.draft:
            board = Board.of_draft(connection, found, designer, FIRST_WINDOW)
            place = place_of(connection, found.id, designer)
        if designer.is_guest:
            shared = together(connection, found.id, designer)
    return _show(board, place=place, together=shared)


def _opened_by_address(connection: Connection, found: Draft) -> Opened:
    """Edits that wait in a browser name their `source`, so that a removed guest can keep them."""
    try:
        return Opened.of_draft(found, permit(connection, this_browser(), "view", found.subject))
    except (NotAllowed, Gone):
        source = request.args.get("source", "")
        shown = open_source(source, connection, "copy") if names_draft(source) else None
        if not shown or shown.draft:
            raise
        return shown


def _show(board: Board, **extras: object) -> str:
    """Without scripts, `at` moves the window of a large level. A bad one still shows the level."""
    problems = {}
    try:
        board.wanted = window_at(request.args.get("at") or "A1", board.level)
    except Refusal as refusal:
        problems["go-to"] = refusal.message
    return render_editor(board, problems=problems, **extras)


def window_at(text: str, level: Level) -> Area:
    """The window that starts at a room or a range of the level."""
    top, left, _, _ = parse_area(text)
    if not level.area.holds((top, left)):
        raise Refusal(
            say(
                "{room} is outside this level, whose rooms are {area}",
                room=address(top, left),
                area=level.area,
            )
        )
    return FIRST_WINDOW._replace(top=top, left=left)


def render_editor(board: Board, **extras: object) -> str:
    renew_cookie()
    return render_template(
        "editor/page.html",
        board=board,
        form_id=random_name(),
        panels=PANELS,
        shortcuts=SHORTCUTS,
        grades=AIMED_GRADES,
        max_graded_rooms=MAX_GRADED_ROOMS,
        max_note=MAX_NOTE,
        max_import_bytes=MAX_INPUT_BYTES,
        exports=export_choices(),
        **extras,
    )
