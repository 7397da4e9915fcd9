"""A publication is a level or a set under a link that a library owns. A level has one entry."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, exists, func, select

from webapp.formats.game import Game
from webapp.formats.options import Options
from webapp.formats.packing import rooms_digest
from webapp.formats.sets import Details
from webapp.language import say
from webapp.puzzle.level import Level
from webapp.store.access import Subject, permit
from webapp.store.db import Gone, Missing, OverLimit, insert_if_absent, insert_or_update
from webapp.store.db.schema import entries, publications, versions
from webapp.store.names import derived_name, is_name, random_name
from webapp.store.ownership import library_browsers
from webapp.store.publishing import short_links
from webapp.store.results import runs
from webapp.store.together import teams

MAX_SETS = 100
MAX_LEVEL_LINKS = 5_000

_NO_SUCH_LINK = say(
    "Nothing is published at this address. It may be mistyped, or its owner deleted it"
)


class Entry(NamedTuple):
    number: int
    """The end of its address, which stays whatever its position."""
    position: int
    game: Game | None
    """None once it is taken down."""
    level_code: str
    """It opens in the editor, so no player may see it; nor `draft_id`."""
    draft_id: str | None = None
    version: str = ""
    """Only the starter set has none."""
    is_early: bool = False
    idea: str = ""
    """What a level of the starter set teaches."""

    @property
    def level(self) -> Level | None:
        return self.game.level if self.game else None


@dataclass(frozen=True)
class Publication:
    code: str
    title: str
    entries: list[Entry] = field(default_factory=list)
    """In order, without those that were taken out."""
    options: Options = field(default_factory=Options)
    author: str = ""
    intro: str = ""
    is_set: bool = True
    is_withdrawn: bool = False
    browser: str = ""
    changed_at: float = 0
    is_trial: bool = False
    """Whether it only shows its designer what publishing would give."""

    @property
    def is_published(self) -> bool:
        """Ever, although it may be withdrawn now."""
        return self.changed_at > 0

    @property
    def subject(self) -> Subject:
        return Subject("set" if self.is_set else "link", self.code, self.browser)

    @property
    def details(self) -> Details:
        return Details(self.title, self.author, self.intro, self.options)

    @property
    def playable(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.game]

    @property
    def takes_plays(self) -> bool:
        return self.options.collects and not self.is_withdrawn

    def after(self, entry: Entry) -> Entry | None:
        return next((later for later in self.playable if later.position > entry.position), None)

    def numbered(self, number: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.number == number), None)

    def check_not_withdrawn(self) -> None:
        if not self.is_published:
            raise Missing(say("The designer has not published this set yet"))
        if self.is_withdrawn:
            raise Gone(
                say("The designer has withdrawn this set")
                if self.is_set
                else say("The designer has withdrawn this level")
            )

    @classmethod
    def of_row(cls, row: Row[Any], found: Sequence[Entry] = ()) -> "Publication":
        options = Options(*(getattr(row, name) for name in Options._fields))
        names = "author", "intro", "is_set", "is_withdrawn", "browser", "changed_at"
        rest = {name: getattr(row, name) for name in names}
        return cls(row.code, row.title, list(found), options, **rest)


class Pick(NamedTuple):
    """A level that is about to be published as an entry."""

    number: int
    level_code: str
    level: Level | None
    draft_id: str | None


def get(connection: Connection, code: str, *, with_entries: bool = True) -> Publication:
    query = select(publications).where(publications.c.code == code)
    if with_entries:
        # One statement, so that a change is seen whole or not at all.
        is_listed = (entries.c.publication == code) & entries.c.position.is_not(None)
        query = (
            query.add_columns(*entries.c["number", "position", "draft_id", "version"])
            .add_columns(versions.c.level_code, versions.c.is_early)
            .outerjoin_from(publications, entries, is_listed)
            .outerjoin_from(entries, versions, versions.c.id == entries.c.version)
            .order_by(entries.c.position)
        )
    rows = connection.execute(query).all() if is_name(code) else []
    if not rows:
        raise Missing(_NO_SUCH_LINK)
    found = [_entry(connection, row) for row in rows if with_entries and row.number]
    return Publication.of_row(rows[0], found)


def get_own(
    connection: Connection,
    browser: str,
    code: str,
    *,
    lock: bool = False,
    with_entries: bool = True,
) -> Publication:
    maker = maker_of(connection, code, lock=lock)
    permit(connection, browser, "manage", Subject("link", code, maker or ""))
    return get(connection, code, with_entries=with_entries)


def maker_of(connection: Connection, code: str, *, lock: bool = False) -> str | None:
    """The browser that made it, if there is one with this code."""
    query = select(publications.c.browser).where(publications.c.code == code)
    return connection.scalar(query.with_for_update() if lock else query) if is_name(code) else None


def lock_all(connection: Connection, which: ColumnElement[bool]) -> None:
    """Whatever changes a publication or its results locks it first. One order avoids deadlock."""
    locked = select(publications.c.code).where(which).order_by(publications.c.code)
    connection.execute(locked.with_for_update()).all()


def in_library(connection: Connection, browser: str) -> ColumnElement[bool]:
    return publications.c.browser.in_(library_browsers(connection, browser))


def listed(
    connection: Connection,
    browser: str,
    *,
    is_set: bool,
    skipped: int = 0,
    length: int | None = None,
) -> list[Publication]:
    """Those that were ever published, without their entries, and the latest first."""
    query = (
        select(publications)
        .where(in_library(connection, browser), publications.c.is_set == is_set)
        .where(publications.c.changed_at > 0)
        .order_by(publications.c.changed_at.desc(), publications.c.code)
    )
    return list(map(Publication.of_row, connection.execute(query.offset(skipped).limit(length))))


def count(connection: Connection, browser: str, *, is_set: bool) -> int:
    mine = in_library(connection, browser), publications.c.is_set == is_set
    return connection.scalar(select(func.count()).where(*mine)) or 0


def has_published(connection: Connection, browser: str) -> bool:
    ever = exists().where(in_library(connection, browser), publications.c.changed_at > 0)
    return bool(connection.scalar(select(ever)))


def count_entries(connection: Connection, codes: Sequence[str]) -> dict[str, int]:
    query = select(entries.c.publication, func.count(entries.c.position))
    query = query.where(entries.c.publication.in_(codes)).group_by(entries.c.publication)
    return {row[0]: row[1] for row in connection.execute(query)}


def create(connection: Connection, browser: str, code: str, *, is_set: bool) -> None:
    """An empty one, which players cannot open yet; nothing if the code is in use."""
    row = {"code": code, "browser": browser, "origin": random_name(16), "is_set": is_set}
    blank = dict.fromkeys(("title", "author", "intro"), "") | Options()._asdict()
    state = {"is_withdrawn": False, "created_at": time.time(), "changed_at": 0}
    if insert_if_absent(connection, publications, **row, **blank, **state):
        check_space(count(connection, browser, is_set=is_set), is_set=is_set)


def check_space(total: int, *, is_set: bool) -> None:
    if is_set and total > MAX_SETS:
        raise OverLimit(
            say(
                "A library holds at most {limit} sets. Withdraw and delete some to make room",
                limit=MAX_SETS,
            )
        )
    if not is_set and total > MAX_LEVEL_LINKS:
        raise OverLimit(
            say(
                "A library holds at most {limit} published levels. "
                "Withdraw and delete some to make room",
                limit=MAX_LEVEL_LINKS,
            )
        )


def publish(connection: Connection, wanted: Publication, picks: Sequence[Pick]) -> None:
    """Give players these levels, with the words and options of `wanted`, which is locked."""
    code, now = wanted.code, time.time()
    connection.execute(entries.update().where(entries.c.publication == code).values(position=None))
    store_entries(connection, wanted, dict(enumerate(picks, 1)))
    words = {"title": wanted.title, "author": wanted.author, "intro": wanted.intro}
    change(
        connection, code, **words, **wanted.options._asdict(), is_withdrawn=False, changed_at=now
    )


def store_entries(
    connection: Connection, wanted: Publication, picks: Mapping[int | None, Pick]
) -> None:
    """By position. One without a position is not listed."""
    code, options, now = wanted.code, wanted.options, time.time()
    of_versions, of_entries = [], []
    for position, (number, level_code, level, draft_id) in picks.items():
        rooms = rooms_digest(level) if level else ""
        version = version_id(code, number, rooms, options.extra, options.asks)
        place = {"publication": code, "number": number}
        of_entries.append(
            place
            | {"position": position, "version": version, "draft_id": draft_id}
            | {"origin": random_name(16) if wanted.is_set else ""}
        )
        of_versions.append(
            place
            | {"id": version, "extra": options.extra, "asks": options.asks, "rooms_digest": rooms}
            | {"level_code": level_code, "title": level.title if level else ""}
            | {"is_early": False, "created_at": now}
        )
    insert_or_update(connection, versions, of_versions, ["level_code", "title"])
    insert_or_update(connection, entries, of_entries, ["position", "version", "draft_id"])


def change(connection: Connection, code: str, **columns: Any) -> None:
    """Whoever is playing when it stops taking plays is cut off, and is no drop-out."""
    this = publications.update().where(publications.c.code == code).values(**columns)
    if not Publication.of_row(connection.execute(this.returning(publications)).one()).takes_plays:
        runs.cut_off(connection, code)


def delete(connection: Connection, code: str) -> None:
    """With its results, and a set with its working state.

    Its levels' short links stay, as they may have been sent as copies.
    """
    teams.close_addresses(connection, code)
    connection.execute(publications.delete().where(publications.c.code == code))


def version_id(code: str, number: int, rooms: str, extra: int, asks: bool) -> str:
    """Players' browsers keep progress under it, so it must never be worked out differently."""
    terms = "ask" if asks else str(extra)
    return derived_name("version", code, str(number), rooms, terms, length=16)


def _entry(connection: Connection, row: Row[Any]) -> Entry:
    level = short_links.level_if_up(connection, row.level_code)
    game = Game(level, row.extra, row.asks) if level else None
    return Entry(
        row.number, row.position, game, row.level_code, row.draft_id, row.version, row.is_early
    )
