"""HTML tables. The standard parser is slow on a million cells, and quadratic on open tags."""

import html
import re

from webapp.formats.reading.cells import counts_up, is_number
from webapp.formats.reading.choices import Request
from webapp.formats.reading.decoding import with_plain_characters
from webapp.formats.reading.layout import tables_in
from webapp.formats.reading.table import MAX_CELLS, MAX_LINES, Row, Table, check_count
from webapp.language import say
from webapp.puzzle.caption import Words

_TABLE = re.compile(r"<(?:table|tr)[\s>]", re.I)
_PAGE = re.compile(r"</(?:pre|code|p|div|body)>|<br ?/?>", re.I)
_UNSEEN = re.compile(r"<(script|style|head)[\s>].*?(?:</\1\s*+>|\Z)", re.I | re.S)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.S)
_ATTRIBUTES = r"""(?>[^<>=]++|="[^"<]*+"|=)*+"""
_STRUCTURE = re.compile(rf"<(/?(?:table|tr|caption)|t[dh])(?=[\s>/])({_ATTRIBUTES})>", re.I)
_TAG = re.compile(rf"<(/?[a-z][\w:]*+){_ATTRIBUTES}>", re.I)
_SPAN = re.compile(r"(row|col)span=\W?(?:[2-9]|1\d)", re.I)
_BREAKS = dict.fromkeys(["br", "p", "/p", "div", "/div", "pre", "/pre", "li", "/li"], "\n")
# Without a trace of these tags, 2<sup>3</sup> and <del>2</del>3 would both read as 23.
_TRACES = _BREAKS | dict.fromkeys(["sup", "sub", "s", "del", "strike"], "^")


class _Element:
    """A <table> being read."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.header_cells: list[int] = []
        """How many <th> each row has."""
        self.caption = ""
        self.is_merged = self.merges_rooms = False

    def add(self, tag: str, attributes: str, content: str) -> None:
        if tag == "tr" or (not self.rows and tag in ("td", "th")):
            self.rows.append([])
            self.header_cells.append(0)
            check_count(len(self.rows), MAX_LINES)
        if tag == "caption":
            self.caption = text_of(content).strip()
        elif tag in ("td", "th"):
            content = content.partition(f"</{tag}>")[0]
            if "<" in content or "&" in content:
                content = with_plain_characters(text_of(content))
            self.rows[-1].append(content.strip())
            self.header_cells[-1] += tag == "th"
            if attributes and _SPAN.search(attributes):
                self.is_merged = True
                self.merges_rooms |= is_number(self.rows[-1][-1])

    def tables(self, request: Request) -> list[Table]:
        headed = list(zip(self.rows, self.header_cells, strict=True))
        labelled = [row for row, count in headed if count == 1 < len(row)]
        if counts_up([row[0] for row in labelled], None) and len(labelled) > 1:
            for row in labelled:
                row[0] += ":"
        all_header = [row for row, count in headed if count == len(row) > 0]
        tables = tables_in([row for row in self.rows if row], request)
        for table in tables:
            table.words = Words(self.caption)
            table.first_row_apart = bool(all_header) and all_header[-1] is table.rows[0]
            if self.merges_rooms or (self.is_merged and len(set(map(len, table.rows))) > 1):
                table.fault = say(
                    "Some cells of the table span several rooms. Give each room its own cell"
                )
        return tables


def html_tables(text: str, request: Request) -> list[Table]:
    if "<" not in text or not _TABLE.search(text):
        return []
    shown = _COMMENT.sub("", text)
    text = _UNSEEN.sub("", shown if _TABLE.search(shown) else text)
    elements = [_Element()]
    open_elements = elements[:]
    tag, attributes, start = "", "", 0
    for count, match in enumerate(_STRUCTURE.finditer(text + "</table>")):
        check_count(count, MAX_CELLS)
        open_elements[-1].add(tag, attributes, text[start : match.start()])
        tag, attributes, start = match[1].lower(), match[2], match.end()
        if tag == "table":
            elements.append(_Element())
            open_elements.append(elements[-1])
            check_count(len(elements), MAX_LINES)
        elif tag == "/table" and len(open_elements) > 1:
            open_elements.pop()
    tables = [table for element in elements for table in element.tables(request)]
    if tables and not re.fullmatch(r"(?is)\s*+<t(?:able|r).*</t(?:able|r)>", text.rstrip()):
        request.note(say("Skipped what is not in a table."))
    return tables


def page_text(text: str) -> str:
    """What a browser would show, if the text is HTML."""
    if "<" not in text or not _PAGE.search(text):
        return text
    return with_plain_characters(text_of(_UNSEEN.sub("", text)))


def text_of(markup: str) -> str:
    bare = _TAG.sub(lambda tag: _TRACES.get(tag[1].lower(), ""), markup)
    # html.unescape fails on a numeric reference of thousands of digits.
    return html.unescape(re.sub(r"&#(?=\d{10})", "&amp;#", bare))
