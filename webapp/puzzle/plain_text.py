"""What was typed on any keyboard, as the ASCII that the parsers of numbers and addresses read."""

import unicodedata

_MINUS_SIGNS = "−–—―‒‐‑﹣ー˗➖"
_INVISIBLE = "\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u2060\u2066\u2067\u2068\u2069\ufeff"
_ARABIC_MARKS = dict(zip("\u060c\u061b\u066b\u066c", ",;.'", strict=True))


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
