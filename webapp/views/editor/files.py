"""Export, and the text of a copied range."""

from dataclasses import replace
from urllib.parse import quote

from flask import Blueprint, Response, abort, request

from webapp.drawing.scene import Scene
from webapp.formats.writing import FORMATS, Format
from webapp.http.crowding import admit_picture, admit_slow_work
from webapp.http.limits import costly
from webapp.language import say, say_in, translated
from webapp.puzzle.addresses import parse_area
from webapp.puzzle.edits import check_inside
from webapp.views.downloads import download
from webapp.views.sources import requested, requested_game

blueprint = Blueprint("files", __name__)


_SOLVED = "-solution"


def export_choices() -> dict[str, dict[str, str]]:
    """For each purpose, the labels of its formats by name."""
    choices: dict[str, dict[str, str]] = {}
    for name, kind in _exports().items():
        choices.setdefault(kind.purpose, {})[name] = kind.label
    return choices


@blueprint.get("/export/<name>")
@costly
def export(name: str) -> Response:
    kind = _exports().get(name) or abort(404)
    game = requested_game(requested().level)
    if kind.extension == "png":
        admit_picture(game.level)
    data = kind.write_game(game) if kind.write_game else kind.write(game.level)
    ending = f".{kind.extension}"
    if name.endswith(_SOLVED):
        ending = say_in("ends a file's name", "-solution{extension}", extension=ending)
    response = download(data, kind.mimetype, title=game.level.title, ending=ending)
    if kind.notice and (notice := kind.notice(game.level)):
        response.headers["Dungeon-Notice"] = quote(translated(notice))
    return response


@blueprint.get("/range")
def copied_range() -> Response:
    """For a selection that reaches beyond the window of inputs."""
    level, area = requested().level, parse_area(request.args.get("area", ""))
    check_inside(level, area)
    admit_slow_work()
    rows = (
        Scene(level, area._replace(top=top, rows=1))
        for top in range(area.top, area.top + area.rows)
    )
    return Response("".join("\t".join(row.texts[0]) + "\n" for row in rows), mimetype="text/plain")


def _exports() -> dict[str, Format]:
    """Every format, and after each picture its solved variant."""
    exports = {}
    for name, kind in FORMATS.items():
        exports[name] = kind
        if kind.write_solved:
            label = say("{format} with solution", format=kind.label)
            exports[name + _SOLVED] = replace(kind, label=label, write=kind.write_solved)
    return exports
