"""A level as a file, in each format that `dungeon convert` and the page offer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from webapp.drawing.offline import offline_page
from webapp.drawing.pictures import as_png, as_svg
from webapp.drawing.pictures.fallback import lost_letters_notice, without_lost_emoji
from webapp.drawing.pictures.layouts import sheet
from webapp.formats.game import Game, packed_signposts
from webapp.formats.writing.text import write_csv, write_json, write_markdown, write_tsv
from webapp.formats.writing.tiled import write_tiled
from webapp.formats.writing.workbook import write_workbook
from webapp.language import say
from webapp.puzzle.level import Level

__all__ = ["FORMATS", "Format"]


@dataclass(frozen=True)
class Format:
    label: str
    extension: str
    """Without the dot."""
    mimetype: str
    write: Callable[[Level], bytes]
    binary: bool = False
    write_solved: Callable[[Level], bytes] | None = None
    """For a picture: the same, with the route and the minimum health."""
    purpose: str = say("As a table")
    """Its heading among the editor's exports."""
    write_game: Callable[[Game], bytes] | None = None
    """For a file that is played: the same, with extra health or another question."""
    notice: Callable[[Level], str] | None = None
    """What the file could not keep of this level, if anything."""


def write_svg(level: Level, solved: bool = False) -> bytes:
    return as_svg(sheet(level, solved=solved))


def write_png(level: Level, solved: bool = False) -> bytes:
    return as_png(as_svg(sheet(without_lost_emoji(level), solved=solved), for_png=True))


def write_html(level: Level) -> bytes:
    return write_offline_game(Game(level))


def write_offline_game(game: Game) -> bytes:
    return offline_page(game, packed_signposts(game.level)).encode()


_GAME, _PICTURE = say("For a game"), say("As a picture")

FORMATS = {
    "json": Format("JSON", "json", "application/json", write_json),
    "csv": Format("CSV", "csv", "text/csv", write_csv),
    "tsv": Format("TSV", "tsv", "text/tab-separated-values", write_tsv),
    "markdown": Format("Markdown", "md", "text/markdown", write_markdown),
    "xlsx": Format(
        say("Excel workbook"),
        "xlsx",
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        write_workbook,
        binary=True,
    ),
    "tiled": Format(
        say("Tiled map"), "zip", "application/zip", write_tiled, binary=True, purpose=_GAME
    ),
    "svg": Format(
        "SVG",
        "svg",
        "image/svg+xml",
        write_svg,
        write_solved=partial(write_svg, solved=True),
        purpose=_PICTURE,
    ),
    "png": Format(
        "PNG",
        "png",
        "image/png",
        write_png,
        binary=True,
        write_solved=partial(write_png, solved=True),
        notice=lost_letters_notice,
        purpose=_PICTURE,
    ),
    "html": Format(
        say("Offline game"),
        "html",
        "text/html",
        write_html,
        purpose=_GAME,
        write_game=write_offline_game,
    ),
}
