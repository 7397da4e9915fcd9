import random
from dataclasses import replace
from itertools import product
from statistics import median

import numpy as np
import pytest

from tests.puzzle.analysis.figures import route_needs, seeded_grids, with_value
from tests.puzzle.enumeration import least_health
from webapp.puzzle import tuner
from webapp.puzzle.addresses import Area, parse_area
from webapp.puzzle.analysis import Analysis, route_need
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, MAX_VALUE, Level
from webapp.puzzle.search.budget import Impossible, NotFound
from webapp.puzzle.solver import solve
from webapp.puzzle.tuner import Wish, tune
from webapp.puzzle.tuner.advice import remarks
from webapp.puzzle.tuner.wish import parse_locks


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr(tuner, "_POLISHING_ATTEMPTS", 3)
    monkeypatch.setattr(tuner, "_WORK", 200_000)


def random_level(side, seed):
    return Level(np.random.default_rng(seed).integers(-9, 10, (side, side)))


def fulfils(rows, wish, health):
    needs = route_needs(rows)
    winning = [route for route, need in needs.items() if need == health]
    return (
        min(needs.values()) == health
        and (len(winning) == 1 or not wish.unique)
        and (wish.route is None or wish.route in winning)
    )


def free_rooms(rows, wish):
    return [
        (row, column)
        for row, column in np.ndindex(len(rows), len(rows[0]))
        if rows[row][column] is not None and Area(row, column, 1, 1) not in wish.locks
    ]


def seeded_wishes(count, side, ranges, seed):
    chance = random.Random(seed)
    for rows in seeded_grids(count, side, seed):
        if routes := list(route_needs(rows)):
            rooms = np.ndindex(len(rows), len(rows[0]))
            share = chance.choice([0, 0, 0.3, 0.7])
            wish = Wish(
                chance.random() < 0.6,
                chance.choice([None, None, 1, chance.randint(2, 12)]),
                chance.choice([None, chance.choice(routes)]),
                tuple(Area(*room, 1, 1) for room in rooms if chance.random() < share),
                *chance.choice(ranges),
            )
            yield rows, wish, wish.health or least_health(rows)


def check_result(rows, wish, health, tuned):
    assert fulfils(tuned, wish, health)
    for row, column in np.argwhere(np.array(rows) != np.array(tuned)).tolist():
        assert (row, column) in free_rooms(rows, wish)
        assert wish.low <= tuned[row][column] <= wish.high
        assert not fulfils(with_value(tuned, (row, column), rows[row][column]), wish, health)


def can_be_fulfilled(rows, wish, health):
    rooms = free_rooms(rows, wish)
    options = [{rows[row][column], *range(wish.low, wish.high + 1)} for row, column in rooms]
    tried = [list(row) for row in rows]
    for values in product(*options):
        for (row, column), value in zip(rooms, values, strict=True):
            tried[row][column] = value
        if fulfils(tried, wish, health):
            return True
    return False


def test_results_fulfil_the_wish_and_need_every_change(hasty):
    ranges = [(-9, 9), (-9, 9), (-3, 1), (-20, -2), (-MAX_VALUE, MAX_VALUE)]
    results = 0
    for rows, wish, health in seeded_wishes(300, 5, ranges, seed=1):
        try:
            tuned = tune(Level.from_rows(rows), wish)
        except (Impossible, NotFound):
            continue
        check_result(rows, wish, health, tuned.to_rows())
        results += 1
    assert results > 190


@pytest.mark.parametrize("drafts", ["on", "off"])
def test_small_wishes_are_decided_exactly(hasty, monkeypatch, drafts):
    if drafts == "off":
        monkeypatch.setattr(tuner, "steered_grids", lambda goal, *_: iter([goal.level.grid] * 99))
        monkeypatch.setattr(tuner, "mended", lambda *_: None)
    for rows, wish, health in seeded_wishes(250, 3, [(-1, 0), (-3, -2), (1, 2), (0, 0)], seed=2):
        if len(free_rooms(rows, wish)) > 6:
            continue
        if can_be_fulfilled(rows, wish, health):
            check_result(rows, wish, health, tune(Level.from_rows(rows), wish).to_rows())
        else:
            with pytest.raises(Impossible):
                tune(Level.from_rows(rows), wish)


def test_uniqueness_takes_few_changes():
    levels = [random_level(8, seed) for seed in range(15)]
    wish = Wish(unique=True, low=-9, high=9)
    assert median(np.sum(tune(level, wish).grid != level.grid) for level in levels) <= 5


def test_a_large_level():
    level, route = random_level(200, 1), "RD" * 199
    tuned = tune(level, Wish(True, 12, route, (parse_area("A100:J200"),), -9, 9))
    analysis = Analysis(solve(tuned))
    assert (analysis.solution.min_health, route_need(tuned, route)) == (12, 12)
    assert analysis.unique
    assert np.array_equal(tuned.grid[99:, :10], level.grid[99:, :10])


def test_a_fulfilled_wish_changes_nothing_even_when_all_is_locked():
    assert tune(EXAMPLE, Wish(True, 7, "RRDD", (EXAMPLE.area,))) == EXAMPLE


