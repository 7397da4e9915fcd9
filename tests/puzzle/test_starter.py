"""What each starter level claims to teach, checked by trying every route."""

import pytest

from tests.puzzle.analysis import players
from tests.puzzle.analysis.figures import greedy, open_moves, rooms_on, route_needs, winners
from tests.puzzle.enumeration import all_routes, health_for, least_health, values_on
from webapp.puzzle.starter import LESSONS

CLAIMS = {}


def claim(title):
    return lambda check: CLAIMS.setdefault(title, check)


def survives(rows, moves):
    return health_for(values_on(rows, moves)) <= least_health(rows)


def values_in(rows):
    return [value for row in rows for value in row if value is not None]


@claim("Mind the zero")
def one_step_leaves_exactly_nothing_beside_an_orb(rows):
    assert rows[0][0] < 0 and rows[-1][-1] < 0
    assert least_health(rows) + sum(values_on(rows, "D")) == 0
    assert open_moves(rows, "D")["D"] > 0


@claim("The bait")
def greed_kills(rows):
    _, health = greedy(rows)
    assert health > least_health(rows)


@claim("Too late")
def the_great_orb_would_pay_for_everything_but_is_never_reached_alive(rows):
    orb = max(values_in(rows))
    through = [(route, values) for route, values in all_routes(rows) if orb in values]
    assert through
    for route, values in through:
        assert sum(values) > 0
        assert not survives(rows, route[: values.index(orb)])


@claim("Fool's gold")
def every_richest_route_kills(rows):
    totals = {route: sum(values) for route, values in all_routes(rows)}
    richest = {route for route, total in totals.items() if total == max(totals.values())}
    assert not richest & winners(rows)


@claim("Face the beast")
def only_the_strongest_demon_lets_him_through(rows):
    beast = min(values_in(rows))
    assert values_in(rows).count(beast) == 1
    assert all(beast in values_on(rows, route) for route in winners(rows))


@claim("Bricked in")
def the_orbs_lead_him_alive_into_a_dead_end(rows):
    moves, health = greedy(rows)
    assert health is None
    assert survives(rows, moves)
    assert min(values_on(rows, moves)[1:]) > 0


@claim("Two roads")
def two_routes_win_and_share_only_their_ends(rows):
    one, other = (set(rooms_on(route)) for route in winners(rows))
    assert one & other == {(0, 0), (len(rows) - 1, len(rows[0]) - 1)}


@claim("The last guard")
def many_reach_her_door_and_one_gets_past(rows):
    at_the_door = [route for route in route_needs(rows) if survives(rows, route[:-1])]
    assert len(at_the_door) >= 10
    assert sum(survives(rows, route) for route in at_the_door) == 1


@claim("The long way down")
def the_better_first_step_loses_six_rooms_later(rows):
    assert rows[1][0] > rows[0][1]
    assert not any(route.startswith("D") for route in winners(rows))
    down = [route for route in route_needs(rows) if route.startswith("D")]
    assert [any(survives(rows, route[:steps]) for route in down) for steps in (6, 7)] == [1, 0]


@claim("One short")
def the_mildest_route_needs_one_more(rows):
    mildest = players.shortcut_routes(rows)["mildest"]
    assert health_for(values_on(rows, mildest)) == least_health(rows) + 1


@claim("Dead reckoning")
def guessing_enters_more_rooms_than_there_are(rows):
    assert players.effort(rows, least_health(rows)) >= len(values_in(rows))


def test_no_shortcut_wins_the_last_three():
    for rows in (level.to_rows() for level, _ in LESSONS[8:]):
        assert players.grade(rows, least_health(rows)) == "fiendish"
    assert len(LESSONS) == 11


@pytest.mark.parametrize("level", [level for level, _ in LESSONS], ids=lambda level: level.title)
def test_a_level_teaches_what_it_claims(level):
    rows = level.to_rows()
    CLAIMS[level.title](rows)
    assert len(winners(rows)) == (2 if level.title == "Two roads" else 1)
