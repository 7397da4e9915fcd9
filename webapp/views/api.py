"""The JSON API. A request's body is a file's bytes, whatever its content type says."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, request
from sqlalchemy import select

from webapp.formats.analysis_report import analyze_report
from webapp.formats.reading import read_level
from webapp.formats.reports import solve_report
from webapp.http.context import base_url, database, whole_number
from webapp.puzzle.level import Level, clean_text
from webapp.puzzle.solver import solve
from webapp.store.db.schema import drafts
from webapp.store.publishing import short_links

blueprint = Blueprint("api", __name__)


@blueprint.post("/api/v1/solve")
def solve_level() -> dict[str, Any]:
    level, notes = _posted_level()
    return solve_report(solve(level)) | notes


@blueprint.post("/api/v1/analyze")
def analyze_level() -> dict[str, Any]:
    level, notes = _posted_level()
    return analyze_report(solve(level)) | notes


@blueprint.post("/api/v1/levels")
def store_level() -> tuple[dict[str, Any], int]:
    level, notes = _posted_level()
    title = clean_text(request.args.get("title", level.title))
    author = clean_text(request.args.get("author", level.author))
    level = replace(level, title=title, author=author)
    with database().write() as connection:
        code = short_links.share(connection, level)
    urls = {"edit_url": f"{base_url()}/l/{code}", "play_url": f"{base_url()}/p/{code}"}
    return urls | notes, 200


@blueprint.get("/healthz")
def health() -> dict[str, str]:
    with database().read() as connection:
        connection.execute(select(drafts.c.id).limit(1)).all()
    return {"status": "ok"}


def _posted_level() -> tuple[Level, dict[str, list[str]]]:
    # Read first: once the form is parsed, a body that only claims to be a form is gone.
    data = request.get_data(cache=False)
    number, reading = whole_number("level"), request.args.get("reading") or None
    imported = read_level(data, number=number, reading=reading)
    return imported.level, {"notes": imported.notes} if imported.notes else {}
