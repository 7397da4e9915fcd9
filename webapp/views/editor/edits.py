"""Where the page's outbox is posted: apply the edits, solve, and answer with fragments."""

import time
from functools import cache

from flask import Blueprint, Response, render_template, request

from webapp.formats.edit_messages import JsonFields, read_edit
from webapp.http.context import reading, settings
from webapp.http.cookie import has_cookie, renew_cookie
from webapp.http.errors import error_response
from webapp.http.limits import end_of_turn
from webapp.http.request_size import carries_level
from webapp.language import say
from webapp.puzzle.addresses import Area
from webapp.puzzle.edits import Edit
from webapp.puzzle.errors import Refusal
from webapp.store.drafts.editing import Numbered, TakeBack, apply_edits
from webapp.store.drafts.history import History, PastMove
from webapp.store.drafts.news import news_for
from webapp.store.names import is_name
from webapp.views.editor.board import Board, standing_of
from webapp.views.sources import Opened, designed_in, editing, names_draft, open_source
from webapp.views.together.team import together

blueprint = Blueprint("edits", __name__)

MAX_EDITS = 200

_AFTER_ALL_REVISIONS = 2**31 - 1


@blueprint.post("/edits")
@carries_level
def take() -> str | Response:
    """Without edits it stores nothing, and serves to move the window or catch up."""
    message = JsonFields.from_json(request.get_data(cache=False))
    source, wanted = message.get("source", str), message.area("window")
    since = message.count("since", default=_AFTER_ALL_REVISIONS)
    batch = message.get("edits", list, [])
    if len(batch) > MAX_EDITS:
        raise Refusal(say("One request takes at most {limit} edits", limit=MAX_EDITS))
    if batch and not has_cookie():
        renew_cookie()
        cause = say("Saving needs this site's cookie, but your browser did not send it")
        return error_response(cause, 428)
    if batch:
        # Read before the transaction: a large paste takes a while.
        numbered, deadline = [], end_of_turn()
        for fields in batch:
            numbered.append(_numbered(JsonFields(fields)))
            if time.thread_time() > deadline:
                break
        first_page = _page_id(message, "firstPage")
        oldest_seen = min(each.seen for each in numbered)
        with editing(source, first_page, oldest_seen) as (connection, draft, designer):
            before = Opened.of_draft(draft, designer)
            receipt = apply_edits(connection, draft, numbered, settings(), deadline, designer)
            moves = History(connection, draft).moves_since(since)
            standing = standing_of(connection, draft, designer)
        board = Board(Opened.of_draft(draft, designer), wanted, receipt, standing)
    else:
        board, moves = _unchanged(source, wanted, since)
        before = board.opened
    shown = message.get("shown", str, "")
    with_table = board.layout != message.get("layout", str, "")
    return render_template(
        "editor/reply.html",
        board=board,
        moves=[{"revision": at, "page": page, **move.to_json()} for at, page, move in moves],
        news=_news(message, board.opened, before.revision),
        is_old_page=since == _AFTER_ALL_REVISIONS,
        with_table=with_table,
        retiled=board.retiled(before) if before.source == shown and not with_table else None,
        with_answer=board.opened.source != shown,
        with_overview=message.get("overview", bool, False),
    )


def _unchanged(source: str, wanted: Area, since: int) -> tuple[Board, list[PastMove]]:
    if names_draft(source):
        with reading() as connection:
            if found := designed_in(source, connection):
                moves = History(connection, found[0]).moves_since(since)
                return Board.of_draft(connection, *found, wanted), moves
    # A guest who has lost her place goes on from what she saw, and her next edit makes a copy.
    return Board(open_source(source, action="copy"), wanted), []


def _news(message: JsonFields, opened: Opened, found_at: int) -> list[dict[str, object]]:
    """Nearly always the page has been told of every revision before its own, and there is none."""
    told = message.count("told", default=_AFTER_ALL_REVISIONS)
    if told >= found_at or not (draft := opened.draft):
        return []
    with reading() as connection:
        history = History(connection, draft, opened.designer)
        owner = cache(lambda: together(connection, draft.id, opened.designer).owner_name)
        found = news_for(history, message.get("page", str, ""), told, owner)
    return [{"text": text, "isUrgent": is_urgent, "places": at} for text, is_urgent, at in found]


def _page_id(message: JsonFields, name: str) -> str:
    page = message.get(name, str)
    if not is_name(page):
        raise Refusal(say("“{name}” is not a page id", name=name))
    return page


def _numbered(message: JsonFields) -> Numbered:
    return Numbered(
        page=_page_id(message, "page"),
        number=message.count("number", 1),
        seen=message.count("seen"),
        change=_change(message),
        joins=message.get("joins", int, 0),
        typed_in=message.get("typedIn", str, ""),
        exact=message.get("exact", bool, False),
        cuts=message.get("cuts", bool, False),
        follows=message.get("follows", bool, False),
    )


def _change(message: JsonFields) -> Edit | TakeBack | Refusal | None:
    try:
        kind = message.get("kind", str)
        if kind in ("undo", "redo"):
            return TakeBack("undo" if kind == "undo" else "redo", message.get("step", str, ""))
        return None if kind == "cancel" else read_edit(message)
    except Refusal as refusal:
        return refusal.detached()
