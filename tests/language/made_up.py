"""A made-up language with longer words and no plain letter, so that whatever is left out shows.

It passes for Russian, whose dates and lists have no plain letter either, and whose plurals have
three forms.
"""

import re
import string

from babel.messages.catalog import Catalog

from tests.language.catalogue import extracted, write

CODE = "ru"

_LETTERS = str.maketrans(
    string.ascii_letters, "áƀçđéƒǵĥíĵķĺɱñóƥɋŕśťúṽŵẋýźÁƁÇĐÉƑǴĤÍĴĶĹṀÑÓƤɊŔŚŤÚṼŴẊÝŹ"
)
_KEPT = re.compile(r"(\{\w+\}|</?\w+>)")


def made_up(text):
    """ "Go to {room}" is "Ǵóó ťóó {room}". Doubling the vowels adds about a third."""
    parts = _KEPT.split(text)
    parts[::2] = [re.sub("[aeiou]", r"\g<0>\g<0>", part).translate(_LETTERS) for part in parts[::2]]
    return "".join(parts)


def write_made_up(folder):
    catalogue = Catalog(CODE, fuzzy=False)
    for message in filter(lambda each: each.id, extracted()):
        forms = (made_up(message.id[1]),) * 3 if message.pluralizable else made_up(message.id)
        catalogue.add(message.id, forms, context=message.context)
    write(catalogue, folder / f"{CODE}.po")


def prelude(folder):
    """For a server that offers the languages in this folder."""
    return (
        "import pathlib, sys, webapp.language\n"
        f"sys.modules['webapp.language.languages'].CATALOGUES = pathlib.Path({str(folder)!r})"
    )
