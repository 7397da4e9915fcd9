"""Playing a copy of a level, from a link or as a playtest. Viewing stores nothing."""

from urllib.parse import urlencode

from flask import Blueprint, Response, redirect, render_template, request, url_for
from werkzeug.wrappers import Response as BaseResponse

from webapp.formats.game import Game, packed_signposts
from webapp.formats.packing import rooms_digest
from webapp.http.context import reading
from webapp.http.cookie import this_browser
from webapp.http.security import allow_framing
from webapp.store import library
from webapp.store.publishing import publications, versions
from webapp.store.publishing.publications import Publication
from webapp.views.published.opening import open_publication
from webapp.views.published.page import render_entry
from webapp.views.sources import Opened, editor_url, open_code, requested, requested_game

blueprint = Blueprint("play", __name__)
blueprint.add_app_template_global(editor_url, "editor_url_of")

_LONGEST_WAY_BACK = 500


@blueprint.get("/p/<code>")
def link(code: str) -> str:
    allow_framing()  # First, so that an embedded link that fails can say why.
    game = requested_game(open_code(code))
    if publication := _publication_meant(game):
        return render_entry(publication, publication.entries[0])
    return render_template("play/link.html", game=game, code=code, source=f"link:{code}")


@blueprint.get("/playtest")
def playtest() -> str:
    opened = requested()
    return render_template(
        "play/playtest.html",
        game=requested_game(opened.level),
        source=opened.source,
        editor_url=opened.editor_url,
    )


@blueprint.get("/d/<draft_id>/play")
def own_level(draft_id: str) -> BaseResponse:
    """A playtest of the draft as it is now."""
    with reading() as connection:
        draft, _ = library.open_draft(connection, this_browser(), draft_id)
    return redirect(url_for(".playtest", source=Opened.of_draft(draft).source))


@blueprint.get("/signposts")
def signposts() -> Response:
    """Fetched when the player first asks for a hint or gives up."""
    return Response(packed_signposts(requested().level), mimetype="text/plain")


@blueprint.app_template_global()
def game_path() -> str | None:
    """The way back from “Why 7?”. It names no language, since he may switch while he is there."""
    query = urlencode([pair for pair in request.args.items(multi=True) if pair[0] != "lang"])
    path = f"{request.path}?{query}" if query else request.path
    return path if len(path) < _LONGEST_WAY_BACK else None


def _publication_meant(game: Game) -> Publication | None:
    """Before schema 0005, a link that collected was a copy's link with `?results=`.

    That code is now its publication's. A link that was changed to pose another game stays a copy.
    """
    if not (code := request.args.get("results")):
        return None
    posed = publications.version_id(code, 1, rooms_digest(game.level), game.extra, game.asks)
    with reading() as connection:
        is_meant = versions.find(connection, posed)
    publication = open_publication(code) if is_meant else None
    return publication if publication and not publication.is_set else None
