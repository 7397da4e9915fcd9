"""Read a library file and check all of it, so that merging it cannot fail half-way."""

import base64
import gzip
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import IO, Any, NamedTuple

from webapp.formats.edit_messages import Message
from webapp.formats.game import check_extra
from webapp.formats.library_file import FORMAT, MOST_HISTORY_WEIGHT, VERSION, Change, weight
from webapp.formats.packing import digest, rooms_digest, unpack
from webapp.formats.patches import checked_size, rooms_in
from webapp.formats.results import Results, checked_results
from webapp.puzzle.caption import MAX_TEXT, Caption, clean_note, clean_text
from webapp.puzzle.errors import Refusal, quoted

_LONGEST_LINE = 8 * 2**20
_MOST_BRACKETS_AND_COMMAS = 2_000
_LATEST_TIME = 2**33
_NOT_A_LIBRARY = "This is not a library file. To open one level, use Import in the editor"


class TooLarge(Refusal):
    pass


class PackedLevel(NamedTuple):
    """Checked, but left packed: a library's levels would not all fit in memory."""

    data: bytes
    caption: Caption
    size: int
    digest: str


@dataclass
class SavedDraft:
    level: PackedLevel
    created_at: float
    changed_at: float
    changes: list[Change] = field(default_factory=list)
    """The newest first."""
    is_copy: bool = False


class SavedTally(NamedTuple):
    level: PackedLevel
    rooms_digest: str
    extra: int
    asks: bool
    is_open: bool
    created_at: float
    results: Results


@dataclass
class SavedSet:
    title: str
    created_at: float
    changed_at: float
    levels: list[tuple[PackedLevel, int | None]] = field(default_factory=list)
    """Each with the index of the draft that it came from."""
    details: dict[str, Any] = field(default_factory=dict)
    """Its intro, author, asks and collects."""
    tallies: list[SavedTally] = field(default_factory=list)


@dataclass
class SavedLibrary:
    drafts: list[SavedDraft] = field(default_factory=list)
    sets: list[SavedSet] = field(default_factory=list)
    tallies: list[SavedTally] = field(default_factory=list)
    """Of links."""


def read_library(file: IO[bytes], *, most_weight: int, most_drafts: int) -> SavedLibrary:
    if file.read(2) != b"\x1f\x8b":
        raise Refusal(_NOT_A_LIBRARY)
    file.seek(0)
    lines = _lines(file)
    _check_header(next(lines, b""))
    reader = _Reader(most_weight, most_drafts)
    for number, line in enumerate(lines, 2):
        try:
            reader.read(line)
        except TooLarge:
            raise
        except Refusal as refusal:
            raise Refusal(f"The library file is damaged at record {number:,}. {refusal}") from None
    if not reader.has_ended:
        raise Refusal("The library file is cut short")
    return reader.library


class _Reader:
    def __init__(self, most_weight: int, most_drafts: int) -> None:
        self.library = SavedLibrary()
        self.has_ended = False
        self._weight = self._history_weight = 0
        self._most_weight, self._most_drafts = most_weight, most_drafts
        self._rooms = 0
        """Of the level that the next change applies to."""

    def read(self, line: bytes) -> None:
        record = _Record(line)
        kind, drafts, sets = record.get("type", str), self.library.drafts, self.library.sets
        data = record.data("patch" if kind == "change" else "level")
        self._spend(weight(line, rooms_in(data)), on_history=kind == "change")
        if self.has_ended:
            raise Refusal("It comes after the end")
        if kind == "draft":
            if len(drafts) >= self._most_drafts:
                raise TooLarge(f"The file has more than this site's {self._most_drafts:,} drafts")
            is_copy = record.get("is_copy", bool, False)
            drafts.append(SavedDraft(_checked(data), *record.times(), is_copy=is_copy))
            self._rooms = drafts[-1].level.size
        elif kind == "change" and drafts:
            self._rooms = checked_size(data, self._rooms)
            when, continues = record.time("created_at"), record.get("continues", bool)
            drafts[-1].changes.append(Change(record.text("label"), when, continues, data))
        elif kind == "set":
            sets.append(SavedSet(record.text("title"), *record.times(), details=_details(record)))
        elif kind == "link_results":
            self.library.tallies.append(_tally(record, data))
        elif kind == "set_results" and sets:
            sets[-1].tallies.append(_tally(record, data))
        elif kind == "set_level" and sets:
            draft = record.get("draft", int, -1)
            sets[-1].levels.append((_checked(data), draft if 0 <= draft < len(drafts) else None))
        elif kind == "end":
            self.has_ended = True
        else:
            raise Refusal(f"A {quoted(kind)} does not belong there")

    def _spend(self, amount: int, *, on_history: bool) -> None:
        self._weight += amount
        self._history_weight += amount * on_history
        if self._weight > self._most_weight:
            limit = self._most_weight // 2**20
            raise TooLarge(f"The file unpacks to more than this site's limit of {limit:,} MB")
        if self._history_weight > MOST_HISTORY_WEIGHT:
            raise Refusal("It has more history than a library file may hold")


class _Record(Message):
    def __init__(self, line: bytes) -> None:
        # A line of nothing but brackets would take many times its size as objects.
        if sum(map(line.count, b"[{,")) > _MOST_BRACKETS_AND_COMMAS:
            raise Refusal("It has too many fields")
        try:
            fields: Any = json.loads(line)
        except (ValueError, RecursionError):
            raise Refusal("It is not JSON") from None
        super().__init__(fields)

    def data(self, name: str) -> bytes:
        try:
            return base64.b64decode(self.get(name, str, ""), validate=True)
        except ValueError:
            raise Refusal(f"“{name}” is not base64") from None

    def text(self, name: str) -> str:
        return clean_text(self.get(name, str)[:MAX_TEXT])

    def time(self, name: str) -> float:
        seconds = self._fields.get(name)
        if not isinstance(seconds, int | float) or not 0 <= seconds < _LATEST_TIME:
            raise Refusal(f"“{name}” is not a time")
        return float(seconds)

    def times(self) -> tuple[float, float]:
        return self.time("created_at"), self.time("changed_at")


def _details(record: _Record) -> dict[str, Any]:
    return {
        "intro": clean_note("intro", record.get("intro", str, "")),
        "author": clean_text(record.get("author", str, "")[:MAX_TEXT]),
        **{name: record.get(name, bool, False) for name in ("asks", "collects")},
    }


def _tally(record: _Record, data: bytes) -> SavedTally:
    level, rooms = _checked(data), rooms_digest(unpack(data))
    if (extra := record.get("extra", int)) < 0:
        raise Refusal("“extra” is below 0")
    check_extra(extra)
    asks, is_open = record.get("asks", bool), record.get("is_open", bool)
    results = checked_results(record.data("results"), level.size)
    return SavedTally(level, rooms, extra, asks, is_open, record.time("created_at"), results)


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as unzipped:
            yield from iter(partial(unzipped.readline, _LONGEST_LINE), b"")
    except EOFError:
        raise Refusal("The library file is cut short") from None
    except (gzip.BadGzipFile, zlib.error):
        raise Refusal("The library file is damaged: it does not unpack") from None


def _check_header(line: bytes) -> None:
    try:
        header = _Record(line)
        header.choice("format", [FORMAT])
        version = header.count("version", 1)
    except Refusal:
        raise Refusal(_NOT_A_LIBRARY) from None
    if version > VERSION:
        raise Refusal(f"The library file has version {version}, from a newer Dungeon Studio")


def _checked(data: bytes) -> PackedLevel:
    level = unpack(data)
    return PackedLevel(data, level.caption, level.size, digest(level))
