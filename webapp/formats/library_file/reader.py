"""Read a library file and check all of it, so that merging it cannot fail half-way."""

import gzip
import hashlib
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from typing import IO

from webapp.formats.library_file import (
    FORMAT,
    MOST_HISTORY_WEIGHT,
    MOST_VERSIONS,
    PUBLISHED_KINDS,
    VERSION,
    Change,
    Stamp,
    early,
    published,
    weight,
)
from webapp.formats.library_file.published import SavedPublication
from webapp.formats.library_file.records import PackedLevel, Record, TooLarge
from webapp.formats.packing import digest, outline, rooms_digest, stated_rooms, unpack
from webapp.formats.patches import NO_CHANGE, WORDS_WITHIN, checked_shape, is_whole, patched_words
from webapp.formats.reshapes import Shape
from webapp.language import say, say_count, sentences
from webapp.puzzle.caption import Caption
from webapp.puzzle.errors import Refusal, quoted
from webapp.puzzle.level import EXAMPLE

_LONGEST_LINE = 8 * 2**20
_COUNTED_KINDS = "version", "tally", "set_results", "link_results"
_NOT_A_LIBRARY = say("This is not a library file. To open one level, use Import in the editor")
_CUT_SHORT = say("The library file is incomplete")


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
    def stamp(self) -> Stamp:
        return Stamp(self.created_at, self.changed_at, self.level.caption.title)


@dataclass
class SavedLibrary:
    drafts: list[SavedDraft] = field(default_factory=list)
    publications: list[SavedPublication] = field(default_factory=list)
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
            where = say("The library file is damaged at record {number}.", number=number)
            raise Refusal(sentences(where, refusal.message)) from None
    if not reader.has_ended:
        raise Refusal(_CUT_SHORT)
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
        self._early_sets: list[early.EarlySet] = []
        self._counts = Counter[str]()

    def read(self, line: bytes) -> None:
        record = Record.of(line)
        kind, drafts, sets = record.get("type", str), self.library.drafts, self._early_sets
        data = record.data("patch" if kind == "change" else "level")
        rooms = is_whole(data) * stated_rooms(data)
        self._spend(weight(kind, len(line), rooms), on_history=kind == "change")
        if self.has_ended:
            raise Refusal(say("It comes after the end of the library"))
        self._counts[kind] += 1
        if kind in _COUNTED_KINDS and self._counts[kind] > MOST_VERSIONS:
            raise TooLarge(
                say(
                    "The file has more than {limit} published levels or results",
                    limit=MOST_VERSIONS,
                )
            )
        if kind == "draft":
            if len(drafts) >= self._most_drafts:
                raise TooLarge(
                    say_count(
                        "The file has more than this site's limit of {count} level",
                        "The file has more than this site's limit of {count} levels",
                        self._most_drafts,
                    )
                )
            drafts.append(self._draft(record, data))
        elif kind == "change" and drafts:
            self._shape = self._check(data) if is_whole(data) else checked_shape(data, self._shape)
            when, continues = record.time("created_at"), record.get("continues", bool)
            drafts[-1].changes.append(Change(record.deed(), when, continues, data))
        elif kind == "forgotten" and drafts:
            drafts[-1].has_forgotten = True
        elif kind == "set":
            sets.append(early.EarlySet.of(record))
        elif kind == "set_level" and sets:
            sets[-1].add_level(self._published(data), self._source(record))
        elif kind == "set_results" and sets:
            sets[-1].add_results(record, self._published(data))
        elif kind == "link_results":
            self.library.publications.append(early.read_link(record, self._published(data)))
        elif kind == "end":
            self._finish()
        elif not self._read_published(record, kind, data):
            raise Refusal(
                say("A record of the type {kind} does not belong there", kind=quoted(kind))
            )

    def _read_published(self, record: Record, kind: str, data: bytes) -> bool:
        level = self._published(data) if kind == "version" else None
        found = self.library.publications
        return kind in PUBLISHED_KINDS and published.read_part(record, kind, level, found)

    def _finish(self) -> None:
        self.has_ended = True
        self.library.publications += early.finished(self._early_sets)
        for saved in self.library.publications:
            published.check_whole(saved)

    def _draft(self, record: Record, data: bytes) -> SavedDraft:
        self._shape, patch = self._check(data), record.data("patch") or NO_CHANGE
        if not patch.startswith(NO_CHANGE[:1]) or len(patch) > WORDS_WITHIN:
            raise Refusal(say("A level's own patch may only set a few rooms"))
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

    def _source(self, record: Record) -> Stamp | None:
        drafts, index = self.library.drafts, record.get("draft", int, -1)  # Before version 3.
        return record.source() or (drafts[index].stamp if 0 <= index < len(drafts) else None)

    def _spend(self, amount: int, *, on_history: bool) -> None:
        self._weight += amount
        self._history_weight += amount * on_history
        if self._weight > self._most_weight:
            limit = self._most_weight // 2**20
            raise TooLarge(
                say("The file unpacks to more than this site's limit of {limit} MB", limit=limit)
            )
        if self._history_weight > MOST_HISTORY_WEIGHT:
            raise Refusal(say("It has more history than a library file may hold"))


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as unzipped:
            yield from iter(partial(unzipped.readline, _LONGEST_LINE), b"")
    except EOFError:
        raise Refusal(_CUT_SHORT) from None
    except (gzip.BadGzipFile, zlib.error):
        raise Refusal(say("The library file is damaged and cannot be unpacked")) from None


def _header(line: bytes) -> tuple[int, int]:
    """Which part it is, and of how many."""
    try:
        header = Record.of(line)
        header.choice("format", [FORMAT])
        version = header.count("version", 1)
        part, parts = header.get("part", int, 1), header.get("parts", int, 1)
    except Refusal:
        raise Refusal(_NOT_A_LIBRARY) from None
    if version > VERSION:
        raise Refusal(
            say(
                "The library file has version {version}, from a newer Dungeon Studio",
                version=str(version),
            )
        )
    return part, parts


def _published(data: bytes) -> PackedLevel:
    level = unpack(data)
    return PackedLevel(data, level.caption, level.size, digest(level), rooms_digest(level))
