"""Check patches from outside without applying them, which would copy the level for each."""

import json
import struct

from webapp.formats.packing import unpack
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, MAX_VALUE, WALL, Level

# The layouts of webapp.formats.patches and webapp.formats.packing, which never change.
_SPARSE_HEADER = struct.Struct("<BH")
_ENTRY = struct.Struct("<Ii")
_PACKED_SIZE = struct.Struct("<xHH")


def rooms_in(patch: bytes) -> int:
    """How many rooms a patch unpacks to, if it holds a whole level."""
    if len(patch) < _PACKED_SIZE.size or patch[0] == 0:
        return 0
    rows, columns = _PACKED_SIZE.unpack_from(patch)
    return int(rows * columns)


def checked_size(patch: bytes, size: int) -> int:
    """The number of rooms after `patch`, which must fit a level of `size` rooms."""
    if patch[:1] != b"\0":
        return unpack(patch).size
    try:
        entries_at = _SPARSE_HEADER.size + _SPARSE_HEADER.unpack_from(patch)[1]
        names, entries = patch[_SPARSE_HEADER.size : entries_at], patch[entries_at:]
        fits = entries_at <= len(patch) and all(
            place < size and (abs(value) <= MAX_VALUE or (value == WALL and 0 < place < size - 1))
            for place, value in _ENTRY.iter_unpack(entries)
        )
        if fits and (not names or _are_names(json.loads(names))):
            return size
    except (struct.error, ValueError, RecursionError):
        pass
    raise Refusal("A change does not fit its level")


def _are_names(names: object) -> bool:
    match names:
        case [str(title), str(author)]:
            return bool(Level(EXAMPLE.grid, title, author))
    return False
