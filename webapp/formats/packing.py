"""A level as compact bytes, for the database and for edits that carry a whole level.

Stored drafts hold these bytes, so the layout never changes; docs/storage.md describes it.
"""

import hashlib
import struct
import zlib

import numpy as np

from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import Level, check_size

_VERSION = 1
_HEADER = struct.Struct("<BHHHH")


def pack(level: Level) -> bytes:
    # Grouping the bytes by significance leaves three of the four planes nearly constant.
    planes = level.grid.astype("<i4").view(np.uint8).reshape(-1, 4).T
    return _header(level) + zlib.compress(planes.tobytes(), 1)


def unpack(data: bytes) -> Level:
    try:
        version, rows, columns, title_size, author_size = _HEADER.unpack_from(data)
        if version != _VERSION:
            raise Refusal("This level was packed by a newer Dungeon Studio")
        check_size(rows, columns)
        author_at = _HEADER.size + title_size
        rooms_at = author_at + author_size
        inflater = zlib.decompressobj()
        planes = inflater.decompress(data[rooms_at:], 4 * rows * columns + 1)
        if not inflater.eof or len(planes) != 4 * rows * columns:
            raise Refusal("The packed level is damaged")
        title, author = data[_HEADER.size : author_at].decode(), data[author_at:rooms_at].decode()
    except (struct.error, zlib.error, UnicodeDecodeError):
        raise Refusal("The packed level is damaged") from None
    grid = np.frombuffer(planes, np.uint8).reshape(4, -1).T.copy().view("<i4")
    return Level(grid.reshape(rows, columns), title, author)


def digest(level: Level) -> str:
    """Equal for equal levels, whatever zlib is installed."""
    return hashlib.sha256(_header(level) + level.grid.astype("<i4").tobytes()).hexdigest()


def _header(level: Level) -> bytes:
    title, author = level.title.encode(), level.author.encode()
    sizes = _HEADER.pack(_VERSION, level.rows, level.columns, len(title), len(author))
    return sizes + title + author
