"""Apply numbered edits to a draft exactly once, however often they are sent."""

import json
import math
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import dropwhile, groupby
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, select

from webapp.language import from_stored, say, to_stored
from webapp.puzzle.addresses import parse_area
from webapp.puzzle.caption import NOTES
from webapp.puzzle.edits import Edit, with_open_ends
from webapp.puzzle.edits.carrying import Conflict, carried, carried_area, check_not_replaced
from webapp.puzzle.edits.deeds import IMPORT, deed
from webapp.puzzle.edits.reshaping import Replace
from webapp.puzzle.errors import Assumption, Refusal
from webapp.puzzle.level import Level
from webapp.puzzle.moves import Move, moved, reduced
from webapp.settings import Settings
from webapp.store import drafts
from webapp.store.access import OWNER, Designer
from webapp.store.db.schema import pages
from webapp.store.drafts import Draft
from webapp.store.drafts.history import Direction, History, HistoryRow
from webapp.store.drafts.undo_words import EMPTY_STEP
from webapp.store.drafts.undoing import take_back, without_step_in

Outcome = dict[str, Any]
"""`page` and `number`, with `refused` (and the refusal's details) or `notices` and `choices`."""


class TakeBack(NamedTuple):
    direction: Direction
    step: str
    """Empty when the page could not know it yet, as for the second of two quick undos."""


@dataclass(frozen=True)
class Numbered:
    page: str
    number: int
    seen: int
    """The revision that the page showed when the edit was begun."""
    change: Edit | TakeBack | Refusal | None
    """A Refusal if it could not be read: it still uses up its number. None cancels typing."""
    joins: int = 0
    """The number of this page's edit whose undo step it carries on."""
    typed_in: str = ""
    """The address, or the field of the level's words, that is being typed in."""
    exact: bool = False
    """Whether it was worked out for the very level that was seen, as a proposal is."""
    cuts: bool = False
    """Whether it clears rooms in the belief that the clipboard has their values."""
    follows: bool = False
    """Whether its addresses are those of `seen` even if its own page has moved rooms since."""

    @property
    def step(self) -> str:
        return f"{self.page}:{self.joins or self.number}"


class Receipt(NamedTuple):
    last_numbers: dict[str, int]
    outcomes: list[Outcome]
    undo: HistoryRow | None
    redo: HistoryRow | None


_THIS_PAGE = (pages.c.draft_id == bindparam("of_draft")) & (pages.c.page == bindparam("of_page"))
_SELECT = select(pages.c.last_number, pages.c.outcomes).where(_THIS_PAGE)
_UPDATE = pages.update().where(_THIS_PAGE)
_UPDATE_IF_UNSEEN = _UPDATE.where(pages.c.last_number < bindparam("first_number"))


def apply_edits(
    connection: Connection,
    draft: Draft,
    edits: Sequence[Numbered],
    settings: Settings,
    deadline: float = math.inf,
    designer: Designer = OWNER,
) -> Receipt:
    """Change a locked draft in place and save it.

    Once this thread's processor time is past `deadline`, it stops after the edit in hand; the
    receipt tells how far it got.
    """
    history, started_at = History(connection, draft, designer), draft.revision
    last_numbers, outcomes = {}, []
    for page, run in groupby(edits, lambda edit: edit.page):
        last_numbers[page], reported = _apply_run(connection, draft, history, list(run), deadline)
        outcomes += reported
        if time.thread_time() > deadline:
            break
    if draft.revision != started_at:
        draft.deleted_at = None  # Deleted in another tab, yet still being worked on.
        history.trim(settings.max_history, settings.max_history_mb * 2**20)
        drafts.save(connection, draft)
    return Receipt(last_numbers, outcomes, history.top("undo"), history.top("redo"))


def _apply_run(
    connection: Connection,
    draft: Draft,
    history: History,
    run: list[Numbered],
    deadline: float,
) -> tuple[int, list[Outcome]]:
    """Apply edits of one page. Returns its last number, and what to tell it."""
    page, first_number = run[0].page, run[0].number
    # Page ids are no secret among designers, and none may use up the numbers of another's page.
    owned_page = ":".join(filter(None, (history.designer.id, page)))
    key = {"of_draft": draft.id, "of_page": owned_page}
    # Nearly always every edit is new and none is refused, and this one statement is enough.
    stored: dict[str, Any] = {"last_number": run[-1].number, "outcomes": "[]"}
    last_number, outcomes = first_number - 1, []
    claim = {**key, **stored, "first_number": first_number}
    if not connection.execute(_UPDATE_IF_UNSEEN, claim).rowcount:
        known = connection.execute(_SELECT, key).first()
        stored = known._asdict() if known else {}
        last_number, earlier = (known.last_number, json.loads(known.outcomes)) if known else (0, [])
        outcomes = [from_stored(each) for each in earlier if each["number"] >= first_number]
    for edit in run:
        if edit.number > last_number:
            last_number = edit.number
            if report := _attempt(draft, history, edit):
                outcomes.append({"page": page, "number": edit.number, **report})
            if time.thread_time() > deadline:
                break
    values = {
        "last_number": last_number,
        "outcomes": json.dumps(to_stored(outcomes)) if outcomes else "[]",
    }
    if not stored:
        connection.execute(pages.insert(), {"draft_id": draft.id, "page": owned_page, **values})
    elif values != stored:
        connection.execute(_UPDATE, key | values)
    return last_number, outcomes


