"""What released programs may import, and the habits that no linter checks."""

import re
import subprocess
import sys
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

import webapp
from webapp.drawing.resources import STATIC, TEMPLATES
from webapp.puzzle.level import EXAMPLE, Level
from webapp.store.db.level_cache import level_cache

RELEASED = {
    "webapp": "create_app",
    "webapp.puzzle": "minimum_health",
    "webapp.puzzle.budget": "Impossible NotFound",
    "webapp.puzzle.generator": "MAX_GENERATED_SIDE PRESETS Recipe generate random_seed",
    "webapp.puzzle.tuner": "MAX_SECONDS Wish tune usual_range",
    "webapp.formats.reading": "MAX_INPUT_BYTES Choice Imported read_level read_range",
    "webapp.formats.writing": "FORMATS Format",
}


@pytest.mark.parametrize("module", RELEASED)
def test_released_names_stay_where_they_were(module):
    imported = import_module(module)
    for name in RELEASED[module].split():
        assert name in imported.__all__ and hasattr(imported, name)


def test_a_level_keeps_its_released_fields():
    level = replace(Level(EXAMPLE.grid, "Crypt", author="A"), title="Vault")
    assert (level.title, level.author) == level.caption == ("Vault", "A")


def test_solving_loads_no_web_framework_or_database():
    program = "import sys, webapp.cli.solve; print({'flask', 'sqlalchemy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_no_template_spells_out_a_path():
    path = re.compile(r"""["']/(?:[a-z]|["'])""")
    assert [
        each.name for each in TEMPLATES.rglob("*.*") if path.search(each.read_text("utf-8"))
    ] == []


def test_a_possessive_group_is_atomic():
    """Before 3.11.5, Python keeps what the last, failed round of a plain `(?:…)*+` has matched."""
    possessive = re.compile(r"\)(?:[*+?]|\{+[\d,]+\}+)\+")
    found = []
    for path in Path(webapp.__file__).parent.rglob("*.py"):
        for line in path.read_text("utf-8").splitlines():
            plain = re.sub(r"\\.|\[(?:\\.|[^\]])+\]", "x", line)
            for end in possessive.finditer(plain):
                depth, start = 1, end.start()
                while depth and start:
                    start -= 1
                    depth += {")": 1, "(": -1}.get(plain[start], 0)
                found.append((path.name, plain[start : end.end()]))
    assert found
    assert [(name, group) for name, group in found if not group.startswith("(?>")] == []


def test_every_script_that_a_page_imports_is_preloaded(client):
    for page in "/", "/s/starter/1":
        scripts = set(re.findall(r'/static/\w+/(js/[^"]+)"', client.get(page).text))
        for script in scripts:
            for name in re.findall(r'"(\.[^"]+\.js)";', (STATIC / script).read_text("utf-8")):
                imported = (STATIC / script).parent.joinpath(name).resolve()
                assert imported.relative_to(STATIC.resolve()).as_posix() in scripts


def test_apps_share_no_cache(make_app):
    one, other = make_app(), make_app()
    with one.extensions["database"].read() as mine, other.extensions["database"].read() as theirs:
        level_cache(mine).put("key", EXAMPLE)
        assert (level_cache(mine).get("key"), level_cache(theirs).get("key")) == (EXAMPLE, None)
    assert one.extensions["solutions"] is not other.extensions["solutions"]
