"""The posted fields of a dialog or a panel. A refusal names the field by its label."""

from collections.abc import Callable
from typing import TypeVar

from flask import request

from webapp.formats.edit_messages import parse_number
from webapp.formats.reading import MAX_INPUT_BYTES
from webapp.puzzle.errors import Refusal

T = TypeVar("T")


def parsed_field(name: str, label: str, parse: Callable[[str], T]) -> T:
    text = request.form.get(name, "")
    if not text.strip():
        raise Refusal(f"{label} needs a number")
    try:
        return parse(text)
    except Refusal as refusal:
        raise Refusal(f"{label}: {refusal}") from None


def number_field(name: str, label: str) -> int:
    return parsed_field(name, label, parse_number)


def optional_number(name: str, label: str) -> int | None:
    return number_field(name, label) if request.form.get(name, "").strip() else None


def file_or_text(if_empty: str) -> bytes | str:
    """What an import form holds. Of a file, just enough is read to tell that it is too large."""
    if upload := request.files.get("file"):
        return upload.stream.read(MAX_INPUT_BYTES + 1)
    if not (text := request.form.get("text", "")) or text.isspace():
        raise Refusal(if_empty)
    return text
