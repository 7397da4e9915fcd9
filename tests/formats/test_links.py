import random
import string

import numpy as np
import pytest
from hypothesis import given

from tests.support.levels import levels
from webapp.formats import links
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, Level


def sparse_level():
    rooms = [[0] * 200 for _ in range(200)]
    rooms[7][150], rooms[100][3], rooms[199][199] = -3, None, 9
    return Level.from_rows(rooms, "Sparse")


# People hold links like these. Add to this list, and never change what is in it.
PINNED = {
    "11Yt9BWwuWTcKpYFfavEkXV4V": EXAMPLE,
    "1P3FNRmT1a0wfl1T": Level.from_rows([[5]]),
    "1FLcKiaJHe73YGdRDDregGMhJG4jDOZAGYH4zaBa4uwnh3LJvyNXd5QKfFD2cDKE5r": Level.from_rows(
        [[0, None, -1_000_000_000], [1_000_000_000, None, 7]], "Grüße 龍 🐉", "Studio"
    ),
    "1lQWV4iqzmBx6bhOxYLng2Dxk0ymqUudJXK5tBiAUKdZ": sparse_level(),
    "15gLZeWcWW8kbry9guiS4C": Level.from_rows([[1, None, -4], [2, -3, None], [4, 1, -2]]),
    "25xmhlIO1xlzANbCXUo0yjPjHCpx0eOhIF0s14uxdhTaeLrsAJJqpp4PMb": Level.from_rows(
        [[1, -2]], "Crypt", "", "Mind\nthe gap", "Bravo 龍"
    ),
}


def random_level(side, seed, largest=20):
    values = np.random.default_rng(seed).integers(-largest, largest + 1, (side, side))
    return Level(values.astype(np.int32))


@pytest.mark.parametrize("code", PINNED)
def test_pinned_links_open(code):
    assert links.decode(code) == PINNED[code]


@given(levels())
def test_a_code_is_letters_and_digits_and_gives_the_level_back(level):
    code = links.encode(level)
    assert code.isascii() and code.isalnum() and not code.startswith(links.SHORT_PREFIX)
    assert links.decode(code) == level


@pytest.mark.parametrize(("side", "longest"), [(10, 110), (20, 385)])
def test_codes_are_short(side, longest):
    assert max(len(links.encode(random_level(side, seed))) for seed in range(50)) <= longest


def test_sparse_levels_compress():
    assert len(links.encode(sparse_level())) < 60


@pytest.mark.parametrize("code", PINNED)
def test_a_damaged_code_never_gives_another_level(code):
    dice = random.Random(1)
    alphabet = string.ascii_letters + string.digits
    damaged = {code.lower(), code + "0", code + "."}
    for at in range(len(code)):
        head, tail = code[:at], code[at + 1 :]
        swapped = head + tail[:1] + code[at] + tail[1:]
        damaged |= {head, head + tail, swapped, head + dice.choice(alphabet) + tail}
        damaged.add(head + "0" + code[at:])
    for text in damaged - {code}:
        with pytest.raises(Refusal, match="mistyped"):
            links.decode(text)


def test_levels_past_the_limits_have_no_code():
    assert links.encode(Level.blank(200, 200))
    assert links.encode(Level.blank(201, 200)) is None
    assert len("/l/" + links.encode(random_level(46, 1))) <= 2_000
    assert links.encode(random_level(48, 1)) is None


def test_codes_past_the_limits_are_refused(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(links, "MAX_ROOMS", 10**6)
        code = links.encode(Level.blank(1000, 1000))
    with pytest.raises(Refusal, match="at most 40,000 rooms"):
        links.decode(code)
    with pytest.raises(Refusal, match="2,000 characters"):
        links.decode("1" * 2_001)
