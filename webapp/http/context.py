"""What every view may ask about the installation and the request."""

from typing import cast

from flask import current_app, request

from webapp.puzzle.errors import Refusal, quoted
from webapp.settings import Settings
from webapp.store.db.database import Database


def settings() -> Settings:
    return cast(Settings, current_app.extensions["settings"])


def database() -> Database:
    return cast(Database, current_app.extensions["database"])


def base_url() -> str:
    """What goes before a path in a link that is sent to someone."""
    return (settings().public_url or request.host_url).rstrip("/")


def whole_number(name: str, label: str = "") -> int | None:
    """A request's parameter that counts something; None if it is absent or blank."""
    text = request.values.get(name, "").strip()
    if text and not (text.isdecimal() and len(text) <= 18):
        raise Refusal(f"{label or name} must be a whole number from 0 up, not {quoted(text)}")
    return int(text) if text else None


def is_htmx() -> bool:
    return "HX-Request" in request.headers
