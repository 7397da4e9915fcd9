"""The tables on the sheets of an .xlsx workbook."""

import posixpath
import re
from dataclasses import replace

from webapp.formats.reading.blocks import levels_in
from webapp.formats.reading.cells import is_number
from webapp.formats.reading.choices import Request
from webapp.formats.reading.decoding import with_plain_characters, with_plain_lines
from webapp.formats.reading.table import MAX_CELLS, RECALCULATE, Oversized, Row, Table, check_count
from webapp.formats.reading.text import text_tables
from webapp.formats.reading.workbook.archive import DAMAGED, Archive
from webapp.formats.reading.workbook.sheet import CELL_LENGTH, Sheet
from webapp.puzzle.addresses import address
from webapp.puzzle.caption import Words
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import counted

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
    about: dict[str, str] = {}
    cells = 0
    for entry in entries:
        name = f"sheet {quoted(entry.get('name', ''))}"
        kind, part = parts.get(entry.get("id", ""), ("", ""))
        if kind != "worksheet" or entry.get("state", "visible") != "visible":
            request.note(f"Skipped the {name}, which is hidden or has no cells.")
            continue
        sheet = Sheet(strings, dates, is_stale)
        try:
            sheet.read(archive, part)
        except Oversized as refusal:
            tables.append(Table([], name=name, fault=str(refusal)))
            continue
        # One long shared string can fill every cell, so text counts too.
        cells += sum(max(len(row), sum(map(len, row)) // CELL_LENGTH) for row in sheet.rows)
        check_count(cells, MAX_CELLS)
        if entry.get("name") == "About" and sheet.rows and sheet.rows[0][0] == "Title":
            about = {row[0]: _unescaped(row[1]) for row in sheet.rows if len(row) > 1}
        else:
            found = _sheet_tables(sheet, name, request)
            tables += [replace(table, sheet=entry.get("name", "")) for table in found]
    for table in tables:
        table.words = Words(*(about.get(name.capitalize(), "") for name in Words._fields))
    return tables


def _sheet_tables(sheet: Sheet, name: str, request: Request) -> list[Table]:
    if text := _pasted_text(sheet.rows):
        request.note(f"Read the one column of the {name} as lines of text.")
        tables = text_tables(text, request)
    else:
        tables = levels_in(list(map(_plain, sheet.rows)), request, sheet.corner)
    if sheet.rows and not tables:
        request.note(f"Skipped the {name}, which has no numbers.")
    for table in tables:
        table.name = f"{name}, {table.name}" if table.name else name
        if zeros := sheet.zero_formulas:
            places = ", ".join(address(*at) for at in zeros[:20]) + ", …" * (len(zeros) > 20)
            doubt = f"{counted(len(zeros), 'formula')} gave 0, as one never calculated does"
            table.notes.append(f"{doubt}: {places}. {RECALCULATE}, to be sure.")
        if sheet.hides_cells:
            table.notes.append("Read the sheet's hidden rows and columns too.")
    return tables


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
