"""A request's language: that of `?lang=`, else of the page that asks, else her choice, else the
browser's. A player has no cookie, so his choice travels in the links of his page."""

from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import quote, urlencode
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response, g, has_request_context, redirect, request, url_for
from werkzeug.wrappers import Response as BaseResponse

from webapp.http.cookie import LIFETIME, has_cookie
from webapp.http.security import is_https
from webapp.language import ENGLISH, Language, current_language, languages, speaking
from webapp.language.languages import speak

COOKIE = "dungeon_language"
HEADER = "Page-Language"
"""Sent by a page's scripts, so that what they fetch matches it after she has switched elsewhere."""
_CHOOSING = "choose-lang"


def init_app(app: Flask) -> None:
    wsgi_app = app.wsgi_app

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with speaking(ENGLISH):  # The thread's next request must not inherit this one's.
            return wsgi_app(environ, start_response)

    app.wsgi_app = serve  # type: ignore[method-assign]
    app.before_request(_choose)
    app.after_request(_mark)
    app.url_defaults(_carry)
    app.jinja_env.globals.update(
        switch_links=_switch_links,
        carried_language=carried_language,
        is_language_guessed=lambda: g.get("is_language_guessed", False),
    )


def is_for_programs() -> bool:
    return request.path.startswith("/api/") or request.path == "/healthz"


def carried_language() -> str | None:
    """The code that this page's links must name, if the browser would not get it anyway."""
    code: str | None = g.get("carried_language")
    return code


def keep_choice() -> BaseResponse | None:
    """The switch leads here, and on to the same page. Only a designer's browser gets a cookie."""
    if request.method != "GET" or not (language := _named(request.args.get(_CHOOSING))):
        return None
    named = {} if has_cookie() else {"lang": language.code}
    response = redirect(quote(request.script_root + request.path) + _query_with(named), 303)
    if has_cookie():
        response.set_cookie(COOKIE, language.code, LIFETIME, secure=is_https(), samesite="Lax")
    return response


def _choose() -> None:
    if is_for_programs():
        return
    named = _named(request.args.get("lang")) or _named(request.headers.get(HEADER))
    chosen = _named(request.cookies.get(COOKIE))
    usual = chosen or _accepted()
    speak(language := named or usual)
    g.is_language_guessed = not (named or chosen) and request.method == "GET"
    # A player's script would otherwise put his stored choice in place of the language of an embed.
    if language is not usual or _named(request.args.get("lang")):
        g.carried_language = language.code


def _accepted() -> Language:
    wanted = (_named(tag) for tag, quality in request.accept_languages if quality)
    return next(filter(None, wanted), ENGLISH)


def _named(tag: str | None) -> Language | None:
    """A language that we lack in that variety, such as zh-TW, gets the variety that we have."""
    if not tag:
        return None
    first, _, rest = tag.replace("-", "_").partition("_")
    return languages().get(f"{first.lower()}_{rest.upper()}") or languages().get(first.lower())


def _carry(endpoint: str, values: dict[str, Any]) -> None:
    """`lang=None` keeps an address bare."""
    if endpoint != "static" and has_request_context() and "carried_language" in g:
        values.setdefault("lang", g.carried_language)


def _mark(response: Response) -> Response:
    if request.endpoint == "static" or is_for_programs():
        return response
    language, headers = current_language(), response.headers
    headers["Content-Language"] = language.tag
    headers["Vary"] = ", ".join(filter(None, (headers.get("Vary"), "Accept-Language, Cookie")))
    # Some shared caches ignore Vary, so under an address without a language they get only English.
    if language is not ENGLISH and not _named(request.args.get("lang")):
        headers["Cache-Control"] = headers.get("Cache-Control", "").replace("public", "private")
    return response


def with_language(url: str, code: str | None) -> str:
    """For an address that `url_for` did not make."""
    return f"{url}{'&' if '?' in url else '?'}lang={code}" if code else url


def _switch_links(page_endpoint: str | None = None) -> Iterator[tuple[Language, str]]:
    """A form's reply cannot be asked for again, so it names its page, or leads to the editor."""
    for language in languages().values():
        chosen: dict[str, Any] = {_CHOOSING: language.code}
        if language is current_language():
            continue
        if request.method in ("GET", "HEAD"):
            yield language, _query_with(chosen)
        else:
            values = (request.view_args or {}) if page_endpoint else {}
            yield (
                language,
                url_for(page_endpoint or "editor.example", **values, **chosen, lang=None),
            )


def _query_with(added: dict[str, str]) -> str:
    kept = (pair for pair in request.args.items(multi=True) if pair[0] not in ("lang", _CHOOSING))
    query = urlencode([*kept, *added.items()], safe=":")
    return query and f"?{query}"
