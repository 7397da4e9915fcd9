"""Inviting and joining, through Flask's test client."""

import html
import re

from tests.support.designer import Designer
from tests.support.librarian import Librarian
from tests.support.workspace import Workspace

HTMX = {"HX-Request": "true"}


def change_team(where, action, **fields):
    """`where` is a Designer or a Workspace."""
    form = {"action": action, **fields}
    if isinstance(where, Workspace):
        return where.client.post(f"/sets/{where.code}/team", data=form, headers=HTMX)
    return where.client.post("/share/team", data=form | {"source": where.source}, headers=HTMX)


def invite(where, name="Ann"):
    """Returns the path of the invitation."""
    return re.search(r"/join/\w+", change_team(where, "invite", name=name).text)[0]


def guests_of(where):
    """Their ids, by name."""
    found = re.findall(r'id="guest-(\w+)">\s*<p>\s*<b><bdi>(.*?)<', change_team(where, "show").text)
    return {html.unescape(name): guest for guest, name in found}


def remove(where, name):
    assert change_team(where, "remove", guest=guests_of(where)[name]).status_code == 200


def join(app, invitation, name=""):
    """A new browser, and where joining led it."""
    guest = Librarian(app)
    response = guest.client.post(invitation, data={"name": name})
    assert response.status_code == 303, response.text
    return guest, response.location


def guest_on(app, tab, name):
    """A new guest's page on the level of `tab`."""
    guest, address = join(app, invite(tab), name)
    return Designer(guest.client).open(address)


def news(tab, *edits):
    """Catch up as the page does, and return what it is told."""
    tab.send(*edits, told=tab.state["revision"], page=tab.page)
    return [each["text"] for each in tab.state["news"]]
