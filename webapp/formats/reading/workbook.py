"""The tables on the sheets of an .xlsx workbook."""

import posixpath
import re

from webapp.formats.reading.archive import DAMAGED, Archive
from webapp.formats.reading.choices import Request
from webapp.formats.reading.decoding import with_plain_characters
from webapp.formats.reading.layout import tables_in, without_gaps
from webapp.formats.reading.sheet import Oversized, Sheet, shared_strings
from webapp.formats.reading.table import MAX_CELLS, TOO_LARGE, Row, Table, check_count
from webapp.puzzle.errors import Refusal, quoted

_BUILT_IN_DATES = {str(number) for number in (*range(14, 23), *range(27, 37), 45, 46, 47)}
_MOST_SHEETS = 500


def workbook_tables(archive: Archive, request: Request) -> list[Table]:
    book = next(
        (part for kind, part in _related(archive, "").values() if kind == "officeDocument"), ""
    )
    parts = _related(archive, book)
    by_kind = dict(parts.values())
    strings = (
        shared_strings(archive, by_kind["sharedStrings"]) if "sharedStrings" in by_kind else []
    )
    dates = _date_styles(archive, by_kind["styles"]) if "styles" in by_kind else set()
    entries = [attributes for tag, attributes in archive.elements(book) if tag == "sheet"]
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
        sheet = Sheet(strings, dates)
        try:
            sheet.read(archive, part)
        except Oversized:
            tables.append(Table([], name=name, fault=TOO_LARGE))
            continue
        cells += sum(map(len, sheet.rows))
        check_count(cells, MAX_CELLS)
        if entry.get("name") == "About" and sheet.rows and sheet.rows[0][0] == "Title":
            about = {row[0]: _unescaped(row[1]) for row in sheet.rows if len(row) > 1}
        else:
            tables += _sheet_tables(sheet, name, request)
    for table in tables:
        table.title, table.author = about.get("Title", ""), about.get("Author", "")
    return tables


def _sheet_tables(sheet: Sheet, name: str, request: Request) -> list[Table]:
    rows = list(map(_plain, sheet.rows))
    tables = [part for table in tables_in(rows, request) for part in without_gaps(table, request)]
    if rows and not tables:
        request.note(f"Skipped the {name}, which has no numbers.")
    for table in tables:
        table.name = name
        table.corner = sheet.corner[0] + (table.corner or (0, 0))[0], sheet.corner[1]
        if sheet.hides_cells:
            table.notes.append("Read the sheet's hidden rows and columns too.")
    return tables


def _plain(row: Row) -> Row:
    # One long shared string can fill every cell, and no room or label needs so much of it.
    if max(map(len, row)) > 200:
        row = [cell[:200] for cell in row]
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
    formats = set(_BUILT_IN_DATES)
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
    return text.replace("_x005F_", "_")
