"""A whole library as one file: JSON objects, one on a line, in gzip.

Every version that was ever written must stay readable: see docs/contributors/formats.md.
"""

from typing import NamedTuple

from webapp.puzzle.edits.deeds import Deed

FORMAT = "dungeon-studio-library"
VERSION = 6
EXTENSION = "dungeons"
PUBLISHED_KINDS = (
    "publication",
    "working_set",
    "item",
    "entry",
    "version",
    "tally",
    "comment",
    "play",
)

MOST_HISTORY_WEIGHT = 32 * 2**20
MOST_VERSIONS = 10_000
"""Of published levels in one file, and as many tallies."""
LEAST_PUBLISHED_WEIGHT = 1_024
"""Of a record of a publication or its results, which takes more checking than a change."""


class Stamp(NamedTuple):
    """Tells a draft, as it was at one moment, on any installation."""

    created_at: float
    changed_at: float
    title: str


class Change(NamedTuple):
    """One revision in a draft's history."""

    deed: Deed
    created_at: float
    continues: bool
    """Whether it belongs to the same undo step as the revision before it."""
    patch: bytes
    """From this revision back to the one before."""


def weight(kind: str, length: int, rooms: int) -> int:
    """What a record costs to read back. A blank level is a short line, but many rooms to unpack."""
    # A published level is also hashed.
    passes = 3 if kind.endswith(("results", "version")) else 2 if kind == "set_level" else 1
    least = LEAST_PUBLISHED_WEIGHT if kind in PUBLISHED_KINDS else 256
    return max(length, passes * rooms // 16, least)


def most_weight(most_bytes: int) -> int:
    """Of a file, on a site that takes requests of so many bytes."""
    return 2 * most_bytes
