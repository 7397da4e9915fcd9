"""The Share dialog: publish a level, or send a copy of it. Opening it stores nothing."""

from typing import Any

from flask import Blueprint, render_template, request

from webapp.drawing.pictures.qr_code import LONGEST_LINK, qr_data_url
from webapp.formats import links
from webapp.formats.game import Game
from webapp.formats.options import Options
from webapp.http.context import public_url, reading
from webapp.http.cookie import has_cookie
from webapp.http.limits import writing
from webapp.puzzle.errors import Refusal
from webapp.store.db import Gone, Missing
from webapp.store.names import is_name
from webapp.store.publishing import levels, publications, short_links
from webapp.store.publishing.levels import Outlet
from webapp.store.publishing.short_links import GivenLink
from webapp.views.options import requested_options
from webapp.views.sources import Opened, editing, own_draft_in, requested, requested_game

blueprint = Blueprint("share", __name__)


@blueprint.post("/share")
def dialog() -> str:
    return _render(requested())


@blueprint.post("/share/copy")
def copy() -> str:
    """Only that half of the dialog, on the terms that she has just chosen."""
    opened = requested()
    return render_template(
        "editor/dialogs/_copy.html", **_copy(opened, requested_game(opened.level))
    )


@blueprint.post("/share/publish")
def publish() -> str:
    """It publishes the level as the dialog showed it. One that is not saved yet becomes a draft."""
    if not has_cookie():
        raise Refusal("Publishing needs this site's cookie, which the browser withheld")
    opened, options = requested(), requested_options()
    if not is_name(first_page := request.form.get("first_page", "share")):
        raise Refusal("“first_page” is not a page id")
    with editing(opened.source, first_page) as (connection, draft):
        if draft.deleted_at:
            raise Gone("This level was deleted. Bring it back under Levels to publish it")
        levels.publish(connection, draft, opened.level, options)
    return _render(opened if opened.own_draft else Opened.of_draft(draft), has_acted=True)


@blueprint.post("/share/withdraw")
def withdraw() -> str:
    opened = requested()
    with writing() as connection:
        draft = own_draft_in(opened.source, connection)
        link = draft and levels.own_link(levels.outlets(connection, draft.id, draft.level))
        if not link:
            raise Missing("Your library has not published this level")
        publications.change(connection, link.publication.code, is_withdrawn=True)
    return _render(opened, has_acted=True)


def _render(opened: Opened, *, has_acted: bool = False) -> str:
    outlets: list[Outlet] = []
    given: list[GivenLink] = []
    if draft := opened.own_draft:
        with reading() as connection:
            outlets = levels.outlets(connection, draft.id, opened.level)
            given = short_links.given_links(connection, draft.id)
    link = levels.own_link(outlets)
    options: Options = link.publication.options if link else requested_options()
    return render_template(
        "editor/dialogs/_sharing.html",
        options=options,
        link=link,
        others=[outlet for outlet in outlets if outlet is not link],
        standing=levels.standing(outlets),
        has_acted=has_acted,
        given=given,
        is_behind=draft and draft.level != opened.level,
        **_copy(opened, options.game(opened.level)),
    )


def _copy(opened: Opened, game: Game) -> dict[str, Any]:
    """A short link is stored only when she asks for one."""
    code = links.encode(game.level)
    if is_short := request.form.get("kind") == "short":
        with writing() as connection:
            code = short_links.share(connection, game.level)
    url = public_url("play.link", code=code, **game.options) if code else ""
    url = url if len(url) <= links.MAX_LINK else ""
    has_qr_code = 0 < len(url) <= LONGEST_LINK
    return {
        "opened": opened,
        "game": game,
        "is_short": is_short,
        "play_url": url,
        "edit_url": url and public_url("editor.link", code=code),
        "qr_code": has_qr_code and qr_data_url(url),
    }
