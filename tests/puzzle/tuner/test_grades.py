from statistics import median

import numpy as np
import pytest

from tests.puzzle.analysis import players
from tests.puzzle.analysis.figures import winners, with_value
from tests.puzzle.enumeration import least_health
from tests.puzzle.tuner.test_tuner import random_level
from webapp.puzzle.addresses import parse_area
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.level import EXAMPLE, Level
from webapp.puzzle.search.budget import Impossible
from webapp.puzzle.solver import solve
from webapp.puzzle.tuner import Wish, grading, tune
from webapp.puzzle.tuner.advice import remarks


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setattr(grading, "_SHEDDING_WORK", 150_000)


@pytest.mark.parametrize("grade", ["gentle", "tricky", "fiendish"])
@pytest.mark.parametrize("unique", [True, False])
def test_locks_health_and_route_are_kept_and_every_change_is_needed(grade, unique):
    rows, route = with_value(random_level(7, 4).to_rows(), (5, 1), None), "RRDRRDDRDDRD"
    locks = parse_area("A1:B1"), parse_area("D6:E7")

    def fulfils(rows):
        winning = winners(rows)
        fits = route in winning and (len(winning) == 1 or not unique)
        return fits and least_health(rows) == 12 and players.grade(rows, 12) == grade

    level = Level.from_rows(rows)
    tuned = tune(level, Wish(unique, 12, route, locks, -9, 9, grade))
    assert fulfils(tuned.to_rows())
    for row, column in np.argwhere(tuned.grid != level.grid).tolist():
        assert not any(lock.holds((row, column)) for lock in locks)
        assert rows[row][column] is not None and abs(tuned.grid[row, column]) <= 9
        assert not fulfils(with_value(tuned.to_rows(), (row, column), rows[row][column]))


def test_random_levels_become_fiendish_on_their_own_route_with_few_changes():
    changes = []
    for level in (random_level(8, seed) for seed in range(9)):
        tuned = tune(level, Wish(unique=True, grade="fiendish"))
        before, after = solve(level), solve(tuned)
        assert (after.min_health, after.route) == (before.min_health, before.route)
        assert (Analysis(after).unique, Analysis(after).grade) == (True, "fiendish")
        changes.append(np.sum(tuned.grid != level.grid))
    assert median(changes) <= 16


def test_a_level_of_that_grade_stays_as_it_is():
    wish = Wish(unique=True, grade="gentle")
    gentle = tune(EXAMPLE, wish)
    assert gentle != EXAMPLE
    assert (tune(gentle, wish), remarks(gentle, wish, gentle)) == (gentle, [])


def test_a_route_that_cannot_be_kept_is_remarked_on():
    wish = Wish(health=3, locks=(parse_area("A1:C1"),), grade="gentle")
    tuned = tune(EXAMPLE, wish)
    assert solve(tuned).min_health == 3
    assert remarks(EXAMPLE, wish, tuned) == [
        "No way was found to keep the route, so another one wins."
    ]


def test_a_level_that_is_all_locked_keeps_its_grade():
    with pytest.raises(
        Impossible, match=r"from Obvious. .* help: unlocking rooms in A1:C3 or choosing another g"
    ):
        tune(EXAMPLE, Wish(unique=True, locks=(EXAMPLE.area,), grade="tricky"))


def test_a_zigzag_is_always_obvious():
    with pytest.raises(
        Impossible, match=r"obvious if .* every room. .*help: choosing another route, all"
    ):
        tune(Level.blank(6, 6), Wish(unique=True, route="RD" * 5, grade="gentle"))


def test_one_route_is_obvious_unless_a_dead_end_tempts_and_is_never_fiendish():
    rows = [[1, None, 3, 0], [-3, None, -5, 0], [1, 2, 3, 0]]
    forked = Level.from_rows([[1, -4, None, 0], *rows[1:]])
    for level, grade in (Level.from_rows(rows), "gentle"), (forked, "fiendish"):
        with pytest.raises(Impossible, match=r"only one route.*Remove a wall"):
            tune(level, Wish(grade=grade))
    assert Analysis(solve(tune(forked, Wish(grade="gentle")))).grade == "gentle"


def test_a_level_without_orbs_is_never_fiendish():
    with pytest.raises(
        Impossible, match=r"least damage .* at most 0. What may help: allowing a wider value"
    ):
        tune(Level.blank(6, 6), Wish(health=9, high=0, grade="fiendish"))
