"""What a designer can do to a publication outside Share and a set's workspace."""

from flask import Blueprint, redirect, request, url_for
from sqlalchemy import Connection
from werkzeug import Response

from webapp.http.context import settings
from webapp.http.cookie import this_browser
from webapp.http.limits import writing
from webapp.language import Either, say
from webapp.puzzle.errors import Refusal, quoted
from webapp.store import drafts, sets
from webapp.store.db import Missing
from webapp.store.library import deleting
from webapp.store.names import is_name, random_name
from webapp.store.publishing import levels, publications, versions
from webapp.store.publishing.versions import Version
from webapp.store.results import comments, erase_publication

blueprint = Blueprint("managing", __name__)

_CHANGES = {
    "stop": {"collects": False},
    "resume": {"collects": True},
    "delete": {"collects": False},
    "withdraw": {"is_withdrawn": True},
    "publish": {"is_withdrawn": False},
}


@blueprint.post("/sets/<code>/results")
@blueprint.post("/results/<code>")
def change(code: str) -> Response:
    """To delete is to erase the results. The link stays."""
    if (action := request.form.get("action", "")) not in _CHANGES:
        raise Refusal(
            say(
                "The action must be {choices}, not {text}",
                choices=Either(_CHANGES),
                text=quoted(action),
            )
        )
    with writing() as connection:
        publications.get_own(connection, this_browser(), code, lock=True, with_entries=False)
        publications.change(connection, code, **_CHANGES[action])
        if "collects" in _CHANGES[action]:
            # Or else a set's next Publish changes would take this back.
            sets.note_collecting(connection, code, _CHANGES[action]["collects"])
        if action == "delete":
            erase_publication(connection, code)
    return redirect(url_for("results.of_publication", code=code), 303)


@blueprint.post("/sets/<code>/remove", defaults={"is_set": True})
@blueprint.post("/results/<code>/remove", defaults={"is_set": False})
def remove(code: str, is_set: bool) -> Response:
    """The link and its results, for good. If it is gone already, this was a second click."""
    with writing() as connection:
        if publications.maker_of(connection, code, lock=True):
            is_set = publications.get_own(
                connection, this_browser(), code, with_entries=False
            ).is_set
            publications.delete(connection, code)
    return redirect(url_for("sets.listing" if is_set else "results.listing"), 303)


@blueprint.post("/results/<code>/<version>/comments")
def delete_comments(code: str, version: str) -> Response:
    """That of one run, or all."""
    run = request.form.get("run")
    with writing() as connection:
        _own_version(connection, code, version)
        if run is None or is_name(run):
            comments.delete(connection, version, run)
    return redirect(
        url_for("results.of_version", code=code, version=version, _anchor="comments"), 303
    )


@blueprint.post("/results/<code>/<version>/edit")
def edit(code: str, version: str) -> Response:
    """Open the draft that its changes come from, or else make one of what was published."""
    browser, most = this_browser(), settings().max_drafts
    with writing() as connection:
        published = _own_version(connection, code, version)
        is_set = publications.get(connection, code, with_entries=False).is_set
        draft = drafts.find(connection, published.draft_id or "")
        if not draft:
            level = versions.game_of(connection, published).level
            draft = drafts.create(connection, browser, random_name(), level, max_drafts=most)
            levels.attach(connection, code, published.number, draft.id)
    if draft.deleted_at:
        # Not in that transaction: publishing locks the draft first, and then the publication.
        with writing() as connection:
            deleting.undelete(connection, browser, draft.id, most)
    return redirect(url_for("editor.draft", draft_id=draft.id, set=code if is_set else None), 303)


def _own_version(connection: Connection, code: str, version_id: str) -> Version:
    publications.get_own(connection, this_browser(), code, lock=True, with_entries=False)
    version = versions.find(connection, version_id)
    if not version or version.publication != code:
        raise Missing(say("This link has no such level"))
    return version
