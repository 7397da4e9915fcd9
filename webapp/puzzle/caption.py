"""The words that go with a level's rooms. They travel as one value."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from webapp.puzzle.errors import Refusal

MAX_TEXT = 100


class Caption(NamedTuple):
    """Forms, edits, the API and most files name its fields as they are named here."""

    title: str = ""
    author: str = ""

    def updated(self, fields: Mapping[str, object]) -> "Caption":
        """With any texts that `fields` holds under the same names."""
        given = ((name, fields.get(name)) for name in self._fields)
        return self._replace(**{name: text for name, text in given if isinstance(text, str)})

    def otherwise(self, other: "Caption") -> "Caption":
        """With its blanks filled from another."""
        return Caption(*(mine or theirs for mine, theirs in zip(self, other, strict=True)))

    def cleaned(self) -> "Caption":
        return Caption(*map(clean_text, self))


def clean_text(text: str) -> str:
    """As one line, without characters that XML or a database would reject."""
    kept = (" " if _is_unprintable(char) else char for char in text)
    return "".join(kept).strip()


def check_text(name: str, text: str) -> None:
    if len(text) > MAX_TEXT:
        raise Refusal(f"The {name} has {len(text):,} characters; the limit is {MAX_TEXT}")
    if not text.isprintable() and any(map(_is_unprintable, text)):
        raise Refusal(f"The {name} holds a line break or another control character")


def _is_unprintable(char: str) -> bool:
    return unicodedata.category(char) in {"Cc", "Cs", "Zl", "Zp"} or char in "\ufffe\uffff"
