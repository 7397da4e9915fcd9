"""One line of a library file, whose fields are checked as they are read."""

import base64
import json
import re
from typing import NamedTuple

from webapp.formats.edit_messages import JsonFields
from webapp.formats.library_file import Stamp
from webapp.language import say
from webapp.puzzle.caption import MAX_TEXT, Caption, clean_text
from webapp.puzzle.edits.deeds import Deed, of_old_label
from webapp.puzzle.errors import Refusal

_MOST_BRACKETS_AND_COMMAS = 2_000
_LATEST_TIME = 2**33
_LONGEST_DEED = 300


class TooLarge(Refusal):
    pass


class PackedLevel(NamedTuple):
    """Checked, but left packed: a library's levels would not all fit in memory."""

    data: bytes
    caption: Caption
    size: int
    digest: str = ""
    rooms_digest: str = ""
    """These two only of a published level."""


class Record(JsonFields):
    @classmethod
    def of(cls, line: bytes) -> "Record":
        # A line of nothing but brackets would take many times its size as objects.
        if sum(map(line.count, b"[{,")) > _MOST_BRACKETS_AND_COMMAS:
            raise Refusal(say("It has too many fields"))
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            raise Refusal(say("It is not JSON")) from None
        return cls(fields)

    def data(self, name: str) -> bytes:
        try:
            return base64.b64decode(self.get(name, str, ""), validate=True)
        except ValueError:
            raise Refusal(say("“{name}” is not base64", name=name)) from None

    def text(self, name: str, limit: int = MAX_TEXT, default: str | None = None) -> str:
        return clean_text(self.get(name, str, default)[:limit])

    def deed(self) -> Deed:
        """Before version 6, a change had an English label."""
        if "deed" in self._fields:
            return Deed(self.text("deed", _LONGEST_DEED))
        return of_old_label(self.text("label"))

    def identity(self, name: str) -> str:
        if not re.fullmatch(r"[!-~]{1,80}", text := self.get(name, str)):
            raise Refusal(say("“{name}” is not an id", name=name))
        return text

    def time(self, name: str) -> float:
        seconds = self._fields.get(name)
        if not isinstance(seconds, int | float) or not 0 <= seconds < _LATEST_TIME:
            raise Refusal(say("“{name}” is not a time", name=name))
        return float(seconds)

    def times(self) -> tuple[float, float]:
        return self.time("created_at"), self.time("changed_at")

    def source(self) -> Stamp | None:
        """The draft that a published level came from."""
        source = Record(fields := self.get("source", dict, {}))
        return Stamp(*source.times(), source.text("title")) if fields else None
