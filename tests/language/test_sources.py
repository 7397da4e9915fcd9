"""Text that is no message, where it can be told without running the product."""

import ast
import re

from jinja2 import Environment, nodes

from tests.language.extraction import ROOT

_WORD = re.compile(r"[A-Za-z]{2,}")
_NAMES = re.compile(r"Dungeon Studio|<kbd[^>]*>[^<]*</kbd>|&\w+;")
_SHOWN_ATTRIBUTE = re.compile(r'\s(?:aria-label|title|placeholder|alt)="([^"]*)"')

# Only an operator or a program reads these.
_NOT_FOR_PAGES = (
    *("cli/", "settings.py", "formats/backup_file.py"),
    *("store/db/backup.py", "store/db/engines.py", "store/db/migrate.py"),
    "store/publishing/takedown.py",
    # The player's script reads only the status of a report that is refused.
    *("formats/play_reports.py", "store/results/", "views/results/reporting.py"),
)
_ERRORS_OF_CODE = {"ValueError", "TypeError", "RuntimeError", "AssertionError", "Unavailable"}


def bare_words(source):
    source = re.sub(r"(?<={% block body_class %})\w+", "", source)
    pieces = Environment().parse(source).find_all(nodes.TemplateData)
    markup = _NAMES.sub("", " ".join(piece.data for piece in pieces))
    attributes = _SHOWN_ATTRIBUTE.findall(markup)
    # Some macros write attributes without their tag.
    texts = re.sub(
        r"""<(?:"[^"]*"|'[^']*'|[^>"'])*>|[\w-]+=(?:"[^"]*"|'[^']*')|data-[\w-]+""", " ", markup
    )
    return _WORD.findall(" ".join([texts, *attributes]))


def test_bare_words_are_found_in_text_and_in_attributes():
    source = '<p class="a b" title="Tip {{ say("Said") }}">{# no #}Left {{ x }} <kbd>Esc</kbd></p>'
    assert bare_words(source) == ["Left", "Tip"]


def test_no_template_has_words_of_its_own():
    found = {path: bare_words(path.read_text("utf-8")) for path in ROOT.glob("templates/**/*.*")}
    assert {path.name: words for path, words in found.items() if words} == {}


def test_no_stylesheet_has_words():
    sheets = ROOT.glob("static/css/**/*.css")
    words = re.compile(r'\scontent:[^;"]*"[^"\\\n]*[A-Za-z]{2}')
    assert [sheet.name for sheet in sheets if words.search(sheet.read_text("utf-8"))] == []


def test_every_refusal_is_a_message():
    plain = []
    for path in ROOT.glob("webapp/**/*.py"):
        if path.relative_to(ROOT / "webapp").as_posix().startswith(_NOT_FOR_PAGES):
            continue
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            call = node.exc if isinstance(node, ast.Raise) else getattr(node, "value", None)
            name = getattr(getattr(call, "func", None), "id", None)
            if name == "abort" or (isinstance(node, ast.Raise) and name not in _ERRORS_OF_CODE):
                texts = map(ast.unparse, getattr(call, "args", ()))
                plain += [(path.name, text) for text in texts if re.match(r"f?['\"].* ", text)]
    assert plain == []
