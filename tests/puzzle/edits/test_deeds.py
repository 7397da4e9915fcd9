import pytest

from webapp.language import Message
from webapp.puzzle.edits.deeds import label_of, of_old_label
from webapp.puzzle.edits.reshaping import TURNS

# Databases and library files hold these, so none may ever be dropped.
STORED = {
    "fill B1 -5000": "Set B1 to -5000",
    "fill B1 #": "Put a wall in B1",
    "fill B1:B2 #": "Put walls in B1:B2",
    "rooms 1": "Change a room",
    "rooms 1200": "Change 1,200 rooms",
    "add A1 3": "Add 3 to A1",
    "subtract A1:B2 3": "Subtract 3 from A1:B2",
    "randomise A1:B2": "Randomise A1:B2",
    "paste A1:B2": "Paste into A1:B2",
    "describe title": "Change the title",
    "describe author": "Change the author",
    "describe intro": "Change the intro",
    "describe epilogue": "Change the epilogue",
    "resize 2 3": "Resize to 2 × 3",
    "insert row 1": "Insert a row",
    "insert column 2": "Insert 2 columns",
    "delete row 2": "Delete 2 rows",
    "delete column 2": "Delete 2 columns",
    "delete-one row 1000": "Delete row 1000",
    "delete-one column AB": "Delete column AB",
    "turn transpose": "Swap rows and columns",
    "turn flip-across": "Flip left to right",
    "turn flip-down": "Flip top to bottom",
    "turn rotate-right": "Rotate right",
    "turn rotate-left": "Rotate left",
    "import": "Import a level",
    "generate": "Generate a level",
    "replace": "Replace the level",
    "restore": "Restore an earlier version",
    "cancel B2": "Cancel typing in B2",
    "skipping add A1:A3 1": "Add 1 to A1:A3 (except newly inserted rooms)",
    "undo label Set  A2 to #": "Undo “Set  A2 to #”",
    "redo import": "Redo “Import a level”",
}


@pytest.mark.parametrize("deed", STORED)
def test_every_stored_deed_has_its_message(deed):
    assert isinstance(label_of(deed), Message) and label_of(deed) == STORED[deed]


def test_every_turn_has_its_deed():
    assert {f"turn {how}" for how in TURNS} <= STORED.keys()


@pytest.mark.parametrize("label", ["Set A2 to #", "import", "fill A1 5", "{area} <b>"])
def test_an_old_label_shows_as_it_stands(label):
    assert label_of(of_old_label(label)) == label


@pytest.mark.parametrize("deed", ["", "paint A1", "fill", "rooms many", "rooms " + "9" * 200])
def test_a_deed_that_makes_no_sense_has_a_general_label(deed):
    assert label_of(deed).startswith("Change ")
