"""What a set has beside its levels, and how large it may be."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from webapp.formats.options import Options
from webapp.language import say
from webapp.puzzle.errors import OverLimit

MAX_LEVELS = 50
MAX_ROOMS = 4_000_000
"""In all levels of a set, since each of its pages reads them all."""

WORDS = "title", "author", "intro"
SWITCHES = Options._fields[1:]
"""A set gives no extra health."""
_NO_OPTIONS = Options()


class Details(NamedTuple):
    """All of a set but its levels."""

    title: str = ""
    author: str = ""
    intro: str = ""
    options: Options = _NO_OPTIONS

    @property
    def columns(self) -> dict[str, Any]:
        """Flat, as a table and a file have them."""
        words = {name: getattr(self, name) for name in WORDS}
        return words | {name: getattr(self.options, name) for name in SWITCHES}

    @classmethod
    def of_columns(cls, columns: Mapping[str, Any]) -> "Details":
        title, author, intro = (columns[name] for name in WORDS)
        return cls(title, author, intro, Options(0, *(columns[name] for name in SWITCHES)))


def check_count(levels: int) -> None:
    if levels > MAX_LEVELS:
        raise OverLimit(
            say(
                "A set holds at most {limit} levels, and that would make {levels}",
                limit=MAX_LEVELS,
                levels=levels,
            )
        )


def check_rooms(rooms: int) -> None:
    if rooms > MAX_ROOMS:
        raise OverLimit(
            say("The levels of a set may have at most {limit} rooms in all", limit=MAX_ROOMS)
        )
