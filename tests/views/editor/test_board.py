import numpy as np
import pytest

from webapp.puzzle.level import WALL, Level
from webapp.views.editor.board import Board
from webapp.views.sources import Opened


def test_the_state_counts_the_routes_when_that_is_quick(designer):
    assert designer.state["routes"] == 1
    assert designer.open("/new?rows=3&columns=3").state["routes"] == 6
    assert designer.open("/new?rows=40&columns=40").state["routes"] is None
    designer.type("A2:AN2", "#")
    assert designer.state["routes"] == 0


@pytest.mark.parametrize("shape", [(4, 5), (20, 20), (1, 1000), (300, 70)])
@pytest.mark.parametrize(("usual", "digits"), [(0, 2), (WALL, 2), (-20, 3), (12345, 5)])
def test_one_long_value_does_not_enlarge_the_rooms(shape, usual, digits):
    grid = np.full(shape, usual, np.int32)
    grid[0, 0], grid[-1, -1] = -1_000_000, 0
    assert Board(Opened(Level(grid), "example")).digits == digits


def test_many_long_values_enlarge_the_rooms():
    grid = np.zeros((200, 200), np.int32)
    grid[150:] = -1_000
    assert Board(Opened(Level(grid), "example")).digits == 5
