"""LaTeX and MediaWiki tables, in which a mark ends a row, and not the end of a line."""

import re
from collections.abc import Iterable

from webapp.formats.reading.choices import Request
from webapp.formats.reading.layout import tables_in
from webapp.formats.reading.table import MAX_IN_LINE, Row, Table, check_count
from webapp.formats.reading.text.html import text_of
from webapp.language import say
from webapp.puzzle.plain_text import plain_text

_ARGUMENT = r"\{(?>[^{}]|\{[^{}]{0,40}+\}){0,4000}+\}"
_ENVIRONMENT = re.compile(
    rf"\\begin\{{(?:(?:tabular[x*]?|array|longtable|tblr)\}}(?:\[\w\])?(?:\s?{_ARGUMENT}){{1,2}}"
    r"|\w{0,8}matrix\*?\}(?:\[\w\])?)((?>[^\\]++|\\(?!end\{))*+)(\\end\{|\Z)"
)
_ROW_END = re.compile(r"\\\\\*?(?:\[[\w. ]{1,12}\])?|\\cr\b|\\tabularnewline")
_DRAWING = re.compile(
    r"(?<!\\)%.*|\\(?:hline|hdashline|(?:top|mid|bottom)rule|end(?:first)?head|end(?:last)?foot"
    r"|bfseries|bf|centering|quad)\b"
    r"|\\(?:cline|cmidrule(?:\(\w{1,2}\))?|h?phantom|(?:cell|row|text)?color(?:\[\w{1,9}\])?"
    r"|multicolumn\{1\})\{[^{}]{0,40}+\}"
)
_STYLE = re.compile(
    r"\\(?:text(?:bf|it|rm|tt)?|math(?:bf|it|rm)|emph|boxed|underline|boldsymbol|bm|num|mbox)(?=\{)"
    r"|\\[()!]|[{}$]++|\\(?=#)"
)
_WIKI_TABLE = re.compile(r"^\{\|.*+((?s:.*?))(^\|\}|\Z)", re.M)
_WIKI_ROW = re.compile(r"^\|(?:-++(?: .*+)?$|\+ .*+)", re.M)
_WIKI_CELL = re.compile(r"^[|!]|\|\||!!", re.M)


def latex_tables(text: str, request: Request) -> list[Table]:
    if "\\" not in text:
        return []
    found = _ENVIRONMENT.findall(text)
    if found and len(_ENVIRONMENT.sub("", text).split(None, len(found))) > len(found):
        request.note(say("Skipped what is not in a table."))
    if not found and re.search(r"\d\W{0,3}&", text) and _ROW_END.search(text):
        found = [(text, "end")]
    parts = (
        (map(_latex_cells, _ROW_END.split(_DRAWING.sub("", body))), end) for body, end in found
    )
    return _tables(parts, say("The LaTeX table is cut short: it has no \\end"), request)


def wiki_tables(text: str, request: Request) -> list[Table]:
    found = _WIKI_TABLE.findall(text) if "{|" in text else []
    parts = ((map(_wiki_cells, _WIKI_ROW.split(body)), end) for body, end in found)
    return _tables(parts, say("The wiki table is cut short: it has no {mark}", mark="|}"), request)


def _tables(parts: Iterable[tuple[Iterable[Row], str]], cut: str, request: Request) -> list[Table]:
    tables = []
    for rows, end in parts:
        for table in tables_in(list(filter(None, rows)), request):
            table.fault = "" if end else cut
            tables.append(table)
    return tables


def _latex_cells(line: str) -> Row:
    check_count(len(line), MAX_IN_LINE)
    plain = _STYLE.sub("", re.sub(r"\\[,;: ]", " ", line.replace("~", " ")))
    plain = re.sub(r"\\textminus ?", "-", plain.replace("--", "-"))
    return list(map(str.strip, plain.split("&"))) if line.strip() else []


def _wiki_cells(line: str) -> Row:
    """A single bar inside a cell ends its attributes."""
    cells = [cell.rpartition("|")[2].strip("' \n") for cell in _WIKI_CELL.split(line)[1:]]
    return [plain_text(text_of(cell)) for cell in cells] if "&" in line or "<" in line else cells
