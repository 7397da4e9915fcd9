"""The link preview and the QR code of a publication, and of each of its levels."""

from dataclasses import replace

from flask import Blueprint, Response

from webapp.drawing.pictures.qr_code import qr_code
from webapp.http.context import public_url
from webapp.http.limits import costly
from webapp.language import say_count
from webapp.store.db import Gone
from webapp.store.names import derived_name
from webapp.store.publishing.publications import Entry, Publication
from webapp.store.publishing.short_links import TAKEN_DOWN
from webapp.views.play.pictures import preview_of
from webapp.views.published.opening import game_of, open_publication

blueprint = Blueprint("published_pictures", __name__)


@blueprint.get("/s/<code>/preview.png")
@blueprint.get("/s/<code>/<int:number>/preview.png")
@costly
def preview(code: str, number: int | None = None) -> Response:
    """A set's has the board of its first level under its own title."""
    publication = open_publication(code)
    if not publication.playable:
        raise Gone(TAKEN_DOWN)
    game = game_of(publication, publication.playable[0].number if number is None else number)
    about = ""
    if number is None and publication.is_set:
        game = replace(
            game, level=replace(game.level, title=publication.title, author=publication.author)
        )
        about = say_count(
            "A set of {count} level", "A set of {count} levels", len(publication.playable)
        )
    response = preview_of(game, about=about)
    # A cache must ask each time, so that Withdraw takes effect at once.
    response.headers["Cache-Control"] = "public, no-cache"
    return response


@blueprint.get("/s/<code>/qr.svg")
@blueprint.get("/s/<code>/<int:number>/qr.svg")
def qr(code: str, number: int | None = None) -> Response:
    publication = open_publication(code)
    if number is None:
        url = public_url("published.whole", code=code)
    else:
        game_of(publication, number)
        url = public_url("published.level", code=code, number=number)
    return Response(qr_code(url), mimetype="image/svg+xml")


@blueprint.app_template_global()
def preview_url(publication: Publication, entry: Entry | None = None) -> str:
    """It changes with what she publishes, since chats keep a picture for as long as they like."""
    number = entry.number if entry and publication.is_set else None
    edition = derived_name(repr(publication.changed_at), length=6)
    return public_url("published_pictures.preview", code=publication.code, number=number, v=edition)
