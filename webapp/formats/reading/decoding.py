"""Bytes to text, and text to plain characters and line ends."""

import codecs
import re

from webapp.formats.reading.choices import Request
from webapp.puzzle.errors import Refusal
from webapp.puzzle.values import plain_text

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # It begins with UTF-16's.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
    ("\ufeff".encode("gb18030"), "gb18030"),
)
_OTHER_FILES = (
    (b"\xd0\xcf\x11\xe0", "This is an .xls or password-protected workbook: save it as plain .xlsx"),
    (b"{\\rtf", "This is rich text: save it as plain text, or paste it"),
    (b"%PDF-", "This is a PDF: copy the table out of it as text"),
    (b"\x89PNG", "This is a picture, from which rooms cannot be read"),
    (b"\xff\xd8\xff", "This is a picture, from which rooms cannot be read"),
)
_NOT_TEXT = "This is neither text, an .xlsx workbook nor a Tiled map"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_UNBROKEN = "\u00a0\u202f\u2009"
_GROUP_SPACE = re.compile(rf"(?<=\d)[{_UNBROKEN}](?=\d{{3}}(?!\d))")
_SEPARATING_SPACE = re.compile(rf"\d[{_UNBROKEN}]++[-+−#\d]")
_TALL_BRACKET = re.compile("[\u239b-\u23a6]")
_SAMPLE = 2**16


def decode(data: bytes, request: Request) -> str:
    for start, cause in _OTHER_FILES:
        if data.startswith(start):
            raise Refusal(cause)
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    if not encoding and 0 in data:
        encoding = _byte_order(data[:_SAMPLE])
        request.note("Read the text as UTF-16.")
    text = _decoded(data, encoding or "utf-8")
    if text is None and encoding:
        raise Refusal(f"This is not valid {encoding.upper()} text")
    return _legacy_text(data, request) if text is None else text


def with_plain_lines(text: str) -> str:
    text = text.lstrip("\ufeff").rstrip("\x1a")  # DOS ended files with Ctrl+Z.
    if _CONTROL.search(text):
        raise Refusal(f"{_NOT_TEXT}: it holds control characters")
    for line_end in "\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    return text


def with_plain_characters(text: str) -> str:
    """ASCII for wide characters, and "_" for a no-break space that groups thousands."""
    if text.isascii():
        return text
    grouped = _GROUP_SPACE.sub("_", text)
    if not _SEPARATING_SPACE.search(grouped):
        text = grouped
    for wide, plain in zip("、【】“”‘", ',[]""\'', strict=True):
        text = text.replace(wide, plain)
    return plain_text(_TALL_BRACKET.sub(" ", text))


def _byte_order(start: bytes) -> str:
    """The UTF-16 in which the text has more digits."""
    digits = {
        encoding: len(re.findall("[0-9０-９]", start.decode(encoding, "replace")))
        for encoding in ("utf-16-le", "utf-16-be")
    }
    if not any(digits.values()):
        raise Refusal(_NOT_TEXT)
    odd_zeros = start[1::2].count(0) >= start[0::2].count(0)
    return max(digits, key=lambda name: (digits[name], name.endswith("le") == odd_zeros))


def _legacy_text(data: bytes, request: Request) -> str:
    """Much Western text is valid GB18030 too, but then it comes out as rare characters."""
    chinese = _decoded(data, "gb18030")
    if chinese is not None:
        wide = re.sub(r"[\x00-\x7f]+", "", chinese)[:_SAMPLE]
        common = len(plain_text(wide).encode("gb2312", "ignore").decode("gb2312"))
        if 2 * common > len(wide):
            request.note("Read the text as GB18030.")
            return chinese
    request.note("Read the text as Windows-1252.")
    # Other code pages spell digits and minus signs alike, so at worst a title is garbled.
    return data.decode("cp1252", "replace")


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None
