"""The app's templates, for files that are written without Flask."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, Template

from webapp.drawing.shading import SHADE_NAMES
from webapp.resources import TEMPLATES


def equip_for_scenes(environment: Environment) -> None:
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.filters.update(grouped="{:,}".format)
    environment.globals.update(shade_names=SHADE_NAMES)


@cache
def template(name: str) -> Template:
    environment = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)
    equip_for_scenes(environment)
    return environment.get_template(name)
