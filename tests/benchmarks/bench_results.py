"""The results page of a 10 x 10 level after 100 plays and after 100,000, on SQLite."""

import random
import statistics
import tempfile

from sqlalchemy import func, select

from tests.benchmarks.measure import random_level, report, seconds
from tests.support.audience import Audience
from tests.support.librarian import Librarian
from webapp.app import build_app
from webapp.formats import links
from webapp.puzzle.replay import replay
from webapp.puzzle.solver import route_rooms, solve
from webapp.settings import Settings
from webapp.store.db import schema
from webapp.store.publishing import tallies

LEVEL = random_level(10, 10)
SOLUTION = solve(LEVEL)


def add_play(results, dice):
    """A random walk until he dies, then a win and a comment."""
    moves, health = "".join(dice.sample("RD" * 9, 18)), SOLUTION.min_health
    steps = 0
    for room in route_rooms(moves):
        if (health := health + LEVEL.grid.item(room)) < 1:
            break
        steps += 1
    fate = replay(SOLUTION, moves[:steps], SOLUTION.min_health)
    results.add_beginning()
    results.add_loss(*(room and room[0] * 10 + room[1] for room in (fate.death, fate.wrong_turn)))
    results.add_ending("unaided", dice.randint(1, 20), int(dice.lognormvariate(5, 1)))
    results.add_comment("A comment of a usual length, about this level.")


def played(app, plays):
    """The plays are stored in 1,000 reports at most, which fills the list of receipts."""
    me, dice = Librarian(app), random.Random(1)
    audience = Audience.of_link(me.make("Crypt", start=f"/l/{links.encode(LEVEL)}"))
    reports = min(plays, tallies.MAX_RECEIPTS)

    def add_plays(results):
        for _ in range(plays // reports):
            add_play(results, dice)

    with app.extensions["database"].write() as connection:
        for number in range(reports):
            tallies.record(connection, audience.code, f"{number:012}", add_plays)
        row = schema.tallies.c
        size = select(func.length(row.results + row.receipts)).where(row.code == audience.code)
        report(f"stored after {plays:,} plays", f"{connection.scalar(size) / 1000:.0f} KB")
    return lambda: me.client.get(audience.results), lambda: audience.report("began")


def main():
    with tempfile.TemporaryDirectory() as folder:
        app = build_app(Settings(f"sqlite:///{folder}/studio.sqlite3"))
        few, many = played(app, 100), played(app, 100_000)
        for name, *works in zip(("results page", "one report"), few, many, strict=True):
            rounds = [[seconds(work) for work in works] for _ in range(201)]
            before, after = map(statistics.median, zip(*rounds, strict=True))
            figure = f"{before * 1000:.1f} ms, then {after * 1000:.1f} ms: {after / before:.2f} x"
            report(name, figure, "at most 1.25 x", after <= 1.25 * before)
