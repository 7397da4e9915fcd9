"""What every view may ask about the installation and the request."""

import re
from contextlib import AbstractContextManager
from typing import Any, cast

from flask import current_app, redirect, request, url_for
from sqlalchemy import Connection
from werkzeug.wrappers import Response

from webapp.language import say
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.plain_text import plain_text
from webapp.settings import Settings
from webapp.store.db import Database

_WHOLE_NUMBER = re.compile(r"[0-9]{1,18}|[0-9]{1,3}(?:,[0-9]{3}){1,5}")


def settings() -> Settings:
    return cast(Settings, current_app.extensions["settings"])


def reading() -> AbstractContextManager[Connection]:
    """To write, use `limits.writing`, which counts what is stored."""
    return cast(Database, current_app.extensions["database"]).read()


def public_url(endpoint: str, **values: Any) -> str:
    """Like `url_for`, for a link that is sent to someone, who reads it in his own language."""
    values.setdefault("lang", None)
    return (settings().public_url or request.host_url).rstrip("/") + url_for(endpoint, **values)


def whole_number(name: str, label: str = "") -> int | None:
    """A request's parameter that counts something; None if it is absent or blank."""
    text = request.values.get(name, "").strip()
    if not text:
        return None
    if not (digits := _WHOLE_NUMBER.fullmatch(plain_text(text))):
        raise Refusal(
            say(
                "{field} must be a whole number from 0 up, not {text}",
                field=label or name,
                text=quoted(text),
            )
        )
    return int(digits[0].replace(",", ""))


def is_htmx() -> bool:
    return "HX-Request" in request.headers


def go_to(url: str) -> Response:
    """After a form, whether or not htmx has sent it."""
    return Response(headers={"HX-Redirect": url}) if is_htmx() else redirect(url, 303)
