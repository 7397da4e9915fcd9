"""The inside of one list, in the ways that languages write values."""

import re

from webapp.formats.reading.table import MAX_LINES, Row, Table, split
from webapp.language import say

NOT_ONLY_ROWS = say("A level is a list of rows, but this list holds something else too")

_PLAIN = re.compile(r"[-\d,\s]*+")
_NOTHING = re.compile(r"(?i)null|none|nil|nothing|nullptr|undef|std::nullopt|\$null")
_DECORATED = re.compile(
    r"(?:\d{1,4} ?=> ?)?@?(?:([-+~]) ?)?(\d[\d_']*+(?:\.\d*+)?)"
    r"(?:_?[iu](?:8|16|32|64|128|size)|[uU]?[lL]{1,2}|[fFn])?"
)
_LISP_MAKER = re.compile(r"\s*+(?:list|vector)\s")
_YAML_NESTING = re.compile(r"^[ ]*+-(?: |[ ]*+\n[ ]++)- \S++[ ]*+$", re.M)
_YAML_LIST = re.compile(r"^[ ]*+-(?=[ \n]).*+(?>\s*+(?<![^\n ])-(?=[ \n]).*+)*+", re.M)
_YAML_ROW = re.compile(r"^[ ]*+-[ \n]++- ", re.M)
_YAML_ITEM = re.compile(r"^[ ]*+- (?=\S)", re.M)


def list_cells(text: str, semicolons: bool = True) -> Row:
    text = text.strip().strip("|").strip()
    if maker := _LISP_MAKER.match(text):
        text = text[maker.end() :]
    separator = "," if "," in text else ";" if ";" in text and semicolons else None
    if '"' in text and re.search(r'"-?\d++,\d', text):
        cells = re.findall(r'"[^"]*+"|[^,\s]++', text)
    else:
        cells = list(map(str.strip, split(text, separator)))
    if cells and not cells[-1]:
        cells.pop()
    if "- " not in text and _PLAIN.fullmatch(text.replace("null", "")):
        return ["#" if cell == "null" else cell for cell in cells] if "null" in text else cells
    return list(map(_plain_value, cells))


def yaml_tables(text: str) -> list[Table]:
    """Lists of lists in YAML's block style."""
    if "- " not in text or not _YAML_NESTING.search(text):
        return []
    text = re.sub(r"(?m)(?:^| )#.*", "", text)
    notes = [say("Skipped the text around the list.")] if _YAML_LIST.sub("", text).strip() else []
    tables = []
    for block in _YAML_LIST.findall(text):
        before, *rows = _YAML_ROW.split(block, MAX_LINES)
        cells = [[_plain_value(item.strip()) for item in _YAML_ITEM.split(row)] for row in rows]
        if rows:
            fault = NOT_ONLY_ROWS if before.strip() else ""
            tables.append(Table(cells, list(notes), fault=fault, is_code=True))
    return tables


def _plain_value(cell: str) -> str:
    if _NOTHING.fullmatch(cell):
        return "#"
    match = _DECORATED.fullmatch(cell)
    if not match:
        return cell
    sign = "-" if match[1] in ("-", "~") else ""
    return sign + re.sub("[_']", "", match[2])
