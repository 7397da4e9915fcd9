"""A laid-out picture as the bytes of a file."""

import subprocess
import sys
import threading
from pathlib import Path

from webapp.drawing.pictures.layouts import Picture
from webapp.drawing.pictures.lettering import FONT_FILE
from webapp.drawing.pictures.styles import light_theme, scene_styles
from webapp.drawing.resources import template

_RASTERISER = Path(__file__).with_name("rasteriser.py")
_rasterisers = threading.Semaphore(2)


def as_svg(picture: Picture) -> bytes:
    svg = template("pictures/picture.svg")
    markup = svg.render(picture=picture, theme=light_theme(), styles=scene_styles())
    # Drawing programs still want SVG 1.1. A user's text cannot match: its quotes are escaped.
    return markup.replace(' href="', ' xlink:href="').encode()


def as_png(svg: bytes) -> bytes:
    """With the bundled font alone, so that every machine draws the same."""
    command = [sys.executable, "-P", str(_RASTERISER), str(FONT_FILE)]
    with _rasterisers:
        return subprocess.run(command, input=svg, stdout=subprocess.PIPE, check=True).stdout
