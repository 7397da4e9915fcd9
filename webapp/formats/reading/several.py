"""Every level of a text or a file, for a set."""

import re
from collections import defaultdict
from dataclasses import replace

from webapp.formats.file_words import LEVEL_SHEET, in_every_language
from webapp.formats.reading import found_tables, level_from
from webapp.formats.reading.choices import Choice, Request
from webapp.formats.reading.table import Table
from webapp.formats.sets import check_count, check_rooms
from webapp.language import say
from webapp.puzzle.caption import MAX_TEXT, clean_text
from webapp.puzzle.errors import Assumption, Refusal, quoted
from webapp.puzzle.level import Level

_USUAL_SHEET = re.compile(r"(?:Sheet|Tabelle|Feuil|Hoja|工作表) ?\d+")


def read_levels(data: bytes | str, reading: str | None) -> tuple[list[Level], list[str]]:
    """With notes. A level that cannot be read is skipped and named, unless none can be."""
    request = Request(reading, asks=True)
    tables = found_tables(data, request)
    check_count(len(tables))
    levels, faults, left_out = list[Level](), list[str](), list[str]()
    numbers = defaultdict[str, list[int]](list)
    for number, table in enumerate(tables, 1):
        own = request.aside()
        try:
            level, notes = level_from(table, own)
        except Choice:
            raise
        except Refusal as refusal:
            faults.append(refusal.message)
            left_out.append(_left_out(number, _title_of(table), refusal.message))
            if len(tables) == 1:
                raise
            continue
        levels.append(replace(level, title=level.title or _title_of(table)))
        check_rooms(sum(each.size for each in levels))
        for note in map(_for_page, notes):
            numbers[note].append(number)
    if not levels:
        raise Refusal(
            say(
                "None of the {total} levels can be read. The first has this problem: {cause}",
                total=len(tables),
                cause=faults[0],
            )
        )
    general = dict.fromkeys(map(_for_page, request.notes))
    return levels, [*left_out, *general, *_gathered(numbers, len(levels))]


def _title_of(table: Table) -> str:
    """A sheet's name counts unless a spreadsheet or an export made it up."""
    is_usual = _USUAL_SHEET.fullmatch(table.sheet) or table.sheet in in_every_language(LEVEL_SHEET)
    return clean_text(table.title() or ("" if is_usual else table.sheet))[:MAX_TEXT]


def _left_out(number: int, title: str, cause: str) -> str:
    if not title:
        return say("Skipped level {number} of the file: {cause}.", number=number, cause=cause)
    return say(
        "Skipped level {number} of the file, {title}: {cause}.",
        number=number,
        title=quoted(title),
        cause=cause,
    )


def _for_page(note: str) -> str:
    """Only a page imports a set, and there she has nowhere to name a reading."""
    return note.summary if isinstance(note, Assumption) else note


def _gathered(numbers: dict[str, list[int]], total: int) -> list[str]:
    """Each note once, with the levels that it is about unless it is about all."""
    return [note if len(some) == total else _about(some, note) for note, some in numbers.items()]


def _about(numbers: list[int], note: str) -> str:
    if len(numbers) == 1:
        return say("Level {number}: {note}", number=numbers[0], note=note)
    return say("Levels {numbers}: {note}", numbers=numbers, note=note)
