"""Add a library file's publications and results to a library, counting no player twice.

A publication, a tally, a run and a comment each have an identity that a file keeps. Of two states
of one, the later stands.
"""

import itertools
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from sqlalchemy import Connection, select

from webapp.formats.library_file import Stamp
from webapp.formats.library_file.published import SavedEntry, SavedPublication, SavedVersion
from webapp.formats.options import Options
from webapp.formats.sets import MAX_LEVELS, MAX_ROOMS
from webapp.language import say
from webapp.puzzle.errors import quoted
from webapp.store.db import OverLimit
from webapp.store.db.schema import comments, entries, plays, runs, shared_levels, tallies, versions
from webapp.store.db.schema import publications as publication_rows
from webapp.store.library.batches import Row, Unit, Write
from webapp.store.library.working_from_file import WorkingMerge
from webapp.store.names import derived_name
from webapp.store.ownership import id_seed
from webapp.store.publishing import publications, short_links
from webapp.store.publishing.origins import restored_code
from webapp.store.results.runs import MAX_WITH_PLAYING
from webapp.store.sets.matching import match

_DIGESTS_AT_ONCE = 1_000
_WORDS = "title", "author", "intro"

_NEWER_PUBLICATION = Write(publication_rows, (*_WORDS, *Options._fields, "changed_at"))
_NEWER_ENTRY = Write(entries, ("position", "version", "draft_id"))
_NEWER_VERSION = Write(versions, ("level_code", "title"))
_TALLY = Write(tallies, ("results", "activity"), "activity")
_RUN = Write(
    runs, ("name", "number", "version", "is_through", "is_cut_off", "changed_at"), "changed_at"
)
_PLAY = Write(plays, ("number", "ending", "record"), "number")


class _Library:
    """What a library has published, read in a few queries however much that is."""

    def __init__(self, connection: Connection, browser: str) -> None:
        mine = publications.in_library(connection, browser)
        found = select(publication_rows).where(mine).order_by(publication_rows.c.changed_at)
        rows = connection.execute(found).all()
        self.by_origin = {(row.is_set, row.origin): row for row in rows}
        self.kinds: list[bool] = [row.is_set for row in rows]
        self.entries = defaultdict[str, dict[int, Row]](dict)
        for entry in connection.execute(select(entries).join(publication_rows).where(mine)):
            self.entries[entry.publication][entry.number] = entry._asdict()
        self.marks = defaultdict[str, list[tuple[int, Any]]](list)
        marks = shared_levels.c.digest, versions.c.rooms_digest, versions.c.title
        of_sets = select(*versions.c["publication", "number"], *marks).select_from(
            versions.join(publication_rows).join(shared_levels)
        )
        for code, number, *found_marks in connection.execute(
            of_sets.where(mine, publication_rows.c.is_set).order_by(versions.c.number)
        ):
            self.marks[code].append((number, found_marks))
        of_tallies = select(versions.c.publication, *tallies.c["origin", "code", "activity"])
        of_tallies = of_tallies.select_from(tallies.join(versions).join(publication_rows))
        rows = connection.execute(of_tallies.where(mine).order_by(tallies.c.activity)).all()
        self.tallies = {(row.publication, row.origin): row for row in rows}


