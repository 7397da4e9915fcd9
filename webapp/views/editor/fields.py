"""The posted fields of a dialog or a panel. A refusal names the field by its label."""

from collections.abc import Callable
from typing import TypeVar

from flask import request

from webapp.formats.edit_messages import parse_number
from webapp.formats.reading import MAX_INPUT_BYTES
from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.puzzle.plain_text import plain_text

T = TypeVar("T")


def parsed_field(name: str, label: str, parse: Callable[[str], T]) -> T:
    if not _is_filled(name):
        raise Refusal(say("{field}: enter a number", field=label))
    try:
        return parse(request.form[name])
    except Refusal as refusal:
        raise Refusal(say("{field}: {cause}", field=label, cause=refusal.message)) from None


def number_field(name: str, label: str) -> int:
    return parsed_field(name, label, parse_number)


def optional_number(name: str, label: str) -> int | None:
    return number_field(name, label) if _is_filled(name) else None


def share_field(name: str, label: str) -> float:
    """From 0 to 1, of a percentage with or without its sign. An empty field is 0."""
    return parsed_field(name, label, _parse_share) if _is_filled(name) else 0


def _parse_share(text: str) -> float:
    percent = parse_number(plain_text(text).strip().removesuffix("%") or text)
    if not 0 <= percent <= 100:
        raise Refusal(say("enter a percentage from 0 to 100"))
    return percent / 100


def _is_filled(name: str) -> bool:
    return bool(request.form.get(name, "").strip())


def file_or_text(if_empty: str) -> bytes | str:
    """What an import form holds. Of a file, just enough is read to tell that it is too large."""
    if upload := request.files.get("file"):
        return upload.stream.read(MAX_INPUT_BYTES + 1)
    if not (text := request.form.get("text", "")) or text.isspace():
        raise Refusal(if_empty)
    return text
