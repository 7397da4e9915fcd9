"""A library's key, and the browsers that share it. A key travels only in a POST and its reply."""

import re
from textwrap import wrap

from flask import Blueprint, request
from sqlalchemy import Connection
from werkzeug.wrappers import Response

from webapp.http.cookie import browser_of, library_key, this_browser
from webapp.http.devices import this_device
from webapp.http.limits import writing
from webapp.language import say_count
from webapp.puzzle.errors import Refusal
from webapp.puzzle.plain_text import plain_text
from webapp.store import ownership
from webapp.store.publishing import origins
from webapp.store.together import teams
from webapp.views.library.key_and_file import key_stamp, render_page, require_cookie
from webapp.views.library.shelf import back_to_shelf

blueprint = Blueprint("keys", __name__, url_prefix="/library")
blueprint.before_request(require_cookie)

_KEY_LENGTH = 32
# Keys have no 0, 1 or 8, so these can only be misread letters.
_LOOKALIKES = str.maketrans("018", "olb")


@blueprint.post("/key")
def show() -> str:
    with writing() as connection:
        key = _current_key(connection)
    return render_page(key=key)


@blueprint.post("/key/change")
def change() -> str:
    """The form names the key that it replaces, so a reload does not void the one she has noted."""
    with writing() as connection:
        stamp = key_stamp(connection)
        if request.form.get("replaces", stamp) == stamp:
            ownership.change_key(connection, this_browser())
        key = _current_key(connection)
    return render_page(key=key, done="changed")


@blueprint.post("/browsers/remove")
def remove_browser() -> str:
    with writing() as connection:
        if is_removed := ownership.remove(
            connection, this_browser(), request.form.get("browser", "")
        ):
            teams.shut_out_browser(connection, this_browser())
        key = _current_key(connection)
    return render_page(key=key, done="removed" if is_removed else "not there")


@blueprint.post("/join")
def join() -> tuple[str, int]:
    try:
        key_hash = browser_of(_typed_key())
        with writing() as connection:
            joined = ownership.join(connection, this_browser(), key_hash, this_device())
            origins.separate(connection, this_browser())
    except Refusal as refusal:
        return render_page(key_problem=refusal.message), 422
    return render_page(joined=joined), 200


@blueprint.post("/warned")
def dismiss_warning() -> Response:
    """A library that is enrolled knows of its key, and is not warned about its cookie again."""
    with writing() as connection:
        ownership.enrol(connection, this_browser(), this_device())
    return back_to_shelf("", [])


def _current_key(connection: Connection) -> str:
    """As it is shown. From now on it is accepted."""
    ownership.enrol(connection, this_browser(), this_device())
    key = library_key(salt := ownership.key_salt(connection, this_browser()))
    if salt:
        ownership.accept_key(connection, this_browser(), salt, browser_of(key))
    return "-".join(wrap(key, 4))


def _typed_key() -> str:
    """No message repeats it: a key with one slip is nearly the key."""
    typed = plain_text(request.form.get("key", ""))
    key = re.sub(r"[\W_]", "", typed).lower().translate(_LOOKALIKES)
    if len(key) != _KEY_LENGTH:
        raise Refusal(
            say_count(
                "A library key has {length} letters and digits, but you entered {count} character",
                "A library key has {length} letters and digits, but you entered {count} characters",
                len(key),
                length=_KEY_LENGTH,
            )
        )
    return key
