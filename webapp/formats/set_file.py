"""A set as one JSON file. docs/designers/sets.md describes the file."""

import json
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from webapp.formats.edit_messages import JsonFields
from webapp.formats.options import Options
from webapp.formats.reading import MAX_INPUT_BYTES, several
from webapp.formats.reading.choices import Request
from webapp.formats.reading.decoding import decode
from webapp.formats.sets import (
    MAX_LEVELS,
    MAX_ROOMS,
    SWITCHES,
    WORDS,
    Details,
    check_count,
    check_rooms,
)
from webapp.language import say
from webapp.puzzle.caption import MAX_NOTE, Words, clean_field, clean_lines
from webapp.puzzle.errors import OverLimit, Refusal
from webapp.puzzle.level import MAX_SIDE, Level

FORMAT = "dungeon-studio-set"
VERSION = 1

_MARK = re.compile(rf'"format"\s*:\s*"{FORMAT}"')


class Contents(NamedTuple):
    levels: list[Level]
    notes: Sequence[str] = ()
    """Sentences that report whatever was skipped or assumed."""
    details: Details | None = None
    """Only a set's own file has these, and `held`."""
    held: Sequence[int] = ()
    """The indexes of the levels that are held back."""


def write_set(details: Details, levels: Iterable[tuple[Level, bool]]) -> bytes:
    """Each level comes with whether it is held back, and takes one line.

    The set's words stand apart, or the reader of single levels would give them to each level.
    """
    heading = _json({"format": FORMAT, "version": VERSION, "set": details.columns})
    lines = ",\n".join(
        _json(level.words.written() | {"is_held": is_held, "rooms": level.to_rows()})
        for level, is_held in levels
    )
    data = f'{heading[:-1]},"levels":[\n{lines}\n]}}\n'.encode()
    if len(data) > MAX_INPUT_BYTES:
        raise OverLimit(
            say(
                "This set is too large to export: a file over {limit} MB could not be "
                "imported again. To save the whole set, download the library file "
                "under “Key and backup”",
                limit=MAX_INPUT_BYTES // 2**20,
            )
        )
    return data


def read_set(data: bytes | str, reading: str | None = None) -> Contents:
    """A set's own file, or the levels of any other. It may raise a Choice."""
    if (document := _own_document(data)) is None:
        return Contents(*several.read_levels(data, reading))
    if (version := document.count("version", 1)) > VERSION:
        raise Refusal(
            say(
                "This file comes from a newer Dungeon Studio (file version {version})",
                version=str(version),
            )
        )
    check_count(len(listed := document.get("levels", list)))
    levels, held = list[Level](), []
    for index, each in enumerate(listed):
        try:
            fields = JsonFields(each)
            words = Words(*(fields.get(name, str, "") for name in Words._fields)).cleaned()
            levels.append(Level.from_rows(fields.get("rooms", list), *words))
            held += [index] * fields.get("is_held", bool, False)
        except Refusal as refusal:
            raise refusal_of_level(index + 1, refusal) from None
        check_rooms(sum(level.size for level in levels))
    return Contents(levels, (), _details(JsonFields(document.get("set", dict, {}))), held)


def refusal_of_level(position: int, refusal: Refusal) -> Refusal:
    """Says which level of a set was refused."""
    return Refusal(say("Level {number}: {cause}", number=position, cause=refusal.message))


def _details(fields: JsonFields) -> Details:
    """Its intro may still be too long to publish, though not past what a form can hold."""
    title, author = (clean_field(name, fields.get(name, str, "")) for name in WORDS[:2])
    intro = clean_lines(fields.get("intro", str, "")[: 50 * MAX_NOTE])
    switches = (fields.get(name, bool, False) for name in SWITCHES)
    return Details(title, author, intro, Options(0, *switches))


def _own_document(data: bytes | str) -> JsonFields | None:
    if len(data) > MAX_INPUT_BYTES or data[:2] == b"PK":
        return None
    text = data if isinstance(data, str) else decode(data, Request())
    if not (mark := _MARK.search(text)) or not 0 <= (start := text.find("{")) < mark.start():
        return None
    # Counted first, since as objects they would take many times their size.
    if text.count(",") > 1.1 * MAX_ROOMS:
        check_rooms(text.count(","))
    if sum(map(text.count, '[{"')) > 4 * MAX_LEVELS * MAX_SIDE:
        raise OverLimit(say("The file holds too much for one set"))
    try:
        return JsonFields(json.JSONDecoder().raw_decode(text, start)[0])
    except json.JSONDecodeError as error:
        cause = say("The set's file is damaged or cut short at line {line}", line=error.lineno)
    except (ValueError, RecursionError):
        cause = say("The set's file is damaged or cut short")
    raise Refusal(cause)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
