import re

from webapp.formats.writing import write_html
from webapp.puzzle.level import EXAMPLE, Level


def test_it_refers_to_nothing_outside_itself():
    page = write_html(EXAMPLE).decode()
    targets = re.findall(r'(?:href|src)="([^"]*)', page) + re.findall(r"url\(([^)]*)", page)
    assert targets and all(target.startswith(("#", "data:")) for target in targets)
    assert not re.search(r"^import ", page, re.MULTILINE)


def test_it_does_not_spell_the_route():
    assert b"RRDD" not in write_html(EXAMPLE)


def test_title_and_author_stay_text():
    page = write_html(Level(EXAMPLE.grid, "</title><i>地牢", "<u>Ada")).decode()
    assert "&lt;/title&gt;&lt;i&gt;地牢" in page and "&lt;u&gt;Ada" in page
    assert "<i>" not in page and "<u>" not in page
