import io
import json

import openpyxl
import pytest

from tests.support.designer import Designer
from tests.support.levels import GENTLE
from tests.support.librarian import Librarian
from tests.support.workspace import hidden_fields
from webapp.puzzle.generator import series
from webapp.store.db.schema import publications
from webapp.views.sets import generating


def states(workspace):
    return [Designer(workspace.client).open(address).state for address in workspace.addresses]


def exported(workspace):
    return workspace.client.get(f"{workspace.path}/export").data


@pytest.fixture
def one_a_turn(monkeypatch):
    monkeypatch.setattr(generating, "_TURN_SECONDS", -1)


def test_generated_levels_rise_and_get_the_author_and_a_number(empty):
    empty.generate(3, first=(5, "gentle"), last=(7, "fiendish"))
    assert empty.rows == ["5 × 5 Gentle", "6 × 6 Tricky", "7 × 7 Fiendish"]
    empty.arrange(remove=empty.items[0])
    empty.generate(1)
    captions = [(state["title"], state["author"]) for state in states(empty)]
    assert captions == [("Pit 2", "Ada"), ("Pit 3", "Ada"), ("Pit 4", "Ada")]


def test_generating_shows_progress_keeps_what_it_made_and_repeats_nothing(me, empty, one_a_turn):
    empty.begin_generating(4)
    first = hidden_fields(empty.reply)
    assert "Generating: 1 of 4" in empty.do("generate", **first) and empty.titles == ["Pit 1"]
    assert "Generating: 2 of 4" in empty.do("generate", **first)
    assert sorted(me.titles()) == empty.titles == ["Pit 1", "Pit 2"]


def test_others_can_write_while_it_searches(app, empty, monkeypatch):
    real, writes = series.generate, []

    def generate(*arguments):
        with app.extensions["database"].write() as connection:
            writes.append(
                connection.execute(publications.select().with_for_update(nowait=True)).all()
            )
        return real(*arguments)

    monkeypatch.setattr(series, "generate", generate)
    empty.generate(2)
    assert len(writes) >= len(empty.titles) == 2


@pytest.mark.parametrize(
    ("count", "last", "cause"),
    [
        ("0", (5, "tricky"), "Ask for 1"),
        ("many", (5, "tricky"), "How many"),
        ("3", (3, "fiendish"), "At 3 × 3 no level is fiendish"),
        ("3", (101, "gentle"), "rooms"),
        ("3", ("", "gentle"), "of the last level: enter a number"),
    ],
)
def test_what_cannot_be_generated_is_refused_before_anything_is_made(me, empty, count, last, cause):
    assert cause in empty.begin_generating(count, last=last).text and me.titles() == []


def test_a_full_library_is_told_before_anything_is_made(make_app):
    workspace = Librarian(make_app(max_drafts=2)).start_set("Pit")
    assert "holds at most 2" in workspace.begin_generating(3).text
    assert "holds at most 2" in workspace.refusal("import", text="[[[1]],[[2]],[[3]]]")
    assert workspace.titles == []


def test_a_level_is_replaced_in_place_by_another_of_its_grade(empty):
    empty.generate(3, last=(6, "tricky"))
    rows, titles, before = empty.rows, empty.titles, states(empty)
    assert "Replaced “Pit 2”" in empty.do("replace", item=empty.items[1])
    is_same = [old["texts"] == new["texts"] for old, new in zip(before, states(empty), strict=True)]
    assert (empty.rows, empty.titles, is_same) == (rows, titles, [True, False, True])
    empty.undo()
    assert states(empty) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_exported_set_imports_again_whole(app, tower, tabs, encoding):
    tabs[0].type("B2", "#")
    tabs[1].edit("describe", field="epilogue", text='Fin\n龍 // "x",]')
    tower.describe(intro="Come\nin", ask="health", collect="on", names="on")
    tower.arrange(hold=tower.items[2])
    file, copy = exported(tower), Librarian(app).start_set("")
    saved_again = json.dumps(json.loads(file), indent=2, ensure_ascii=False).encode(encoding)
    assert "Imported 3 levels" in copy.add_file(saved_again)
    assert exported(copy) == file and "Held back" in copy.rows[2]
    one = copy.client.post("/api/v1/solve?level=2", data=file).json
    assert one["rooms"] == tabs[1].rooms


def test_a_sets_file_leaves_the_words_and_options_of_a_set_that_has_levels(tower, empty):
    empty.add_file(json.dumps(GENTLE).encode())
    tower.describe(ask="health")
    empty.add_file(exported(tower))
    details = json.loads(exported(empty))["set"]
    assert (details["title"], details["asks"]) == ("Pit", False)
    assert empty.titles == ["Pit 1", "Gate", "Hall", "Roof"]


def test_a_bad_level_is_named_and_the_mended_file_adds_only_that(me, empty):
    file = "One\n-2 2\n3 4\n\nTwo\n-3 2\n3 4.5\n\nThree\n-1 2\n3 4\n"
    told = empty.add_file(file.encode(), reading="blocks")
    assert (
        "Imported 2 levels" in told
        and "Skipped level 2 of the file, “Two”: " in told
        and "4.5" in told
    )
    assert "Skipped 2 levels that the set already has" in empty.add_file(
        file.replace(".5", "5").encode(), reading="blocks"
    )
    assert empty.titles == ["One", "Three", "Two"]
    empty.undo()
    assert empty.titles == ["One", "Three"] and me.titles(show="deleted") == ["Two"]


def test_a_doubt_is_a_question(empty):
    file = b"1,2\n3,4\n\n5,6\n7,8\n"
    assert "Which do you mean?" in empty.add_file(file) and empty.titles == []
    assert "Imported 2 levels" in empty.add_file(file, reading="blocks")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"version":1', b'"version":2', "from a newer"),
        (b"-20,", b"1.5,", "Level 2: A1"),
        (b"\n]}", b"", "damaged or cut short"),
        (b'"Gate"', b"7", "Level 1: “title”"),
    ],
)
def test_a_damaged_sets_file_is_refused_whole(tower, empty, old, new, cause):
    assert cause in empty.refusal("import", text=exported(tower).replace(old, new).decode())
    assert empty.titles == []


def test_replace_keeps_a_hold_and_never_takes_a_held_level_from_players(empty):
    empty.generate(2)
    empty.arrange(hold=empty.items[0])
    empty.do("replace", item=empty.items[0])
    empty.publish()
    assert empty.players_titles == ["Pit 2"]
    empty.arrange(hold=empty.items[1])
    assert "held back" in empty.refusal("replace", item=empty.items[1])
    assert empty.page.count("Replace with") == 1


def test_titles_are_renumbered_and_signed_on_request_and_that_can_be_undone(me, empty):
    empty.generate(2)
    empty.do("tick", draft=me.make("Catch 22").address[3:], level="on")
    empty.arrange(order=empty.items[::-1])
    empty.describe(title="Tower", author="Bea")
    assert "Changed 2 titles" in empty.do("renumber")
    assert empty.titles == ["Catch 22", "Tower 2", "Tower 3"]
    assert "author of 3 levels" in empty.do("sign")
    assert {state["author"] for state in states(empty)} == {"Bea"}
    empty.undo()
    assert [state["author"] for state in states(empty)] == ["", "Ada", "Ada"]


def test_a_sheets_own_name_is_its_levels_title(empty):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for sheet, value in (book.create_sheet("Monday"), -1), (book.create_sheet("Sheet7"), -2):
        for _ in range(2):
            sheet.append([value, 3])
    book.save(file)
    empty.add_file(file.getvalue())
    assert empty.titles == ["Monday", "Pit 2"]
