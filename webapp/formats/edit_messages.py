"""Edits as the JSON objects that a page sends.

Unsent edits wait in browsers across upgrades, so kinds and fields are only ever added.
"""

import base64
import binascii
import json
import re
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from webapp.formats.packing import pack, unpack
from webapp.formats.reading import read_range
from webapp.language import say
from webapp.puzzle.addresses import Area, parse_address, parse_area
from webapp.puzzle.caption import Words, clean_field, clean_text
from webapp.puzzle.edits import Add, Describe, Edit, Fill, Randomise, SetRooms
from webapp.puzzle.edits.deeds import GENERATE, IMPORT, REPLACE, Deed, label_of, of_old_label
from webapp.puzzle.edits.reshaping import TURNS, Delete, Insert, Paste, Replace, Resize, Turn
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import WALL, Level
from webapp.puzzle.values import not_a_number, parse_value

T = TypeVar("T")

MOST_VALUES = 100_000
"""Of one JSON message. A paste or a whole level is a single text."""
_STRING = re.compile(rb'"(?>[^"\\]++|\\.)*+"?', re.S)


class JsonFields:
    """A JSON object from outside, whose fields are checked as they are read."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise Refusal(say("Expected a JSON object"))
        self._fields: Mapping[str, Any] = fields

    @classmethod
    def from_json(cls, data: bytes) -> "JsonFields":
        """Its values are counted first: as objects, they would take many times their size."""
        bare, strings = _STRING.subn(b"", data, 2 * MOST_VALUES)
        if strings == 2 * MOST_VALUES or sum(map(bare.count, b",[{")) > MOST_VALUES:
            raise Refusal(
                say("The request holds more than the limit of {limit} values", limit=MOST_VALUES)
            )
        try:
            fields = json.loads(data.decode("utf-8-sig", "surrogatepass"))
        except (ValueError, RecursionError):
            raise Refusal(say("The request is not JSON")) from None
        return cls(fields)

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self._fields.get(name)
        value = default if value is None else value
        if type(value) is not kind:
            raise Refusal(say("“{name}” is missing or of the wrong type", name=name))
        return value

    def count(self, name: str, least: int = 0, default: int | None = None, bits: int = 31) -> int:
        value = self.get(name, int, default)
        if not least <= value < 2**bits:
            raise Refusal(say("“{name}” is out of range", name=name))
        return value

    def choice(self, name: str, choices: Collection[str], default: str | None = None) -> Any:
        value = self.get(name, str, default)
        if value not in choices:
            raise Refusal(say("{value} is not a known {name}", value=quoted(value), name=name))
        return value

    def number(self, name: str) -> int:
        """A number as a person typed it."""
        return parse_number(self.get(name, str))

    def optional_number(self, name: str) -> int | None:
        return self.number(name) if name in self._fields else None

    def area(self, name: str = "area") -> Area:
        return parse_area(self.get(name, str))


def parse_number(text: str) -> int:
    value = parse_value(text)
    if value == WALL or not text.strip():
        raise Refusal(not_a_number(text))
    return value


def read_edit(message: JsonFields) -> Edit:
    match message.get("kind", str):
        case "fill":
            return Fill(message.area(), parse_value(message.get("text", str)))
        case "rooms":
            texts = JsonFields(rooms := message.get("rooms", dict))
            return SetRooms({parse_address(at): parse_value(texts.get(at, str)) for at in rooms})
        case "add":
            return Add(message.area(), message.number("text"))
        case "subtract":
            return Add(message.area(), -message.number("text"))
        case "randomise":
            low, high = message.number("low"), message.number("high")
            return Randomise(message.area(), low, high, message.count("seed"))
        case "describe":
            field = message.choice("field", Words._fields)
            return Describe(field, clean_field(field, message.get("text", str)))
        case "resize":
            return Resize(message.optional_number("rows"), message.optional_number("columns"))
        case "insert" | "delete" as kind:
            axis = message.choice("axis", ("row", "column"))
            lines = Insert if kind == "insert" else Delete
            return lines(axis, message.count("at"), message.count("count", 1))
        case "turn":
            return Turn(message.choice("how", TURNS))
        case "paste":
            return _read_paste(message)
        case "replace":
            return Replace(level_from_text(message.get("level", str)), _read_deed(message))
        case unknown:
            raise Refusal(say("{kind} is not a known kind of edit", kind=quoted(unknown)))


def replace_message(level: Level, deed: Deed = REPLACE) -> dict[str, str]:
    """The label is for the page's own notices."""
    packed = base64.b64encode(pack(level)).decode()
    return {"kind": "replace", "level": packed, "deed": deed, "label": label_of(deed)}


def _read_deed(message: JsonFields) -> Deed:
    """Of a replacement. One from an earlier release has only its English label."""
    if named := Deed(message.get("deed", str, "")):
        return named if named in (IMPORT, GENERATE) else REPLACE
    label = clean_text(message.get("label", str, "")[:60])
    return of_old_label(label) if label else REPLACE


def _read_paste(message: JsonFields) -> Paste:
    area, reading = message.area(), message.get("reading", str, "") or None
    text, asks = message.get("text", str), message.get("asks", bool, False)
    rooms, notes = read_range(text, reading=reading, origin=area[:2], asks=asks)
    overflow = message.choice("overflow", ("ask", "grow", "clip"), "ask")
    return Paste(area, rooms, overflow, tuple(notes))


def level_from_text(text: str) -> Level:
    try:
        return unpack(base64.b64decode(text.encode("ascii", "replace"), validate=True))
    except binascii.Error:
        raise Refusal(say("This level's data is damaged")) from None
