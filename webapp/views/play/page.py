"""Playing one level: from a link, or as a playtest from the editor. Viewing stores nothing."""

from flask import Blueprint, Response, render_template

from webapp.formats.game import packed_signposts
from webapp.http.security import allow_framing
from webapp.views.results.reporting import tally_of_link
from webapp.views.sources import open_code, requested, requested_game

blueprint = Blueprint("play", __name__)


@blueprint.get("/p/<code>")
def link(code: str) -> str:
    allow_framing()  # First, so that an embedded link that fails can say why.
    game = requested_game(open_code(code))
    return render_template(
        "play/link.html",
        game=game,
        code=code,
        source=f"link:{code}",
        tally=tally_of_link(code, game),
    )


@blueprint.get("/playtest")
def playtest() -> str:
    opened = requested()
    return render_template(
        "play/playtest.html",
        game=requested_game(opened.level),
        source=opened.source,
        editor_url=opened.editor_url,
    )


@blueprint.get("/signposts")
def signposts() -> Response:
    """Fetched when the player first asks for a hint or gives up."""
    return Response(packed_signposts(requested().level), mimetype="text/plain")
