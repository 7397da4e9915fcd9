"""The formats that are drawn: SVG, PNG and the offline game."""

from webapp.drawing.offline import offline_page
from webapp.drawing.pictures import as_png, as_svg
from webapp.drawing.pictures.layouts import sheet
from webapp.formats.game import Game, packed_signposts
from webapp.puzzle.level import Level


def write_svg(level: Level, solved: bool = False) -> bytes:
    return as_svg(sheet(level, solved=solved))


def write_png(level: Level, solved: bool = False) -> bytes:
    return as_png(write_svg(level, solved))


def write_html(level: Level) -> bytes:
    return offline_page(Game(level), packed_signposts(level)).encode()
