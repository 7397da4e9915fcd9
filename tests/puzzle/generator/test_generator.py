from dataclasses import replace
from itertools import product
from statistics import mean

import numpy as np
import pytest

from tests.puzzle.analysis import figures
from tests.puzzle.analysis.figures import rooms_on, route_needs
from webapp.puzzle import generator
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.errors import Refusal
from webapp.puzzle.generator import MAX_GENERATED_SIDE, PRESETS, Recipe, generate
from webapp.puzzle.level import MAX_VALUE
from webapp.puzzle.search.budget import Impossible, NotFound
from webapp.puzzle.solver import solve


def is_good(rows, recipe):
    needs = route_needs(rows)
    winning = [route for route, need in needs.items() if need <= recipe.health]
    if len(winning) != 1 or needs[winning[0]] != recipe.health:
        return False
    if min(recipe.rows, recipe.columns) > 1:
        greed_loses = (figures.greedy(rows)[1] or 0) > recipe.health
        if len(needs) < 2 or not (greed_loses or recipe.rows == recipe.columns == 2):
            return False
    return figures.trap_depth(rows, winning[0]) >= recipe.trap_depth


@pytest.mark.parametrize(
    "recipe",
    [
        PRESETS["easy"],
        PRESETS["medium"],
        Recipe(1, 1, 1),
        Recipe(1, 1, 10),
        Recipe(1, 7, 20),
        Recipe(7, 1, 1, low=2, high=5),
        Recipe(1, 4, 13, low=-3, high=-3),
        Recipe(2, 2, 4, trap_depth=1),
        Recipe(2, 3, 1),
        Recipe(9, 2, 5, trap_depth=8),
        Recipe(3, 3, 45),
        Recipe(5, 5, 1, low=-1, high=0),
        Recipe(5, 5, 10, low=-9, high=-1),
        Recipe(5, 6, 3, trap_depth=8),
        Recipe(6, 6, 8, trap_depth=3, wall_share=0.4),
        Recipe(5, 5, 7, low=-MAX_VALUE, high=MAX_VALUE, trap_depth=4),
        Recipe(5, 5, 8 * MAX_VALUE, low=-MAX_VALUE, high=MAX_VALUE),
    ],
    ids=repr,
)
def test_every_result_meets_its_recipe(recipe):
    for seed in range(8):
        rows = generate(replace(recipe, seed=seed)).to_rows()
        values = [value for row in rows for value in row if value is not None]
        assert (len(rows), len(rows[0])) == (recipe.rows, recipe.columns)
        assert recipe.low <= min(values) <= max(values) <= recipe.high
        assert len(values) == recipe.rows * recipe.columns - recipe.walls
        assert is_good(rows, recipe)


@pytest.mark.parametrize(
    "recipe",
    [PRESETS["hard"], Recipe(MAX_GENERATED_SIDE, MAX_GENERATED_SIDE, 20, trap_depth=30)],
    ids=str,
)
def test_larger_levels(recipe):
    analysis = Analysis(solve(generate(replace(recipe, seed=1))))
    assert (analysis.solution.min_health, analysis.winning_routes) == (recipe.health, 1)
    assert analysis.greedy.health > recipe.health
    assert analysis.trap.depth >= recipe.trap_depth


@pytest.mark.parametrize("health", [1, 10, 50])
def test_routes_vary_and_do_not_stand_out(health):
    gaps, routes = [], set()
    for seed in range(40):
        level = generate(Recipe(8, 8, health, seed=seed))
        route = solve(level).route
        on_route = np.zeros((8, 8), bool)
        on_route[tuple(zip(*rooms_on(route), strict=True))] = True
        gaps.append(level.grid[on_route].mean() - level.grid[~on_route].mean())
        routes.add(route)
    assert abs(mean(gaps)) <= 2.5
    assert len(routes) >= 35


def test_a_seed_names_one_level():
    levels = [generate(Recipe(6, 6, 9, seed=seed)) for seed in (7, 7, -7, None, None)]
    assert levels[0] == levels[1]
    assert len({level.grid.tobytes() for level in levels}) == 4


@pytest.mark.parametrize(("rows", "columns"), [(1, 3), (2, 2), (2, 3), (3, 2)])
def test_tiny_recipes_are_decided_exactly(rows, columns):
    grids = [
        np.reshape(v, (rows, columns)).tolist() for v in product((-1, 0), repeat=rows * columns)
    ]
    for health, depth in product(range(1, 6), (0, 2)):
        recipe = Recipe(rows, columns, health, low=-1, high=0, trap_depth=depth, seed=0)
        if any(is_good(grid, recipe) for grid in grids):
            assert is_good(generate(recipe).to_rows(), recipe)
        else:
            with pytest.raises(Impossible):
                generate(recipe)


def test_enumeration_finds_what_chance_misses(monkeypatch):
    monkeypatch.setattr(generator, "_attempt", lambda *_: None)
    recipe = Recipe(3, 3, 2, low=-2, high=0, wall_share=0.1, seed=0)
    rows = generate(recipe).to_rows()
    assert is_good(rows, recipe)
    assert sum(row.count(None) for row in rows) == 1


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        (Recipe(3, 3, 46), "at most 45 health. .* Ask for less health"),
        (Recipe(3, 3, 10**30), "at most 45 health"),
        (Recipe(3, 3, 5, high=-1), "at least 6 health. .* Ask for more health"),
        (Recipe(3, 3, 0), "never below 1"),
        (Recipe(3, 3, 1, low=0), "none can lose"),
        (Recipe(3, 3, 11, low=-2, high=-2), "none can lose"),
        (Recipe(3, 3, 1, low=4, high=2), "is above the highest"),
        (Recipe(3, 3, 5, trap_depth=4), "at most 3. Ask for less trap depth"),
        (Recipe(1, 9, 5, trap_depth=1), "at most 0"),
        (Recipe(3, 3, 5, wall_share=0.5), "at most 2 walls"),
    ],
)
def test_the_impossible_says_what_to_relax(recipe, cause):
    with pytest.raises(Impossible, match=f"impossible.*{cause}"):
        generate(recipe)


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        (Recipe(0, 3, 5), "at least one row"),
        (Recipe(3, MAX_GENERATED_SIDE + 1, 5), "size limit"),
        (Recipe(3, 3, 5, low=-MAX_VALUE - 1), "lowest value is outside"),
        (Recipe(3, 3, 5, trap_depth=-1), "negative"),
        (Recipe(3, 3, 5, wall_share=float("nan")), "share of walls"),
    ],
)
def test_malformed_recipes_are_refused(recipe, cause):
    with pytest.raises(Refusal, match=cause):
        generate(recipe)


def test_a_spent_budget_is_not_found_and_shows_progress(monkeypatch):
    monkeypatch.setattr(generator, "_WORK", 20_000)
    fractions = []
    with pytest.raises(NotFound, match=r"not found.*wider value range"):
        generate(Recipe(2, 8, 81, seed=0), fractions.append)
    assert len(fractions) > 10
    assert fractions == sorted(fractions)
    assert 0 <= fractions[0] < fractions[-1] == 1


def test_the_clock_ends_a_search(search_clock):
    search_clock.tick = 1
    with pytest.raises(NotFound):
        generate(PRESETS["hard"])
