"""Bytes to text, and text to plain characters and line ends."""

import math
import re

from charset_normalizer import from_bytes
from charset_normalizer.utils import iana_name

from webapp.formats.reading.choices import Request
from webapp.formats.reading.table import check_marks
from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.puzzle.plain_text import plain_text

_ENCODINGS = "UTF-8", "UTF-16", "UTF-32", "GB18030", "Windows-1252", "Latin-1"
_OTHER_FILES = {
    r"\xd0\xcf\x11\xe0": say(
        "This is an .xls or password-protected workbook: save it as .xlsx, without a password"
    ),
    r"\{\\rtf": say("This is rich text: save it as plain text, or paste it"),
    r"%PDF-": say("This is a PDF: copy the table out of it as text"),
    r"\x89PNG|\xff\xd8\xff": say("This is a picture, and rooms cannot be read from pictures"),
    r".*<map [^>]*tilewidth=": say("This Tiled map is XML: save it as JSON (.tmj)"),
    r"\s*+(?><[?!][^>]*+>\s*+)*+<svg\b": say(
        "This is an SVG picture. Import the level's link instead, or an export such as CSV"
    ),
    r"\s*+<!(?=.*Security-Policy).* Dungeon Studio</title>": say(
        "This is an offline game. Import the level's link instead, or an export such as CSV"
    ),
}
_NOT_TEXT = say(
    "This does not look like text, an .xlsx workbook or a Tiled map, as it holds control "
    "characters. If it is text, such as UTF-16 without a byte-order mark, save it as UTF-8"
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_UNBROKEN = "\u00a0\u202f\u2009"
_GROUP_SPACE = re.compile(rf"(?<=\d)[{_UNBROKEN}](?=\d{{3}}(?!\d))")
_SEPARATING_SPACE = re.compile(rf"\d[{_UNBROKEN}]++[-+−#\d]")
_TALL_BRACKET = re.compile("[\u239b-\u23a6]")


def _refuse_other_files(start: str) -> None:
    for pattern, cause in _OTHER_FILES.items():
        if re.match(pattern, start, re.S):
            raise Refusal(cause)


def decode(data: bytes, request: Request) -> str:
    _refuse_other_files(data[:8].decode("latin-1"))
    # By default a short grid counts as noise or as some language, and a <meta charset> is believed.
    matches = from_bytes(
        data,
        cp_isolation=list(_ENCODINGS),
        threshold=math.inf,
        language_threshold=math.inf,
        preemptive_behaviour=False,
    )
    # Its score would put Windows-1252 first for a few "−" in UTF-8.
    match = min(matches, key=lambda match: match.encoding != "utf_8")
    text = str(match)
    if "\0" in text:
        # Dropping NULs is right only for ASCII in UTF-16, where they are every other byte.
        if not text.isascii() or text.count("\0") < len(text) // 2:
            raise Refusal(_NOT_TEXT)
        request.note(say("The text was read as {encoding}.", encoding="UTF-16"))
    elif match.encoding != "utf_8" and not match.bom:
        name = next(name for name in _ENCODINGS if iana_name(name) == match.encoding)
        request.note(say("The text was read as {encoding}.", encoding=name))
    return text.replace("\0", "")


def with_plain_lines(text: str) -> str:
    text = text.lstrip("\ufeff").rstrip("\x1a")  # DOS ended files with Ctrl+Z.
    _refuse_other_files(text[:2_000])
    if _CONTROL.search(text):
        raise Refusal(_NOT_TEXT)
    for line_end in "\r\r\n", "\r\n", *"\r\v\f\x85\u2028\u2029":
        text = text.replace(line_end, "\n")
    check_marks(text)
    return text


def with_plain_characters(text: str) -> str:
    """ASCII for wide characters, and "_" for a no-break space that groups thousands."""
    if text.isascii():
        return text
    if any(space in text for space in _UNBROKEN):
        grouped = _GROUP_SPACE.sub("_", text)
        text = text if _SEPARATING_SPACE.search(grouped) else grouped
    for wide, plain in zip("、【】“”‘", ',[]""\'', strict=True):
        text = text.replace(wide, plain)
    check_marks(text := plain_text(_TALL_BRACKET.sub(" ", text)))
    return text
