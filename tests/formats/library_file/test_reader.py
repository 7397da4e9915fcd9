import base64
import gzip
import io
import json
import struct
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from webapp.formats.library_file import reader
from webapp.formats.library_file.reader import read_library
from webapp.formats.library_file.records import TooLarge
from webapp.formats.options import Options
from webapp.formats.packing import pack, unpack
from webapp.formats.patches import patched
from webapp.formats.reshapes import Reshape, Splice
from webapp.formats.results import Results
from webapp.puzzle.edits.deeds import label_of
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import EXAMPLE, MAX_VALUE, WALL, Level

# Never replace a sample: add one for each new version.
SAMPLE = Path(__file__).with_name("version-1.dungeons").read_bytes()
SAMPLE_2 = Path(__file__).with_name("version-2.dungeons").read_bytes()
SAMPLE_3 = Path(__file__).with_name("version-3.dungeons").read_bytes()
SAMPLE_4 = Path(__file__).with_name("version-4.dungeons").read_bytes()
SAMPLE_5 = Path(__file__).with_name("version-5.dungeons").read_bytes()
SAMPLE_6 = Path(__file__).with_name("version-6.dungeons").read_bytes()
HEADER = {"format": "dungeon-studio-library", "version": 1}
END = {"type": "end"}


def read(data):
    return read_library(io.BytesIO(data), most_weight=2**22, most_drafts=100)


def file_of(*records):
    return gzip.compress("".join(json.dumps(record) + "\n" for record in records).encode())


def draft(level=EXAMPLE, **fields):
    text = base64.b64encode(pack(level)).decode()
    return {"type": "draft", "created_at": 1, "changed_at": 2.5, "level": text} | fields


def results_of(version):
    return Results.from_text(version.tallies[0].results)


def change(patch):
    text = base64.b64encode(patch).decode()
    return {"type": "change", "label": "", "created_at": 1, "continues": False, "patch": text}


def sparse(place, value, names=b""):
    return struct.pack("<BH", 0, len(names)) + names + struct.pack("<Ii", place, value)


def test_version_1_opens():
    library = read(SAMPLE)
    cellar, crypt = library.drafts
    level = unpack(crypt.level.data)
    assert level == Level.from_rows([[-2, -3, 3], [None, 12, 1]], "Crypt 地下")
    assert [(label_of(change.deed), change.continues) for change in crypt.changes] == [
        ("Set A2 to #", False),
        ("Resize to 2 × 3", False),
        ("Set B2 to 12", True),
        ("Set B2 to 1", False),
        ("Change the title", False),
    ]
    assert patched(level, [change.patch for change in crypt.changes]) == EXAMPLE
    [tour] = library.publications
    assert tour.title == "Tour"
    assert [(entry.versions[0].level.data, entry.source) for entry in tour.entries] == [
        (each.level.data, each.stamp) for each in (crypt, cellar)
    ]


def test_version_2_opens():
    library = read(SAMPLE_2)
    [crypt], [link, tour] = library.drafts, sorted(library.publications, key=lambda p: p.is_set)
    level = unpack(crypt.level.data)
    assert level.words == ("Crypt", "", "Mind\nthe gap", "Bravo") and crypt.is_copy
    assert patched(level, [change.patch for change in crypt.changes]).words == ("Crypt", "", "", "")
    assert (tour.intro, tour.author) == ("Welcome", "Studio")
    assert tour.options == Options(asks=True, collects=True) and link.options.extra == 2
    [version] = link.entries[0].versions
    assert (results_of(version).deaths, version.comments[0].text) == ({4: 1}, "Nice")
    assert results_of(tour.entries[0].versions[-1]).counts >= Counter(began=1, unaided=1)


def test_version_3_opens():
    library = read(SAMPLE_3)
    [crypt], [tour] = library.drafts, library.publications
    level = patched(unpack(crypt.level.data), [crypt.patch])
    assert level == Level.from_rows([[7, -5, 10], [0, 0, 0], [-3, -10, 30], [3, 1, -5]], "Crypt")
    assert patched(level, [each.patch for each in crypt.changes]) == replace(EXAMPLE, title="Crypt")
    assert crypt.has_forgotten and tour.entries[0].source == crypt.stamp
    assert (library.part, library.parts) == (1, 1)


