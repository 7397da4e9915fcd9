"""The results of a 10 x 10 level after 100 plays and after 100,000, on SQLite."""

import random
import statistics
import tempfile

from sqlalchemy import select

from tests.benchmarks.measure import random_level, report, seconds
from tests.support.audience import Audience, new_run
from tests.support.librarian import Librarian
from webapp.app import build_app
from webapp.formats import links
from webapp.formats.play_reports import Report
from webapp.formats.plays import MAX_COMMENT, MAX_LISTED, MAX_NAME, Failure, Play
from webapp.settings import Settings
from webapp.store.db import schema
from webapp.store.publishing import versions
from webapp.store.results import recording, runs

LEVEL = random_level(10, 10)


def usual(dice):
    """He fails twice, names three healths, wins, and gives a name and a comment."""
    failures = tuple(Failure(dice.randrange(100), dice.randrange(100)) for _ in range(2))
    healths = tuple(dice.randint(1, 60) for _ in range(3))
    play = Play(3, 0, int(dice.lognormvariate(5, 1)), "unaided", healths, failures)
    return Report(new_run(), 1, play, "Ann Other", "A comment of a usual length, about this level.")


def largest(dice):
    """Every list and text is full, and the rooms are those of a 1,000 x 1,000 level."""
    listed, rooms = range(MAX_LISTED), (10**5, 10**6)
    failures = tuple(Failure(dice.randrange(*rooms), dice.randrange(*rooms)) for _ in listed)
    healths = tuple(dice.randrange(10**15, 2**50) for _ in listed)
    play = Play(dice.randrange(200), 10**9, dice.randrange(90_000), "hinted", healths, failures)
    return Report(new_run(), 1, play, "🏰" * MAX_NAME, "🏰" * MAX_COMMENT)


def played(folder, plays, make_report):
    """Each link has a database of its own, in which every play is recorded by itself."""
    app, dice = build_app(Settings(f"sqlite:///{folder}/{plays}.sqlite3")), random.Random(1)
    me = Librarian(app)
    designer = me.make("Crypt", start=f"/l/{links.encode(LEVEL)}")
    audience = Audience.of_link(designer, ask="health", names="on")
    with app.extensions["database"].write() as connection:
        version = versions.get(connection, audience.version)
        for _ in range(plays):
            recording.record(connection, version, make_report(dice))
        tables = schema.tallies, schema.runs, schema.plays, schema.comments
        rows = [row for table in tables for row in connection.execute(select(table))]
    size = sum(len(str(value).encode()) for row in rows for value in row)
    report(f"stored after {plays:,} {make_report.__name__} plays", f"{size / 1000:,.0f} KB")
    return lambda: me.client.get(audience.results), lambda: audience.report(tries=1)


def main():
    with tempfile.TemporaryDirectory() as folder:
        played(folder, runs.MAX_RUNS + 1, largest)
        few, many = played(folder, 100, usual), played(folder, 100_000, usual)
        for name, *works in zip(("results page", "one report"), few, many, strict=True):
            rounds = [[seconds(work) for work in works] for _ in range(201)]
            before, after = map(statistics.median, zip(*rounds, strict=True))
            figure = f"{before * 1000:.1f} ms, then {after * 1000:.1f} ms: {after / before:.2f} x"
            report(name, figure, "at most 1.25 x", after <= 1.25 * before)
