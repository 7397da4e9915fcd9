"""A level from any text or file that holds one; docs/designers/files.md lists the forms.

Each reader finds tables of cells that are still text. One of them is chosen, trimmed to its
rooms and turned into numbers, in the same way whichever reader found it.
"""

import re
from contextlib import suppress
from typing import NamedTuple

from webapp.formats import links
from webapp.formats.reading.choices import Choice, Request
from webapp.formats.reading.decoding import decode, with_plain_characters, with_plain_lines
from webapp.formats.reading.labels import trimmed
from webapp.formats.reading.rooms import grid_of
from webapp.formats.reading.table import Table
from webapp.formats.reading.text import text_tables
from webapp.formats.reading.text.clipboard import copied_table
from webapp.formats.reading.text.documents import document_tables
from webapp.language import say, say_count
from webapp.puzzle.addresses import Room
from webapp.puzzle.caption import FIELD_NAMES, MAX_NOTE, MAX_TEXT, NOTES, clean_field
from webapp.puzzle.errors import Assumption, Refusal
from webapp.puzzle.level import Grid, Level
from webapp.puzzle.values import value_text

__all__ = ["MAX_INPUT_BYTES", "Assumption", "Choice", "Imported", "read_level", "read_range"]

MAX_INPUT_BYTES = 32 * 2**20
"""The largest level takes 14 MB as Markdown, the longest export, and twice that in UTF-16."""

_MOST_LEVELS = 1_000
_MOST_NOTES = 20
_NO_ROOMS = say("No rooms were found. A level is made of rows of whole numbers")
_WEB_ADDRESS = re.compile(r"\s*+https?://\S++\s*+")


class Imported(NamedTuple):
    level: Level
    notes: list[str]
    """Sentences that report whatever was skipped or assumed."""


def read_level(
    data: bytes | str, *, number: int | None = None, reading: str | None = None, asks: bool = False
) -> Imported:
    """Read a file or pasted text. `number`, from 1, and `reading` settle a Choice.

    With `asks`, blocks that could be separate levels are a Choice too, and not an Assumption.
    """
    request = Request(reading, asks=asks)
    return level_from(_chosen(found_tables(data, request), number, request), request)


def found_tables(data: bytes | str, request: Request) -> list[Table]:
    """One for each level, and at least one."""
    _check_length(data)
    if isinstance(data, bytes) and data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        tables = _zipped_tables(data, request)
    else:
        text = data if isinstance(data, str) else decode(data, request)
        tables = _tables(with_plain_lines(text), request)
    if not tables:
        raise Refusal(_NO_ROOMS)
    return tables


def level_from(table: Table, request: Request) -> Imported:
    grid = grid_of(table, request)
    words = [_within_limit(*field, request) for field in table.words._asdict().items()]
    return Imported(Level(grid, *words), _notes(request))


def read_range(
    text: str, *, reading: str | None = None, origin: Room = (0, 0), asks: bool = False
) -> tuple[Grid, list[str]]:
    """Read what is pasted onto the grid at `origin`. Its corners may be walls."""
    _check_length(text)
    request = Request(reading, origin, asks)
    text = with_plain_lines(text)
    table = None if links.codes_in(text) else copied_table(with_plain_characters(text), request)
    tables = [table] if table else _tables(text, request)
    return grid_of(_chosen(tables, None, request), request), _notes(request)


def _check_length(data: bytes | str) -> None:
    if len(data) > MAX_INPUT_BYTES:
        raise Refusal(
            say("This is larger than the limit of {limit} MB", limit=MAX_INPUT_BYTES // 2**20)
        )


def _tables(text: str, request: Request) -> list[Table]:
    codes = links.codes_in(text)
    if not codes and _WEB_ADDRESS.fullmatch(text):
        raise Refusal(
            say("This link does not contain a level. Open it, copy the rooms and paste them here")
        )
    tables = document_tables(text, request) or text_tables(text, request)
    # A link counts unless the rooms are written out too. One line of numbers may be a time of day.
    if codes and not any(t.above is None or len(list(filter(any, t.rows))) > 1 for t in tables):
        request.notes.clear()
        return list(map(_linked_table, codes))
    return tables


def _linked_table(code: str) -> Table:
    if code.startswith(links.SHORT_PREFIX):
        raise Refusal(
            say(
                "This is a short link, whose level is stored on the site that made it. "
                "Open it there and export the level"
            )
        )
    level = links.decode(code)
    return Table([list(map(value_text, row)) for row in level.grid.tolist()], words=level.words)


def _zipped_tables(data: bytes, request: Request) -> list[Table]:
    from webapp.formats.reading.workbook import workbook_tables
    from webapp.formats.reading.workbook.archive import Archive

    archive = Archive(data)
    if "_rels/.rels" in archive.names:
        return workbook_tables(archive, request)
    if "content.xml" in archive.names or "Index/Document.iwa" in archive.names:
        raise Refusal(say("This is an OpenDocument or Numbers file: save it as .xlsx or CSV"))
    # macOS adds a "._" file of its own beside each that it zips.
    maps = [n for n in archive.names if n.lower().endswith(".tmj") and "/._" not in f"/{n}"]
    if len(maps) != 1:
        raise Refusal(
            say("This zip file is not an .xlsx workbook, and does not hold exactly one Tiled map")
        )
    content = b"".join(archive.chunks(maps[0]))
    _check_length(content)
    return document_tables(decode(content, request).lstrip("\ufeff"), request)


def _chosen(tables: list[Table], number: int | None, request: Request) -> Table:
    count = len(tables)
    if not count:
        raise Refusal(_NO_ROOMS)
    if number is not None and not 1 <= number <= count:
        raise Refusal(
            say_count(
                "There is no level {number}: this holds {count} level",
                "There is no level {number}: this holds {count} levels",
                count,
                number=str(number),
            )
        )
    if count == 1:
        return tables[0]
    if number is None:
        choices = []
        for place, table in enumerate(tables[:_MOST_LEVELS], 1):
            with suppress(Refusal):
                table.rows = trimmed(table, request.aside()).rows
            choices.append((str(place), table.description()))
        cause = say_count("This holds {count} level", "This holds {count} levels", count)
        raise Choice(cause, "level", choices)
    request.note(say("This is level {number} of {total}.", number=number, total=count))
    return tables[number - 1]


def _within_limit(name: str, text: str, request: Request) -> str:
    text, limit = text.strip().replace("\r\n", "\n"), MAX_NOTE if name in NOTES else MAX_TEXT
    if len(text) > limit:
        request.note(
            say(
                "{field} was shortened to {limit} characters.", field=FIELD_NAMES[name], limit=limit
            )
        )
    return clean_field(name, text[:limit])


def _notes(request: Request) -> list[str]:
    notes = list(dict.fromkeys(request.notes))
    if len(notes) > _MOST_NOTES:
        # The last notes are about the rooms themselves, so the middle ones give way.
        half = _MOST_NOTES // 2
        kept = [note for note in notes[half:-half] if isinstance(note, Assumption)][:half]
        left_out = len(notes) - 2 * half - len(kept)
        more = say_count(
            "Skipped more text in {count} other place.",
            "Skipped more text in {count} other places.",
            left_out,
        )
        notes[half:-half] = [*kept, more] if left_out else kept
    return notes
