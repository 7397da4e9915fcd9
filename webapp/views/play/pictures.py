"""The picture that a chat shows for a link, and the print layout."""

import hashlib

from babel.core import get_global, parse_locale
from flask import Blueprint, Response, render_template, request

from webapp.drawing.pictures import as_png, as_svg
from webapp.drawing.pictures.fallback import without_lost_emoji
from webapp.drawing.pictures.fitting import Drawing
from webapp.drawing.pictures.layouts import LEAST_HEALTH, card
from webapp.formats.game import Game
from webapp.http.crowding import admit_picture
from webapp.http.language import carried_language, with_language
from webapp.http.limits import costly
from webapp.language import ENGLISH, current_language, say
from webapp.puzzle.solver import solve
from webapp.views.sources import open_code, requested, requested_game

blueprint = Blueprint("pictures", __name__)

_PREVIEW_LIFETIME = 3_600
"""Seconds. A shared level can be taken down, and its picture must then leave the caches."""

# The space for the board on A4 and Letter alike, at about five pixels to the millimetre.
_UPRIGHT, _SIDEWAYS = (860, 940), (1_180, 620)


@blueprint.app_template_global()
def link_question(game: Game | None) -> str:
    """Only a link with extra health names a number, so the bare picture spoils no other game."""
    if game and game.asks:
        return LEAST_HEALTH
    if game and game.extra and game.health:
        return say(
            "Can you get the knight to the princess alive, starting with {health} health?",
            health=game.health,
        )
    return say("Can you get the knight to the princess alive?")


@blueprint.app_template_global()
def naming_language(url: str) -> str:
    """A chat fetches a preview's addresses itself, without the reader's language."""
    language = current_language()
    return with_language(url, carried_language() if language is ENGLISH else language.code)


@blueprint.app_template_global()
def preview_locale() -> str:
    """Open Graph wants a language and a territory, such as zh_CN."""
    locale = current_language().locale
    likeliest = get_global("likely_subtags").get(locale.language, locale.language)
    return "_".join(filter(None, [locale.language, locale.territory or parse_locale(likeliest)[1]]))


@blueprint.get("/l/<code>/preview.png", defaults={"solved": True})
@blueprint.get("/p/<code>/preview.png", defaults={"solved": False})
@costly
def preview(code: str, solved: bool) -> Response:
    return preview_of(requested_game(open_code(code)), solved=solved)


def preview_of(game: Game, *, solved: bool = False, about: str = "") -> Response:
    level = without_lost_emoji(game.level)
    picture = card(
        level, solved=solved and not game.asks, question=link_question(game), about=about
    )
    svg = as_svg(picture, for_png=True)
    tag = hashlib.sha256(svg).hexdigest()[:32]
    if request.if_none_match.contains_weak(tag):
        response = Response(status=304)
    else:
        admit_picture(level)
        response = Response(as_png(svg), mimetype="image/png")
    response.set_etag(tag)
    response.headers["Cache-Control"] = f"public, max-age={_PREVIEW_LIFETIME}"
    return response


@blueprint.get("/print")
@costly
def print_layout() -> str:
    level = requested().level
    solution = solve(level)
    is_sideways = level.columns > max(16, 1.4 * level.rows)
    box = _SIDEWAYS if is_sideways else _UPRIGHT
    return render_template(
        "play/print.html",
        level=level,
        solution=solution,
        is_sideways=is_sideways,
        puzzle=Drawing.fitted(level, None, box=box, largest_room=160),
        answer=Drawing.fitted(level, solution, box=box, largest_room=160),
    )
