from hypothesis import given

from tests.puzzle.enumeration import grids, health_for, least_health, values_on
from webapp.puzzle.level import Level
from webapp.puzzle.solver import points_down, solve


def follow(down, row, column):
    moves = ""
    while (row + 1, column + 1) != down.shape:
        moves += "D" if down[row, column] else "R"
        row, column = (row + 1, column) if moves[-1] == "D" else (row, column + 1)
    return moves


@given(grids())
def test_from_every_room_they_lead_the_cheapest_way(rows):
    down = points_down(Level.from_rows(rows))
    for row in range(len(rows)):
        for column in range(len(rows[0])):
            rest = [line[column:] for line in rows[row:]]
            values = values_on(rest, follow(down, row, column))
            assert (None if None in values else health_for(values)) == least_health(rest)


@given(grids(largest=2, walls=False))
def test_from_the_start_they_spell_the_shown_route(rows):
    level = Level.from_rows(rows)
    assert follow(points_down(level), 0, 0) == solve(level).route
