"""The templates and static files, for the app and for files that are written without Flask."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, Template

from webapp.drawing.scene import corner
from webapp.drawing.shading import SHADE_NAMES
from webapp.language import (
    Parts,
    current_language,
    full_stop,
    say,
    say_count,
    say_in,
    sentences,
    translated,
)
from webapp.puzzle.addresses import column_name
from webapp.puzzle.analysis.grade_names import GRADE_NAMES
from webapp.puzzle.level import size_of

# Inside a wheel's package, or beside a checkout's.
_PACKAGE = Path(__file__).parents[1]
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"


def equip_for_scenes(environment: Environment) -> None:
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.filters.update(grouped=_grouped, size=_size)
    environment.filters.update(full_stop=full_stop, translated=translated)
    environment.globals.update(say=say, say_count=say_count, say_in=say_in, sentences=sentences)
    environment.globals.update(parts=Parts, language=current_language, column_name=column_name)
    environment.policies["json.dumps_function"] = _translated_json
    icons, scene = (environment.get_template(f"{name}.html").module for name in ("icons", "scene"))
    environment.globals.update(shade_names=SHADE_NAMES, draw=scene, corner=corner)
    environment.globals.update(grade_names=GRADE_NAMES)
    environment.globals.update(icon=vars(icons)["icon"], sprite=vars(icons)["sprite"])


def _grouped(number: float) -> str:
    return current_language().number(number)


def _size(area: Any) -> str:
    return size_of(area.rows, area.columns)


def _translated_json(value: object, **options: Any) -> str:
    return json.dumps(translated(value), **options)


def template(name: str) -> Template:
    return _environment().get_template(name)


@cache
def _environment() -> Environment:
    environment = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
    equip_for_scenes(environment)
    return environment


def static_text(name: str) -> str:
    return (STATIC / name).read_text(encoding="utf-8")
