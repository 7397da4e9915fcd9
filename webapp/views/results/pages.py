"""The pages on which a designer reads her results."""

from flask import Blueprint, render_template

from webapp.drawing.heat import Heat
from webapp.formats.game import Game
from webapp.http.context import reading, whole_number
from webapp.http.cookie import renew_cookie, this_browser
from webapp.http.limits import admit_level
from webapp.language import say
from webapp.store.db import Missing
from webapp.store.publishing import publications, short_links
from webapp.store.publishing.publications import Publication
from webapp.store.results import comments, early_reports, runs, tallies
from webapp.views.paging import Paging
from webapp.views.results import words
from webapp.views.results.figures import Totals, figures_by_entry

blueprint = Blueprint("results", __name__)
# It is a global because imported macros use it, and they see no context.
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(result_words=words))

_ROWS_ON_A_PAGE = 25
_WIDEST_MAP = 20


@blueprint.context_processor
def limits() -> dict[str, int]:
    return {
        "max_runs": runs.MAX_RUNS,
        "max_comments": comments.MAX_COMMENTS,
        "patience_minutes": runs.PATIENCE // 60,
    }


@blueprint.get("/results")
def listing() -> str:
    renew_cookie()
    browser = this_browser()
    with reading() as connection:
        paging = Paging.requested(
            publications.count(connection, browser, is_set=False), _ROWS_ON_A_PAGE
        )
        links = publications.listed(
            connection, browser, is_set=False, skipped=paging.skipped, length=paging.length
        )
        entries = figures_by_entry(connection, [link.code for link in links])
        sets = publications.listed(connection, browser, is_set=True)
        sizes = publications.count_entries(connection, [each.code for each in sets])
        plays = tallies.count_plays(connection, [each.code for each in sets])
    return render_template(
        "results/listing.html",
        links=links,
        entries=entries,
        sets=sets,
        sizes=sizes,
        plays=plays,
        paging=paging,
    )


@blueprint.get("/sets/<code>/results")
@blueprint.get("/results/<code>")
def of_publication(code: str) -> str:
    """Before schema 0005, each level of a set had its results at the code of a tally."""
    with reading() as connection:
        early = early_reports.version_of(connection, code)
    if early and early.publication != code:
        return of_version(early.publication, early.id)
    publication = _own(code)
    return _render_set(publication) if publication.is_set else _render_version(publication, None)


@blueprint.get("/results/<code>/<version>")
def of_version(code: str, version: str) -> str:
    return _render_version(_own(code), version)


def _own(code: str) -> Publication:
    with reading() as connection:
        publication = publications.get_own(connection, this_browser(), code, with_entries=False)
    if not publication.is_published:
        raise Missing(say("This set is not published yet, so it has no results"))
    renew_cookie()
    return publication


def _render_version(publication: Publication, wanted: str | None) -> str:
    """Without a version, the latest of its one entry."""
    code = publication.code
    with reading() as connection:
        entries = figures_by_entry(connection, [code])[code]
        found = [
            (entry, each)
            for entry in entries
            for each in entry.every
            if wanted in (None, each.version.id)
        ]
        if not found:
            raise Missing(say("There are no results for this version. They may have been deleted"))
        entry, figures = found[0]
        version = figures.version
        level = short_links.level_if_up(connection, version.level_code)
        paging = Paging.requested(runs.count_plays(connection, version.id), _ROWS_ON_A_PAGE)
        plays = runs.plays_of_version(connection, version.id, paging.skipped, paging.length)
        shown = None if whole_number("all_comments") else _ROWS_ON_A_PAGE
        said = comments.listed(connection, code, [version.id], length=shown)
    heat = Heat(figures.results.deaths, figures.results.wrong_turns)
    return render_template(
        "results/level.html",
        publication=publication,
        entry=entry,
        figures=figures,
        game=level and Game(admit_level(level), version.extra, version.asks),
        heat=heat,
        scene=level and heat.scene(level, _WIDEST_MAP),
        plays=plays,
        paging=paging,
        comments=said,
    )


def _render_set(publication: Publication) -> str:
    code = publication.code
    with reading() as connection:
        entries = figures_by_entry(connection, [code])[code]
        paging = Paging.requested(runs.count(connection, code), _ROWS_ON_A_PAGE)
        shown = runs.latest(connection, code, paging.skipped, paging.length)
        found = list(runs.plays_of_runs(connection, code, [run.id for run in shown]))
    numbers = {each.version.id: each.version.number for entry in entries for each in entry.every}
    # Where he played several versions of a level, the last that he began stands for them.
    plays = {(kept.run.id, numbers.get(kept.version)): kept for kept in found}
    return render_template(
        "results/set.html",
        publication=publication,
        entries=entries,
        totals=Totals.of(entries),
        runs=shown,
        plays=plays,
        paging=paging,
    )
