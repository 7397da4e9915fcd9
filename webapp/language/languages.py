"""The languages on offer: English, in which the source is written, and one for each .po file."""

import gettext
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property, lru_cache
from pathlib import Path

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

CATALOGUES = Path(__file__).with_name("catalogues")


class Language:
    """Its .po file is read as it stands, on first use, so there is nothing to compile."""

    def __init__(self, code: str, file: Path | None = None) -> None:
        self.code, self._file = code, file

    @cached_property
    def name(self) -> str:
        """As its own speakers write it."""
        return Locale.parse(self.code).get_display_name() or self.code

    @cached_property
    def locale(self) -> Locale:
        return self._catalogue.locale or Locale.parse(self.code)

    @property
    def tag(self) -> str:
        """For `lang=` in HTML, and for HTTP."""
        return str(self.locale).replace("_", "-") if self._file else self.code

    @property
    def plural_rule(self) -> str:
        """An expression in `n` that gives the index of a plural's form, in C and JavaScript."""
        return str(self._catalogue.plural_expr)

    @property
    def plural_forms(self) -> int:
        return self._catalogue.num_plurals

    def forms(self, text: str, context: str = "") -> tuple[str, ...]:
        """A message's translation, or one for each form of a plural; nothing if it has none."""
        return self._translations.get((context, text), ())

    def plural_form(self, count: int) -> int:
        return self._plural_form(abs(count))

    def number(self, number: float) -> str:
        return _number(self, number)

    @cached_property
    def _catalogue(self) -> Catalog:
        if not self._file:
            return Catalog("en_GB")  # Our spelling, and lists without a comma before "and".
        with self._file.open("rb") as file:
            return read_po(file, ignore_obsolete=True)

    @cached_property
    def _translations(self) -> dict[tuple[str, str], tuple[str, ...]]:
        found = {}
        for entry in self._catalogue:
            text = entry.id if isinstance(entry.id, str) else entry.id[0]
            forms = (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ())
            if text and all(forms) and not entry.fuzzy:
                found[entry.context or "", text] = forms
        return found

    @cached_property
    def _plural_form(self) -> Callable[[int], int]:
        return gettext.c2py(self.plural_rule)


@lru_cache(maxsize=4096)
def _number(language: Language, number: float) -> str:
    return format_decimal(number, locale=language.locale)


ENGLISH = Language("en")
_current = ContextVar("language", default=ENGLISH)


@cache
def languages() -> dict[str, Language]:
    """By code, which is the name of the file."""
    translated = (Language(file.stem, file) for file in sorted(CATALOGUES.glob("*.po")))
    return {language.code: language for language in (ENGLISH, *translated)}


def current_language() -> Language:
    """That of the page, picture or file which is being written. It is English unless set."""
    return _current.get()


def speak(language: Language) -> None:
    """Until the end of the `speaking` around it."""
    _current.set(language)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)
