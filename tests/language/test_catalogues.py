"""Each language has every message of the source, with the same parameters and tags."""

import re
from string import Formatter

import pytest

from tests.language import catalogue
from tests.language.extraction import source_files, uses_in
from webapp.language import Language
from webapp.language.languages import CATALOGUES
from webapp.language.messages import TAG

FILES = sorted(CATALOGUES.glob("*.po"))


def parameters(text):
    """With any format or attribute, which a script could not fill in."""
    fields = Formatter().parse(text)
    return {f"{name}{spec}{cast or ''}" for _, name, spec, cast in fields if name is not None}


def tags(text):
    return sorted(tag[0] for tag in TAG.finditer(text))


def faults(path):
    theirs, ours = catalogue.read(path), catalogue.extracted()
    for wanted in filter(lambda each: each.id, ours):
        given = theirs.get(wanted.id, wanted.context)
        english = wanted.id[-1] if wanted.pluralizable else wanted.id
        forms = [] if not given else given.string if given.pluralizable else [given.string]
        count = theirs.num_plurals if wanted.pluralizable else 1
        if not given or given.id != wanted.id or len(forms) != count or not all(forms):
            yield "missing", english
        elif given.fuzzy:
            yield "fuzzy", english
        else:
            # One form of several may spell its number out, as in "one room".
            optional = {"count"} if count > 1 else set()
            if any(parameters(form) | optional != parameters(english) | optional for form in forms):
                yield "other parameters", english
            if any(tags(form) != tags(english) for form in forms):
                yield "other tags", english
    for given in theirs:
        if given.id and not ours.get(given.id, given.context):
            yield "unused", given.id


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_catalogue_matches_the_source(path):
    assert list(faults(path)) == [], "Run `make messages`, and translate what it leaves open"


def test_the_check_finds_each_kind_of_fault(tmp_path):
    damaged = catalogue.read(CATALOGUES / "zh.po")
    damaged.delete("Close")
    damaged["Open the editor"].flags.add("fuzzy")
    damaged["More for {name}"].string = "{title}"
    damaged["Make your own"].string = "<b>做</b>"
    damaged.add("Nobody says this", "无")
    catalogue.write(damaged, tmp_path / "zh.po")
    assert set(faults(tmp_path / "zh.po")) == {
        ("missing", "Close"),
        ("fuzzy", "Open the editor"),
        ("other parameters", "More for {name}"),
        ("other tags", "Make your own"),
        ("unused", "Nobody says this"),
    }


def test_a_new_language_starts_as_one_file_that_falls_back_on_english(tmp_path):
    catalogue.update(path := tmp_path / "pl.po")
    started = catalogue.read(path)
    assert (len(started), started.num_plurals) == (len(catalogue.extracted()), 3)
    started["Close"].string = "Zamknij"
    catalogue.write(started, path)
    polish = Language("pl", path)
    assert (polish.name, polish.tag) == ("polski", "pl")
    assert (polish.forms("Close"), polish.forms("Make your own")) == (("Zamknij",), ())


def test_every_message_is_given_its_parameters():
    lacking, plurals = [], {}
    for path in source_files():
        for (text, plural, context), given in uses_in(path):
            wanted = parameters(text) | parameters(plural)
            assert all(re.fullmatch(r"[a-z]\w*", name) for name in wanted), text
            # The catalogue has one entry for a text, so it cannot be a plural only here and there.
            assert plurals.setdefault((context, text), plural) == plural, text
            if given is not None and not wanted <= given | ({"count"} if plural else set()):
                lacking.append((path.name, text))
    assert len(plurals) > 1000
    assert lacking == []
