"""The difference between two levels, as bytes.

Stored drafts hold these: see docs/contributors/storage.md.
"""

import json
import struct
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from webapp.formats import reshapes
from webapp.formats.packing import outline, pack, unpack
from webapp.formats.reshapes import Entries, Reshape, Shape, reshaped
from webapp.language import say
from webapp.puzzle.caption import Words
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, MAX_VALUE, WALL, Grid, Level, Places, check_size

# Any other first byte starts a whole packed level.
_SPARSE, _RESHAPE = b"\0", b"\xff"
_HEADER = struct.Struct("<xH")
_ENTRY = np.dtype([("place", "<u4"), ("value", "<i4")])
_NO_ENTRIES = np.empty(0, _ENTRY)

NO_CHANGE = _HEADER.pack(0)
WORDS_WITHIN = 66_000
"""A patch's words lie within so many bytes of its start."""


def diff(start: Level, goal: Level, *, moves_rooms: bool = False) -> bytes:
    """A patch that turns `start` into `goal`."""
    if moves_rooms and (reshape := Reshape.between(start.grid, goal.grid)) != Reshape():
        grid, head = reshaped(start.grid, [(reshape, _NO_ENTRIES)]), _RESHAPE + reshape.to_bytes()
        places = np.flatnonzero(grid != goal.grid) if grid.shape == goal.grid.shape else None
    else:
        places, head = start.differences(goal), b""
    rest = _sparse(places, start.words, goal, max(256, goal.size // 8))
    return head + rest if rest else pack(goal)


def small_diff(start: Level, goal: Level, most_rooms: int) -> bytes | None:
    """The same, or None if the shapes or more than `most_rooms` rooms differ."""
    return _sparse(start.differences(goal), start.words, goal, most_rooms)


def patched(level: Level, patches: Iterable[bytes]) -> Level:
    whole, parts = None, list[_Parts]()
    for patch in patches:
        if is_whole(patch):
            whole, parts = patch, []
        else:
            parts.append(_Parts.of(patch))
    level = unpack(whole) if whole else level
    words = list(level.words)
    for part in parts:
        words[: len(part.names)] = part.names
    if any(part.reshape for part in parts):
        return Level(reshaped(level.grid, [(part.reshape, part.entries) for part in parts]), *words)
    if len(parts) == 1:
        level = level.with_rooms(parts[0].entries["place"], parts[0].entries["value"])
        return level.with_words(Words(*words)) if parts[0].names else level
    grid = level.grid.copy()
    for part in parts:
        grid.put(part.entries["place"], part.entries["value"])
    return Level(grid, *words)


def patched_words(words: Words, patch: bytes) -> Words:
    """Only the start of the patch is needed, and no room is unpacked."""
    if is_whole(patch):
        return outline(patch).words
    names = _Parts.of(patch).names
    return Words(*names, *words[len(names) :])


def sparse_rooms(patch: bytes) -> tuple[Places, Grid] | None:
    """The places that a sparse patch sets, and their values. None for any other patch."""
    if not patch.startswith(_SPARSE):
        return None
    entries = _Parts.of(patch).entries
    return entries["place"].astype(np.intp), entries["value"]


def touched_places(patch: bytes) -> list[int] | None:
    """Of a sparse patch, with -1 for the words if it sets those. None for any other patch."""
    if not patch.startswith(_SPARSE):
        return None
    parts = _Parts.of(patch)
    return [*parts.entries["place"].tolist(), *([-1] if parts.names else [])]


def is_whole(patch: bytes) -> bool:
    return not patch.startswith((_SPARSE, _RESHAPE))


def checked_shape(patch: bytes, shape: Shape) -> Shape:
    """The shape after a patch from outside that is not whole. Applying it would copy the level."""
    try:
        reshape, names, entries, is_complete = _Parts.of(patch)
        shape = reshape.shape_after(shape) if reshape else shape
        check_size(*shape)
        places, values, size = entries["place"], entries["value"], shape[0] * shape[1]
        is_wall = (values == WALL) & (places > 0) & (places < size - 1)
        are_rooms = (places < size) & ((values >= -MAX_VALUE) & (values <= MAX_VALUE) | is_wall)
        if is_complete and are_rooms.all() and _are_names(names):
            return shape
    except (struct.error, ValueError, RecursionError):
        pass
    raise Refusal(say("A change does not fit its level"))


class _Parts(NamedTuple):
    reshape: Reshape | None
    names: list[str]
    entries: Entries
    is_complete: bool

    @classmethod
    def of(cls, patch: bytes) -> "_Parts":
        at = 1 + reshapes.SIZE if patch.startswith(_RESHAPE) else 0
        reshape = Reshape.from_bytes(patch[1:at]) if at else None
        entries_at = at + _HEADER.size + _HEADER.unpack_from(patch, at)[0]
        names = json.loads(patch[at + _HEADER.size : entries_at] or "[]")
        count, rest = divmod(len(patch) - entries_at, _ENTRY.itemsize)
        return cls(reshape, names, np.frombuffer(patch, _ENTRY, count, entries_at), not rest)


def _sparse(places: Places | None, words: Words, goal: Level, most_rooms: int) -> bytes | None:
    if places is None or len(places) > most_rooms:
        return None
    entries = np.empty(len(places), _ENTRY)
    entries["place"], entries["value"] = places, goal.grid.take(places)
    names = b""
    if words != goal.words:
        keeps_notes = (words.intro, words.epilogue) == (goal.intro, goal.epilogue)
        names = json.dumps(goal.caption if keeps_notes else goal.words, ensure_ascii=False).encode()
    return _HEADER.pack(len(names)) + names + entries.tobytes()


def _are_names(names: object) -> bool:
    match names:
        case [] | [str(), str()] | [str(), str(), str(), str()]:
            return bool(Level(EXAMPLE.grid, *names))
    return False
