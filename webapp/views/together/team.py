"""“Design together”, in Share and in a set's workspace: invite, see and remove guests, or leave."""

from typing import NamedTuple

from flask import request
from sqlalchemy import Connection

from webapp.http.cookie import this_browser
from webapp.language import say
from webapp.puzzle.caption import check_text, clean_text
from webapp.puzzle.errors import Refusal, quoted
from webapp.store import sets
from webapp.store.access import Action, Designer, Subject, permit, shown_name
from webapp.store.together import teams
from webapp.store.together.teams import Team


class Together(NamedTuple):
    """What templates/together/_team.html shows."""

    designer: Designer
    team: Team | None = None
    """Of the level or the set itself. A guest gets only one that she is in, without its link."""
    owner_name: str = ""
    shared_sets: tuple[sets.Named, ...] = ()
    """For a level: the sets that hold it and have guests. A guest gets those that she is in."""


def together(connection: Connection, subject: str, designer: Designer) -> Together:
    found = teams.around(connection, subject)
    if designer.is_guest:
        hers = set(connection.scalars(teams.joined(connection, this_browser())))
        found = [team._replace(invitation=None) for team in found if team.subject in hers]
    own = next((team for team in found if team.subject == subject), None)
    with_guests = {team.subject for team in found if team.guests and team is not own}
    holding = sets.holding(connection, [subject])[subject] if with_guests else []
    shared_sets = tuple(each for each in holding if each.code in with_guests)
    return Together(designer, own, shown_name(teams.owner_name(found)), shared_sets)


def change_team(connection: Connection, subject: Subject) -> None:
    """As the request's `action` says. The level or the set must be locked."""
    action = request.form.get("action", "")
    if action not in ("invite", "end", "remove", "rename", "show"):
        raise Refusal(
            say(
                "The action is invite, end, remove, rename or show, not {action}",
                action=quoted(action),
            )
        )
    needed: Action = "design" if action in ("rename", "show") else "manage"
    designer = permit(connection, this_browser(), needed, subject)
    if action == "invite":
        author = clean_text(request.form.get("author", ""))[: teams.MAX_NAME]
        teams.invite(connection, subject, teams.usual_name(connection, this_browser()) or author)
    elif action == "end":
        teams.end_invitation(connection, subject.id)
    elif action == "remove" and (team := teams.find(connection, subject.id)):
        teams.remove(connection, team, request.form.get("guest", ""))
    if action in ("invite", "rename") and "name" in request.form:
        teams.rename(connection, subject.id, designer.id, requested_name())


def requested_name() -> str:
    check_text("name", name := clean_text(request.form.get("name", "")), teams.MAX_NAME)
    return name
