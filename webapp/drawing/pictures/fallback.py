"""What becomes of a caption in a PNG when no font on this machine has its characters."""

import unicodedata
from html import escape
from io import BytesIO

from PIL import Image

from webapp.drawing.pictures import as_png
from webapp.drawing.pictures.lettering import has_glyph
from webapp.language import say
from webapp.puzzle.caption import Caption
from webapp.puzzle.errors import quoted
from webapp.puzzle.level import Level

_CELL = 48
_IN_NO_FONT = "\U0010fffd"
_EMOJI_JOINERS = "\u200d\ufe0e\ufe0f"


def without_lost_emoji(level: Level) -> Level:
    """A box says that a letter is missing. In place of an ornament it is only a blot."""
    if not (lost := _undrawable(level, ("So", "Sk"))):
        return level
    dropped = dict.fromkeys(map(ord, lost + _EMOJI_JOINERS))
    texts = (" ".join(text.translate(dropped).split()) for text in level.caption)
    return level.with_caption(Caption(*texts))


def lost_letters_notice(level: Level) -> str:
    lost = _undrawable(level, ("L", "N", "P"))
    return lost and say(
        "The PNG shows boxes for {letters}, because no installed font has those characters. "
        "Export an SVG to keep them.",
        letters=quoted(lost),
    )


def _undrawable(level: Level, categories: tuple[str, ...]) -> str:
    """Only resvg knows which fonts it finds, so it draws each one beside a sure box."""
    chars = dict.fromkeys(unicodedata.normalize("NFC", level.title + level.author))
    foreign = [
        c for c in chars if unicodedata.category(c).startswith(categories) and not has_glyph(c)
    ]
    if not foreign:
        return ""
    places = range(0, _CELL * (len(foreign) + 1), _CELL)
    texts = "".join(
        f'<text x="{x + 8}" y="32">{escape(char)}</text>'
        for x, char in zip(places, [*foreign, _IN_NO_FONT], strict=True)
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{places.stop}" height="{_CELL}" '
        f'font-family="Liberation Sans" font-weight="bold" font-size="20">{texts}</svg>'
    )
    image = Image.open(BytesIO(as_png(svg.encode())))
    *drawn, box = (image.crop((x, 0, x + _CELL, _CELL)).tobytes() for x in places)
    return "".join(char for char, ink in zip(foreign, drawn, strict=True) if ink == box)
