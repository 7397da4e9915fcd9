"""What an open editor or workspace polls: the version of what it shows, and who else is there.

A GET asks, and `http/quiet_polls.py` has answered it if nothing has changed. A POST also says
where its cursor is.
"""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, jsonify, request
from sqlalchemy import Connection

from webapp.http.context import reading, whole_number
from webapp.http.cookie import this_browser
from webapp.http.limits import writing
from webapp.language import say, translated
from webapp.puzzle.addresses import address, parse_address
from webapp.puzzle.errors import Refusal
from webapp.store import library, sets
from webapp.store.access import Subject, permit, shown_name
from webapp.store.db import Missing
from webapp.store.names import is_name
from webapp.store.ownership import library_browsers
from webapp.store.together import presence, teams
from webapp.store.together.presence import Present

blueprint = Blueprint("live", __name__)

_LAST_REVISION = 2**31 - 1
_GUESTS_COLOURS = 4


@blueprint.route("/d/<draft_id>/live", methods=["GET", "POST"])
def of_level(draft_id: str) -> Response:
    return _answer(draft_id, library.subject_of, is_set=False)


@blueprint.route("/sets/<code>/live", methods=["GET", "POST"])
def of_set(code: str) -> Response:
    return _answer(code, sets.subject_of, is_set=True)


def _answer(name: str, find: Callable[..., Subject], *, is_set: bool) -> Response:
    browser, page = this_browser(), request.args.get("page", "page")
    if not is_name(page):
        raise Refusal(say("“{name}” is not a page id", name="page"))
    if request.method == "POST":
        with writing() as connection:
            _note(connection, find, name, page)
    with reading() as connection:
        if not (glance := presence.glance(connection, name, is_set=is_set)):
            raise Missing(say("There is nothing at this address. It may have been deleted"))
        hers, others = glance.row_of(browser, page), glance.others(browser, page)
        if hers and others and not glance.is_deleted:
            me, may_have_company = hers.designer, True
        else:
            me = permit(connection, browser, "design", find(connection, name)).id
            may_have_company = len(library_browsers(connection, browser)) > 1 or any(
                team.guests or team.invitation for team in teams.around(connection, name)
            )
    tag = glance.tag(browser, page)
    response = jsonify(
        version=glance.version,
        company=tag.partition(".")[2],
        others=[_described(each, me) for each in others],
        isKnown=bool(hers),
        mayHaveCompany=may_have_company,
    )
    response.set_etag(tag)
    return response


def _note(connection: Connection, find: Callable[..., Subject], name: str, page: str) -> None:
    browser = this_browser()
    room = address(*parse_address(text)) if (text := request.args.get("room")) else ""
    seen = min(whole_number("seen") or 0, _LAST_REVISION)
    if "moved" in request.args and presence.move(connection, name, browser, page, room, seen):
        return
    designer = permit(connection, browser, "design", find(connection, name))
    if "gone" in request.args:
        presence.forget(connection, name, browser, page)
        return
    called = designer.name if designer.id else teams.owner_name(teams.around(connection, name))
    present = Present(browser, page, designer.id, called, designer.number, room, seen)
    if not presence.renew(connection, name, present):
        # Under the lock, so that a guest who is being removed just now gets no row.
        permit(connection, browser, "design", find(connection, name, lock=True))
        presence.arrive(connection, name, present)


def _described(other: Present, me: str) -> dict[str, Any]:
    is_hers = other.designer == me
    name = say("You, in another window") if is_hers else shown_name(other.name, other.number)
    return {
        "name": translated(name),
        "isYou": is_hers,
        "colour": 1 + sum(other.designer.encode()) % _GUESTS_COLOURS if other.designer else 0,
        "room": other.room,
        "seen": other.seen,
    }
