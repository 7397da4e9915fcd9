"""The JSON API. A request's body is a file's bytes, whatever its content type says."""

from typing import Any

from flask import Blueprint, request
from sqlalchemy import select

from webapp.formats.reading import read_level
from webapp.formats.reports import analyze_report, solve_report
from webapp.http.context import public_url, reading, whole_number
from webapp.http.limits import costly, free, writing
from webapp.http.request_size import carries_level
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve
from webapp.store.db.schema import drafts
from webapp.store.publishing import short_links

blueprint = Blueprint("api", __name__)


@blueprint.post("/api/v1/solve")
@costly
@carries_level
def solve_level() -> dict[str, Any]:
    level, notes = _posted_level()
    return solve_report(solve(level)) | notes


@blueprint.post("/api/v1/analyze")
@costly
@carries_level
def analyze_level() -> dict[str, Any]:
    level, notes = _posted_level()
    return analyze_report(solve(level)) | notes


@blueprint.post("/api/v1/levels")
@costly
@carries_level
def store_level() -> tuple[dict[str, Any], int]:
    level, notes = _posted_level()
    level = level.with_words(level.words.updated(request.args).cleaned())
    with writing() as connection:
        code = short_links.share(connection, level)
    urls = {
        "edit_url": public_url("editor.link", code=code),
        "play_url": public_url("play.link", code=code),
    }
    return urls | notes, 200


@blueprint.get("/healthz")
@free
def health() -> dict[str, str]:
    with reading() as connection:
        connection.execute(select(drafts.c.id).limit(1)).all()
    return {"status": "ok"}


def _posted_level() -> tuple[Level, dict[str, list[str]]]:
    # Read first: once the form is parsed, a body that only claims to be a form is gone.
    data = request.get_data(cache=False)
    number, wanted = whole_number("level"), request.args.get("reading") or None
    imported = read_level(data, number=number, reading=wanted)
    return imported.level, {"notes": imported.notes} if imported.notes else {}
