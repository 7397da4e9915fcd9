"""The one font that pictures are drawn with: what it can write, and how wide that is."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from PIL import ImageFont

FONT_FILE = Path(__file__).with_name("font") / "LiberationSans-Bold.ttf"
"""As wide as Arial and Helvetica, letter for letter, so an SVG's text fits in any viewer."""

_MEASURING_SIZE = 64
_ORNAMENTS = {"So", "Sk", "Cf"}
_VARIATION_SELECTORS = "\ufe0e\ufe0f"


def writable(text: str) -> str:
    """The text without emoji that the font lacks, or nothing if it lacks a letter."""
    kept = []
    for char in unicodedata.normalize("NFC", text):
        if _has_glyph(char):
            kept.append(char)
        elif unicodedata.category(char) not in _ORNAMENTS and char not in _VARIATION_SELECTORS:
            return ""
    return " ".join("".join(kept).split())


def text_width(text: str, size: int) -> float:
    return size * sum(map(_advance, text))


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


@lru_cache(maxsize=4096)
def _advance(char: str) -> float:
    return _font().getlength(char) / _MEASURING_SIZE


@lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    # Pillow does not list a font's characters. No font has U+FFFF, so that draws the box.
    return _ink(char) != _ink("\uffff")


def _ink(char: str) -> bytes:
    return bytes(_font().getmask(char))


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FILE, _MEASURING_SIZE, layout_engine=ImageFont.Layout.BASIC)
