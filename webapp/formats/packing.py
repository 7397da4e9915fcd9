"""A level as compact bytes, for the database and for edits that carry a whole level.

Stored drafts hold these bytes, so a layout never changes: see docs/contributors/storage.md.
"""

import hashlib
import struct
import zlib
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from webapp.language import say
from webapp.puzzle.caption import Words
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level, check_size

_PLAIN, _WITH_NOTES = 1, 2
_HEADERS = {_PLAIN: struct.Struct("<BHHHH"), _WITH_NOTES: struct.Struct("<BHHHHHH")}
"""The version, the rows, the columns, and the size of each text."""
_DAMAGED = say("This level's data is damaged")

SHAPE_WITHIN = 5


def pack(level: Level) -> bytes:
    # Grouping the bytes by significance leaves three of the four planes nearly constant.
    planes = level.grid.astype("<i4").view(np.uint8).reshape(-1, 4).T
    return _header(level) + zlib.compress(planes.tobytes(), 1)


class Outline(NamedTuple):
    """What the start of a packed level says."""

    shape: tuple[int, int]
    words: Words
    rooms_at: int


def outline(data: bytes) -> Outline:
    try:
        header = _HEADERS.get(_HEADERS[_PLAIN].unpack_from(data)[0])
        if not header:
            raise Refusal(say("This level was saved by a newer Dungeon Studio"))
        _, rows, columns, *sizes = header.unpack_from(data)
        starts = list(accumulate(sizes, initial=header.size))
        words = Words(*(data[start:end].decode() for start, end in pairwise(starts)))
    except (struct.error, UnicodeDecodeError):
        raise Refusal(_DAMAGED) from None
    check_size(rows, columns)
    return Outline((rows, columns), words, starts[-1])


def stated_rooms(data: bytes) -> int:
    """From the first SHAPE_WITHIN bytes, unchecked."""
    return int.from_bytes(data[1:3], "little") * int.from_bytes(data[3:5], "little")


def unpack(data: bytes) -> Level:
    (rows, columns), words, rooms_at = outline(data)
    inflater, rest = zlib.decompressobj(), data[rooms_at:]
    rooms = np.empty((rows * columns, 4), np.uint8)
    try:
        for plane in rooms.T:
            inflated = inflater.decompress(rest, len(plane))
            if len(inflated) < len(plane):
                raise Refusal(_DAMAGED)
            plane[:], rest = np.frombuffer(inflated, np.uint8), inflater.unconsumed_tail
        if inflater.decompress(rest, 1) or not inflater.eof:
            raise Refusal(_DAMAGED)
    except zlib.error:
        raise Refusal(_DAMAGED) from None
    return Level(rooms.view("<i4").reshape(rows, columns), *words)


def digest(level: Level) -> str:
    """Equal for equal levels, whatever zlib is installed."""
    return hashlib.sha256(_header(level) + level.grid.astype("<i4").tobytes()).hexdigest()


def rooms_digest(level: Level) -> str:
    """The same for levels that differ only in their words."""
    return digest(Level(level.grid))


def _header(level: Level) -> bytes:
    version, words = (_WITH_NOTES, level.words) if level.has_notes else (_PLAIN, level.caption)
    texts = [text.encode() for text in words]
    sizes = _HEADERS[version].pack(version, level.rows, level.columns, *map(len, texts))
    return sizes + b"".join(texts)
