import random

import pytest

from webapp.drawing.booklet import Panel, pages
from webapp.puzzle.level import Level
from webapp.puzzle.solver import solve

NOTES = ["", "Mind the gap.", "word " * 200, "龍" * 1_000, "W" * 1_000, "a\n" * 400]


def random_groups(dice, kinds):
    for position in range(1, 13):
        rows, columns = (dice.choice([2, 4, 10, 14, 30, 60]) for _ in "rc")
        value = dice.choice([0, -9, -99_999])
        solution = solve(Level.from_rows([[value] * columns] * rows, "T" * dice.choice([5, 100])))
        notes = dice.choice(NOTES), ""
        yield [
            Panel(kind, position, solution, note) for kind, note in zip(kinds, notes, strict=False)
        ]


@pytest.mark.parametrize("kinds", ["puzzle", "puzzle working", "answer", "answer needs"])
@pytest.mark.parametrize("slots", [1, 2, 4])
def test_any_levels_are_laid_out_legibly_in_order_and_beside_their_own_tables(kinds, slots):
    groups = list(random_groups(random.Random(slots), kinds.split()))
    laid = pages(groups, slots, in_pairs=" " in kinds)
    assert all(1 <= sum(band.halves for band in page) <= 2 for page in laid)
    bands = [band for page in laid for band in page]
    panels = [panel for band in bands for panel in band.panels]
    assert [panel.position for panel in panels] == sorted(panel.position for panel in panels)
    assert {(panel.position, panel.note) for panel in panels if panel.note} == {
        (first.position, first.note) for first, *_ in groups if first.note
    }
    assert {panel.position for panel in panels} == set(range(1, 13))
    for band in bands:
        assert " " not in kinds or len({panel.position for panel in band.panels}) == 1
        for panel in band.panels:
            assert panel.space(band.slots)[1] >= 0
            room, alone = panel.drawing(band.slots).room, panel.without_note().drawing(1).room
            assert not panel.is_printable or room >= min(alone, 34)


def test_wide_strips_share_a_page():
    strip = solve(Level.from_rows([[-1] * 30] * 3))
    assert len(pages([[Panel("puzzle", n, strip)] for n in (1, 2)], 2, in_pairs=False)) == 1
