"""The edit protocol, as the server sees it."""

import re

import pytest
from sqlalchemy import func, select

from tests.support.designer import Designer
from webapp.puzzle.level import EXAMPLE
from webapp.store.db.schema import drafts, metadata

START = EXAMPLE.to_rows()


def count(app, table):
    with app.extensions["database"].read() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_viewing_stores_nothing(app, designer):
    designer.send()
    designer.client.post("/insight", data={"source": designer.source, "open": 1})
    designer.client.post("/share", data={"source": designer.source})
    designer.open("/new").open("/l/11Yt9BWwuWTcKpYFfavEkXV4V")
    assert [count(app, table) for table in metadata.tables.values() if count(app, table)] == []


def test_a_reply_holds_the_new_route_and_no_inputs(designer):
    designer.send(designer.numbered("fill", area="B1", text="-12"), layout=designer.state["layout"])
    assert 'data-moves="DDRR"' in designer.html
    assert re.search(r'id="min-health"[^>]*>8<', designer.html)
    assert "<input" not in designer.html
    assert designer.new_tab().rooms[0] == [-2, -12, 3]


def test_a_first_edit_whose_reply_was_lost_makes_one_draft(app, designer):
    first, second = (designer.numbered("add", area="A1", text=text) for text in ("1", "10"))
    designer.post(first)
    designer.post(first)
    designer.send(first, second)
    assert designer.rooms[0][0] == 9
    assert count(app, drafts) == 1


@pytest.mark.parametrize(
    ("area", "text", "cause"),
    [
        ("B2", "abc", "not a number"),
        ("B2", "1.5", "whole number"),
        ("B2", "1000000001", "1,000,000,000"),
        ("A1", "#", "knight's room"),
        ("C3", "#", "princess's room"),
    ],
)
def test_a_refusal_uses_up_its_number_and_is_told_again_on_a_retry(designer, area, text, cause):
    edits = (
        designer.numbered("fill", area=area, text=text),
        designer.numbered("fill", area="A3", text="4"),
    )
    designer.post(*edits)
    [outcome] = designer.send(*edits)
    assert outcome["number"] == 1 and cause in outcome["refused"]
    assert designer.rooms == [*START[:2], [4, 30, -5]]
    assert designer.state["applied"] == {designer.page: 2}


@pytest.mark.parametrize("ending", [{"kind": "cancel"}, {"kind": "fill", "text": "-12x"}])
def test_a_saved_prefix_is_taken_back_and_leaves_no_undo_step(designer, ending):
    typed = {"area": "B2", "typedIn": "B2", "seen": 0}
    designer.edit("fill", text="-1", **typed)
    assert designer.rooms[1][1] == -1
    designer.edit(**ending, **typed, joins=1)
    assert (designer.rooms, designer.state["undo"]) == (START, None)


def test_pauses_in_typing_are_one_undo_step(designer):
    designer.edit("fill", area="B2", text="1")
    designer.edit("fill", area="B2", text="12", joins=1)
    designer.edit("undo", step=designer.state["undo"]["step"])
    assert (designer.rooms, designer.state["undo"]) == (START, None)
    designer.edit("redo")
    assert designer.rooms[1][1] == 12


def test_two_tabs_may_edit_rooms_at_once(designer):
    designer.type("A1", 1)
    other = designer.new_tab()
    assert other.type("B1", 2) == designer.type("C1", 5) == []
    assert designer.rooms[0] == [1, 2, 5]


@pytest.mark.parametrize(
    ("move", "row", "column"),
    [
        ({"kind": "insert", "axis": "row", "at": 0, "count": 1}, 1, 1),
        ({"kind": "turn", "how": "transpose"}, 1, 0),
        ({"kind": "resize", "rows": "2", "columns": "2"}, 0, 1),
    ],
)
def test_an_edit_finds_its_room_after_another_tab_moved_it(designer, move, row, column):
    designer.type("A1", 1)
    other = designer.new_tab()
    other.edit(**move)
    assert designer.type("B1", 77) == []
    expected = other.rooms
    expected[row][column] = 77
    assert designer.rooms == expected


def test_an_undo_does_not_take_back_another_tabs_step(designer):
    designer.type("A1", 1)
    designer.new_tab().type("B1", 2)
    [outcome] = designer.edit("undo", step=designer.state["undo"]["step"])
    assert "Another tab" in outcome["refused"]
    assert designer.rooms[0] == [1, 2, 3]


def test_a_visitors_copy_starts_from_what_she_saw(app, designer):
    designer.type("A1", 1)
    visitor = Designer(app.test_client()).open(designer.address)
    designer.edit("turn", how="transpose")
    visitor.type("C1", 9)
    assert visitor.rooms == [[1, -3, 9], *START[1:]]
    assert visitor.address != designer.address
    assert designer.new_tab().rooms == designer.rooms


def test_a_visitor_cannot_ask_for_a_revision_that_she_was_not_shown(app, designer):
    designer.type("A1", 1)
    designer.type("A1", 2)
    visitor = Designer(app.test_client()).open(designer.address)
    assert visitor.post(source=visitor.source.replace(":2:", ":1:")).status_code == 404


def test_an_edit_without_the_cookie_gets_one_and_is_not_applied(app, designer):
    designer.client.delete_cookie("dungeon_owner")
    edit = designer.numbered("fill", area="A1", text="1")
    assert designer.post(edit).status_code == 428
    assert count(app, drafts) == 0
    assert designer.send(edit) == []


def test_only_a_window_of_a_large_level_is_sent(designer):
    designer.open("/new?rows=1000&columns=1000")
    assert designer.html.count("<td><input") == 20 * 28
    designer.send(designer.numbered("fill", area="ALL1000", text="-4"), window="ALA990:ALZ1010")
    assert designer.rooms[-1][-1] == -4
    assert 'name="ALL1000"' in designer.html and 'name="A1"' not in designer.html


def test_a_cut_is_refused_only_if_another_tab_changed_its_rooms(designer):
    designer.type("A1", 1)
    other = designer.new_tab()
    other.type("B1", 77)
    stale = [designer.numbered("fill", area=area, text="", cuts=True) for area in ("A2", "A1:B1")]
    [outcome] = designer.send(*stale)
    assert outcome["number"] == stale[1]["number"] and "newer value" in outcome["refused"]
    assert designer.rooms[:2] == [[1, 77, 3], [0, -10, 1]]


@pytest.mark.parametrize(
    ("rows", "columns", "cut"),
    [("2", "9", ["row 3"]), ("3", "1", ["columns B to C"]), ("4", "3", [])],
)
def test_a_resize_says_what_it_cut_off(designer, rows, columns, cut):
    outcomes = designer.edit("resize", rows=rows, columns=columns)
    told = [notice for outcome in outcomes for notice in outcome["notices"]]
    assert told == [f"The new size cut off {lines}. Undo brings the rooms back." for lines in cut]
