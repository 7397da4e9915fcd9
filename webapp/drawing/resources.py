"""The templates and static files, for the app and for files that are written without Flask."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, Template
from jinja2.ext import Extension

from webapp.drawing.scene import corner
from webapp.drawing.shading import SHADE_NAMES

# Inside a wheel's package, or beside a checkout's.
_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"


class _UnfoldedTags(Extension):
    """The formatter gives each attribute of a long tag a line. Sent so, a grid is mostly spaces."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        def unfolded(tag: re.Match[str]) -> str:
            # The line breaks go into a comment, so that errors still name the right line.
            return " ".join(tag[0].split()) + "{#" + "\n" * tag[0].count("\n") + "#}"

        return re.sub(r"<[\w-]+\n.*?\n *(?=/?>)", unfolded, source, flags=re.DOTALL)


def equip_for_scenes(environment: Environment) -> None:
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.add_extension(_UnfoldedTags)
    environment.filters.update(grouped="{:,}".format, size="{0.rows:,} × {0.columns:,}".format)
    icons, scene = (environment.get_template(f"{name}.html").module for name in ("icons", "scene"))
    environment.globals.update(shade_names=SHADE_NAMES, draw=scene, corner=corner)
    environment.globals.update(icon=vars(icons)["icon"], sprite=vars(icons)["sprite"])


def template(name: str) -> Template:
    return _environment().get_template(name)


@cache
def _environment() -> Environment:
    environment = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
    equip_for_scenes(environment)
    return environment


def static_text(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")
