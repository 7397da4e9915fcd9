"""The difference between two levels, as bytes. Stored drafts hold these: see docs/storage.md."""

import json
import struct
from collections.abc import Iterable

import numpy as np

from webapp.formats.packing import pack, unpack
from webapp.puzzle.level import Level

# Any other first byte starts a whole packed level.
_SPARSE = 0
_HEADER = struct.Struct("<BH")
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
    if (start.title, start.author) != (goal.title, goal.author):
        names = json.dumps([goal.title, goal.author], ensure_ascii=False).encode()
    return _HEADER.pack(_SPARSE, len(names)) + names + entries.tobytes()


def patched(level: Level, patches: Iterable[bytes]) -> Level:
    grid, title, author = level.grid.copy(), level.title, level.author
    for patch in patches:
        kind, names_size = _HEADER.unpack_from(patch)
        if kind != _SPARSE:
            whole = unpack(patch)
            grid, title, author = whole.grid.copy(), whole.title, whole.author
            continue
        if names_size:
            title, author = json.loads(patch[_HEADER.size : _HEADER.size + names_size])
        entries = np.frombuffer(patch, _ENTRY, offset=_HEADER.size + names_size)
        grid.put(entries["place"], entries["value"])
    return Level(grid, title, author)
