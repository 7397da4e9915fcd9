"""The Share dialog: publish a level, send a copy, or invite. Opening it stores nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from flask import Blueprint, render_template, request
from sqlalchemy import Connection

from webapp.drawing.pictures.qr_code import LONGEST_LINK, qr_data_url
from webapp.formats import links
from webapp.formats.game import Game
from webapp.formats.options import Options
from webapp.http.context import public_url, reading
from webapp.http.cookie import has_cookie, this_browser
from webapp.http.limits import writing
from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.store.access import OWNER, permit
from webapp.store.db import Gone, Missing
from webapp.store.drafts import Draft
from webapp.store.names import is_name, random_name
from webapp.store.publishing import levels, publications, short_links
from webapp.store.publishing.levels import Outlet
from webapp.store.publishing.short_links import GivenLink
from webapp.views.options import requested_options
from webapp.views.sources import Opened, editing, requested, requested_game
from webapp.views.together.team import Together, change_team, together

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
    opened, options = requested(), requested_options()
    with _changing(opened) as (connection, draft):
        permit(connection, this_browser(), "manage", draft.subject)
        is_first = not publications.has_published(connection, this_browser())
        levels.publish(connection, draft, opened.level, options)
    shown = opened if opened.draft else Opened.of_draft(draft)
    return _render(shown, has_acted=True, is_first_publish=is_first)


@blueprint.post("/share/team")
def team() -> str:
    """Only that part of the dialog. To invite to a level that is not saved yet makes it a draft."""
    opened = requested()
    if opened.draft or request.form.get("action") == "invite":
        with _changing(opened) as (connection, draft):
            change_team(connection, draft.subject)
        opened = opened if opened.draft else Opened.of_draft(draft)
    return render_template("editor/dialogs/_together.html", is_reply=True, **_together(opened))


@blueprint.post("/share/withdraw")
def withdraw() -> str:
    opened = requested()
    with writing() as connection:
        if draft := opened.draft:
            permit(connection, this_browser(), "manage", draft.subject)
        link = draft and levels.own_link(levels.outlets(connection, draft.id, draft.level))
        if not link:
            raise Missing(say("You have not published this level"))
        publications.change(connection, link.publication.code, is_withdrawn=True)
    return _render(opened, has_acted=True)


@contextmanager
def _changing(opened: Opened) -> Iterator[tuple[Connection, Draft]]:
    if not has_cookie():
        raise Refusal(
            say("To publish a level or invite someone, allow this site's cookie in your browser")
        )
    if not is_name(first_page := request.form.get("first_page", "share")):
        raise Refusal(say("“first_page” is not a page id"))
    with editing(opened.source, first_page) as (connection, draft, _):
        if draft.deleted_at:
            raise Gone(say("This level was deleted. To share it, first bring it back under Levels"))
        yield connection, draft


def _together(opened: Opened) -> dict[str, Any]:
    shown = Together(OWNER)
    if opened.draft:
        with reading() as connection:
            shown = together(connection, opened.draft.id, opened.designer)
    return {"opened": opened, "together": shown, "form_id": random_name()}


def _render(opened: Opened, *, has_acted: bool = False, is_first_publish: bool = False) -> str:
    outlets: list[Outlet] = []
    given: list[GivenLink] = []
    if (draft := opened.draft) and not opened.designer.is_guest:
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
        is_first_publish=is_first_publish,
        given=given,
        is_behind=draft and draft.level != opened.level,
        **_copy(opened, options.game(opened.level)) | _together(opened),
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
