"""The words that go with a level's rooms: a caption of two lines, and two notes."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from webapp.language import say, say_in
from webapp.puzzle.errors import Refusal

MAX_TEXT = 100
MAX_NOTE = 1_000
NOTES = ("intro", "epilogue")

FIELD_NAMES = {
    "title": say_in("a field, to begin a sentence", "The title"),
    "author": say_in("a field, to begin a sentence", "The author"),
    "intro": say_in("a field, to begin a sentence", "The intro"),
    "epilogue": say_in("a field, to begin a sentence", "The epilogue"),
    "name": say_in("a field, to begin a sentence", "The name"),
    "comment": say_in("a field, to begin a sentence", "The comment"),
}

_LINE_BREAK = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")


class Caption(NamedTuple):
    """What names a level in a list."""

    title: str = ""
    author: str = ""


class Words(NamedTuple):
    """Forms, edits, the API and most files name its fields as they are named here."""

    title: str = ""
    author: str = ""
    intro: str = ""
    epilogue: str = ""

    def updated(self, fields: Mapping[str, object]) -> "Words":
        """With any texts that `fields` holds under the same names."""
        given = ((name, fields.get(name)) for name in self._fields)
        return self._replace(**{name: text for name, text in given if isinstance(text, str)})

    def otherwise(self, other: "Words") -> "Words":
        """With its blanks filled from another."""
        return Words(*(mine or theirs for mine, theirs in zip(self, other, strict=True)))

    def cleaned(self) -> "Words":
        return Words(*map(clean_field, self._fields, self))

    def written(self) -> dict[str, str]:
        """By name, for a file: the caption, and any note that is not blank."""
        return {name: text for name, text in self._asdict().items() if text or name not in NOTES}


def clean_field(name: str, text: str) -> str:
    """One that is too long is refused before any work is spent on it."""
    if name in NOTES:
        return clean_note(name, text)
    _check_length(name, len(text := text.strip()), MAX_TEXT)
    return clean_text(text)


def clean_text(text: str) -> str:
    """As one line, without characters that XML or a database would reject."""
    return _printable(text).strip()


def clean_note(name: str, text: str) -> str:
    """The same, but in lines."""
    # A form sends each line break as two characters, where its writer typed one.
    _check_length(name, len(text) - text.count("\r\n"), MAX_NOTE)
    return clean_lines(text)


def clean_lines(text: str) -> str:
    return "\n".join(map(_printable, _LINE_BREAK.split(text))).strip()


def check_text(name: str, text: str, limit: int = MAX_TEXT) -> None:
    _check_length(name, len(text), limit)
    if _printable(text) != text:
        raise Refusal(
            say("{field} holds a line break or another control character", field=FIELD_NAMES[name])
        )


def check_note(name: str, text: str) -> None:
    _check_length(name, len(text), MAX_NOTE)
    if any(_printable(line) != line for line in text.split("\n")):
        raise Refusal(say("{field} holds a control character", field=FIELD_NAMES[name]))


def _check_length(name: str, length: int, limit: int) -> None:
    if length > limit:
        raise Refusal(
            say(
                "{field} has {length} characters; the limit is {limit}",
                field=FIELD_NAMES[name],
                length=length,
                limit=limit,
            )
        )


def _printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(" " if _is_unprintable(char) else char for char in text)


def _is_unprintable(char: str) -> bool:
    return unicodedata.category(char) in {"Cc", "Cs", "Zl", "Zp"} or char in "\ufffe\uffff"
