"""The player's side: what his page is told about collecting, and taking his reports."""

from typing import NamedTuple

from flask import Blueprint, request
from sqlalchemy import Connection

from webapp.formats.edit_messages import JsonFields
from webapp.formats.game import Game
from webapp.formats.play_reports import read_report
from webapp.formats.plays import MAX_COMMENT, MAX_NAME
from webapp.http.context import reading
from webapp.http.cookie import has_cookie, this_browser
from webapp.http.limits import admit_level, writing
from webapp.http.request_size import takes
from webapp.store import library
from webapp.store.access import Designer, permitted
from webapp.store.db import Gone, Missing
from webapp.store.publishing import publications, versions
from webapp.store.publishing.publications import Entry, Publication
from webapp.store.publishing.versions import Version
from webapp.store.results import comments, early_reports, recording
from webapp.store.results.runs import MAX_RUNS

blueprint = Blueprint("reporting", __name__)


class Reporting(NamedTuple):
    designer: Designer | None
    """Who the visitor is, if she is one of its designers, whose plays do not count."""
    has_space: bool = True
    """For one more comment."""
    early_tallies: tuple[str, ...] = ()
    longest_comment: int = MAX_COMMENT
    longest_name: int = MAX_NAME
    most_runs: int = MAX_RUNS


def reporting_for(publication: Publication, entry: Entry | None = None) -> Reporting | None:
    if not publication.takes_plays:
        return None
    with reading() as connection:
        designer = _designer_of(connection, publication, entry and entry.draft_id)
        if not entry:
            return Reporting(designer)
        early = early_reports.codes_of(connection, entry.version) if entry.is_early else []
        return Reporting(designer, comments.has_space(connection, entry.version), tuple(early))


@blueprint.post("/plays/<version>")
@takes(kilobytes=48)
def report(version: str) -> dict[str, bool]:
    message = JsonFields.from_json(request.get_data())
    with reading() as connection:
        played = versions.get(connection, version)
        game = _game_to_count(connection, played)
    if not game:
        return {"hasComment": False}
    reported = read_report(message, game)
    with writing() as connection:
        return {"hasComment": recording.record(connection, played, reported)}


@blueprint.post("/results/<code>/reports")
def early_report(code: str) -> tuple[str, int]:
    message = JsonFields.from_json(request.get_data())
    with reading() as connection:
        if not (played := early_reports.version_of(connection, code)):
            raise Gone("Results are no longer collected here")
        game = _game_to_count(connection, played)
    if game:
        receipt, change = early_reports.read(message, played, game)
        with writing() as connection:
            early_reports.record(connection, played, code, receipt, change)
    return "", 204


def _game_to_count(connection: Connection, version: Version) -> Game | None:
    """None for a designer's own play."""
    publication = publications.get(connection, version.publication, with_entries=False)
    if _designer_of(connection, publication, version.draft_id):
        return None
    try:
        game = versions.game_of(connection, version)
    except Gone as taken_down:
        # After a 410 his browser would keep the report for later.
        raise Missing(taken_down.message) from None
    admit_level(game.level)
    return game


def _designer_of(
    connection: Connection, publication: Publication, draft_id: str | None
) -> Designer | None:
    """A level's guests have its draft, and a set's have the set."""
    if not has_cookie():
        return None
    designer = permitted(connection, this_browser(), "design", publication.subject)
    if designer or publication.is_set or not draft_id:
        return designer
    return permitted(connection, this_browser(), "design", library.subject_of(connection, draft_id))