def test_version_4_opens():
    link, tour = sorted(read(SAMPLE_4).publications, key=lambda each: each.is_set)
    assert link.is_withdrawn and link.options == Options(0, True, True, True, True)
    latest, earlier = link.entries[0].versions
    assert (latest.plays, results_of(earlier).healths) == ([], {5: 1, 7: 1})
    assert (earlier.plays[0].name, earlier.comments[0].text) == ("Ann", "Nice")
    assert {entry.number: entry.is_listed for entry in tour.entries} == {1: False, 2: True}


def test_before_version_5_a_sets_working_state_is_what_it_published():
    [tour] = [each for each in read(SAMPLE_4).publications if each.is_set]
    assert (tour.working.details.title, [item.number for item in tour.working.items]) == (
        tour.title,
        [2],
    )


def test_version_5_opens():
    tower, _, pit = sorted(read(SAMPLE_5).publications, key=lambda each: -len(each.entries))
    assert [item.number for item in tower.working.items] == [1, 2]
    assert (pit.changed_at, pit.entries, pit.working.details.title) == (0, [], "Pit")
    items = [(item.source.title, item.is_held) for item in pit.working.items]
    assert items == [("Vault", True), ("Crypt ☠", False)]


def test_version_6_opens():
    [crypt] = read(SAMPLE_6).drafts
    deeds = ["undo insert row 2", "insert row 2", "fill A2 #", "import", "describe title"]
    assert [each.deed for each in crypt.changes] == deeds
    assert (
        patched(unpack(crypt.level.data), [crypt.patch, *(each.patch for each in crypt.changes)])
        == EXAMPLE
    )


def test_an_import_in_an_earlier_version_counts_as_one():
    imported = change(sparse(0, 1)) | {"label": "Import a level"}
    assert read(file_of(HEADER, draft(), imported, END)).drafts[0].changes[0].deed == "import"


def test_drafts_with_the_same_rooms_are_unpacked_once(monkeypatch):
    unpacked = []
    monkeypatch.setattr(reader, "unpack", unpacked.append)
    blanks = (draft(replace(Level.blank(1000, 1000), title=str(each))) for each in range(20))
    assert (len(read(file_of(HEADER, *blanks, END)).drafts), len(unpacked)) == (20, 1)


