import numpy as np
import pytest

from tests.puzzle.analysis import figures
from tests.puzzle.analysis.figures import route_needs, seeded_grids, winners, with_value
from tests.puzzle.enumeration import health_for, least_health, values_on
from webapp.puzzle.analysis import Analysis, traps
from webapp.puzzle.level import EXAMPLE, MAX_VALUE, Level
from webapp.puzzle.solver import solve

FAR = 10**13


def analyse(rows):
    return Analysis(solve(Level.from_rows(rows)))


def test_the_example():
    analysis = Analysis(solve(EXAMPLE))
    assert (analysis.winning_routes, analysis.unique, analysis.winning_rooms.sum()) == (1, True, 5)
    assert (analysis.runner_up.health, analysis.greedy.health, analysis.trap.depth) == (8, 7, 0)
    assert analysis.tolerance((1, 1)) == (None, -1)


def test_runner_up_and_greedy_agree_with_enumeration():
    for rows in seeded_grids(800):
        analysis, needs = analyse(rows), route_needs(rows)
        assert analysis.unique == (len(winners(rows)) == 1)
        assert (analysis.greedy.route, analysis.greedy.health) == figures.greedy(rows)
        if len(needs) < 2:
            assert analysis.runner_up is None
        else:
            rival = analysis.runner_up
            assert rival.health == sorted(needs.values())[1] == needs[rival.route]
            assert rival.route != analysis.solution.route


@pytest.mark.parametrize("batch", [2, 32])
def test_trap_agrees_with_enumeration(monkeypatch, batch):
    monkeypatch.setattr(traps, "_BATCH", batch)
    for rows in seeded_grids(500, side=6, seed=batch):
        analysis = analyse(rows)
        shown, trap = analysis.solution.route or "", analysis.trap
        assert trap.depth == figures.trap_depth(rows, shown)
        if trap.depth:
            assert len(trap.route) == trap.turn + trap.depth
            assert shown.startswith(trap.route[: trap.turn])
            assert not any(r.startswith(trap.route[: trap.turn + 1]) for r in winners(rows))
            assert health_for(values_on(rows, trap.route)) <= analysis.solution.min_health
        else:
            assert (trap.route, trap.turn) == (None, None)


def test_a_dead_end_is_a_trap():
    assert analyse([[0, 0, 0], [0, None, 0], [0, None, 0]]).trap == traps.Trap(2, "DD", 0)


def test_tolerances_agree_with_enumeration():
    for rows in seeded_grids(300, side=4):
        analysis, health = analyse(rows), least_health(rows)
        lowering, raising = analysis.sensitive_rooms
        for room in np.ndindex(len(rows), len(rows[0])):
            value = rows[room[0]][room[1]]
            low, high = analysis.tolerance(room)
            if value is None:
                assert (low, high, lowering[room], raising[room]) == (None, None, False, False)
                continue
            for end, sign, sensitive in (low, -1, lowering), (high, 1, raising):
                inside = sign * FAR if end is None else end
                keeps = [
                    least_health(with_value(rows, room, tried)) == health
                    for tried in (inside, inside + sign, value + sign)
                ]
                assert keeps == [True, end is None, not sensitive[room]]


def test_a_wall_stops_the_healthiest_knight():
    rich = [[MAX_VALUE] * 5 + [None, 0], [MAX_VALUE] * 5 + [None, 0]]
    assert not analyse(rich).winning_rooms.any()
    assert analyse([[MAX_VALUE] * 1000]).tolerance((0, 999)) == (-999 * MAX_VALUE, None)
