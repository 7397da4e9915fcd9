"""Sets and results as library files had them before version 4, read as publications.

The migration to schema 0005 makes the same of a database, and the two must agree: a file from
before it may be restored after it.
"""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from webapp.formats.library_file import Stamp
from webapp.formats.library_file.published import (
    SavedComment,
    SavedEntry,
    SavedPublication,
    SavedTally,
    SavedVersion,
    read_heading,
    read_terms,
)
from webapp.formats.library_file.records import PackedLevel, Record
from webapp.formats.options import Options
from webapp.formats.plays import MAX_COMMENT
from webapp.formats.results import MAX_BYTES, Results, checked_results
from webapp.language import say
from webapp.puzzle.caption import check_text
from webapp.puzzle.errors import Refusal

_MOST_COMMENTS = 100


class _EarlyTally(NamedTuple):
    version: SavedVersion
    """With its comments, but without this tally."""
    origin: str
    began: int
    results: str


@dataclass
class EarlySet:
    """A set whose results are still being read."""

    saved: SavedPublication
    tallies: list[_EarlyTally] = field(default_factory=list)

    @classmethod
    def of(cls, record: Record) -> "EarlySet":
        saved = read_heading(record, repr(record.time("created_at")), is_set=True)
        return cls(replace(saved, is_numbered=False))

    def add_level(self, level: PackedLevel, source: Stamp | None) -> None:
        saved = self.saved
        version = SavedVersion(level, saved.options.extra, saved.options.asks, saved.changed_at)
        saved.entries.append(SavedEntry(len(saved.entries) + 1, True, source, [version]))

    def add_results(self, record: Record, level: PackedLevel) -> None:
        self.tallies.append(_tally(record, level))

    def finished(self) -> SavedPublication:
        """Each tally goes to the entry with its level, or its rooms, or its title, or a new one."""
        entries = self.saved.entries
        newest = {
            each.version.level.digest: each
            for each in self.tallies
            if each.version.asks == self.saved.options.asks
        }
        current = [
            newest[digest]
            for entry in entries
            if (digest := entry.versions[0].level.digest) in newest
        ]
        following = {one.origin: other for one, other in zip_longest(current, current[1:])}
        by_mark = {
            mark: entry for entry in reversed(entries) for mark in _marks(entry.versions[0].level)
        }
        for tally in self.tallies:
            marks = _marks(tally.version.level)
            if not (entry := next((by_mark[mark] for mark in marks if mark in by_mark), None)):
                entries.append(entry := SavedEntry(len(entries) + 1, False))
                by_mark |= dict.fromkeys(marks, entry)
            entry.versions.append(_with_estimate(tally, following.get(tally.origin)))
        return self.saved


def finished(sets: list[EarlySet]) -> list[SavedPublication]:
    """A restore could put a set's later state beside it. Both stay, as sets of their own."""
    found, taken = [each.finished() for each in sets], set()
    for saved in sorted(found, key=lambda each: -each.changed_at):
        if saved.origin in taken:
            saved.origin += f"/{saved.changed_at!r}"
        taken.add(saved.origin)
    return found


def read_link(record: Record, level: PackedLevel) -> SavedPublication:
    tally = _tally(record, level)
    version = _with_estimate(tally, None)
    options = Options(version.extra, version.asks, collects=record.get("is_open", bool))
    times = version.created_at, version.created_at
    entries = [SavedEntry(1, True, None, [version])]
    return SavedPublication(
        tally.origin, False, level.caption.title, "", "", options, *times, entries=entries
    )


def comment_id(origin: str, ordinal: int, text: str) -> str:
    """An early comment has no run, so it is known by its tally, its place there and its text."""
    return hashlib.sha256(f"{origin} {ordinal} {text}".encode()).hexdigest()[:16]


def _marks(level: PackedLevel) -> list[tuple[int, str]]:
    return [
        each
        for each in enumerate((level.digest, level.rooms_digest, level.caption.title))
        if each[1]
    ]


def _tally(record: Record, level: PackedLevel) -> _EarlyTally:
    version = SavedVersion(level, *read_terms(record), created_at := record.time("created_at"))
    origin = f"{created_at!r}:{level.digest[:16]}:{version.extra}:{int(version.asks)}"
    data = record.data("results")[:MAX_BYTES]
    results, texts = checked_results(data, level.size), json.loads(data).get("comments")
    are_texts = type(texts) is list and all(type(text) is str for text in texts)
    if not are_texts or len(texts) > _MOST_COMMENTS or results.ended > results.counts["began"]:
        raise Refusal(say("Its results contain impossible figures"))
    for age, text in enumerate(texts):
        check_text("comment", text, MAX_COMMENT)
        ordinal = results.counts["commented"] - age
        # Their times were not kept, so these only keep their order.
        when = created_at + min(ordinal, 10**6) / 1000
        version.comments.append(SavedComment(comment_id(origin, ordinal, text), text, when))
    return _EarlyTally(version, origin, results.counts["began"], results.as_text())


def _with_estimate(tally: _EarlyTally, following: _EarlyTally | None) -> SavedVersion:
    """These sums know no runs, so drop-outs are estimated from who began the next level."""
    results, began = Results.from_text(tally.results), tally.began
    went_on = results.ended
    if following and following.version.created_at == tally.version.created_at:
        went_on = min(following.began, began)
    estimate = {"early": began, "early-ended": results.ended, "arrived": began, "went-on": went_on}
    results.counts += Counter(estimate)
    return replace(tally.version, tallies=[SavedTally.of(tally.origin, results)])
