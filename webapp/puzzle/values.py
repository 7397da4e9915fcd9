"""One room's value as text, both ways."""

import re

from webapp.language import say
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import MAX_VALUE, WALL, out_of_range
from webapp.puzzle.plain_text import plain_text

_GROUPED = r"[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:[ ']\d{3})+"
_NUMBER = re.compile(rf"([+-]?) ?({_GROUPED}|\d+)(?:\.(\d*))?", re.ASCII)
_FRACTION = re.compile(r"[+-]?\d*[.,]\d+", re.ASCII)
_LONGEST = 64


def parse_value(text: str) -> int:
    """Read what was typed in a room: a whole number, `#` for WALL, or nothing for 0."""
    if len(text) > _LONGEST:
        raise Refusal(say("{text} is too long for a room", text=quoted(text)))
    plain = plain_text(text).strip()
    if plain in ("", "#"):
        return WALL if plain else 0
    match = _NUMBER.fullmatch(plain)
    if not match:
        raise Refusal(not_whole(text) if _FRACTION.fullmatch(plain) else not_a_number(text))
    sign, digits, decimals = match.groups("")
    if decimals.strip("0"):
        raise Refusal(not_whole(text))
    if len(decimals) == 3 and len(digits) <= 3 and not digits.startswith("0"):
        raise Refusal(
            say(
                "{text} may be {small} or {large}: leave the point out",
                text=quoted(text),
                small=digits,
                large=digits + "000",
            )
        )
    value = int(sign + re.sub("[, ']", "", digits))
    if abs(value) > MAX_VALUE:
        raise Refusal(out_of_range(quoted(text)))
    return value


def not_a_number(text: str) -> str:
    return say("{text} is not a number", text=quoted(text))


def not_whole(text: str) -> str:
    return say("{text} is not a whole number", text=quoted(text))


def value_text(value: int) -> str:
    return "#" if value == WALL else str(value)
