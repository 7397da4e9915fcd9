"""The pages of a publication, and its offline file. Players' progress stays in their browsers."""

from flask import Blueprint, redirect, render_template, url_for
from werkzeug.wrappers import Response

from webapp.drawing.offline import offline_page, offline_set
from webapp.formats.game import packed_signposts
from webapp.http.context import reading
from webapp.http.limits import costly
from webapp.http.security import allow_framing
from webapp.language import say
from webapp.store.db import Missing
from webapp.store.publishing import versions
from webapp.store.publishing.publications import Entry, Publication
from webapp.views.downloads import download
from webapp.views.published.opening import STARTER, entry_path, entry_url, game_of, open_publication
from webapp.views.results.reporting import reporting_for
from webapp.views.sources import open_version, published_source

blueprint = Blueprint("published", __name__)
blueprint.add_app_template_global(entry_path)
blueprint.add_app_template_global(entry_url)


@blueprint.get("/s/<code>")
def whole(code: str) -> str:
    """A set's list of levels, or a published level itself."""
    allow_framing()  # First, so that an embed that fails can say why.
    publication = open_publication(code)
    if not publication.is_set:
        return render_entry(publication, publication.entries[0])
    reporting = reporting_for(publication)
    return render_template("published/overview.html", publication=publication, reporting=reporting)


@blueprint.get("/s/<code>/<int:number>")
def level(code: str, number: int) -> Response | str | tuple[str, int]:
    allow_framing()
    publication = open_publication(code)
    if not (entry := publication.numbered(number)):
        if code == STARTER or not publication.is_set or not number:
            raise Missing(say("There is no such level at this link"))
        # It was taken out under an open page, or since a link was sent.
        return redirect(url_for(".whole", code=code, missing=number))
    if not entry.game:
        return render_template(
            "published/taken_down.html", publication=publication, entry=entry
        ), 410
    return render_entry(publication, entry)


@blueprint.get("/s/<code>/offline")
@costly
def offline(code: str) -> Response:
    publication = open_publication(code)
    games = {entry.number: game_of(publication, entry.number) for entry in publication.playable}
    signposts = {number: packed_signposts(game.level) for number, game in games.items()}
    page = (
        offline_set(publication, signposts)
        if publication.is_set
        else offline_page(games[1], signposts[1])
    )
    return download(page.encode(), "text/html", title=publication.title, ending=".html")


@blueprint.get("/signposts/<version>")
def signposts(version: str) -> Response:
    """Of the version that a page is playing, although a later one may have been published."""
    with reading() as connection:
        _, level = open_version(connection, versions.get(connection, version))
    return Response(packed_signposts(level), mimetype="text/plain")


def render_entry(publication: Publication, entry: Entry) -> str:
    source = published_source(entry.version) if entry.version else f"link:{entry.level_code}"
    return render_template(
        "published/level.html",
        publication=publication,
        entry=entry,
        game=game_of(publication, entry.number),
        source=None if publication.options.keeps_answer else source,
        reporting=reporting_for(publication, entry),
    )
