"""A level as a picture, from the page's templates and styles. The PNG is the SVG, rendered."""

import subprocess
import sys
import threading
from pathlib import Path

from webapp.drawing.pictures.crowd import is_crowded, numbers_image
from webapp.drawing.pictures.layouts import Picture
from webapp.drawing.pictures.lettering import FONT_FILES, has_glyph, runs
from webapp.drawing.resources import static_text, template
from webapp.drawing.shading import LIGHT_THEME

_RASTERISER = Path(__file__).with_name("rasteriser.py")
_rasterisers = threading.Semaphore(2)
_this_thread = threading.local()


def as_svg(picture: Picture, *, for_png: bool = False) -> bytes:
    """With `for_png`, lines and a crowded board are in forms that suit resvg, but not editing."""
    numbers = numbers_image(picture.drawing) if for_png and is_crowded(picture.drawing) else None
    svg = template("pictures/picture.svg")
    markup = svg.render(
        picture=picture, numbers=numbers, runs=for_png and runs, theme=LIGHT_THEME, styles=_styles()
    )
    # Drawing programs still want SVG 1.1. A user's text cannot match: its quotes are escaped.
    return markup.replace(' href="', ' xlink:href="').encode()


def as_png(svg: bytes) -> bytes:
    """With the bundled fonts alone if they will do, so that every machine draws the same."""
    is_covered = all(char.isascii() or has_glyph(char) for char in set(svg.decode()))
    fonts = "bundled" if is_covered else "system"
    command = [sys.executable, "-P", str(_RASTERISER), fonts, *map(str, FONT_FILES)]
    with _rasterisers:
        output = subprocess.run(command, input=svg, stdout=subprocess.PIPE, check=True).stdout
    seconds, _, png = output.partition(b"\n")
    _this_thread.seconds = drawing_seconds() + float(seconds)
    return png


def drawing_seconds() -> float:
    """The processor time that children have spent on this thread's PNGs, which its own omits."""
    return float(getattr(_this_thread, "seconds", 0))


def _styles() -> str:
    """The page's own sheets, word for word but for the colours: SVG viewers know no variables."""
    styles = static_text("css/shared/scene.css") + static_text("css/shared/figure.css")
    for name, colour in LIGHT_THEME.items():
        styles = styles.replace(f"var(--{name})", colour)
    return styles
