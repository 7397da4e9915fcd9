from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.benchmarks.measure import random_level
from tests.support.levels import levels
from webapp.formats.packing import digest, pack, unpack
from webapp.formats.patches import diff, patched
from webapp.puzzle.addresses import Area
from webapp.puzzle.edits import Fill
from webapp.puzzle.edits.reshaping import TURNS, Delete, Insert, Resize, Turn
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, WALL, Level


@given(levels())
def test_packing_gives_the_level_back(level):
    assert unpack(pack(level)) == level


@given(levels(most=2), levels(most=2), levels(most=2))
def test_patches_lead_from_level_to_level(first, second, third):
    assert patched(first, [diff(first, second), diff(second, third)]) == third
    assert (digest(first) == digest(second)) == (first == second)


def test_one_room_makes_a_small_patch_at_any_size():
    level = Level.blank(1000, 1000)
    assert len(diff(level, Fill(Area(999, 500, 1, 1), -7).apply(level).level)) < 20


def test_a_packed_level_that_is_cut_short_is_refused():
    data = pack(EXAMPLE)
    for length in range(len(data)):
        with pytest.raises(Refusal, match="damaged"):
            unpack(data[:length])


def random_reshape(dice, level):
    axis, side = dice.choice([("row", level.rows), ("column", level.columns)])
    at = dice.randrange(side)
    return dice.choice(
        [
            Turn(dice.choice(list(TURNS))),
            Insert(axis, dice.randint(0, side), dice.randint(1, 3)),
            Delete(axis, at, dice.randint(1, side - at)),
            Resize(dice.randint(1, 9), dice.randint(1, 9)),
            Fill(Area(level.rows // 2, level.columns // 2, 1, 1), dice.choice([WALL, 5])),
        ]
    )


@given(levels(), st.randoms(use_true_random=False))
def test_a_run_of_reshapes_leads_back_to_every_version(level, dice):
    versions, patches = [level], []
    for _ in range(12):
        with suppress(Refusal):
            versions.insert(0, random_reshape(dice, versions[0]).apply(versions[0]).level)
            patches.insert(0, diff(versions[0], versions[1], moves_rooms=True))
    for count, version in enumerate(versions):
        assert patched(versions[0], patches[:count]) == version


@pytest.mark.parametrize(
    ("edit", "most_bytes"),
    [
        *((Turn(how), 20) for how in TURNS),
        (Insert("row", 500, 1), 20),
        (Insert("column", 0, 7), 20),
        (Resize(1000, 1000), 20),
        (Delete("row", 300, 1), 20 + 8 * 990),
    ],
)
def test_a_reshape_is_stored_as_little_more_than_the_rooms_that_it_loses(edit, most_bytes):
    level = random_level(980, 990)
    after = edit.apply(level).level
    patch = diff(after, level, moves_rooms=True)
    assert len(patch) <= most_bytes and patched(after, [patch]) == level
