"""The difference between two levels, as bytes. Stored drafts hold these: see docs/storage.md."""

import json
import struct
from collections.abc import Iterable

import numpy as np

from webapp.formats.packing import pack, unpack
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, MAX_VALUE, WALL, Level

# Any other first byte starts a whole packed level.
_SPARSE = 0
_HEADER = struct.Struct("<BH")
_PACKED_SIZE = struct.Struct("<xHH")
_ENTRY = np.dtype([("place", "<u4"), ("value", "<i4")])


def diff(start: Level, goal: Level) -> bytes:
    """A patch that turns `start` into `goal`."""
    return small_diff(start, goal, max(256, goal.size // 8)) or pack(goal)


def small_diff(start: Level, goal: Level, most_rooms: int) -> bytes | None:
    """The same, or None if the shapes or more than `most_rooms` rooms differ."""
    if start.grid.shape != goal.grid.shape:
        return None
    places = np.flatnonzero(start.grid != goal.grid)
    if len(places) > most_rooms:
        return None
    entries = np.empty(len(places), _ENTRY)
    entries["place"], entries["value"] = places, goal.grid.take(places)
    names = b""
    if start.words != goal.words:
        keeps_notes = (start.intro, start.epilogue) == (goal.intro, goal.epilogue)
        names = json.dumps(goal.caption if keeps_notes else goal.words, ensure_ascii=False).encode()
    return _HEADER.pack(_SPARSE, len(names)) + names + entries.tobytes()


def patched(level: Level, patches: Iterable[bytes]) -> Level:
    grid, words = level.grid.copy(), list(level.words)
    for patch in patches:
        kind, names_size = _HEADER.unpack_from(patch)
        if kind != _SPARSE:
            whole = unpack(patch)
            grid, words = whole.grid.copy(), list(whole.words)
            continue
        if names_size:
            names = json.loads(patch[_HEADER.size : _HEADER.size + names_size])
            words[: len(names)] = names
        entries = np.frombuffer(patch, _ENTRY, offset=_HEADER.size + names_size)
        grid.put(entries["place"], entries["value"])
    return Level(grid, *words)


def rooms_in(patch: bytes) -> int:
    """How many rooms a patch unpacks to, if it holds a whole level."""
    if len(patch) < _PACKED_SIZE.size or patch[0] == _SPARSE:
        return 0
    rows, columns = _PACKED_SIZE.unpack_from(patch)
    return int(rows * columns)


def checked_size(patch: bytes, size: int) -> int:
    """The number of rooms after `patch`, which must fit a level of `size` rooms.

    This checks a patch from outside without applying it, which would copy the level.
    """
    if patch[:1] != b"\0":
        return unpack(patch).size
    try:
        entries_at = _HEADER.size + _HEADER.unpack_from(patch)[1]
        names, entries = patch[_HEADER.size : entries_at], patch[entries_at:]
        fits = entries_at <= len(patch) and all(
            place < size and (abs(value) <= MAX_VALUE or (value == WALL and 0 < place < size - 1))
            for place, value in struct.iter_unpack("<Ii", entries)
        )
        if fits and (not names or _are_names(json.loads(names))):
            return size
    except (struct.error, ValueError, RecursionError):
        pass
    raise Refusal("A change does not fit its level")


def _are_names(names: object) -> bool:
    match names:
        case [str(), str()] | [str(), str(), str(), str()]:
            return bool(Level(EXAMPLE.grid, *names))
    return False
