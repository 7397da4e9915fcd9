"""The templates and static files, for the app and for files that are written without Flask."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, Template

from webapp.drawing.scene import corner
from webapp.drawing.shading import SHADE_NAMES

# Inside a wheel's package, or beside a checkout's.
_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"


def equip_for_scenes(environment: Environment) -> None:
    environment.trim_blocks = environment.lstrip_blocks = True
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