def _attempt(draft: Draft, history: History, edit: Numbered) -> dict[str, Any]:
    try:
        notices = _apply(draft, history, edit)
    except Refusal as refusal:
        # Half of a number is a wrong number, but the part of a note that fitted is worth keeping.
        if not refusal.details and edit.typed_in not in NOTES:
            with suppress(Refusal):
                _cancel_typing(draft, history, edit)
        return {"refused": refusal.detached().message, **refusal.details}
    assumed = [notice for notice in notices if isinstance(notice, Assumption)]
    notices = [notice.summary if isinstance(notice, Assumption) else notice for notice in notices]
    report = {"notices": notices, "choices": [each for one in assumed for each in one.choices]}
    return {name: value for name, value in report.items() if value}


def _apply(draft: Draft, history: History, edit: Numbered) -> Sequence[str]:
    change = edit.change
    if change is None:
        _cancel_typing(draft, history, edit)
        return ()
    if isinstance(change, Refusal):
        raise change
    if isinstance(change, TakeBack):
        _check_step(history, edit, change)
        return take_back(history, change.direction, edit.page)
    if edit.exact and edit.seen != draft.revision:
        raise Conflict(say("The level has changed since this proposal was made"))
    if change.relies_on_layout:
        change = carried(change, _unseen_moves(history, edit), draft.level.grid.shape)
    level, done, notices = change.apply(_starting_level(draft, history, change))
    if edit.cuts and history.other_pages_changed(edit.page, edit.seen):
        seen, now = _laid_out_as_today(history, edit.seen).grid, draft.level.grid
        is_comparable = seen.shape == now.shape == level.grid.shape
        if not is_comparable or ((seen != now) & (level.grid != now)).any():
            raise Conflict(
                say("Someone else has put a newer value there, which was not copied")
                if history.other_designers_changed(edit.seen)
                else say("Another tab has put a newer value there, which was not copied")
            )
    notices += change.warnings(draft.level, level)
    moves = change.moves(draft.level, level)
    history.record(
        level,
        page=edit.page,
        step=edit.step,
        deed=done,
        moves_rooms=bool(moves) or level.grid.shape != draft.level.grid.shape,
        joins=bool(edit.joins),
        moves=moves,
    )
    return notices


def _unseen_moves(history: History, edit: Numbered) -> list[Move]:
    """The moves that lie between the edit's addresses and today's."""
    past = history.moves_since(edit.seen)
    if not edit.follows:
        # Such a page has allowed for its own moves, but not for any that came before them.
        past = list(dropwhile(lambda each: each.page == edit.page, past))
        if any(each.page == edit.page for each in past):
            raise Conflict(say("Another tab moved rows or columns in the meantime"))
    return reduced(each.move for each in past)


def _laid_out_as_today(history: History, revision: int) -> Level:
    """An earlier level, with each value where its room is now."""
    moves = reduced(each.move for each in history.moves_since(revision))
    check_not_replaced(moves)
    level = history.level_at(revision)
    return with_open_ends(level, moved(level.grid, moves)).level if moves else level


def _starting_level(draft: Draft, history: History, change: Edit) -> Level:
    """An import keeps the words that she typed, but none that came with an earlier import."""
    if not (isinstance(change, Replace) and change.deed == IMPORT):
        return draft.level
    blanks = dict.fromkeys(history.words_from(IMPORT), "")
    return draft.level.with_words(draft.level.words.updated(blanks))


def _cancel_typing(draft: Draft, history: History, edit: Numbered) -> None:
    """Put back what was there before typing began, if a pause has saved some of the text."""
    if not (edit.joins and edit.typed_in):
        return
    # A page that follows moves may have seen a later revision since the typing began.
    start = history.revision_before(edit.step, 0 if edit.follows else edit.seen)
    if start is None:
        return
    if edit.typed_in in draft.level.words._fields:
        place: int | str = edit.typed_in
        done = deed("describe", edit.typed_in)
    else:
        typed, moves = parse_area(edit.typed_in), _unseen_moves(history, edit)
        area = carried_area(typed, moves, draft.level.grid.shape)
        place = area.top * draft.level.columns + area.left
        done = deed("cancel", typed)
    level = without_step_in(draft.level, history.revisions_after(start), edit.step, place)
    history.record(
        level,
        page=edit.page,
        step=edit.step,
        deed=done,
        moves_rooms=False,
        joins=True,
        cancels=True,
    )


def _check_step(history: History, edit: Numbered, wanted: TakeBack) -> None:
    top = history.top(wanted.direction)
    if not top or top.step == wanted.step:
        return
    if history.other_pages_changed(edit.page, edit.seen, only_hers=True):
        raise Conflict(say("Another tab changed the level in the meantime"))
    if wanted.step:
        raise Refusal(EMPTY_STEP[wanted.direction])