@pytest.mark.parametrize(
    "fields",
    [
        {"counts": {"began": 1, "unaided": 2}},
        {"counts": {"began": "1"}},
        {"deaths": {"9": 1}},
        {"tries": {"0": 1}},
        {"seconds": []},
        {"comments": ["a" * 201]},
        {"comments": [1]},
    ],
    ids=range(7),
)
def test_results_must_be_ones_that_players_could_have_had(fields):
    def file_with(changed):
        text = json.dumps(vars(Results()) | {"comments": []} | changed)
        terms = {"extra": 0, "asks": False, "is_open": True}
        record = draft(type="link_results", results=base64.b64encode(text.encode()).decode())
        return file_of(HEADER, record | terms, END)

    assert read(file_with({})).publications
    with pytest.raises(Refusal, match="record 2"):
        read(file_with(fields))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a library file"),
        (b"[[1, 2]]", "not a library file"),
        (gzip.compress(b"[[1, 2]]"), "not a library file"),
        (file_of(HEADER | {"version": 7}, END), "version 7, from a newer"),
        (file_of(HEADER, draft()), "is incomplete"),
        (file_of(HEADER, END, draft()), "record 3. It comes after the end"),
        (file_of(HEADER, [], END), "record 2. Expected a JSON object"),
        (file_of(HEADER, {"type": "spell"}, END), "“spell” does not belong"),
        (file_of(HEADER, change(sparse(0, 0)), END), "“change” does not belong"),
        (file_of(HEADER, draft() | {"level": "é"}, END), "not base64"),
        (file_of(HEADER, draft() | {"level": "AAAA"}, END), "level's data is damaged"),
        (file_of(HEADER, draft(changed_at=float("nan")), END), "“changed_at” is not a time"),
        (file_of(HEADER, draft(created_at=1e18), END), "“created_at” is not a time"),
        (file_of(HEADER, draft(padding=[[]] * 2000), END), "too many fields"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_damage_is_named(data, cause):
    with pytest.raises(Refusal, match=cause):
        read(data)


@pytest.mark.parametrize(
    "patch",
    [
        b"\0",
        b"\0\xff\0",
        sparse(9, 0),
        sparse(0, WALL),
        sparse(8, WALL),
        sparse(1, MAX_VALUE + 1),
        sparse(1, 1)[:-1],
        sparse(1, 1, b"[1, 2]"),
        sparse(1, 1, b'["\\u0000", ""]'),
        sparse(1, 1, b"[" * 5000),
        b"\xff\0",
        b"\xff" + Reshape(rows=Splice(2, 2, 0)).to_bytes() + sparse(1, 1),
        b"\xff" + Reshape(rows=Splice(0, 0, 998)).to_bytes() + sparse(1, 1),
        b"\xff" + Reshape(columns=Splice(0, 2, 0)).to_bytes() + sparse(3, 1),
    ],
    ids=range(14),
)
def test_a_change_must_lead_to_a_legal_level(patch):
    with pytest.raises(Refusal, match=r"record 3\. A change does not fit"):
        read(file_of(HEADER, draft(), change(patch), END))


def test_a_change_must_fit_the_level_as_it_then_was():
    with pytest.raises(Refusal, match="record 4"):
        read(file_of(HEADER, draft(), change(pack(Level.blank(1, 2))), change(sparse(2, 0)), END))


def test_no_cut_and_no_flipped_byte_goes_unnoticed():
    whole = read(SAMPLE)
    for at in range(len(SAMPLE)):
        with pytest.raises(Refusal):
            read(SAMPLE[:at])
        # A few bytes of gzip's own header mean nothing.
        with suppress(Refusal):
            assert read(SAMPLE[:at] + bytes([SAMPLE[at] ^ 1]) + SAMPLE[at + 1 :]) == whole


@settings(max_examples=300)
@given(st.integers(0), st.integers(0, 4), st.text('AQ/0-9.e"{}\n', max_size=4))
def test_whatever_is_read_can_be_rewound(place, cut, insert):
    text = gzip.decompress(SAMPLE)
    at = place * 7919 % len(text)
    try:
        library = read(gzip.compress(text[:at] + insert.encode() + text[at + cut :]))
    except Refusal as refusal:
        assert "library file" in str(refusal)
    else:
        for saved in library.drafts:
            assert patched(unpack(saved.level.data), [each.patch for each in saved.changes]).size


@pytest.mark.parametrize(
    "records",
    [
        [draft(Level.blank(1000, 1000))] * 70,
        [draft()] * 101,
        [draft(padding=" " * 2**20)] * 5,
        [draft(), *[change(sparse(1, 1))] * 20_000],
    ],
    ids=["rooms", "drafts", "bytes", "changes"],
)
def test_a_small_file_cannot_unpack_without_bound(records):
    with pytest.raises(TooLarge):
        read(file_of(HEADER, *records, END))


def test_an_endless_line_is_not_read_to_its_end():
    file = io.BytesIO(file_of(HEADER) + gzip.compress(b" " * 2**24) * 100)
    with pytest.raises(Refusal, match="record 2"):
        read_library(file, most_weight=2**30, most_drafts=1)
    assert file.tell() < len(file.getvalue()) / 10


def test_history_has_a_bound_of_its_own(monkeypatch):
    monkeypatch.setattr(reader, "MOST_HISTORY_WEIGHT", 4 * 256)
    with pytest.raises(Refusal, match="more history"):
        read(SAMPLE)