class PublishedMerge:
    """It is planned and checked when it is made. First `level_units` are written, then `units`."""

    def __init__(
        self,
        connection: Connection,
        browser: str,
        saved: list[SavedPublication],
        draft_id_for: Callable[[Stamp], str],
    ) -> None:
        self._browser, self._draft_id_for = browser, draft_id_for
        self._seed = id_seed(connection, browser)
        self._here = _Library(connection, browser)
        self._working = WorkingMerge(connection, browser, draft_id_for)
        besides = (self._working.beside(self._code(each), each) for each in saved if each.is_set)
        saved = saved + list(filter(None, besides))
        by_origin = {
            (each.is_set, each.origin): each
            for each in sorted(saved, key=lambda each: each.changed_at)
        }
        self._saved = saved
        self.added = [each for key, each in by_origin.items() if key not in self._here.by_origin]
        self.updated = [each for each in by_origin.values() if self._is_newer(each)]
        self.reworked = [
            each
            for key, each in by_origin.items()
            if each.is_set
            and key in self._here.by_origin
            and not self._is_newer(each)
            and self._working.replaces(self._code(each), each.working)
        ]
        """Sets of which only the working state is later in the file."""
        self._check_limits()
        self._packed = {version.level.digest: version.level.data for _, version in self._versions()}
        self.find_levels(connection)

    @property
    def results(self) -> int:
        """Of how many versions the file knows more than the library."""
        return sum(
            any(
                self._knows_more(self._code(saved), tally.origin, tally.activity)
                for tally in version.tallies
            )
            for saved, version in self._versions()
            if version.level.digest not in self._down
        )

    @property
    def codes_with_plays(self) -> set[str]:
        return {self._code(saved) for saved, version in self._versions() if version.plays}

    def find_levels(self, connection: Connection) -> None:
        """Call again once `level_units` are written: another request may have stored one first."""
        self._level_codes: dict[str, str] = {}
        self._down: set[str] = set()
        digests = list(self._packed)
        query = select(
            shared_levels.c.digest, shared_levels.c.code, shared_levels.c.level.is_(None)
        )
        for start in range(0, len(digests), _DIGESTS_AT_ONCE):
            chosen = shared_levels.c.digest.in_(digests[start : start + _DIGESTS_AT_ONCE])
            for digest, code, is_down in connection.execute(query.where(chosen)):
                self._level_codes[digest] = code
                self._down.update([digest] if is_down else [])

    def level_units(self, now: float) -> Iterator[Unit]:
        for digest, data in self._packed.items():
            if digest not in self._level_codes:
                row = {"code": short_links.new_code(), "digest": digest, "level": data}
                yield [(Write(shared_levels), row | {"created_at": now})]

    def units(self) -> Iterator[Unit]:
        # A file from before version 4 may hold one link's results twice. The later leads.
        leading = {id(each) for each in self.added + self.updated}
        for saved in sorted(self._saved, key=lambda each: id(each) not in leading):
            code = self._code(saved)
            numbered = list(zip(self._numbers(code, saved), saved.entries, strict=True))
            unit = self._heading(code, saved, numbered) if id(saved) in leading else []
            if saved.is_set:
                numbers = {entry.number: number for number, entry in numbered}
                unit += self._working.rows(code, saved, numbers)
            yield unit
            for number, entry in numbered:
                yield from self._entry_units(code, number, entry)
            yield from self._play_units(code, numbered)

    def _versions(self) -> Iterator[tuple[SavedPublication, SavedVersion]]:
        for saved in self._saved:
            for entry in saved.entries:
                yield from ((saved, version) for version in entry.versions)

    def _code(self, saved: SavedPublication) -> str:
        here = self._here.by_origin.get((saved.is_set, saved.origin))
        return str(here.code) if here else restored_code(self._seed, saved.is_set, saved.origin)

    def _is_newer(self, saved: SavedPublication) -> bool:
        here = self._here.by_origin.get((saved.is_set, saved.origin))
        return bool(here and here.changed_at < saved.changed_at)

    def _knows_more(self, code: str, origin: str, activity: int) -> bool:
        here = self._here.tallies.get((code, origin))
        return activity > (here.activity if here else 0)

    def _check_limits(self) -> None:
        for is_set in True, False:
            if more := sum(each.is_set == is_set for each in self.added):
                publications.check_space(self._here.kinds.count(is_set) + more, is_set=is_set)
        for saved in self._saved:
            sizes = [entry.versions[0].level.size for entry in saved.entries if entry.is_listed]
            count = max(len(sizes), len(saved.working.items))
            if count > MAX_LEVELS or sum(sizes) > MAX_ROOMS:
                raise OverLimit(
                    say("The set {title} has too many levels or rooms", title=quoted(saved.title))
                )

    def _numbers(self, code: str, saved: SavedPublication) -> list[int]:
        if saved.is_numbered:
            return _numbers_by_origin(saved.entries, self._here.entries[code])
        levels = (entry.versions[0].level for entry in saved.entries)
        wanted = [(level.digest, level.rooms_digest, level.caption.title) for level in levels]
        known = self._here.marks[code]
        numbers = match(wanted, known, max((number for number, _ in known), default=0))
        known.extend(zip(numbers, wanted, strict=True))
        return numbers

    def _heading(
        self, code: str, saved: SavedPublication, numbered: list[tuple[int, SavedEntry]]
    ) -> Unit:
        """What players get, which changes all at once."""
        names = *_WORDS, "origin", "is_set", "is_withdrawn", "created_at", "changed_at"
        row = {name: getattr(saved, name) for name in names} | saved.options._asdict()
        if not saved.is_set and saved.entries[0].versions[0].level.digest in self._down:
            row |= {"title": "", "author": ""}
        unit = [(_NEWER_PUBLICATION, row | {"code": code, "browser": self._browser})]
        here = self._here.entries[code]
        placed = {
            number: row | {"position": None} for number, row in here.items() if row["position"]
        }
        listed = ((number, entry) for number, entry in numbered if entry.is_listed)
        for position, (number, entry) in enumerate(listed, 1):
            version = self._version_row(code, number, entry.versions[0])
            placed[number] = self._entry_row(code, number, entry) | {"position": position}
            unit.append((_NEWER_VERSION, version))
        return unit + [(_NEWER_ENTRY, row) for row in placed.values()]

    def _entry_units(self, code: str, number: int, entry: SavedEntry) -> Iterator[Unit]:
        first = self._version_row(code, number, entry.versions[0])
        yield [(Write(entries), self._entry_row(code, number, entry)), (Write(versions), first)]
        for version in entry.versions:
            row = self._version_row(code, number, version)
            if row != first:
                yield [(Write(versions), row)]
            if version.level.digest in self._down:
                continue
            place = {"version": row["id"], "publication": code}
            for origin, activity, results in version.tallies:
                if self._knows_more(code, origin, activity):
                    here = self._here.tallies.get((code, origin))
                    key = here.code if here else derived_name("restored", code, origin, length=16)
                    sums = {"origin": origin, "activity": activity, "results": results}
                    yield [(_TALLY, place | sums | {"code": key})]
            for comment in version.comments:
                yield [(Write(comments), place | comment._asdict())]

    def _play_units(self, code: str, numbered: list[tuple[int, SavedEntry]]) -> Iterator[Unit]:
        """Of no more runs than a link keeps, and none of them from the future."""
        by_run = defaultdict(list)
        for number, entry in numbered:
            for version in entry.versions:
                version_id = _version_id(code, number, version)
                for play in version.plays if version.level.digest not in self._down else ():
                    by_run[play.run].append((play, version_id))
        newest = sorted(by_run.values(), key=lambda found: -found[0][0].changed_at)
        for found in newest[:MAX_WITH_PLAYING]:
            rows = [play._asdict() | {"version": at, "publication": code} for play, at in found]
            last = max(rows, key=lambda row: (row["is_latest"], row["number"]))
            run = last | {"id": last["run"], "changed_at": min(last["changed_at"], time.time())}
            yield [(_RUN, run), *((_PLAY, row) for row in rows)]

    def _entry_row(self, code: str, number: int, entry: SavedEntry) -> Row:
        here = self._here.entries[code].get(number, {})
        draft_id = self._draft_id_for(entry.source) if entry.source else here.get("draft_id")
        place = {"publication": code, "number": number, "position": None, "origin": entry.origin}
        return place | {
            "version": _version_id(code, number, entry.versions[0]),
            "draft_id": draft_id,
        }

    def _version_row(self, code: str, number: int, version: SavedVersion) -> Row:
        """A level that was taken down here keeps its code, and stays down."""
        level = version.level
        return {
            "id": _version_id(code, number, version),
            "publication": code,
            "number": number,
            "extra": version.extra,
            "asks": version.asks,
            "level_code": self._level_codes[level.digest],
            "title": "" if level.digest in self._down else level.caption.title,
            "rooms_digest": level.rooms_digest,
            "is_early": False,
            "created_at": version.created_at,
        }


def _numbers_by_origin(saved: list[SavedEntry], here: dict[int, Row]) -> list[int]:
    """Two copies of a set may each have gained a level 4. Then the file's gets a new number."""
    known = {row["origin"] or number: number for number, row in here.items()}
    fresh = itertools.count(1 + max([*here, *(entry.number for entry in saved)], default=0))
    return [
        known.pop(entry.origin or entry.number, 0)
        or (next(fresh) if entry.number in here else entry.number)
        for entry in saved
    ]


def _version_id(code: str, number: int, version: SavedVersion) -> str:
    rooms = version.level.rooms_digest
    return publications.version_id(code, number, rooms, version.extra, version.asks)
