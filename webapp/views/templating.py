"""What every template may use."""

from datetime import UTC, datetime

from jinja2 import Environment
from markupsafe import Markup

from webapp.formats.shading import SHADE_NAMES
from webapp.puzzle.addresses import address
from webapp.puzzle.level import counted
from webapp.puzzle.winning import MAX_COUNT
from webapp.views.context import base_url


def equip(environment: Environment) -> None:
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.filters.update(grouped="{:,}".format, moment=moment)
    environment.globals.update(
        address=address,
        base_url=base_url,
        counted=counted,
        max_count=MAX_COUNT,
        shade_names=SHADE_NAMES,
    )


def moment(seconds: float) -> Markup:
    """In UTC, until static/js/times.js puts it in the reader's own time."""
    when = datetime.fromtimestamp(int(seconds), UTC)
    return Markup('<time datetime="{}">{:%Y-%m-%d %H:%M} UTC</time>').format(when.isoformat(), when)
