"""What a guest does: open an invitation, join, take a copy, and leave."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from sqlalchemy import Connection
from werkzeug.wrappers import Response

from webapp.http.context import go_to, reading, settings
from webapp.http.cookie import has_cookie, renew_cookie, this_browser
from webapp.http.limits import costly, writing
from webapp.language import say
from webapp.puzzle.errors import Refusal
from webapp.store import library, sets
from webapp.store.access import Subject, permit, permitted
from webapp.store.db import Gone
from webapp.store.names import random_name
from webapp.store.sets import filling, publishing
from webapp.store.together import teams
from webapp.store.together.teams import Team
from webapp.views.sets.listing import code_of_form
from webapp.views.sets.rows import summarised_plan
from webapp.views.sets.workspace import open_set
from webapp.views.together.team import requested_name

blueprint = Blueprint("guests", __name__)


@blueprint.get("/join/<invitation>")
def invitation(invitation: str) -> str:
    """It changes nothing, and shows nothing of the level, since chat apps fetch it."""
    return _render(invitation)


@blueprint.post("/join/<invitation>")
def join(invitation: str) -> Response | tuple[str, int]:
    if not has_cookie():
        abort(
            403, say("Joining needs this site's cookie. Allow it, then open the invitation again")
        )
    try:
        name = requested_name()
    except Refusal as refusal:
        return _render(invitation, problem=refusal.message), 422
    with writing() as connection:
        subject = _subject_of(connection, teams.invited_by(connection, invitation), lock=True)
        # The owner may have ended it while this request waited for the lock.
        team = teams.invited_by(connection, invitation)
        if not permitted(connection, this_browser(), "manage", subject):
            teams.join(connection, this_browser(), team, name)
    return redirect(_url_of(team), 303)


@blueprint.post("/d/<draft_id>/leave")
def leave_level(draft_id: str) -> Response:
    with writing() as connection:
        _leave(connection, library.subject_of(connection, draft_id, lock=True))
    return go_to(url_for("library.shelf", done="left"))


@blueprint.post("/sets/<code>/leave")
def leave_set(code: str) -> Response:
    with writing() as connection:
        _leave(connection, sets.subject_of(connection, code, lock=True))
    return go_to(url_for("sets.listing", done="left"))


@blueprint.post("/d/<draft_id>/copy")
def copy_level(draft_id: str) -> Response:
    """As Duplicate does, but it opens the copy."""
    form_id = request.form.get("form_id") or random_name()
    with writing() as connection:
        draft, _ = library.open_draft(connection, this_browser(), draft_id)
        copy = library.duplicate(connection, this_browser(), draft, form_id, settings())
    return go_to(url_for("editor.draft", draft_id=copy.id))


@blueprint.post("/sets/<code>/copy")
@costly
def copy_set(code: str) -> Response:
    plan, _ = summarised_plan(open_set(code))
    with reading() as connection:
        found = publishing.every_level(connection, plan)
    levels = [(level, row.item.is_held) for row, level, _ in found if level]
    with writing() as connection:
        copy, most = code_of_form(), settings().max_drafts
        filling.copy_set(connection, this_browser(), copy, plan.working.details, levels, most)
    return go_to(url_for("workspace.page", code=copy))


def _leave(connection: Connection, subject: Subject) -> None:
    """A second click finds her gone already, which is no error."""
    browser = this_browser()
    if teams.leave(connection, browser, subject.id) or teams.has_left(
        connection, browser, subject.id
    ):
        return
    if permit(connection, browser, "design", subject).is_guest:
        raise Refusal(say("This level is shared with you as part of a set. Leave the set instead"))
    if subject.kind == "level":
        raise Refusal(say("This level is your own, so you cannot leave it"))
    raise Refusal(say("This set is your own, so you cannot leave it"))


def _subject_of(connection: Connection, team: Team, *, lock: bool = False) -> Subject:
    find = sets.subject_of if team.is_set else library.subject_of
    subject = find(connection, team.subject, lock=lock)
    if subject.is_deleted or not subject.maker:
        raise Gone(say("The level that you were invited to was deleted"))
    return subject


def _url_of(team: Team) -> str:
    if team.is_set:
        return url_for("workspace.page", code=team.subject)
    return url_for("editor.draft", draft_id=team.subject)


def _render(invitation: str, **more: object) -> str:
    renew_cookie()
    with reading() as connection:
        team = teams.invited_by(connection, invitation)
        subject = _subject_of(connection, team)
        is_owner = bool(permitted(connection, this_browser(), "manage", subject))
        is_in = is_owner or teams.has_joined(connection, this_browser(), team)
        name = request.form.get("name", teams.usual_name(connection, this_browser()))
    return render_template(
        "together/invitation.html",
        is_set=team.is_set,
        owner_name=team.owner_name,
        is_owner=is_owner,
        name=name,
        url=is_in and _url_of(team),
        **more,
    )
