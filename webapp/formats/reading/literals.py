"""The inside of one list, in the ways that languages write values."""

import re

from webapp.formats.reading.table import MAX_CELLS, MAX_LINES, Row, Table, check_count

_PLAIN = re.compile(r"[-\d,\s]*+")
_NOTHING = re.compile(r"(?i)null|none|nil|nothing|nullptr|undef|std::nullopt|\$null")
_DECORATED = re.compile(
    r"(?:\d{1,4} ?=> ?)?@?(?:([-+~]) ?)?(\d[\d_']*+(?:\.\d*+)?)"
    r"(?:_?[iu](?:8|16|32|64|128|size)|[uU]?[lL]{1,2}|[fFn])?"
)
_LISP_MAKER = re.compile(r"\s*+(?:list|vector)\s")
_DECLARED_SIZE = re.compile(r"\w ?\[(\d{1,4})(?:\] ?\[|, ?)(\d{1,4})\]")
_YAML_ROW = re.compile(r"^[ ]*+-[ \n]++- ", re.M)
_YAML_ITEM = re.compile(r"^[ ]*+- (?=\S)", re.M)


def list_cells(text: str, semicolons: bool = True) -> Row:
    text = text.strip().strip("|").strip()
    if maker := _LISP_MAKER.match(text):
        text = text[maker.end() :]
    separator = "," if "," in text else ";" if ";" in text and semicolons else None
    if '"' in text and re.search(r'"-?\d++,\d', text):
        cells = [cell for cell in re.findall(r'"[^"]*+"|[^,\s]++', text)]
    else:
        cells = list(map(str.strip, text.split(separator, MAX_CELLS)))
    check_count(len(cells), MAX_CELLS)
    if cells and not cells[-1]:
        cells.pop()
    if _PLAIN.fullmatch(text.replace("null", "")):
        return ["#" if cell == "null" else cell for cell in cells] if "null" in text else cells
    return list(map(_plain_value, cells))


def flat_table(content: str, text: str) -> Table:
    """A lone list: MATLAB's rows, a C array of a declared size, or else a single row."""
    check_count(content.count(";"), MAX_LINES)
    cells = list_cells(content)
    size = _DECLARED_SIZE.search(text)
    if size and int(size[1]) * int(size[2]) == len(cells) > 0:
        width = int(size[2])
        rows = [cells[start : start + width] for start in range(0, len(cells), width)]
        return Table(rows, [f"Read the list as the {size[1]} × {size[2]} that is declared."])
    lines = re.split(r"[;\n][;\s]*+", content.strip(), maxsplit=MAX_LINES)
    check_count(len(lines), MAX_LINES)
    rows = [row for line in lines if (row := list_cells(line))]
    if len(rows) > 1 and (";" in content or max(map(len, rows)) > 1):
        return Table(rows, ["Read each line or semicolon in the list as the end of a row."])
    return Table([cells], ["Read the list as a single row."])


def yaml_tables(text: str) -> list[Table]:
    """A list of lists in YAML's block style."""
    if "- " not in text or not re.search(r"^[ ]*+-(?: |[ ]*+\n[ ]++)- \S++[ ]*+$", text, re.M):
        return []
    check_count(text.count("\n"), MAX_CELLS)
    before, *blocks = _YAML_ROW.split(text, MAX_LINES)
    table = Table([[_plain_value(c.strip()) for c in _YAML_ITEM.split(block)] for block in blocks])
    if before.strip():
        table.notes.append("Skipped the text before the list.")
    return [table]


def _plain_value(cell: str) -> str:
    if _NOTHING.fullmatch(cell):
        return "#"
    match = _DECORATED.fullmatch(cell)
    if not match:
        return cell
    sign = "-" if match[1] in ("-", "~") else ""
    digits = re.sub("[_']", "", match[2])
    # In code a point never groups thousands; a fourth decimal says so to the table's reader.
    return sign + digits + "0" * bool(re.search(r"\.\d{3}$", digits))
