import random

import numpy as np
import pytest

from webapp.drawing.scene import Scene
from webapp.drawing.shading import scale_of
from webapp.formats.patches import diff, patched
from webapp.puzzle.caption import Words
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, MAX_VALUE, WALL, Level


@pytest.mark.parametrize("shape", [(3, 4), (1, 1000), (1000, 1), (60, 50)])
def test_levels_with_changed_rooms_behave_as_those_made_afresh(shape):
    dice, family = random.Random(1), [Level.blank(*shape)]
    few = dice.choices(range(1, family[0].size - 1), k=12)  # So that changes meet and cancel out.
    for _ in range(300):
        parent, other = dice.choice(family[-5:]), dice.choice(family)
        places = dice.choices(few, k=dice.choice([0, 1, 1, 1, 2]) if dice.random() < 0.95 else 40)
        values = dice.choices([0, 0, 3, -9, WALL, MAX_VALUE, -MAX_VALUE], k=len(places))
        words = Words(dice.choice(["", "", "Crypt"]), "", "", "")
        family.append(level := parent.with_rooms(places, values).with_words(words))

        grid = parent.grid.copy()
        grid.put(places, values)
        fresh = Level(grid, *words)
        assert level == fresh and not level.grid.flags.writeable
        assert level.differences(other).tolist() == np.flatnonzero(grid != other.grid).tolist()
        assert (level == other) == (fresh == other)
        assert Scene(level, level.area).scale == scale_of(grid)
        assert diff(other, level) == diff(other, fresh)
        assert patched(other, [diff(other, level)]) == fresh


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        (21, MAX_VALUE + 1, "B2 is outside"),
        (22, WALL + 1, "C2 is outside"),
        (0, WALL, "A1 is the knight's room"),
        (399, WALL, "T20 is the princess's room"),
    ],
)
def test_a_changed_room_is_checked(place, value, cause):
    with pytest.raises(Refusal, match=cause):
        Level.blank(20, 20).with_rooms([place], [value])


def test_changed_words_are_checked():
    with pytest.raises(Refusal, match="title"):
        EXAMPLE.with_words(Words("x" * 10_000, "", "", ""))


def test_levels_of_other_shapes_have_no_list_of_differences():
    assert EXAMPLE.differences(Level.blank(1, 9)) is None
