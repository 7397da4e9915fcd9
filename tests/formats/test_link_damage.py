"""A damaged link gives a level or a Refusal, even if its checksum was made to fit."""

import string
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webapp.formats import links
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, Level

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
LEVELS = [
    EXAMPLE,
    Level.from_rows([[1, None], [-(10**9), 10**9]], "Höhle", "Ann"),
    Level.from_rows([[7, None, *[0] * 197, -900]] * 2 + [[0] * 200] * 20),
    Level.from_rows([[1, -2]], intro="Mind\nthe gap", epilogue="Bravo"),
]
NOTES_BOMB = zlib.compress(b"a" * 50_000 + b"\0", wbits=-15)
CODES = [links.encode(level) for level in LEVELS]


def payload_of(code):
    number = sum(DIGITS.index(char) * 62**place for place, char in enumerate(code[:0:-1]))
    return number.to_bytes((number.bit_length() + 7) // 8)[:-5]


def code_of(payload, version="1"):
    number, code = int.from_bytes(payload + links._checksum(version, payload)), ""
    while number:
        number, digit = divmod(number, 62)
        code = DIGITS[digit] + code
    return version + code


def sparse(entries):
    """The payload of a 2 × 2 level without a title, around these bytes."""
    return bytes([2, 2, 0, 0, 2]) + zlib.compress(entries, wbits=-15)


def test_the_helpers_make_real_codes():
    assert [code_of(payload_of(code), code[0]) for code in CODES] == CODES
    assert links.decode(code_of(sparse(bytes([1, 3, 10])))).to_rows() == [[0, 0], [0, 5]]


@pytest.mark.parametrize("code", CODES)
def test_every_cut_and_every_slip_is_refused(code):
    for at in range(len(code)):
        before, char, after = code[:at], code[at], code[at + 1 :]
        slips = {before + other + after for other in ("", char * 2, char.swapcase(), *"0z-é")}
        for slip in {before, *slips} - {code}:
            with pytest.raises(Refusal, match="mistyped"):
                links.decode(slip)


@given(st.text(max_size=30) | st.text(DIGITS, max_size=60).map("1".__add__))
def test_other_text_is_refused(text):
    with pytest.raises(Refusal):
        links.decode(text)


@st.composite
def forged_payloads(draw):
    payload = bytearray(payload_of(draw(st.sampled_from(CODES))))
    start = draw(st.integers(0, len(payload)))
    payload[start : start + draw(st.integers(0, 3))] = draw(st.binary(max_size=6))
    return bytes(payload)


@settings(max_examples=400)
@given(forged_payloads() | st.binary(max_size=12).map(sparse), st.sampled_from("12"))
def test_a_forged_link_is_a_level_or_is_refused(payload, version):
    try:
        level = links.decode(code_of(payload, version))
    except Refusal as refusal:
        assert str(refusal).isprintable()
    else:
        assert links.decode(links.encode(level)) == level


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("1" + "z" * 10**6, "longer than the limit"),
        (code_of(bytes([0xE8, 7, 0xE8, 7, 0, 0, 0, 0, 1])), "at most 40,000 rooms"),
        (code_of(sparse(bytes(10**6))), "cut short or mistyped"),
        (code_of(bytes([1, 1, *[0xFF] * 4, 0x7F])), "cut short or mistyped"),
        (code_of(bytes([1, 1, 0, 0, len(NOTES_BOMB)]) + NOTES_BOMB, "2"), "cut short or mistyped"),
    ],
    ids=["long", "many rooms", "bomb", "long title", "long notes"],
)
def test_a_link_that_claims_too_much_is_refused(code, cause):
    with pytest.raises(Refusal, match=cause):
        links.decode(code)
