"""A level as a picture, from the page's templates and styles. The PNG is the SVG, rendered."""

import subprocess
import sys
import threading
from pathlib import Path

from webapp.drawing.pictures.layouts import Picture
from webapp.drawing.pictures.lettering import FONT_FILE, has_glyph
from webapp.drawing.resources import static_text, template
from webapp.drawing.shading import LIGHT_THEME

_RASTERISER = Path(__file__).with_name("rasteriser.py")
_rasterisers = threading.Semaphore(2)


def as_svg(picture: Picture) -> bytes:
    svg = template("pictures/picture.svg")
    markup = svg.render(picture=picture, theme=LIGHT_THEME, styles=_styles())
    # Drawing programs still want SVG 1.1. A user's text cannot match: its quotes are escaped.
    return markup.replace(' href="', ' xlink:href="').encode()


def as_png(svg: bytes) -> bytes:
    """With the bundled font alone if it will do, so that every machine draws the same."""
    is_covered = all(char.isascii() or has_glyph(char) for char in set(svg.decode()))
    fonts = "bundled" if is_covered else "system"
    command = [sys.executable, "-P", str(_RASTERISER), str(FONT_FILE), fonts]
    with _rasterisers:
        return subprocess.run(command, input=svg, stdout=subprocess.PIPE, check=True).stdout


def _styles() -> str:
    """The page's own sheets, word for word but for the colours: SVG viewers know no variables."""
    styles = static_text("css/shared/scene.css") + static_text("css/shared/figure.css")
    for name, colour in LIGHT_THEME.items():
        styles = styles.replace(f"var(--{name})", colour)
    return styles
