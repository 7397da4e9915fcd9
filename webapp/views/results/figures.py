"""The figures of publications, entry by entry and version by version."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from webapp.formats.results import Results
from webapp.store.publishing import versions
from webapp.store.publishing.versions import Version
from webapp.store.results import comments, runs, tallies
from webapp.store.results.runs import Present


class Figures(NamedTuple):
    """Of one version."""

    version: Version
    results: Results
    present: Present
    comments: int

    @property
    def counts(self) -> dict[str, int]:
        """Every play that began is in one of these, by its KeptPlay.state."""
        results, unended = self.results, self.present.unended
        left = max(results.began - results.ended - unended.total(), 0)
        return {**results.counts, **unended, "unfinished": left}

    @property
    def stopped(self) -> int:
        """How many runs went no further than this."""
        return max(self.results.last_seen - self.present.runs.total(), 0)

    @property
    def is_full(self) -> bool:
        return self.comments >= comments.MAX_COMMENTS


class EntryFigures(NamedTuple):
    """An entry. Whoever stopped at it counts, whichever version he met."""

    latest: Figures
    earlier: list[Figures]
    """The newest first."""

    @property
    def every(self) -> list[Figures]:
        return [self.latest, *self.earlier]

    @property
    def stopped(self) -> int:
        return sum(each.stopped for each in self.every)

    def present(self, state: str) -> int:
        return sum(each.present.runs[state] for each in self.every)

    def count(self, name: str) -> int:
        return sum(each.results.counts[name] for each in self.every)


class Totals(NamedTuple):
    """Of a set's runs. Each is through, playing, cut off or stopped."""

    through: int
    playing: int
    cut_off: int
    stopped: int
    has_plays: bool
    has_early_plays: bool

    @property
    def runs(self) -> int:
        return self.through + self.playing + self.cut_off + self.stopped

    @classmethod
    def of(cls, entries: Sequence[EntryFigures]) -> "Totals":
        through = sum(entry.count("through") for entry in entries)
        playing = sum(entry.present("playing") for entry in entries)
        cut_off = sum(entry.present("cut-off") for entry in entries)
        stopped = sum(entry.stopped for entry in entries)
        if has_early_plays := any(entry.count("early") for entry in entries):
            # Early sums have drop-outs but no runs, and would make it seem that nobody finished.
            others = sum(entry.count("runs") for entry in entries) - through - playing - cut_off
            stopped = max(min(stopped, others), 0)
        has_plays = any(entry.count("began") for entry in entries)
        return cls(through, playing, cut_off, stopped, has_plays, has_early_plays)


def figures_by_entry(connection: Connection, codes: Sequence[str]) -> dict[str, list[EntryFigures]]:
    """By publication, in order. Entries that were taken out come last, if they have results."""
    found = versions.of_publications(connection, codes)
    ids = [version.id for version in found]
    results, commented = tallies.of_versions(connection, ids), comments.count(connection, ids)
    present = runs.present(connection, codes)
    by_entry = defaultdict(list)
    found.sort(
        key=lambda each: (each.position is None, each.position, each.number, not each.is_latest)
    )
    for version in found:
        figures = Figures(
            version, results[version.id], present[version.id], commented.get(version.id, 0)
        )
        by_entry[version.publication, version.number].append(figures)
    entries: dict[str, list[EntryFigures]] = {code: [] for code in codes}
    for (code, _), (latest, *earlier) in by_entry.items():
        if latest.version.position or latest.results.began or earlier:
            entries[code].append(EntryFigures(latest, earlier))
    return entries
