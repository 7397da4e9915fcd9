import json
from pathlib import Path

import pytest

from tests.formats.reading.reader import notes, rooms
from webapp.puzzle.errors import Refusal

FORMS = Path(__file__).parents[1] / "forms"
EXPECTED = json.loads((FORMS / "expected.json").read_text())
CAUSES = {
    "ambiguous-header.txt": "first line may be a size or a row",
    "several-levels.txt": "holds 2 levels",
    "ragged.txt": "Row 2 has 2 rooms, not 3",
    "fraction.csv": "B2: “3.5” is not a whole number",
    "typo.csv": "C3: “-2o” is not a number",
}


@pytest.mark.parametrize("name", [name for name in EXPECTED if "rooms" in EXPECTED[name]])
def test_a_sample_gives_its_rooms(name):
    assert rooms((FORMS / name).read_bytes()) == EXPECTED[name]["rooms"]


@pytest.mark.parametrize("name", [name for name in EXPECTED if "refusal" in EXPECTED[name]])
def test_a_sample_names_its_cause(name):
    with pytest.raises(Refusal, match=CAUSES[name]):
        rooms((FORMS / name).read_bytes())


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("accounting.tsv", "“(7)” were read as negative"),
        ("european.csv", "Crypt 2 (final)"),
        ("judge-page.txt", "Output: 4"),
        ("labelled.csv", "3 row labels"),
        ("marked.txt", "marks"),
        ("size-header.txt", "size was read as 3 × 3"),
        ("source-calls.txt", "inside a comment"),
        ("trailing-commas.csv", "blank rows or columns"),
        ("walls-and-blanks.csv", "2 blank cells were read as empty rooms, the first at C1"),
    ],
)
def test_what_was_skipped_or_assumed_is_reported(name, note):
    assert note in notes((FORMS / name).read_bytes())


REPORTED = map(json.loads, (FORMS / "reported.jsonl").read_text("utf-8").splitlines())


@pytest.mark.parametrize("case", list(REPORTED), ids=lambda case: case["name"])
def test_a_form_met_in_public_files_gives_its_rooms(case):
    assert rooms(case["text"]) == case["grid"]
