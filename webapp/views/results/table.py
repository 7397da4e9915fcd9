"""A publication's plays as a CSV file, one on each row.

Programs may read it, so its headings and its coded values are English unless the address has
`?translated=1`. Their English wording must not change.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from datetime import UTC, datetime

from flask import Blueprint, Response, request
from sqlalchemy import Connection

from webapp.http.context import reading
from webapp.http.cookie import this_browser
from webapp.http.limits import costly
from webapp.language import ENGLISH, current_language, say, say_in, speaking, translated
from webapp.store.publishing import publications, versions
from webapp.store.publishing.versions import Version
from webapp.store.results import comments, runs
from webapp.views.downloads import download
from webapp.views.results.words import STATES, player_tag

blueprint = Blueprint("results_table", __name__)

_HEADINGS = (
    say_in("a column of the plays' CSV", "Player"),
    say_in("a column of the plays' CSV", "Name"),
    say_in("a column of the plays' CSV", "Level"),
    say_in("a column of the plays' CSV", "Title"),
    say_in("a column of the plays' CSV", "Version"),
    say_in("a column of the plays' CSV", "Ending"),
    say_in("a column of the plays' CSV", "Tries"),
    say_in("a column of the plays' CSV", "Hints"),
    say_in("a column of the plays' CSV", "Seconds"),
    say_in("a column of the plays' CSV", "Healths named"),
    say_in("a column of the plays' CSV", "Began (UTC)"),
    say_in("a column of the plays' CSV", "Comment"),
)
_PARTS_OF_VALUES = re.compile(
    r"(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*|[ap]m|e"
    r"|[年月日]|[上下]午|时\d+分(?:\d+秒)?",
    re.I,
)
"""The letters that a spreadsheet accepts in a date, a time or a number."""


@blueprint.get("/results/<code>/plays.csv")
@costly
def table(code: str) -> Response:
    text = io.StringIO()
    language = current_language() if request.args.get("translated") else ENGLISH
    with reading() as connection, speaking(language):
        publication = publications.get_own(connection, this_browser(), code, with_entries=False)
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(translated(_HEADINGS))
        writer.writerows(map(translated, _rows(connection, code)))
    # Without the byte order mark, Excel misreads every letter outside ASCII.
    data = text.getvalue().encode("utf-8-sig")
    ending = say_in("ends a file's name", "-results{extension}", extension=".csv")
    return download(data, "text/csv", title=publication.title, ending=ending)


def _rows(connection: Connection, code: str) -> Iterator[list[object]]:
    """A comment whose play is no longer kept has a row too."""
    known = {version.id: version for version in versions.of_publications(connection, [code])}
    said = {
        (each.version, each.run): each.text
        for each in comments.listed(connection, code, list(known))
    }
    for kept in runs.plays_of_runs(connection, code):
        if not (version := known.get(kept.version)):
            continue  # It was published, and played, since the first query.
        play, began = kept.play, datetime.fromtimestamp(kept.created_at, UTC)
        yield [
            *(_player(kept.run.id), _as_text(kept.run.name), *_level_cells(version)),
            *(STATES[kept.state], play.tries, play.hints, play.seconds),
            *("; ".join(map(str, play.healths)), f"{began:%Y-%m-%d %H:%M:%S}"),
            _as_text(said.pop((version.id, kept.run.id), "")),
        ]
    for (version_id, run), text in said.items():
        yield [_player(run), "", *_level_cells(known[version_id]), *[""] * 6, _as_text(text)]


def _player(run_id: str) -> str:
    return say("Player {tag}", tag=player_tag(run_id))


def _level_cells(version: Version) -> tuple[object, ...]:
    since = f"{datetime.fromtimestamp(version.created_at, UTC):%Y-%m-%d %H:%M:%S}"
    which = (
        say_in("in the plays' CSV", "latest")
        if version.is_latest
        else say_in("in the plays' CSV", "earlier, of {time}", time=since)
    )
    place = version.position or say_in("in the plays' CSV", "taken out")
    return place, _as_text(version.title), which


def _as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from reading "=1+1" as a formula, or "1/2" as a date."""
    plain = unicodedata.normalize("NFKC", text).lstrip()
    is_formula = plain.startswith(("=", "+", "-", "@"))
    has_words = any(map(str.isalpha, _PARTS_OF_VALUES.sub("", plain)))
    is_value = plain.lower() in ("true", "false") or (
        any(map(str.isdigit, plain)) and not has_words
    )
    return f"'{text}" if is_formula or is_value else text
