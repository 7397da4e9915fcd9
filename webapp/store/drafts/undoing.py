"""Undo and redo take back a designer's own step, and leave alone what others have done since."""

from collections import defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from webapp.puzzle.addresses import address
from webapp.puzzle.caption import Words
from webapp.puzzle.edits import with_open_ends
from webapp.puzzle.edits.reversing import reversal
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Grid, Level, Places
from webapp.puzzle.moves import Move, inverted, moved, placed, reduced, shape_after
from webapp.store.drafts import undo_words
from webapp.store.drafts.changes import Change, changes, within_reach
from webapp.store.drafts.history import Direction, History, HistoryRow, Revision

_MOST_NAMED = 6


class _Values(NamedTuple):
    """Today's grid and words with a step's own taken back, as far as they are still hers."""

    grid: Grid
    words: Words
    theirs: NDArray[np.bool_]
    """The rooms that someone else has changed since."""
    left: NDArray[np.bool_]
    left_words: list[str]
    """What the step changed, and stays as it is."""
    lost: int
    """How many of its rooms are gone."""


def take_back(history: History, direction: Direction, page: str) -> list[str]:
    """Undo or redo one step. Returns what to tell her."""
    if not (top := history.top(direction)):
        raise Refusal(undo_words.NO_STEP[direction])
    if history.other_designers_changed(top.step_start):
        return _take_back_around_others(history, direction, top, page)
    history.record_taking_back(direction, top, page, *history.without(top))
    return []


def _take_back_around_others(
    history: History, direction: Direction, top: HistoryRow, page: str
) -> list[str]:
    revisions = history.revisions_after(top.step_start - 1)
    if len(within_reach(revisions, history.draft.level.size)) < len(revisions):
        raise Refusal(undo_words.too_long_ago(top.label))
    values = _values_taken_back(history, top, revisions)
    grid, moves, notices = values.grid, list[Move](), []
    if top.moves_rooms and (found := _moved_back(history, top, revisions, values)):
        grid, moves = found
    elif top.moves_rooms:
        is_whole = any(
            move.replaces for each in revisions if _is_part(each, top) for move in each.moves
        )
        notices.append(undo_words.built_on(top.label, is_whole=is_whole))
    if len(left := np.argwhere(values.left)) or values.left_words:
        rooms = [address(*room) for room in left[:_MOST_NAMED].tolist()]
        notices.append(undo_words.changed_by_others(direction, values.left_words, rooms, len(left)))
    if values.lost:
        notices.append(undo_words.removed_by_others(direction, values.lost))
    level, _, opened = with_open_ends(history.draft.level.with_words(values.words), grid)
    if not notices and not moves and level == history.draft.level:
        notices.append(undo_words.nothing_left(direction, top.label))
    history.record_taking_back(direction, top, page, level, moves)
    return [*notices, *opened]


def without_step_in(today: Level, revisions: list[Revision], step: str, place: int | str) -> Level:
    """With what a room, or a field of the words, held before a step's latest run of changes to it.

    If she typed 1, someone else 7 and she 12, that is 7. Without her 12, the 7 stays anyway.
    """
    value: Any = getattr(today, place) if isinstance(place, str) else today.grid.item(place)
    for change in changes(today, revisions):
        if change.revision.step == step and (pair := change.at(place)) and pair[1] == value:
            value = pair[0]
    if isinstance(place, str):
        return today.with_words(today.words.updated({place: value}))
    grid = today.grid.copy()
    grid.put(place, value)
    return with_open_ends(today, grid).level


def _values_taken_back(history: History, top: HistoryRow, revisions: list[Revision]) -> _Values:
    today = history.draft.level
    grid, words = today.grid.copy(), today.words._asdict()
    theirs, left = np.zeros(grid.shape, bool), np.zeros(grid.shape, bool)
    their_words, left_words, lost = set[str](), set[str](), 0
    their_steps = defaultdict[str, list[Change]](list)
    for change in changes(today, revisions):
        revision, places = change.revision, change.places
        if revision.designer != history.designer.id:
            their_steps[revision.step].append(change)
        elif _is_part(revision, top):
            while their_steps:
                changed_rooms, changed_words = _net_effect(their_steps.popitem()[1])
                theirs.put(changed_rooms, True)
                their_words |= changed_words
            is_hers = ~theirs.take(places) & (grid.take(places) == change.after)
            grid.put(places[is_hers], change.before[is_hers])
            left.put(places[~is_hers], True)
            lost = max(lost, change.lost)
            for field, (before, after) in change.words.items():
                if field in their_words or words[field] != after:
                    left_words.add(field)
                else:
                    words[field] = before
    return _Values(grid, Words(**words), theirs, left, sorted(left_words), lost)


def _net_effect(step: list[Change]) -> tuple[Places, set[str]]:
    """The rooms and words that a step has left changed. One that was undone or cancelled has none.

    Its changes come newest first.
    """
    if len(step) == 1:
        return step[0].places, set(step[0].words)
    places = np.concatenate([each.places for each in step])
    rooms, newest = np.unique(places, return_index=True)
    oldest = len(places) - 1 - np.unique(places[::-1], return_index=True)[1]
    first = np.concatenate([each.before for each in step])[oldest]
    last = np.concatenate([each.after for each in step])[newest]
    began = {field: before for each in step for field, (before, _) in each.words.items()}
    ended = {field: after for each in step[::-1] for field, (_, after) in each.words.items()}
    return rooms[first != last], {field for field in began if began[field] != ended[field]}


def _is_part(revision: Revision, top: HistoryRow) -> bool:
    return revision.step == top.step and revision.revision <= top.revision


def _moved_back(
    history: History, top: HistoryRow, revisions: list[Revision], values: _Values
) -> tuple[Grid, list[Move]] | None:
    """None if that would remove a room that holds someone else's work, or cannot be done."""
    oldest_first = revisions[::-1]
    step = [move for each in oldest_first if _is_part(each, top) for move in each.moves]
    later = reduced(
        move for each in oldest_first if each.revision > top.revision for move in each.moves
    )
    grid, before = values.grid, history.level_at(top.step_start - 1).grid
    if any(move.replaces for move in step):
        is_untouched = not later and not values.theirs.any()
        return (before.copy(), inverted(step)) if is_untouched else None
    with suppress(Refusal):
        moves, (rows, columns) = reversal(before.shape, step, later)
        if moved(values.theirs.astype(np.int32), moves).sum() < values.theirs.sum():
            return None
        # Rooms that the step deleted come back with their values.
        was_there = moved(np.ones_like(grid), moves) == 1
        earlier = placed(before, rows, columns, shape_after(grid.shape, moves))
        return np.where(was_there, moved(grid, moves), earlier), moves
    return None
