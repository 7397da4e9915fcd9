"""Brings the .po files up to date with the source. With a language's code, it starts that file."""

import sys
from functools import cache

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from tests.language.extraction import ROOT, source_files, uses_in
from webapp.language.languages import CATALOGUES


@cache
def extracted():
    catalogue = Catalog(project="Dungeon Studio")
    for path in source_files():
        place = [(path.relative_to(ROOT).as_posix(), None)]
        for (text, plural, context), _ in uses_in(path):
            catalogue.add((text, plural) if plural else text, None, place, context=context or None)
    return catalogue


def read(path):
    with path.open("rb") as file:
        return read_po(file)


def write(catalogue, path):
    for message in catalogue:
        # Babel takes a percent sign for the start of a parameter, which here it never is.
        message.flags.discard("python-format")
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)


def update(path):
    """A reworded message keeps its old translation, marked as fuzzy until it is checked."""
    started = {"project": "Dungeon Studio", "header_comment": "", "fuzzy": False}
    catalogue = read(path) if path.exists() else Catalog(path.stem, **started)
    catalogue.update(extracted(), update_creation_date=False)
    write(catalogue, path)


if __name__ == "__main__":
    for file in {*CATALOGUES.glob("*.po"), *(CATALOGUES / f"{code}.po" for code in sys.argv[1:])}:
        update(file)
