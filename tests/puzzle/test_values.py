import pytest
from hypothesis import given
from hypothesis import strategies as st

from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import MAX_VALUE, WALL
from webapp.puzzle.values import parse_value, value_text


@pytest.mark.parametrize(
    "text", ["-12", " -12 ", "- 12", "-012", "-12.0", "−12", "–12", "－１２", "ー１２", "\u200e-12"]
)
def test_the_ways_to_type_a_demon(text):
    assert parse_value(text) == -12


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *((text, 0) for text in ("", " ", "-0", "0.000")),
        *((text, WALL) for text in ("#", "＃")),
        *((text, 1200) for text in ("+1200", "1,200", "1 200", "1\u202f200", "1,200.00")),
    ],
)
def test_blanks_walls_and_thousands(text, value):
    assert parse_value(text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "is not a number") for text in ("-", "1-2", "--1", "1o", "2²", "①", "1 2", "1_0")),
        *((text, "is not a whole number") for text in ("1.5", "1,5", ".5")),
        ("1.000", "may be 1 or 1000"),
        ("1000000001", "is outside ±1,000,000,000"),
        ("9" * 5000, "too long"),
    ],
)
def test_a_bad_value_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_value(text)


@given(st.integers(-MAX_VALUE, MAX_VALUE) | st.just(WALL))
def test_a_value_reads_back(value):
    assert parse_value(value_text(value)) == value


@given(st.text(max_size=8) | st.text("0123456789-+., #−１", max_size=14))
def test_any_text_is_a_legal_value_or_is_refused(text):
    try:
        value = parse_value(text)
    except Refusal as refusal:
        assert str(refusal).startswith("“")
    else:
        assert value == WALL or abs(value) <= MAX_VALUE
