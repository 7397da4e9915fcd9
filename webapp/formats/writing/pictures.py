"""SVG and PNG files."""

from webapp.drawing.pictures.layouts import sheet
from webapp.drawing.pictures.rendering import as_png, as_svg
from webapp.puzzle.level import Level


def write_svg(level: Level, solved: bool = False) -> bytes:
    return as_svg(sheet(level, solved=solved))


def write_png(level: Level, solved: bool = False) -> bytes:
    return as_png(write_svg(level, solved))
