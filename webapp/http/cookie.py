"""Who is asking. There are no accounts: a long-lived cookie makes a browser the owner."""

import re

from flask import Response, after_this_request, g, request

from webapp.http.security import is_https
from webapp.store.names import derived_name, random_name

COOKIE = "dungeon_owner"
LIFETIME = 400 * 24 * 3600  # The longest that browsers allow; every visit renews it.


def has_cookie() -> bool:
    return re.fullmatch("[a-z2-7]{32}", request.cookies.get(COOKIE, "")) is not None


def is_answer_hidden() -> bool:
    """The editor's switch sets this cookie, so that no page shows the answer even for a frame."""
    return request.cookies.get("dungeon_answer") == "hidden"


def library_key(salt: str = "") -> str:
    """The secret that opens this browser's library in another. The cookie cannot be had from it."""
    return _key_of(_token() + salt)


def browser_of(key: str) -> str:
    """A key's hash, which gives away neither key nor cookie. That of its first names a browser."""
    return derived_name("browser", key, length=32)


def browser_with_cookie(token: str) -> str:
    return browser_of(_key_of(token))


def this_browser() -> str:
    if "browser" not in g:
        g.browser = browser_with_cookie(_token())
    return str(g.browser)


def renew_cookie() -> None:
    """Call from every page of a designer's, and from none that a player sees."""
    token, secure = _token(), is_https()

    @after_this_request
    def set_cookie(response: Response) -> Response:
        response.set_cookie(COOKIE, token, LIFETIME, secure=secure, httponly=True, samesite="Lax")
        return response


def _key_of(secret: str) -> str:
    return derived_name("key", secret, length=32)


def _token() -> str:
    if "owner_token" not in g:
        g.owner_token = request.cookies[COOKIE] if has_cookie() else random_name(32)
    return str(g.owner_token)
