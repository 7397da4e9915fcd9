"""The tables on the sheets of an .xlsx workbook."""

import posixpath
import re

from webapp.formats.file_words import ABOUT_SHEET, FIELD_LABELS, in_every_language
from webapp.formats.reading.blocks import levels_in
from webapp.formats.reading.cells import is_number
from webapp.formats.reading.choices import Request
from webapp.formats.reading.decoding import with_plain_characters, with_plain_lines
from webapp.formats.reading.table import MAX_CELLS, Oversized, Row, Table, check_count, in_a_row
from webapp.formats.reading.text import text_tables
from webapp.formats.reading.workbook.archive import DAMAGED, Archive
from webapp.formats.reading.workbook.sheet import CELL_LENGTH, Sheet
from webapp.language import Parts, say, say_count
from webapp.puzzle.addresses import Room, address
from webapp.puzzle.caption import Words
from webapp.puzzle.errors import Refusal, quoted

_BUILT_IN_DATES = *range(14, 23), *range(27, 37), 45, 46, 47, *range(50, 59), *range(71, 82)
_MOST_SHEETS = 500
_TWO_VALUES = re.compile(r"[\d#][ ,;\t]++[-+]?[\d#]")


def workbook_tables(archive: Archive, request: Request) -> list[Table]:
    book = dict(_related(archive, "").values()).get("officeDocument", "")
    parts = _related(archive, book)
    by_kind = dict(parts.values())
    strings: list[str] = []
    if "sharedStrings" in by_kind:
        Sheet(strings, set(), False).read(archive, by_kind["sharedStrings"])
    dates = _date_styles(archive, by_kind["styles"]) if "styles" in by_kind else set()
    elements = archive.elements(book)
    entries = [attributes for tag, attributes in elements if tag == "sheet"]
    is_stale = any(each.get("fullCalcOnLoad") in ("1", "true") for _, each in elements)
    check_count(len(entries), _MOST_SHEETS)
    tables: list[Table] = []
    words = Words()
    cells = 0
    for entry in entries:
        name = entry.get("name", "")
        kind, part = parts.get(entry.get("id", ""), ("", ""))
        if kind != "worksheet" or entry.get("state", "visible") != "visible":
            request.note(
                say("Skipped the sheet {name}, which is hidden or has no cells.", name=quoted(name))
            )
            continue
        sheet = Sheet(strings, dates, is_stale)
        try:
            sheet.read(archive, part)
        except Oversized as refusal:
            tables.append(Table([], name=_label(name), fault=refusal.message))
            continue
        # One long shared string can fill every cell, so text counts too.
        cells += sum(max(len(row), sum(map(len, row)) // CELL_LENGTH) for row in sheet.rows)
        check_count(cells, MAX_CELLS)
        if (about := _words_in(name, sheet.rows)) is not None:
            words = about
        else:
            tables += _sheet_tables(sheet, name, request)
    for table in tables:
        table.words = words
    return tables


def _words_in(name: str, rows: list[Row]) -> Words | None:
    """The level's words, if this is the second sheet of an export in any language."""
    if not rows or is_number(rows[0][0]):
        return None
    for about, labels in in_every_language((ABOUT_SHEET, FIELD_LABELS)):
        if (name, rows[0][0]) == (about, labels["title"]):
            facts = {row[0]: _unescaped(row[1]) for row in rows if len(row) > 1}
            return Words(*(facts.get(labels[field], "") for field in Words._fields))
    return None


def _sheet_tables(sheet: Sheet, name: str, request: Request) -> list[Table]:
    if text := _pasted_text(sheet.rows):
        request.note(
            say(
                "The sheet {name} has one column, which was read as lines of text.",
                name=quoted(name),
            )
        )
        tables = text_tables(text, request)
    else:
        tables = levels_in(list(map(_plain, sheet.rows)), request, sheet.corner)
    if sheet.rows and not tables:
        request.note(say("Skipped the sheet {name}, which has no numbers.", name=quoted(name)))
    label, notes = _label(name), [_zeros_note(sheet.zero_formulas)] if sheet.zero_formulas else []
    if sheet.hides_cells:
        notes.append(say("The sheet's hidden rows and columns were read too."))
    for table in tables:
        table.name, table.sheet = in_a_row(label, table.name) if table.name else label, name
        table.notes = [*table.notes, *notes]
    return tables


def _label(name: str) -> str:
    return say("Sheet {name}", name=quoted(name))


def _zeros_note(zeros: list[Room]) -> str:
    cells = [address(*at) for at in zeros[:20]] + ["…"] * (len(zeros) > 20)
    return say_count(
        "The formula in {cells} gave 0, so it may never have been calculated. To be sure, "
        "recalculate the workbook (Ctrl+Alt+F9 in Excel, Ctrl+Shift+F9 in LibreOffice) and save "
        "it again.",
        "{count} formulas gave 0, so they may never have been calculated: {cells}. To be sure, "
        "recalculate the workbook (Ctrl+Alt+F9 in Excel, Ctrl+Shift+F9 in LibreOffice) and save "
        "it again.",
        len(zeros),
        cells=Parts(cells),
    )


def _pasted_text(rows: list[Row]) -> str:
    """A spreadsheet that does not know a file's separator puts each line into one cell."""
    if not rows or len(rows[0]) > 1 or sum(len(line) for (line,) in rows) > MAX_CELLS:
        return ""
    lines = [with_plain_characters(line) for (line,) in rows]
    numbers = sum(map(is_number, lines))
    several = sum(bool(_TWO_VALUES.search(line)) and not is_number(line) for line in lines)
    return with_plain_lines("\n".join(lines)) if several > numbers else ""


def _plain(row: Row) -> Row:
    if "".join(row).isascii():
        return row
    return list(map(str.strip, with_plain_characters("\0".join(row)).split("\0")))


def _related(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The kind and the path of each part that `part` refers to, by id."""
    folder, name = posixpath.split(part)
    related = {}
    for tag, attributes in archive.elements(posixpath.join(folder, "_rels", f"{name}.rels")):
        if tag == "Relationship":
            if not {"Id", "Type", "Target"} <= attributes.keys():
                raise Refusal(DAMAGED)
            path = posixpath.normpath(posixpath.join(folder, attributes["Target"])).lstrip("/")
            related[attributes["Id"]] = posixpath.basename(attributes["Type"]), path
    return related


def _date_styles(archive: Archive, part: str) -> set[str]:
    """A spreadsheet turns "1-2" into a date, and stores that as a number like 45,000."""
    formats = set(map(str, _BUILT_IN_DATES))
    styles: list[str] | None = None
    for tag, attributes in archive.elements(part):
        if tag == "numFmt" and styles is None:
            code = re.sub(r'"[^"]*"|\[[^\]]*\]|[\\_*].', "", attributes.get("formatCode", "")[:255])
            if re.search("[dmyhs]", code, re.I):
                formats.add(attributes.get("numFmtId", ""))
        elif tag == "cellXfs":
            styles = []
        elif tag == "xf" and styles is not None:
            styles.append(attributes.get("numFmtId", "0"))
    return {str(index) for index, number in enumerate(styles or []) if number in formats}


def _unescaped(text: str) -> str:
    """Excel escapes the carriage return of a pasted line break, and any text that looks escaped."""
    return re.sub("_x00(5F|0D)_", lambda escape: chr(int(escape[1], 16)), text)
