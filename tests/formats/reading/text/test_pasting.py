import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.reading.reader import cases, cause
from webapp.formats import links
from webapp.formats.reading import Choice, read_level, read_range
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, WALL, Level


def pasted(text, **options):
    return read_range(text, **options)[0].tolist()


@cases(
    {
        "one cell": ("-5\r\n", [[-5]]),
        "one blank cell": ("\n", [[0]]),
        "one wall": ("#", [[WALL]]),
        "blank edges": ("\t\t\n\t5\t\n\t\t\n", [[0, 0, 0], [0, 5, 0], [0, 0, 0]]),
        "blanks in a column": ("\n5\n\n6\n\n", [[0], [5], [0], [6], [0]]),
        "walls in the corners": ("#\t1\n2\t#\n", [[WALL, 1], [2, WALL]]),
        "walls like numbering": ("#\t1\t2\n1\t5\t6", [[WALL, 1, 2], [1, 5, 6]]),
        "walls and spaces": ("# 1\n# 2", [[WALL, 1], [WALL, 2]]),
        "walls and commas": ("#,1\n2,#", [[WALL, 1], [2, WALL]]),
        "walls in a list": ("[[null,1],[2,null]]", [[WALL, 1], [2, WALL]]),
        "formatted": ("1,200\t(3)\n4.00\t−5", [[1200, -3], [4, -5]]),
        "thousands in a column": ("1,200\n-5\n", [[1200], [-5]]),
        "commas": ("1,2\n3,4", [[1, 2], [3, 4]]),
        "spaces": ("1 2 3\n4 5 6", [[1, 2, 3], [4, 5, 6]]),
        "with its header": ("A\tB\n1\t2\n", [[1, 2]]),
        "with its labels": ("\tA\tB\n1\t5\t6\n2\t7\t8", [[5, 6], [7, 8]]),
    }
)
def test_a_range_keeps_its_shape(case):
    text, expected = case
    assert pasted(text) == expected


@given(st.data(), st.integers(1, 4), st.integers(1, 4), st.sampled_from(["\n", "\r\n"]))
def test_every_cell_from_a_spreadsheet_keeps_its_place(data, height, width, line_end):
    cell = st.sampled_from(["", "#", "0", "1", "2", "-3", "100"])
    rows = [[data.draw(cell) for _ in range(width)] for _ in range(height)]
    expected = [[WALL if cell == "#" else int(cell or 0) for cell in row] for row in rows]
    assert pasted("".join("\t".join(row) + line_end for row in rows)) == expected


def test_a_bad_value_is_named_by_the_room_that_it_would_land_in():
    with pytest.raises(Refusal, match="D6: “x” is not a number"):
        read_range("1\t2\n3\tx", origin=(4, 2))


def test_one_room_or_two_is_asked():
    with pytest.raises(Choice):
        read_range("1,200")
    assert pasted("1,200", reading="column") == [[1200]]
    assert pasted("1,200", reading="cells") == [[1, 200]]


def test_several_levels_cannot_be_pasted_at_once():
    with pytest.raises(Refusal, match="holds 2 levels"):
        read_range("[[1]]\n[[2]]")


@pytest.mark.parametrize(
    "pattern",
    ["/l/{}", "https://example.org/games/p/{}?extra=2\n", " <http://localhost:8000/l/{}#top> "],
)
def test_a_link_from_any_installation_opens(pattern):
    level = Level.from_rows([[0, 1, 2], [1, None, -3]], "Crypt", "Ann")
    link = pattern.format(links.encode(level))
    assert read_level(link) == (level, [])
    assert pasted(link) == level.grid.tolist()


def test_a_link_that_holds_no_level_is_named():
    assert "short link" in cause("https://example.org/l/sAb3dE9")
    assert "cut short" in cause(f"https://example.org/l/{links.encode(EXAMPLE)[:-1]}")
    assert "does not contain a level" in cause("https://example.org/problems/174/dungeon-game")
