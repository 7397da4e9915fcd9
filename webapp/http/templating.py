"""What every template may use."""

from collections.abc import MutableMapping
from datetime import UTC, datetime
from typing import Any

from flask.templating import Environment
from markupsafe import Markup

from webapp.drawing.resources import equip_for_scenes
from webapp.http.context import base_url
from webapp.puzzle.addresses import address
from webapp.puzzle.analysis.winning import MAX_COUNT
from webapp.puzzle.level import counted


class Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own ChainMap is slow to copy, which every include does."""
        return {**self.globals, **(d or {})}


def equip(environment: Environment) -> None:
    equip_for_scenes(environment)
    environment.filters.update(moment=moment)
    environment.globals.update(
        address=address,
        base_url=base_url,
        counted=counted,
        max_count=MAX_COUNT,
    )


def moment(seconds: float) -> Markup:
    """In UTC, until static/js/shared/times.js puts it in the reader's own time."""
    when = datetime.fromtimestamp(int(seconds), UTC)
    return Markup('<time datetime="{}">{:%Y-%m-%d %H:%M} UTC</time>').format(when.isoformat(), when)
