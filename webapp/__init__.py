"""Dungeon Studio: build, check and share Dungeon Game puzzles."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app() -> "Flask":
    """Return the WSGI application, configured by the DUNGEON_* environment variables."""
    # Imported here so that `import webapp.puzzle` loads neither Flask nor SQLAlchemy.
    from webapp.app import build_app
    from webapp.settings import Settings

    return build_app(Settings.from_environment())
