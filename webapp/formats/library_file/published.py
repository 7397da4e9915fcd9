"""The published levels and sets of a library file, with their results.

Results are checked and then kept as text, which takes a twentieth of the memory.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from webapp.formats.game import check_extra
from webapp.formats.library_file import Stamp
from webapp.formats.library_file.records import PackedLevel, Record
from webapp.formats.options import Options
from webapp.formats.plays import MAX_COMMENT, MAX_NAME, checked_play
from webapp.formats.results import Results, checked_results
from webapp.formats.sets import SWITCHES, Details
from webapp.language import say
from webapp.puzzle.caption import clean_lines, clean_note
from webapp.puzzle.errors import Refusal


class SavedTally(NamedTuple):
    origin: str
    activity: int
    results: str

    @classmethod
    def of(cls, origin: str, results: Results) -> "SavedTally":
        return cls(origin, results.activity, results.as_text())


class SavedComment(NamedTuple):
    run: str
    text: str
    created_at: float


class SavedPlay(NamedTuple):
    run: str
    number: int
    ending: str
    record: str
    created_at: float
    # The rest is of its run.
    name: str
    is_latest: bool
    """Whether the run was last heard of at this play."""
    is_through: bool
    is_cut_off: bool
    changed_at: float


@dataclass
class SavedVersion:
    level: PackedLevel
    extra: int
    asks: bool
    created_at: float
    tallies: list[SavedTally] = field(default_factory=list)
    comments: list[SavedComment] = field(default_factory=list)
    plays: list[SavedPlay] = field(default_factory=list)


@dataclass
class SavedEntry:
    number: int
    is_listed: bool
    """False if it was taken out of its set."""
    source: Stamp | None = None
    versions: list[SavedVersion] = field(default_factory=list)
    """The one that players get comes first."""
    origin: str = ""


class SavedItem(NamedTuple):
    source: Stamp | None
    number: int | None
    """Of its entry in the same file."""
    is_held: bool


@dataclass
class SavedWorkingSet:
    details: Details
    changed_at: float
    items: list[SavedItem] = field(default_factory=list)


@dataclass
class SavedPublication:
    origin: str
    is_set: bool
    title: str
    author: str
    intro: str
    options: Options
    created_at: float
    changed_at: float
    is_withdrawn: bool = False
    entries: list[SavedEntry] = field(default_factory=list)
    """In order."""
    is_numbered: bool = True
    """Before version 4, a file's entries have only positions, which stand in for their numbers."""
    saved_working: SavedWorkingSet | None = None

    @property
    def working(self) -> SavedWorkingSet:
        """Of a set. Before version 5 it had none but what was published."""
        details = Details(self.title, self.author, self.intro, self.options)
        listed = (entry for entry in self.entries if entry.is_listed)
        items = [SavedItem(entry.source, entry.number, False) for entry in listed]
        return self.saved_working or SavedWorkingSet(details, self.changed_at, items)


def read_part(
    record: Record, kind: str, level: PackedLevel | None, found: list[SavedPublication]
) -> bool:
    """Add a record to the last publication, entry or version. False if there is none for it."""
    entries = found[-1].entries if found and found[-1].is_numbered else None
    version = entries[-1].versions[-1] if entries and entries[-1].versions else None
    if kind == "publication":
        found.append(read_heading(record, record.identity("origin"), record.get("is_set", bool)))
    elif kind == "working_set" and found and found[-1].is_set:
        found[-1].saved_working = _working_set(record)
    elif kind == "item" and found and (working := found[-1].saved_working):
        number, is_held = record.count("number", default=0, bits=24), record.get("is_held", bool)
        working.items.append(SavedItem(record.source(), number or None, is_held))
    elif kind == "entry" and entries is not None:
        number, is_listed = record.count("number", 1, bits=24), record.get("is_listed", bool)
        entries.append(SavedEntry(number, is_listed, record.source(), origin=record.text("origin")))
    elif kind == "version" and entries and level:
        entries[-1].versions.append(
            SavedVersion(level, *read_terms(record), record.time("created_at"))
        )
    elif kind == "tally" and version:
        results = checked_results(record.data("results"), version.level.size)
        version.tallies.append(SavedTally.of(record.identity("origin"), results))
    elif kind == "comment" and version:
        text, when = record.text("text", MAX_COMMENT), record.time("created_at")
        version.comments.append(SavedComment(record.identity("run"), text, when))
    elif kind == "play" and version:
        version.plays.append(_play(record, version.level.size))
    else:
        return False
    return True


def read_heading(record: Record, origin: str, is_set: bool) -> SavedPublication:
    """Older files lack most of these fields."""
    flags = (record.get(name, bool, False) for name in Options._fields[2:])
    return SavedPublication(
        origin,
        is_set,
        record.text("title"),
        record.text("author", default=""),
        clean_note("intro", record.get("intro", str, "")),
        Options(*read_terms(record), *flags),
        *record.times(),
        record.get("is_withdrawn", bool, False),
    )


def read_terms(record: Record) -> tuple[int, bool]:
    check_extra(extra := record.count("extra", default=0, bits=63))
    asks = record.get("asks", bool, False)
    return 0 if asks else extra, asks


def check_whole(saved: SavedPublication) -> None:
    numbers = [entry.number for entry in saved.entries]
    is_one_level = saved.is_set or (numbers == [1] and not saved.entries[0].origin)
    if (
        len(set(numbers)) < len(numbers)
        or not is_one_level
        or not all(entry.versions for entry in saved.entries)
    ):
        raise Refusal(say("The levels of one of its published links are missing or repeated"))
    terms = saved.options.extra, saved.options.asks
    if any(
        entry.is_listed and (entry.versions[0].extra, entry.versions[0].asks) != terms
        for entry in saved.entries
    ):
        raise Refusal(say("The rules of a published level do not match those of its link"))


def _working_set(record: Record) -> SavedWorkingSet:
    """Its intro may still be too long to publish."""
    switches = (record.get(name, bool) for name in SWITCHES)
    intro = clean_lines(record.get("intro", str))
    details = Details(record.text("title"), record.text("author"), intro, Options(0, *switches))
    return SavedWorkingSet(details, record.time("changed_at"))


def _play(record: Record, rooms: int) -> SavedPlay:
    play = checked_play(Record(record.get("record", dict)), rooms)
    return SavedPlay(
        record.identity("run"),
        record.count("number", 1, bits=53),
        play.ending,
        play.as_text(),
        record.time("created_at"),
        record.text("name", MAX_NAME),
        record.get("is_latest", bool),
        record.get("is_through", bool),
        record.get("is_cut_off", bool),
        record.time("changed_at"),
    )