def test_title_and_author_are_kept_and_a_change_is_no_larger_than_needed():
    level = replace(Level.blank(2, 2), title="Crypt", author="Ada")
    tuned = tune(level, Wish(unique=True))
    assert (tuned.title, tuned.author) == ("Crypt", "Ada")
    assert sorted(tuned.grid.flat) == [-1, 0, 0, 0]


def test_an_open_range_widens_only_when_it_must():
    level = Level.blank(1, 3)
    assert tune(level, Wish(health=28)).to_rows() == [[-9, -9, -9]]
    assert sorted(tune(level, Wish(health=29)).grid.flat) == [-28, 0, 0]
    assert tune(level, Wish(health=21, high=-20)).grid.min() == -20


def test_a_widened_range_keeps_values_modest_and_is_remarked_on():
    wish = Wish(True, 11, "RDRD", (parse_area("A2:B3"),))
    tuned = tune(EXAMPLE, wish)
    assert fulfils(tuned.to_rows(), wish, 11)
    assert np.abs(tuned.grid).max() <= 56
    [remark] = remarks(EXAMPLE, wish, tuned)
    assert f"widened to run from {tuned.grid.min()} to {tuned.grid.max()}" in remark


@pytest.mark.parametrize("health", [100, 200, 500])
def test_a_far_health_still_takes_one_change(health):
    assert np.sum(tune(EXAMPLE, Wish(health=health)).grid != EXAMPLE.grid) == 1


def test_widening_never_goes_far_beyond_what_the_level_and_the_health_call_for(hasty):
    widened = 0
    for rows, wish, health in seeded_wishes(400, 4, [(None, None)], seed=3):
        level = Level.from_rows(rows)
        try:
            tuned = tune(level, wish)
        except (Impossible, NotFound):
            continue
        widened += bool(remarks(level, wish, tuned))
        scale = max(9, *map(abs, tuner.usual_range(level))) + health
        assert max(map(abs, tuner.usual_range(tuned))) <= 8 * scale
    assert widened > 5


@pytest.mark.parametrize(
    ("health", "route", "locks", "advice"),
    [
        (1, None, "A1 B2 C3", "unlocking rooms in A1 or setting another minimum health"),
        (3, None, "A1:C3", "unlocking rooms in A1:C3 or setting another minimum health"),
        (10**12, None, "", "setting another minimum health"),
        (
            None,
            "RDRD",
            "C1:C2 B2 A3",
            "unlocking rooms in C1:C2 or B2, choosing another route "
            "or allowing several winning routes",
        ),
    ],
)
def test_advice_names_the_locks_in_the_way_and_nothing_that_cannot_help(
    health, route, locks, advice
):
    with pytest.raises(Impossible) as refusal:
        tune(EXAMPLE, Wish(True, health, route, tuple(map(parse_area, locks.split()))))
    assert str(refusal.value).endswith(f". What may help: {advice}")


@pytest.mark.parametrize(
    ("rows", "wish", "cause"),
    [
        ([[0, 0]], Wish(health=20, low=-9), "at most 19 health. .* help: allowing a wider value"),
        ([[0, 0]], Wish(health=10**30), "at most 2,000,000,001 health"),
        ([[0, 0]], Wish(health=0), "never below 1"),
        ([[-5, 0]], Wish(health=1, high=-2), "at least 3 health"),
        ([[0] * 30] * 30, Wish(unique=True, low=0), "A second route always wins"),
        ([[0] * 30] * 30, Wish(unique=True, locks=(Area(0, 0, 30, 30),)), "unlocking rooms"),
        ([[0, -5], [0, 0]], Wish(route="RD", locks=(Area(0, 0, 1, 2),)), "That route needs"),
        ([[0, None], [0, 0]], Wish(route="RD"), "wall at B1"),
        ([[0, None, 0]], Wish(health=3), "no route"),
    ],
)
def test_the_impossible_says_what_to_relax(rows, wish, cause):
    with pytest.raises(Impossible, match=f"impossible.*{cause}"):
        tune(Level.from_rows(rows), wish)


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        (Wish(route="RRD"), "2 moves right and 2 down"),
        (Wish(route="RRUD"), "not a route"),
        (Wish(locks=(parse_area("B2:D2"),)), "B2:D2 reaches outside"),
        (Wish(high=MAX_VALUE + 1), "highest value is outside"),
    ],
)
def test_malformed_wishes_are_refused(wish, cause):
    with pytest.raises(Refusal, match=cause):
        tune(EXAMPLE, wish)


def test_a_spent_budget_is_not_found_and_shows_progress(monkeypatch):
    monkeypatch.setattr(tuner, "_WORK", 1_000)
    fractions = []
    with pytest.raises(NotFound, match=r"not found.*allowing several winning routes"):
        tune(random_level(8, 0), Wish(unique=True), fractions.append)
    assert fractions == sorted(fractions)
    assert 0 < fractions[0] < fractions[-1] == 1


def test_locks_may_have_spaces_around_their_colon():
    assert parse_locks("B2： C3、A1 : A2") == (parse_area("B2:C3"), parse_area("A1:A2"))
