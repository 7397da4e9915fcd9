"""The bundled fonts: what they can write, how wide that is, and where a line may break."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

_LATIN = Path(__file__).with_name("font") / "LiberationSans-Bold.ttf"
"""As wide as Arial and Helvetica, letter for letter, so an SVG's text fits in any viewer."""
FONT_FILES = _LATIN, _LATIN.with_name("NotoSansCJKsc-Bold-subset.otf")

_MEASURING_SIZE = 64
_FALLBACK_SLACK = 1.2
"""Another font may set a whole line that has one letter of its own, and may be wider."""

_CHINESE = r"\u3000-\u303f\u3400-\u9fff\uff01-\uff60"
_KANA = r"\u3040-\u30ff"
_OPENING = "(“‘（［｛〈《「『【〔〖"
_CLOSING = ")”’）］｝〉》」』】〕〗,.;:?!%，。、；：？！％…·～ー"
_BREAK = re.compile(
    rf"(?:(?<=[ {_CHINESE}{_KANA}])|(?=[{_CHINESE}{_KANA}]))(?<![{_OPENING}])(?![ {_CLOSING}])"
)
"""After a space or beside a Chinese character, unless that parts a mark from its words."""


class Run(NamedTuple):
    """A part of a line that is all Chinese, or has none."""

    text: str
    offset: float
    is_chinese: bool


def font(size: float, file: Path = _LATIN) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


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
        if not is_last:
            end = _last_break(text, end)
        lines.append(text[:end].rstrip() + "…" * is_last)
        text = text[end:].lstrip()
    return lines


def _last_break(text: str, longest: int) -> int:
    """A word that is longer than a line is cut, but keeps a letter for the marks that follow it."""
    breaks = (match.start() for match in _BREAK.finditer(text, 1))
    fitting = [at for at in breaks if len(text[:at].rstrip()) <= longest]
    cuts = (at for at in range(longest, 0, -1) if text[at] not in _CLOSING)
    return fitting[-1] if fitting else next(cuts, longest)


def count_lines(text: str, size: int, width: int) -> int:
    """How many a browser takes, or a few more: this font is bold, and so wider than most."""
    count = 0
    for line in text.split("\n"):
        count, used = count + 1, 0.0
        for word in _BREAK.split(" ".join(line.split())):
            length = text_width(word, size)
            if used and used + length > width:
                count, used = count + 1, 0
            more, used = divmod(used + length, width)
            count += int(more)
    return count


def runs(line: str, size: int) -> Iterator[Run]:
    """For resvg, which mixes fonts badly within one text: it gives Chinese the Japanese forms of a
    system's font, and then finds no font for an Arabic name beside it."""
    is_japanese = re.search(f"[{_KANA}]", line)
    offset = 0.0
    for index, text in enumerate([line] if is_japanese else re.split(f"([{_CHINESE}]+)", line)):
        is_chinese = index % 2 == 1
        indent = text[: len(text) - len(text.lstrip(" "))]
        if text != indent:
            yield Run(text.strip(" "), offset + text_width(indent, size), is_chinese)
        offset += size * sum(map(_advance, text)) if is_chinese else text_width(text, size)


def in_direction_of(whole: str, part: str) -> str:
    """SVG text runs from the left, so the "!" that ends a Hebrew title would be at its beginning.

    Unicode's marks for an embedding mend that. Unlike `direction`, every viewer knows them.
    """
    kinds = map(unicodedata.bidirectional, whole)
    is_from_right = next((kind for kind in kinds if kind in ("L", "R", "AL")), "L") != "L"
    is_mixed = not set(map(unicodedata.bidirectional, part)) <= {"R", "AL", "WS"}
    return f"\u202b{part}\u202c" if is_from_right and is_mixed else part


def has_glyph(char: str) -> bool:
    return _font_with(char) is not None


@lru_cache(maxsize=8192)
def _advance(char: str) -> float:
    if found := _font_with(char):
        return found.getlength(char) / _MEASURING_SIZE
    if unicodedata.category(char) in ("Mn", "Cf"):
        return 0
    return 1 if unicodedata.east_asian_width(char) in "WF" else 0.65


@lru_cache(maxsize=8192)
def _font_with(char: str) -> ImageFont.FreeTypeFont | None:
    # Pillow does not list a font's characters. No font has U+FFFF, so that draws the box.
    for each in map(_measuring_font, FONT_FILES):
        if bytes(each.getmask(char)) != bytes(each.getmask("\uffff")):
            return each
    return None


@cache
def _measuring_font(file: Path) -> ImageFont.FreeTypeFont:
    return font(_MEASURING_SIZE, file)
