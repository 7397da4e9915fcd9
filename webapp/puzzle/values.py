"""One room's value as text, both ways."""

import re
import unicodedata

from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import MAX_VALUE, OUT_OF_RANGE, WALL

_MINUS_SIGNS = "−–—―‒‐‑﹣ー˗➖"
_INVISIBLE = "\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u2060\u2066\u2067\u2068\u2069\ufeff"
_ARABIC_MARKS = dict(zip("\u060c\u061b\u066b\u066c", ",;.'", strict=True))
_GROUPED = r"[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:[ ']\d{3})+"
_NUMBER = re.compile(rf"([+-]?) ?({_GROUPED}|\d+)(?:\.(\d*))?", re.ASCII)
_FRACTION = re.compile(r"[+-]?\d*[.,]\d+", re.ASCII)
_LONGEST = 64


def plain_text(text: str) -> str:
    """Turn full-width characters, the digits of any script and the many minus signs into ASCII."""
    if text.isascii():
        return text
    table = {ord(char): _plain_character(char) for char in set(text)}
    return text if all(chr(code) == table[code] for code in table) else text.translate(table)


def _plain_character(char: str) -> str:
    if char in _INVISIBLE:
        return ""
    if char.isdecimal():
        return str(int(char))
    # NFKC alone would read 2² as 22.
    narrow = char if unicodedata.category(char) == "No" else unicodedata.normalize("NFKC", char)
    if len(narrow) > 1:
        return char
    return "-" if narrow in _MINUS_SIGNS else _ARABIC_MARKS.get(narrow, narrow)


def parse_value(text: str) -> int:
    """Read what was typed in a room: a whole number, `#` for WALL, or nothing for 0."""
    if len(text) > _LONGEST:
        raise Refusal(f"{quoted(text)} is too long for a room")
    plain = plain_text(text).strip()
    if plain in ("", "#"):
        return WALL if plain else 0
    match = _NUMBER.fullmatch(plain)
    if not match:
        kind = "a whole number" if _FRACTION.fullmatch(plain) else "a number"
        raise Refusal(f"{quoted(text)} is not {kind}")
    sign, digits, decimals = match.groups("")
    if decimals.strip("0"):
        raise Refusal(f"{quoted(text)} is not a whole number")
    if len(decimals) == 3 and len(digits) <= 3 and not digits.startswith("0"):
        raise Refusal(f"{quoted(text)} may be {digits} or {digits}000: leave the point out")
    value = int(sign + re.sub("[, ']", "", digits))
    if abs(value) > MAX_VALUE:
        raise Refusal(f"{quoted(text)} {OUT_OF_RANGE}")
    return value


def value_text(value: int) -> str:
    return "#" if value == WALL else str(value)
