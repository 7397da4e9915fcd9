"""A level as compact bytes, for the database and for edits that carry a whole level.

Stored drafts hold these bytes, so a layout never changes; docs/storage.md describes them.
"""

import hashlib
import struct
import zlib
from itertools import accumulate, pairwise

import numpy as np

from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level, check_size

_PLAIN, _WITH_NOTES = 1, 2
_HEADERS = {_PLAIN: struct.Struct("<BHHHH"), _WITH_NOTES: struct.Struct("<BHHHHHH")}
"""The version, the rows, the columns, and the size of each text."""


def pack(level: Level) -> bytes:
    # Grouping the bytes by significance leaves three of the four planes nearly constant.
    planes = level.grid.astype("<i4").view(np.uint8).reshape(-1, 4).T
    return _header(level) + zlib.compress(planes.tobytes(), 1)


def unpack(data: bytes) -> Level:
    try:
        header = _HEADERS.get(_HEADERS[_PLAIN].unpack_from(data)[0])
        if not header:
            raise Refusal("This level was packed by a newer Dungeon Studio")
        _, rows, columns, *sizes = header.unpack_from(data)
        check_size(rows, columns)
        starts = list(accumulate(sizes, initial=header.size))
        inflater = zlib.decompressobj()
        planes = inflater.decompress(data[starts[-1] :], 4 * rows * columns + 1)
        if not inflater.eof or len(planes) != 4 * rows * columns:
            raise Refusal("The packed level is damaged")
        texts = [data[start:end].decode() for start, end in pairwise(starts)]
    except (struct.error, zlib.error, UnicodeDecodeError):
        raise Refusal("The packed level is damaged") from None
    grid = np.frombuffer(planes, np.uint8).reshape(4, -1).T.copy().view("<i4")
    return Level(grid.reshape(rows, columns), *texts)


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
