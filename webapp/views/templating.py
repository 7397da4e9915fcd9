"""What every template may use."""

from datetime import UTC, datetime

from jinja2 import Environment
from markupsafe import Markup

from webapp.formats.templating import equip_for_scenes
from webapp.puzzle.addresses import address
from webapp.puzzle.level import counted
from webapp.puzzle.winning import MAX_COUNT
from webapp.views.context import base_url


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
    """In UTC, until static/js/times.js puts it in the reader's own time."""
    when = datetime.fromtimestamp(int(seconds), UTC)
    return Markup('<time datetime="{}">{:%Y-%m-%d %H:%M} UTC</time>').format(when.isoformat(), when)
