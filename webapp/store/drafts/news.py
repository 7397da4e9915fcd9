"""What a page is told of others' edits: those that replaced hers, and those that moved rooms."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from webapp.formats.patches import touched_places
from webapp.language import say, say_count, sentences
from webapp.puzzle.addresses import address
from webapp.puzzle.caption import Words
from webapp.puzzle.edits.deeds import label_of
from webapp.puzzle.errors import quoted
from webapp.puzzle.values import value_text
from webapp.store.access import shown_name
from webapp.store.drafts.changes import changes, within_reach
from webapp.store.drafts.history import History, Revision

_MOST_MISSED = 2_000
_REMEMBERED = 100
"""Revisions. A value that she wrote longer before what she has missed no longer counts as hers."""
_CLASH_SECONDS = 60
_MOST_NAMED = 8
_QUOTED_LETTERS = 120


class News(NamedTuple):
    text: str
    is_urgent: bool = False
    """Whether she may not know that she has lost something."""
    places: tuple[str, ...] = ()
    """The rooms and words in which her text was replaced."""


class _Loss(NamedTuple):
    by: Revision
    is_clash: bool
    """Whether both were at work on it at about the same time."""
    texts: dict[str, str]
    """By place: what she had there. It may name only the first few."""
    rooms: int


_TOO_MUCH = News(
    say(
        "A lot has changed since you last looked. "
        "To see every step, choose History in the File menu."
    ),
    True,
)


def news_for(history: History, page: str, told: int, owner_name: Callable[[], str]) -> list[News]:
    """Of the revisions after `told`."""
    draft, me = history.draft, history.designer.id
    if told < max(draft.revision - _MOST_MISSED, draft.first_revision):
        return [_TOO_MUCH]
    revisions = within_reach(history.revisions_after(told - _REMEMBERED), draft.level.size)
    if revisions and revisions[-1].revision > told + 1:
        return [_TOO_MUCH]

    def name_of(revision: Revision) -> str:
        if revision.designer == me:
            return say("An edit in your other window")
        if revision.designer:
            return shown_name(revision.designer_name, revision.designer_number)
        return owner_name()

    moving: dict[str, list[Revision]] = {}
    for each in reversed(revisions):
        if each.revision > told and each.moves and each.designer != me:
            moving.setdefault(name_of(each), []).append(each)
    has_written = any(each.designer == me for each in revisions)
    news = [_of_moves(name, theirs, has_written) for name, theirs in moving.items()]
    grouped: dict[tuple[str, bool], list[_Loss]] = {}
    for loss in _losses(history, revisions, page, told) if _may_meet(revisions, me, told) else ():
        grouped.setdefault((name_of(loss.by), loss.is_clash), []).append(loss)
    return news + [_of_losses(*key, losses) for key, losses in grouped.items()]


def _of_moves(name: str, theirs: list[Revision], has_written: bool) -> News:
    """Someone who is only watching has nothing to lose by them."""
    texts = []
    for action, run in groupby(theirs[:_MOST_NAMED], lambda each: each.action):
        steps = [say("“{step}”", step=label_of(each.deed)) for each in run]
        if action == "undo":
            texts.append(say("{name} undid {steps}.", name=name, steps=steps))
        elif action == "redo":
            texts.append(say("{name} redid {steps}.", name=name, steps=steps))
        else:
            texts.append(say("{name} changed the grid with {steps}.", name=name, steps=steps))
    if more := len(theirs[_MOST_NAMED:]):
        texts.append(
            say_count("History shows one more change.", "History shows {count} more changes.", more)
        )
    return News(sentences(*texts), has_written and any(map(_takes_rooms, theirs)))


def _of_losses(name: str, is_clash: bool, losses: list[_Loss]) -> News:
    had = {place: text for loss in losses for place, text in loss.texts.items()}
    texts = [_of_words(name, place, text) for place, text in had.items() if place in Words._fields]
    rooms = [place for place in had if place not in Words._fields][:_MOST_NAMED]
    values = [say("{value} in {room}", value=had[room], room=room) for room in rooms]
    if more := sum(loss.rooms for loss in losses) - len(rooms):
        values.append(say_count("{count} more room", "{count} more rooms", more))
    if values:
        texts.append(say("{name} replaced your {values}.", name=name, values=values))
    return News(sentences(*texts), is_clash, tuple(had))


def _of_words(name: str, field: str, whole: str) -> str:
    text = quoted(whole, _QUOTED_LETTERS)
    match field:
        case "title":
            return say("{name} replaced your title {text}.", name=name, text=text)
        case "author":
            return say("{name} replaced your author name {text}.", name=name, text=text)
        case "intro":
            return say("{name} replaced your intro {text}.", name=name, text=text)
        case _:
            return say("{name} replaced your epilogue {text}.", name=name, text=text)


def _takes_rooms(revision: Revision) -> bool:
    return any(
        move.replaces or move.rows.removed or move.columns.removed for move in revision.moves
    )


def _may_meet(revisions: list[Revision], me: str, told: int) -> bool:
    """Mostly people work in different rooms and move none, which is quick to see in the patches."""
    later = set[int]()
    for each in revisions:
        if each.moves or each.revision > told or each.designer == me:
            places = None if each.moves else touched_places(each.patch)
            if places is None or (each.designer == me and not later.isdisjoint(places)):
                return True
            later.update(places if each.revision > told else ())
    return False


def _losses(history: History, revisions: list[Revision], page: str, told: int) -> Iterator[_Loss]:
    """What she wrote last in a place, if the next to write there was someone else, after `told`."""
    level, me = history.draft.level, history.designer.id
    # Going back in time, these hold the index of the next revision to write in each place.
    next_in_room, next_in_words = np.full(level.size, -1, np.int32), dict[str, int]()
    # She has written there again, so she has nothing to be told of it.
    settled_rooms, settled_words = np.zeros(level.size, bool), set[str]()

    def loss(mine: Revision, index: int, texts: dict[str, str], rooms: int) -> Iterator[_Loss]:
        by = revisions[index]
        is_clash = by.created_at - mine.created_at < _CLASH_SECONDS
        is_other_window = is_clash and mine.page == page != by.page and by.action == "edit"
        if by.revision > told and (by.designer != me or is_other_window):
            yield _Loss(by, is_clash, texts, rooms)

    for index, (revision, places, _, after, words, _) in enumerate(changes(level, revisions)):
        if revision.designer == me and revision.action != "undo":
            nexts = next_in_room[places]
            is_lost = (nexts >= 0) & ~settled_rooms[places] & (level.grid.take(places) != after)
            for later in np.unique(nexts[is_lost]).tolist() if is_lost.any() else []:
                these = np.flatnonzero(is_lost & (nexts == later))
                names = {
                    address(*divmod(places.item(at), level.columns)): at
                    for at in these[:_MOST_NAMED]
                }
                texts = {name: value_text(after.item(at)) for name, at in names.items()}
                yield from loss(revision, later, texts, len(these))
            for field, (_, text) in words.items():
                is_open = field in next_in_words and field not in settled_words
                if is_open and text and text != getattr(level, field):
                    yield from loss(revision, next_in_words[field], {field: text}, 0)
        if revision.page == page:
            settled_rooms[places] = True
            settled_words.update(words)
        next_in_room[places] = index
        next_in_words.update(dict.fromkeys(words, index))
