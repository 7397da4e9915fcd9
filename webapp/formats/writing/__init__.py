"""A level as a file, in each format that `dungeon convert` and the page offer."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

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


def _on_demand(module: str, function: str, **options: bool) -> Callable[[Level], bytes]:
    """A writer that loads its module, and the libraries behind it, only when it is used."""

    def write(level: Level) -> bytes:
        data: bytes = getattr(import_module(f"{__name__}.{module}"), function)(level, **options)
        return data

    return write


FORMATS = {
    "json": Format("JSON", "json", "application/json", _on_demand("text", "write_json")),
    "csv": Format("CSV", "csv", "text/csv", _on_demand("text", "write_csv")),
    "tsv": Format("TSV", "tsv", "text/tab-separated-values", _on_demand("text", "write_tsv")),
    "markdown": Format("Markdown", "md", "text/markdown", _on_demand("text", "write_markdown")),
    "xlsx": Format(
        "Excel workbook",
        "xlsx",
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        _on_demand("workbook", "write_workbook"),
        binary=True,
    ),
    "tiled": Format(
        "Tiled map", "zip", "application/zip", _on_demand("tiled", "write_tiled"), binary=True
    ),
    "svg": Format(
        "SVG",
        "svg",
        "image/svg+xml",
        _on_demand("drawn", "write_svg"),
        write_solved=_on_demand("drawn", "write_svg", solved=True),
    ),
    "png": Format(
        "PNG",
        "png",
        "image/png",
        _on_demand("drawn", "write_png"),
        binary=True,
        write_solved=_on_demand("drawn", "write_png", solved=True),
    ),
    "html": Format("Offline game", "html", "text/html", _on_demand("drawn", "write_html")),
}
