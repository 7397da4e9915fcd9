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


def test_another_server_draws_the_same_after_each_edit(designer, make_app):
    designer.open("/new?rows=70&columns=70")
    other = make_app().test_client()
    for room, text in ("A1", -5), ("B1", "#"), ("C3", 900), ("BR70", -7), ("C3", 0), ("A1", 0):
        designer.type(room, text)
        other.set_cookie("dungeon_owner", designer.client.get_cookie("dungeon_owner").value)
        body = {"source": designer.source, "window": "A1:T20", "overview": True}
        assert (
            other.post("/edits", json=body).text == designer.client.post("/edits", json=body).text
        )


def test_the_overview_follows_the_rooms_and_the_scale():
    level = Level.blank(70, 70).with_rooms([0], [-4])
    versions = level, level.with_rooms([2], [4]), level.with_rooms([1], [900])
    assert len({Board(Opened(each, "example")).overview_image for each in versions}) == 3
