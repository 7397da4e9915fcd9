"""Read a library file and check all of it, so that merging it cannot fail half-way."""

import base64
import gzip
import hashlib
import json
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import IO, Any, NamedTuple

from webapp.formats.edit_messages import Message
from webapp.formats.game import check_extra
from webapp.formats.library_file import (
    FORMAT,
    MOST_HISTORY_WEIGHT,
    VERSION,
    Change,
    Version,
    weight,
)
from webapp.formats.packing import digest, outline, rooms_digest, stated_rooms, unpack
from webapp.formats.patches import NO_CHANGE, WORDS_WITHIN, checked_shape, is_whole, patched_words
from webapp.formats.reshapes import Shape
from webapp.formats.results import Results, checked_results
from webapp.puzzle.caption import MAX_TEXT, Caption, clean_note, clean_text
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import EXAMPLE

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
    digest: str = ""
    """Only of a published level."""


@dataclass
class SavedDraft:
    level: PackedLevel
    created_at: float
    changed_at: float
    changes: list[Change] = field(default_factory=list)
    """The newest first."""
    is_copy: bool = False
    patch: bytes = NO_CHANGE
    """From `level` to the draft as it is now, whose caption `level` has."""
    has_forgotten: bool = False

    @property
    def version(self) -> Version:
        return Version(self.created_at, self.changed_at, self.level.caption.title)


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
    levels: list[tuple[PackedLevel, Version | None]] = field(default_factory=list)
    """Each with the draft that it came from."""
    details: dict[str, Any] = field(default_factory=dict)
    """Its intro, author, asks and collects."""
    tallies: list[SavedTally] = field(default_factory=list)


@dataclass
class SavedLibrary:
    drafts: list[SavedDraft] = field(default_factory=list)
    sets: list[SavedSet] = field(default_factory=list)
    tallies: list[SavedTally] = field(default_factory=list)
    """Of links."""
    part: int = 1
    parts: int = 1


def read_library(file: IO[bytes], *, most_weight: int, most_drafts: int) -> SavedLibrary:
    if file.read(2) != b"\x1f\x8b":
        raise Refusal(_NOT_A_LIBRARY)
    file.seek(0)
    lines = _lines(file)
    reader = _Reader(most_weight, most_drafts)
    reader.library.part, reader.library.parts = _header(next(lines, b""))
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
        self._shape: Shape = 0, 0
        """Of the level that the next change applies to."""
        self._sound_rooms: set[tuple[Shape, bytes]] = set()
        self._published = cache(_published)

    def read(self, line: bytes) -> None:
        record = _Record.of(line)
        kind, drafts, sets = record.get("type", str), self.library.drafts, self.library.sets
        data = record.data("patch" if kind == "change" else "level")
        rooms = is_whole(data) * stated_rooms(data)
        self._spend(weight(kind, len(line), rooms), on_history=kind == "change")
        if self.has_ended:
            raise Refusal("It comes after the end")
        if kind == "draft":
            if len(drafts) >= self._most_drafts:
                raise TooLarge(f"The file has more than this site's {self._most_drafts:,} drafts")
            drafts.append(self._draft(record, data))
        elif kind == "change" and drafts:
            self._shape = self._check(data) if is_whole(data) else checked_shape(data, self._shape)
            when, continues = record.time("created_at"), record.get("continues", bool)
            drafts[-1].changes.append(Change(record.text("label"), when, continues, data))
        elif kind == "forgotten" and drafts:
            drafts[-1].has_forgotten = True
        elif kind == "set":
            sets.append(SavedSet(record.text("title"), *record.times(), details=_details(record)))
        elif kind == "link_results":
            self.library.tallies.append(_tally(record, *self._published(data, True)))
        elif kind == "set_results" and sets:
            sets[-1].tallies.append(_tally(record, *self._published(data, True)))
        elif kind == "set_level" and sets:
            sets[-1].levels.append((self._published(data, False)[0], self._source(record)))
        elif kind == "end":
            self.has_ended = True
        else:
            raise Refusal(f"A {quoted(kind)} does not belong there")

    def _draft(self, record: "_Record", data: bytes) -> SavedDraft:
        self._shape, patch = self._check(data), record.data("patch") or NO_CHANGE
        if not patch.startswith(NO_CHANGE[:1]) or len(patch) > WORDS_WITHIN:
            raise Refusal("A draft's own patch sets a few rooms")
        checked_shape(patch, self._shape)
        words = patched_words(outline(data).words, patch)
        level = PackedLevel(data, Caption(words.title, words.author), stated_rooms(data))
        is_copy = record.get("is_copy", bool, False)
        return SavedDraft(level, *record.times(), is_copy=is_copy, patch=patch)

    def _check(self, packed: bytes) -> Shape:
        """Drafts that began blank share their packed rooms, which are unpacked only once."""
        shape, words, rooms_at = outline(packed)
        EXAMPLE.with_words(words)
        if (rooms := (shape, hashlib.sha256(packed[rooms_at:]).digest())) not in self._sound_rooms:
            unpack(packed)
            self._sound_rooms.add(rooms)
        return shape

    def _source(self, record: "_Record") -> Version | None:
        if fields := record.get("source", dict, {}):
            source = _Record(fields)
            return Version(*source.times(), source.text("title"))
        drafts, index = self.library.drafts, record.get("draft", int, -1)  # Before version 3.
        return drafts[index].version if 0 <= index < len(drafts) else None

    def _spend(self, amount: int, *, on_history: bool) -> None:
        self._weight += amount
        self._history_weight += amount * on_history
        if self._weight > self._most_weight:
            limit = self._most_weight // 2**20
            raise TooLarge(f"The file unpacks to more than this site's limit of {limit:,} MB")
        if self._history_weight > MOST_HISTORY_WEIGHT:
            raise Refusal("It has more history than a library file may hold")


class _Record(Message):
    @classmethod
    def of(cls, line: bytes) -> "_Record":
        # A line of nothing but brackets would take many times its size as objects.
        if sum(map(line.count, b"[{,")) > _MOST_BRACKETS_AND_COMMAS:
            raise Refusal("It has too many fields")
        try:
            fields = json.loads(line)
        except (ValueError, RecursionError):
            raise Refusal("It is not JSON") from None
        return cls(fields)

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


def _tally(record: _Record, level: PackedLevel, rooms: str) -> SavedTally:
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


def _header(line: bytes) -> tuple[int, int]:
    """Which part it is, and of how many."""
    try:
        header = _Record.of(line)
        header.choice("format", [FORMAT])
        version = header.count("version", 1)
        part, parts = header.get("part", int, 1), header.get("parts", int, 1)
    except Refusal:
        raise Refusal(_NOT_A_LIBRARY) from None
    if version > VERSION:
        raise Refusal(f"The library file has version {version}, from a newer Dungeon Studio")
    return part, parts


def _published(data: bytes, has_results: bool) -> tuple[PackedLevel, str]:
    """With the digest of its rooms, if results need it."""
    level = unpack(data)
    packed = PackedLevel(data, level.caption, level.size, digest(level))
    return packed, rooms_digest(level) if has_results else ""
