import base64

import numpy as np
import pytest

from webapp.formats.game import Game
from webapp.puzzle.level import EXAMPLE, MAX_VALUE, Level


@pytest.mark.parametrize(
    ("value", "width"),
    [(127, 1), (-127, 1), (-128, 2), (128, 2), (-32_767, 2), (-32_768, 4), (-MAX_VALUE, 4)],
)
def test_rooms_take_the_narrowest_width_in_which_no_value_looks_like_a_wall(value, width):
    packed = Game(Level.from_rows([[value, None], [0, 1]])).data["rooms"]
    rooms = np.frombuffer(base64.b64decode(packed), f"<i{width}")
    assert rooms.tolist() == [value, np.iinfo(rooms.dtype).min, 0, 1]


def test_the_player_is_told_nothing_but_the_rooms_and_his_health():
    data = Game(EXAMPLE, extra=2).data
    assert data["health"] == 9
    assert set(data) == {"rows", "columns", "health", "digits", "scale", "shades", "rooms"}


def test_extra_health_does_not_open_walls():
    assert Game(Level.from_rows([[0, None, 0]]), extra=5).health is None


def test_progress_follows_the_rooms_and_the_health_but_not_the_title():
    key = Game(EXAMPLE).progress_key
    assert Game(Level(EXAMPLE.grid, "Crypt", "Ada")).progress_key == key
    assert Game(EXAMPLE, extra=1).progress_key != key
    assert Game(Level(EXAMPLE.grid.T)).progress_key != key
    assert Game(Level(EXAMPLE.grid.reshape(1, 9))).progress_key != key
