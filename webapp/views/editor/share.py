"""The share dialog."""

from functools import partial

import segno
from flask import Blueprint, render_template, request

from webapp.formats import links
from webapp.formats.game import check_extra
from webapp.formats.packing import digest
from webapp.http.context import public_url, whole_number
from webapp.http.limits import writing
from webapp.http.security import links_are_local
from webapp.store.publishing import short_links
from webapp.views.sources import requested

blueprint = Blueprint("share", __name__)

_LONGEST_QR_CODE = 700
"""A longer link makes a code too fine to scan from a screen."""


@blueprint.post("/share")
def dialog() -> str:
    opened, extra = requested(), whole_number("extra", "Extra health")
    level, draft = opened.level, opened.own_draft
    check_extra(extra or 0)
    play_url = partial(public_url, "play.link", extra=extra or None)
    code = links.encode(level)
    fits = code is not None and len(play_url(code=code)) <= links.MAX_LINK
    is_short = not fits or request.form.get("kind") == "short"
    given = []
    if is_short or draft:
        with writing() as connection:
            if is_short or not code:
                code = short_links.share(connection, level)
            if draft:
                short_links.note_link(connection, draft.id, level, code)
                given = short_links.given_links(connection, draft.id)
    return render_template(
        "editor/dialogs/_links.html",
        opened=opened,
        fits=fits,
        is_short=is_short,
        edit_url=public_url("editor.link", code=code),
        play_url=play_url(code=code),
        qr_code=_qr_code(play_url(code=code)),
        is_local=links_are_local(),
        given=given,
        current_digest=digest(level),
    )


def _qr_code(url: str) -> str | None:
    if len(url) > _LONGEST_QR_CODE:
        return None
    return str(segno.make(url, error="l", micro=False).svg_data_uri(scale=4, light="#fff"))
