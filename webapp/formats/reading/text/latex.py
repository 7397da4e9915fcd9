"""LaTeX tables and matrices."""

import re

from webapp.formats.reading.choices import Request
from webapp.formats.reading.layout import tables_in
from webapp.formats.reading.table import MAX_CELLS, MAX_LINES, Table, check_count

_ARGUMENT = r"\{(?:[^{}]|\{[^{}]{0,40}+\}){0,4000}+\}"
_ENVIRONMENT = re.compile(
    rf"\\begin\{{(?:(?:tabular[x*]?|array|longtable|tblr)\}}(?:\[\w\])?(?:\s?{_ARGUMENT}){{1,2}}"
    r"|\w{0,8}matrix\*?\}(?:\[\w\])?)(.*?)(\\end\{|\Z)",
    re.S,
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
    r"|\\[()!]|[{}$]|\\(?=#)"
)


def latex_tables(text: str, request: Request) -> list[Table]:
    if "\\" not in text:
        return []
    check_count(text.count("&") + text.count("\\"), MAX_CELLS)
    check_count(text.count("\\begin"), MAX_LINES // 10)
    found = _ENVIRONMENT.findall(text)
    if found and len(_ENVIRONMENT.sub("", text).split()) > len(found):
        request.note("Skipped what is not in a table.")
    if not found and re.search(r"\d\W{0,3}&", text) and _ROW_END.search(text):
        found = [(text, "end")]
    tables = []
    for body, end in found:
        lines = _ROW_END.split(_DRAWING.sub("", body), MAX_LINES)
        check_count(len(lines), MAX_LINES)
        rows = [list(map(str.strip, _plain(line).split("&"))) for line in lines if line.strip()]
        for table in tables_in(rows, request):
            table.corner = None
            table.fault = "" if end else "The LaTeX table is cut short: it has no \\end"
            tables.append(table)
    return tables


def _plain(line: str) -> str:
    line = _STYLE.sub("", re.sub(r"\\[,;: ]|~", " ", line))
    return re.sub(r"--|\\textminus ?", "-", line)
