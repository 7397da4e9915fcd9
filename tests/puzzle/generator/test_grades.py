import hashlib
from dataclasses import replace

import pytest

from tests.puzzle.analysis import players
from tests.puzzle.analysis.figures import winners
from tests.puzzle.enumeration import least_health
from tests.puzzle.generator.tells import tells_in
from webapp.language import Language, languages, speaking, translated
from webapp.puzzle.analysis import Analysis
from webapp.puzzle.errors import Refusal
from webapp.puzzle.generator import PRESETS, Recipe, generate
from webapp.puzzle.generator.recipe import parse_healths, range_text
from webapp.puzzle.level import MAX_VALUE
from webapp.puzzle.search.budget import Impossible, NotFound
from webapp.puzzle.solver import solve

every_grade = pytest.mark.parametrize("grade", ["gentle", "tricky", "fiendish"])


@every_grade
@pytest.mark.parametrize(
    "recipe",
    [
        Recipe(5, 5, 10),
        Recipe(4, 8, 1),
        Recipe(6, 6, 30, high=-1),
        Recipe(7, 7, 8, trap_depth=6, wall_share=0.15),
        Recipe(6, 6, 7, low=-MAX_VALUE, high=MAX_VALUE),
    ],
    ids=repr,
)
def test_a_result_has_exactly_the_grade_the_health_and_one_winner(recipe, grade):
    recipe = replace(recipe, grade=grade)
    if recipe.high < 0 and grade == "fiendish":
        # Without orbs the richest route always wins.
        with pytest.raises(Impossible, match="orbs"):
            generate(recipe)
        return
    for seed in range(2):
        level = generate(replace(recipe, seed=seed))
        rows = level.to_rows()
        values = [value for row in rows for value in row if value is not None]
        assert (least_health(rows), len(winners(rows))) == (recipe.health, 1)
        assert players.grade(rows, recipe.health) == grade
        assert recipe.low <= min(values) <= max(values) <= recipe.high
        assert len(values) == level.size - recipe.walls
        assert Analysis(solve(level)).trap.depth >= recipe.trap_depth


@every_grade
def test_the_largest_promised_size(grade):
    level = generate(Recipe(20, 20, 12, grade=grade, seed=0))
    assert players.grade(level.to_rows(), 12) == grade
    assert (solve(level).min_health, Analysis(solve(level)).unique) == (12, True)


@pytest.mark.slow
def test_fiendish_levels_have_no_tells():
    recipe = Recipe(10, 10, 5, most_health=15, grade="fiendish")
    tells = tells_in([generate(replace(recipe, seed=seed)) for seed in range(60)])
    assert tells.ending_on_one <= 0.5
    assert min(tells.first_bottlenecks) >= 0.05
    assert tells.zeros_on_route <= tells.zeros_elsewhere + 0.03
    assert tells.route_advantage <= 2.5
    assert max(tells.unlisted_wins.values()) <= 0.2


def test_without_a_grade_every_seed_gives_the_released_level():
    recipes = *PRESETS.values(), Recipe(12, 7, 3), Recipe(1, 5, 4), Recipe(3, 3, 45)
    levels = [
        generate(replace(each, seed=seed)).to_rows() for each in recipes for seed in range(25)
    ]
    assert hashlib.sha256(str(levels).encode()).hexdigest()[:16] == "d8e9eba94a7609b5"


def test_a_range_of_healths_is_drawn_from_as_far_as_it_is_in_reach():
    def healths(least, most):
        recipes = (Recipe(3, 3, least, most_health=most, seed=seed) for seed in range(40))
        return {solve(generate(recipe)).min_health for recipe in recipes}

    assert healths(5, 8) == {5, 6, 7, 8}
    assert healths(44, 1_000) == {44, 45}


@pytest.mark.parametrize(
    "text",
    [
        "5..15",
        "5-15",
        " 5 – 15 ",
        "5 to 15",
        "5 To 15",
        "５…１５",
        "5~15",
        "５～１５",
        "５。。１５",
        "5——15",
        "5至15",
        "5 到 15",
    ],
)
def test_a_range_is_read_as_people_write_it(text):
    assert parse_healths(text) == (5, 15)


def test_the_ends_of_a_range_may_be_grouped():
    assert parse_healths("1,000") == (1_000, 1_000)
    assert parse_healths("１，０００～2,000") == (1_000, 2_000)


@pytest.mark.parametrize("text", ["5 or 15", "5 15", "5,15", "5至", "5 to 10 to 15"])
def test_other_pairs_of_numbers_are_no_range(text):
    with pytest.raises(Refusal, match="such as 5 to 15"):
        parse_healths(text)


def test_a_range_is_read_as_any_language_writes_it(tmp_path):
    (file := tmp_path / "de.po").write_text(
        'msgctxt "a range of numbers in a field"\n'
        'msgid "{least} to {most}"\n'
        'msgstr "von {least} bis {most}"\n'
    )
    for language in *languages().values(), Language("de", file):
        with speaking(language):
            assert parse_healths(translated(range_text(5, 15))) == (5, 15)


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        (Recipe(1, 9, 5, grade="gentle"), "every level is obvious"),
        (Recipe(3, 3, 5, grade="fiendish"), "no level is fiendish"),
        (Recipe(5, 5, 5, grade="obvious"), "gentle, tricky or fiendish"),
        (Recipe(60, 60, 5, grade="tricky"), "up to 2,500 rooms"),
        (Recipe(5, 5, 9, most_health=3), "lower health first: 3 to 9"),
        (Recipe(8, 8, 500), "The size is 8 × 8, and values run from -9 to 9"),
    ],
)
def test_refusals(recipe, cause):
    with pytest.raises(Refusal, match=cause) as refusal:
        generate(recipe)
    assert not str(refusal.value).endswith(".")


def test_a_wider_range_than_the_widest_is_never_advised(search_clock):
    search_clock.tick = 10
    with pytest.raises(NotFound) as refusal:
        generate(Recipe(5, 5, 5, -MAX_VALUE, MAX_VALUE))
    assert "wider" not in str(refusal.value)
