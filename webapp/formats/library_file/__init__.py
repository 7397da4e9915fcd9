"""A whole library as one file: JSON objects, one on a line, in gzip.

Every version that was ever written must stay readable. docs/library.md describes them.
"""

from typing import NamedTuple

FORMAT = "dungeon-studio-library"
VERSION = 2
EXTENSION = "dungeons"

MOST_HISTORY_WEIGHT = 32 * 2**20


class Change(NamedTuple):
    """One revision in a draft's history."""

    label: str
    created_at: float
    continues: bool
    """Whether it belongs to the same undo step as the revision before it."""
    patch: bytes
    """From this revision back to the one before."""


def weight(line: bytes, rooms: int) -> int:
    """What a record costs to read back. A blank level is a short line, but many rooms to unpack."""
    return max(len(line), rooms // 8, 256)
