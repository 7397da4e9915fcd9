"""What every template may use."""

from collections.abc import MutableMapping
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from babel.dates import format_datetime
from flask import Flask
from flask.templating import Environment
from markupsafe import Markup

from webapp.drawing.booklet import run_on
from webapp.drawing.resources import equip_for_scenes, template
from webapp.formats.game import Game
from webapp.http.context import public_url
from webapp.http.cookie import is_answer_hidden
from webapp.http.security import links_are_local
from webapp.language import current_language
from webapp.puzzle.addresses import address
from webapp.puzzle.analysis.winning import MAX_COUNT
from webapp.store.library.summaries import Summary
from webapp.store.together.teams import MAX_NAME


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own ChainMap is slow to copy, which every include does."""
        return {**self.globals, **(d or {})}


def init_app(app: Flask) -> None:
    app.jinja_environment = _Templates
    environment = app.jinja_env
    equip_for_scenes(environment)
    environment.filters.update(moment=moment, run_on=run_on)
    environment.globals.update(
        address=address,
        public_url=public_url,
        thumbnail=lambda summary: _thumbnail(summary, has_route=not is_answer_hidden()),
        links_are_local=links_are_local,
        rooms_key=lambda level: Game(level).rooms_key,
        is_answer_hidden=is_answer_hidden,
        max_count=MAX_COUNT,
        max_guest_name=MAX_NAME,
    )


@lru_cache(maxsize=256)
def _thumbnail(summary: Summary, *, has_route: bool) -> Markup:
    """A set shows fifty, and shows them again after each change."""
    return Markup(template("_thumbnail.html").render(summary=summary, has_route=has_route))


def moment(seconds: float) -> Markup:
    """In UTC, until static/js/shared/times.js puts it in the reader's own time."""
    when = datetime.fromtimestamp(int(seconds), UTC)
    text = format_datetime(when, "medium", locale=current_language().locale)
    return Markup('<time datetime="{}">{} UTC</time>').format(when.isoformat(), text)
