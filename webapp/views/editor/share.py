"""The share dialog."""

import segno
from flask import Blueprint, render_template, request

from webapp.formats import links
from webapp.formats.packing import digest
from webapp.http.context import public_url
from webapp.http.cookie import has_cookie, this_browser
from webapp.http.limits import writing
from webapp.http.security import links_are_local
from webapp.puzzle.errors import Refusal
from webapp.store.publishing import short_links, tallies
from webapp.views.sources import requested, requested_game

blueprint = Blueprint("share", __name__)

_LONGEST_QR_CODE = 700
"""A longer link makes a code too fine to scan from a screen."""


@blueprint.post("/share")
def dialog() -> str:
    opened = requested()
    level, draft, game = opened.level, opened.own_draft, requested_game(opened.level)
    collects = request.form.get("collect") == "on"
    if collects and not has_cookie():
        raise Refusal("Collecting results needs this site's cookie, which the browser withheld")
    code, options, given = links.encode(level) or "", game.options, []
    fits = bool(code) and len(_play_url(code, options)) <= links.MAX_LINK
    is_short = not fits or collects or request.form.get("kind") == "short"
    if is_short or draft:
        with writing() as connection:
            if is_short:
                code = short_links.share(connection, level)
            if collects:
                options["results"] = tallies.collect(connection, this_browser(), code, game)
            if draft:
                short_links.note_link(connection, draft.id, level, code, options)
                given = short_links.given_links(connection, draft.id)
    return render_template(
        "editor/dialogs/_links.html",
        opened=opened,
        game=game,
        tally_code=options.get("results"),
        fits=fits,
        is_short=is_short,
        edit_url=public_url("editor.link", code=code),
        play_url=_play_url(code, options),
        qr_code=_qr_code(_play_url(code, options)),
        is_local=links_are_local(),
        given=given,
        is_behind=draft and draft.level != level,
        current_digest=draft and digest(draft.level),
    )


def _play_url(code: str, options: dict[str, str]) -> str:
    return public_url("play.link", code=code, **options)


def _qr_code(url: str) -> str | None:
    if len(url) > _LONGEST_QR_CODE:
        return None
    return str(segno.make(url, error="l", micro=False).svg_data_uri(scale=4, light="#fff"))
