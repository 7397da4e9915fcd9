import pytest

from webapp.puzzle.addresses import parse_area as area
from webapp.puzzle.edits import Add, Fill, Randomise
from webapp.puzzle.edits.reshaping import Delete, Insert, Overflow, Paste, Replace, Resize, Turn
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import MAX_VALUE, WALL, Level, grid_from_rows

LEVEL = Level.from_rows([[1, 2, 3], [4, None, 6]], "Title", "Author")
PAIR = grid_from_rows([[7, 8]])


@pytest.mark.parametrize(
    ("edit", "rooms"),
    [
        (Fill(area("B1:C2"), -1), [[1, -1, -1], [4, -1, -1]]),
        (Add(area("A2:C2"), -5), [[1, 2, 3], [-1, None, 1]]),
        (Resize(3, 1), [[1], [4], [0]]),
        (Insert("row", 1, 2), [[1, 2, 3], [0, 0, 0], [0, 0, 0], [4, None, 6]]),
        (Insert("column", 3, 1), [[1, 2, 3, 0], [4, None, 6, 0]]),
        (Delete("column", 0, 2), [[3], [6]]),
        (Turn("transpose"), [[1, 4], [2, None], [3, 6]]),
        (Turn("flip-across"), [[3, 2, 1], [6, None, 4]]),
        (Turn("flip-down"), [[4, None, 6], [1, 2, 3]]),
        (Turn("rotate-right"), [[4, 1], [None, 2], [6, 3]]),
        (Turn("rotate-left"), [[3, 6], [2, None], [1, 4]]),
        (Paste(area("B2"), PAIR), [[1, 2, 3], [4, 7, 8]]),
        (Paste(area("A1:B2"), PAIR), [[7, 8, 3], [7, 8, 6]]),
        (Paste(area("C1"), PAIR, "grow"), [[1, 2, 7, 8], [4, None, 6, 0]]),
        (Paste(area("C1"), PAIR, "clip"), [[1, 2, 7], [4, None, 6]]),
        (Replace(Level.from_rows([[9]])), [[9]]),
    ],
)
def test_an_edit_gives_a_new_level_with_the_same_names(edit, rooms):
    assert edit.apply(LEVEL).level == Level.from_rows(rooms, "Title", "Author")
    assert LEVEL.to_rows() == [[1, 2, 3], [4, None, 6]]


@pytest.mark.parametrize("edit", [Resize(2, 2), Delete("column", 2, 1)])
def test_a_wall_moved_to_the_last_room_becomes_0_with_a_notice(edit):
    level, _, notices = edit.apply(LEVEL)
    assert level.to_rows() == [[1, 2], [4, 0]]
    assert notices == ("B2 is the princess's room, so it is 0 and not a wall.",)


def test_randomise_keeps_walls_and_range_and_follows_its_seed():
    first, again, other = (
        Randomise(area("A1:C2"), 50, -50, seed).apply(LEVEL).level for seed in (1, 1, 2)
    )
    assert first == again != other
    assert first.to_rows()[1][1] is None
    assert abs(first.grid[first.grid != WALL]).max() <= 50


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (Fill(area("A1"), WALL), "A1 is the knight's room"),
        (Fill(area("D1"), 1), "D1 is outside"),
        (Add(area("A1:C2"), MAX_VALUE - 2), "The result in C1"),
        (Resize(1001, 1), "at most 1,000 rows"),
        (Insert("column", 0, 998), "at most 1,000 columns"),
        (Delete("row", 0, 2), "at least one row"),
        (Delete("row", 2, 1), "no row 3"),
    ],
)
def test_refusals_name_the_cause(edit, cause):
    with pytest.raises(Refusal, match=cause):
        edit.apply(LEVEL)


def test_a_paste_that_does_not_fit_says_what_would():
    with pytest.raises(Overflow) as overflow:
        Paste(area("C2"), PAIR).apply(LEVEL)
    assert overflow.value.grown == (2, 4)
