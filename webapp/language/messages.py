"""Messages: whole sentences with parameters, which are translated only when they are shown.

    >>> message = say_count("{area} has {count} wall", "{area} has {count} walls", 1200, area="A:C")
    >>> message
    'A:C has 1,200 walls'

A message is its English text, which is all that the command and the API use. It also remembers how
it was made, so a template shows it in the reader's language, and so does `translated`. Joining or
slicing it gives a plain string, which stays English.
"""

import re
from collections.abc import Iterable, Mapping
from functools import reduce
from numbers import Integral
from typing import Any, NamedTuple, Self, TypeVar, cast

from babel.lists import format_list
from markupsafe import Markup, escape

from webapp.language.languages import ENGLISH, Language, current_language

T = TypeVar("T")

TAG = re.compile(r"<(/?)((a|b|i|em|strong|kbd|code|span|bdi|small)\d?)>")
"""The markup that a message may hold. A digit tells two of a kind apart: <a1> and <a2>."""

_ESCAPED_TAG = re.compile(TAG.pattern.replace("<", "&lt;").replace(">", "&gt;"))


class Either(tuple[object, ...]):
    """A parameter that reads "a, b or c". A plain list or tuple reads "a, b and c"."""


class Parts(tuple[object, ...]):
    """A parameter that reads "a, b, c"."""


class Wording(NamedTuple):
    """A message as the catalogue lists it."""

    text: str
    plural: str = ""
    context: str = ""


class Message(str):
    wording: Wording
    parameters: Mapping[str, Any]

    def __new__(cls, wording: Wording, parameters: Mapping[str, Any]) -> Self:
        english = _filled(wording, parameters, ENGLISH) if parameters else wording.text
        message = super().__new__(cls, english)
        message.wording, message.parameters = wording, parameters
        return message

    def __getnewargs__(self) -> tuple[Wording, Mapping[str, Any]]:  # type: ignore[override]
        return self.wording, self.parameters

    def __html__(self) -> Markup:
        """Jinja calls this for whatever it writes. A tag takes its attributes from its parameter.

        say("<a>Play</a> {name}", a={"href": "/p"}, name="A&B") is `<a href="/p">Play</a> A&amp;B`.
        """
        language = current_language()
        pattern = _pattern(self.wording, self.parameters, language)
        if not self.parameters and "<" not in pattern:
            return escape(pattern)
        shown = {name: _as_html(value, language) for name, value in self.parameters.items()}

        def restored(tag: re.Match[str]) -> str:
            has_attributes = not tag[1] and tag[2] in shown
            return f"<{tag[1]}{tag[3]}{f'{{{tag[2]}}}' if has_attributes else ''}>"

        return Markup(_ESCAPED_TAG.sub(restored, str(escape(pattern))).format_map(shown))


def say(text: str, /, **parameters: object) -> Message:
    """Numbers and lists among the parameters are written as the language writes them."""
    return Message(Wording(text), parameters)


def say_count(text: str, plural: str, count: int, /, **parameters: object) -> Message:
    """A message whose form depends on `count`, which is also a parameter."""
    return Message(Wording(text, plural), {"count": int(count), **parameters})


def say_in(context: str, text: str, /, **parameters: object) -> Message:
    """For a text with two meanings, or one that is too short to translate without a hint."""
    return Message(Wording(text, context=context), parameters)


def sentences(*texts: str | None) -> str:
    """Whole sentences in a row, without the empty ones. Chinese puts no space between them."""
    given = [text for text in texts if text]
    return reduce(_two_sentences, given) if given else ""


def _two_sentences(first: str, second: str) -> Message:
    return say_in("two sentences in a row", "{first} {second}", first=first, second=second)


def listed(*parts: object) -> Message:
    """Details in a row, as in "2 × 2, starting with 5"."""
    return say_in("a list by itself", "{items}", items=Parts(parts))


def full_stop(text: str) -> Message:
    """A refusal has none of its own."""
    return say_in("ends a sentence", "{sentence}.", sentence=text)


def translated(value: T) -> T:
    """With every message in it, also within lists and dicts, as text in the current language."""
    result: object = value
    if isinstance(value, Message):
        result = _filled(value.wording, value.parameters, current_language())
    elif isinstance(value, dict):
        result = {name: translated(each) for name, each in value.items()}
    elif isinstance(value, list) or type(value) is tuple:
        items = [translated(each) for each in cast(Iterable[object], value)]
        result = items if isinstance(value, list) else tuple(items)
    return cast(T, result)


def to_stored(value: object) -> Any:
    """As JSON that keeps its messages translatable. It is for data that is soon gone: a message
    that has been reworded since comes back in its old English."""
    if isinstance(value, Message):
        return {"@message": value.wording, "parameters": to_stored(value.parameters)}
    if isinstance(value, Either | Parts):
        return {f"@{type(value).__name__}": to_stored(list(value))}
    if isinstance(value, Mapping):
        return {name: to_stored(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(to_stored, value)) if _is_list(value) else str(value)
    return value if isinstance(value, str | int | float | None) else str(value)


def from_stored(value: Any) -> Any:
    match value:
        case {"@message": wording, "parameters": parameters}:
            return Message(Wording(*wording), from_stored(parameters))
        case {"@Either": items}:
            return Either(from_stored(items))
        case {"@Parts": items}:
            return Parts(from_stored(items))
        case dict():
            return {name: from_stored(each) for name, each in value.items()}
        case list():
            return list(map(from_stored, value))
    return value


def _pattern(wording: Wording, parameters: Mapping[str, Any], language: Language) -> str:
    forms = language.forms(wording.text, wording.context)
    if not wording.plural:
        return forms[0] if forms else wording.text
    if forms:
        return forms[language.plural_form(parameters["count"])]
    return wording.text if abs(parameters["count"]) == 1 else wording.plural


def _filled(wording: Wording, parameters: Mapping[str, Any], language: Language) -> str:
    pattern = _pattern(wording, parameters, language)
    if not parameters:
        return pattern
    shown = {name: _as_text(value, language) for name, value in parameters.items()}
    return (TAG.sub("", pattern) if "<" in pattern else pattern).format_map(shown)


def _as_text(value: Any, language: Language) -> str:
    if isinstance(value, Message):
        return _filled(value.wording, value.parameters, language)
    if isinstance(value, str):
        return value
    if isinstance(value, int | float | Integral):
        return language.number(value if isinstance(value, float) else int(value))
    if _is_list(value):
        return _listed((_as_text(each, language) for each in value), value, language)
    return str(value)


def _as_html(value: Any, language: Language) -> str:
    if isinstance(value, dict):
        pairs = ((name, text) for name, text in value.items() if text is not None)
        return "".join(f' {name}="{escape(text)}"' for name, text in pairs)
    if _is_list(value):
        return _listed((_as_html(each, language) for each in value), value, language)
    return str(escape(value if isinstance(value, str) else _as_text(value, language)))


def _is_list(value: object) -> bool:
    """A named tuple, such as an area, has a text of its own."""
    return type(value) in (list, tuple, Either, Parts)


def _listed(texts: Iterable[str], given: object, language: Language) -> str:
    if isinstance(given, Parts):
        comma = say_in("between the parts of a list", ", ")
        return _as_text(comma, language).join(texts)
    return format_list(
        list(texts), "or" if isinstance(given, Either) else "standard", language.locale
    )
