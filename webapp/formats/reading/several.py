"""Every level of a text or a file, for a set."""

import re
from collections import defaultdict
from dataclasses import replace

from webapp.formats.reading import found_tables, level_from
from webapp.formats.reading.choices import Choice, Request
from webapp.formats.reading.table import Table
from webapp.formats.sets import check_count, check_rooms
from webapp.puzzle.caption import MAX_TEXT, clean_text
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import Level

_USUAL_SHEET = re.compile(r"(?:Sheet|Tabelle|Feuil|Hoja|工作表) ?\d+|Level")


def read_levels(data: bytes | str, reading: str | None) -> tuple[list[Level], list[str]]:
    """With notes. A level that cannot be read is skipped and named, unless none can be."""
    request = Request(reading, asks=True)
    tables = found_tables(data, request)
    check_count(len(tables))
    levels, faults = list[Level](), []
    numbers = defaultdict[str, list[int]](list)
    for number, table in enumerate(tables, 1):
        own = request.aside()
        try:
            level, notes = level_from(table, own)
        except Choice:
            raise
        except Refusal as refusal:
            named = [quoted(title)] if (title := _title_of(table)) else []
            faults.append(", ".join([f"level {number} of the file", *named]) + f": {refusal}")
            if len(tables) == 1:
                raise
            continue
        levels.append(replace(level, title=level.title or _title_of(table)))
        check_rooms(sum(each.size for each in levels))
        for note in notes:
            numbers[note].append(number)
    if not levels:
        raise Refusal(f"None of the {len(tables)} levels can be read. In {faults[0]}")
    skipped = [f"Skipped {fault}." for fault in faults]
    return levels, [*skipped, *dict.fromkeys(request.notes), *_gathered(numbers, len(levels))]


def _title_of(table: Table) -> str:
    """A sheet's name counts unless a spreadsheet or an export made it up."""
    sheet = "" if _USUAL_SHEET.fullmatch(table.sheet) else table.sheet
    return clean_text(table.title() or sheet)[:MAX_TEXT]


def _gathered(numbers: dict[str, list[int]], total: int) -> list[str]:
    """Each note once, with the levels that it is about unless it is about all."""
    return [
        note if len(some) == total else f"Level {', '.join(map(str, some))}: {note}"
        for note, some in numbers.items()
    ]
