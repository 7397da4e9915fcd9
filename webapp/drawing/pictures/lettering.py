"""The bundled font: what it can write, and how wide that is."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

FONT_FILE = Path(__file__).with_name("font") / "LiberationSans-Bold.ttf"
"""As wide as Arial and Helvetica, letter for letter, so an SVG's text fits in any viewer."""

_MEASURING_SIZE = 64
_FALLBACK_SLACK = 1.2
"""Another font may set a whole line that has one letter of its own, and may be wider."""


def font(size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FILE, size, layout_engine=ImageFont.Layout.BASIC)


def text_width(text: str, size: int) -> float:
    return size * sum(map(_advance, text)) * (1 if all(map(has_glyph, text)) else _FALLBACK_SLACK)


def wrapped(text: str, size: int, width: int, most_lines: int = 1) -> list[str]:
    """Lines no wider than `width`. The last ends in an ellipsis if text is left over."""
    lines: list[str] = []
    while text and len(lines) < most_lines:
        if text_width(text, size) <= width:
            return [*lines, text]
        is_last = len(lines) == most_lines - 1
        end = len(text)
        while end > 1 and text_width(text[:end] + "…" * is_last, size) > width:
            end -= 1
        if not is_last and " " in text[1 : end + 1]:
            end = text.rindex(" ", 1, end + 1)
        lines.append(text[:end].rstrip() + "…" * is_last)
        text = text[end:].lstrip()
    return lines


def count_lines(text: str, size: int, width: int) -> int:
    """How many a browser takes, or a few more: this font is bold, and so wider than most."""
    count = 0
    for line in text.split("\n"):
        count, used = count + 1, 0.0
        for word in line.split():
            length = text_width(word + " ", size)
            if used and used + length > width:
                count, used = count + 1, 0
            more, used = divmod(used + length, width)
            count += int(more)
    return count


def in_direction_of(whole: str, part: str) -> str:
    """SVG text runs from the left, so the "!" that ends a Hebrew title would be at its beginning.

    Unicode's marks for an embedding mend that. Unlike `direction`, every viewer knows them.
    """
    kinds = map(unicodedata.bidirectional, whole)
    is_from_right = next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"
    is_mixed = not set(map(unicodedata.bidirectional, part)) <= {"R", "AL", "WS"}
    return f"\u202b{part}\u202c" if is_from_right and is_mixed else part


@lru_cache(maxsize=4096)
def _advance(char: str) -> float:
    if has_glyph(char):
        return _font().getlength(char) / _MEASURING_SIZE
    if unicodedata.category(char) in ("Mn", "Cf"):
        return 0
    return 1 if unicodedata.east_asian_width(char) in "WF" else 0.65


@lru_cache(maxsize=4096)
def has_glyph(char: str) -> bool:
    # Pillow does not list a font's characters. No font has U+FFFF, so that draws the box.
    return _ink(char) != _ink("\uffff")


def _ink(char: str) -> bytes:
    return bytes(_font().getmask(char))


@cache
def _font() -> ImageFont.FreeTypeFont:
    return font(_MEASURING_SIZE)
