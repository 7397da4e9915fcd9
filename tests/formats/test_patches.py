import pytest
from hypothesis import given

from tests.support.levels import levels
from webapp.formats.packing import digest, pack, unpack
from webapp.formats.patches import diff, patched
from webapp.puzzle.addresses import Area
from webapp.puzzle.edits import Fill
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, Level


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
