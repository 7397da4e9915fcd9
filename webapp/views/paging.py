"""Pages of a long list."""

from typing import NamedTuple

from webapp.http.context import whole_number
from webapp.language import say


class Paging(NamedTuple):
    number: int
    last: int
    length: int
    total: int

    @classmethod
    def requested(cls, total: int, length: int) -> "Paging":
        """The nearest page that there is: the list may have shrunk since it was shown."""
        last = max(-(-total // length), 1)
        number = whole_number("page", say("The page number")) or 1
        return cls(min(number, last), last, length, total)

    @property
    def skipped(self) -> int:
        return (self.number - 1) * self.length
