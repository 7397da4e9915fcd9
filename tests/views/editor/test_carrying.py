"""An edit follows its room through the moves that were made since its page saw the level."""

import pytest
from sqlalchemy import event

from tests.support.designer import Designer
from webapp.formats.edit_messages import replace_message
from webapp.puzzle.level import MAX_VALUE, Level
from webapp.store.db.schema import history

START = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
IMPORT = replace_message(Level.from_rows([[1, 1], [1, 1]]))
UNDO, REDO = {"kind": "undo"}, {"kind": "redo"}


def insert(at, axis="row"):
    return {"kind": "insert", "axis": axis, "at": at, "count": 1}


def delete(at, count=1):
    return {"kind": "delete", "axis": "row", "at": at, "count": count}


def turn(how):
    return {"kind": "turn", "how": how}


def fill(area, text="50"):
    return {"kind": "fill", "area": area, "text": text}


def paste(area, overflow="ask"):
    return {"kind": "paste", "area": area, "text": "11\t12\n13\t14", "overflow": overflow}


def resize(rows, columns):
    return {"kind": "resize", "rows": str(rows), "columns": str(columns)}


@pytest.fixture
def page(designer):
    """It shows START, at revision 1."""
    designer.edit(**replace_message(Level.from_rows(START)))
    return designer


def elsewhere(page, *edits):
    other = page.new_tab()
    for edit in edits:
        assert not any("refused" in outcome for outcome in other.edit(**edit))
    return other


@pytest.mark.parametrize("follows", [True, False])
@pytest.mark.parametrize(
    ("moves", "edit", "rooms", "label"),
    [
        ([insert(0)], fill("B1"), "0 0 0/1 50 3/4 5 6/7 8 9", "Set B2 to 50"),
        ([turn("rotate-right")], fill("B1"), "7 4 1/8 5 50/9 6 3", "Set C2 to 50"),
        ([delete(0)], fill("A1:A2"), "50 5 6/7 8 9", "Set A1 to 50"),
        ([delete(0), UNDO], fill("B1"), "1 50 3/4 5 6/7 8 9", "Set B1 to 50"),
        ([IMPORT, UNDO], fill("B1"), "1 50 3/4 5 6/7 8 9", "Set B1 to 50"),
        (
            [insert(1), fill("A2", str(MAX_VALUE))],
            {"kind": "add", "area": "A1:A2", "text": "10"},
            f"11 2 3/{MAX_VALUE} 0 0/14 5 6/7 8 9",
            "Add 10 to A1:A3 (except newly inserted rooms)",
        ),
        ([turn("rotate-left")], paste("A1"), "3 6 9/12 14 8/11 13 7", "Paste into A2:B3"),
        ([insert(3)], paste("B3", "clip"), "1 2 3/4 5 6/7 11 12/0 0 0", "Paste into B3:C3"),
        (
            [turn("flip-down")],
            paste("B3", "grow"),
            "0 13 14/7 11 12/4 5 6/1 2 3",
            "Paste into B1:C2",
        ),
        (
            [insert(3), fill("B4")],
            paste("B3", "grow"),
            "1 2 3/4 5 6/7 11 12/0 13 14/0 50 0",
            "Paste into B3:C4",
        ),
        ([turn("rotate-right")], insert(1), "7 4 0 1/8 5 0 2/9 6 0 3", "Insert a column"),
        ([turn("rotate-right")], delete(0), "7 4/8 5/9 6", "Delete column C"),
        ([insert(1), fill("A2")], delete(0, 2), "50 0 0/7 8 9", "Delete 2 rows"),
        ([insert(3), fill("A4")], resize(2, 3), "1 2 3/4 5 6/50 0 0", "Resize to 3 × 3"),
        ([insert(0), insert(0)], resize(4, 1), "0/0/1/4/7", "Resize to 5 × 1"),
        ([delete(0)], resize(3, 4), "4 5 6 0/7 8 9 0", "Resize to 2 × 4"),
        ([turn("transpose")], turn("flip-down"), "3 6 9/2 5 8/1 4 7", "Flip top to bottom"),
    ],
)
def test_an_edit_follows_another_tabs_moves(page, follows, moves, edit, rooms, label):
    elsewhere(page, *moves)
    page.edit(**edit, follows=follows)
    assert ("/".join(page.state["texts"]), page.state["undo"]["label"]) == (rooms, label)


@pytest.mark.parametrize(
    ("moves", "edit", "cause"),
    [
        ([delete(0)], fill("B1"), "That room was deleted in the meantime"),
        ([delete(0), insert(0)], fill("A1:C1"), "Those rooms were deleted in the meantime"),
        ([delete(0)], delete(0), "That row was deleted in the meantime"),
        ([IMPORT], fill("B1"), "The level was replaced in the meantime"),
        (
            [insert(0)],
            fill("B1") | {"exact": True},
            "The level has changed since this proposal was made",
        ),
    ],
)
def test_an_edit_without_rooms_is_a_conflict(page, moves, edit, cause):
    other = elsewhere(page, *moves)
    [outcome] = page.edit(**edit, follows=True)
    assert (outcome["refused"], outcome["conflict"], page.rooms) == (cause, True, other.rooms)


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        (fill("A3", "#"), "A1 is the knight's room"),
        (fill("A4"), "A4 is outside the 3 × 3 grid"),
        (resize(1, 3), "cut off row 1 and row 3."),
        (resize(0, 3), "at least one row"),
        (paste("A3"), "'grown': [5, 3]"),
    ],
)
def test_what_she_is_told_fits_the_moves(page, edit, told):
    elsewhere(page, turn("flip-down"), insert(1))
    assert told in str(page.edit(**edit, follows=True))


@pytest.mark.parametrize(("follows", "row"), [(True, 1), (False, 0)])
def test_only_an_edit_that_follows_is_carried_through_its_own_pages_moves(page, follows, row):
    page.send(*(page.numbered(**edit, follows=follows) for edit in (insert(0), fill("B1"))))
    assert page.rooms[row][1] == 50


def test_an_older_page_is_carried_only_through_moves_that_came_after_its_own(page):
    first, second, third, fourth = (page.numbered(**each) for each in [insert(0), fill("B1")] * 2)
    page.send(first)
    elsewhere(page, turn("transpose"))
    assert page.send(second) == [] and page.rooms[1][0] == 50
    [outcome] = page.send(third, fourth)
    assert "Another tab moved" in outcome["refused"]


def test_an_inserted_row_of_a_blank_level_is_itself_again_after_undo_and_redo(designer):
    designer.open("/new?rows=2&columns=1").edit(**insert(1))
    elsewhere(designer, UNDO, REDO, insert(0))
    designer.edit(**fill("A2"), follows=True)
    assert designer.rooms == [[0], [0], [50], [0]]


@pytest.mark.parametrize("ending", [{"kind": "cancel"}, fill("B1", "-12x")])
def test_cancelled_typing_puts_back_the_value_of_its_own_room(page, ending):
    typed = {"typedIn": "B1", "seen": 1, "follows": True}
    elsewhere(page, insert(0))
    page.edit(**fill("B1", "-1"), **typed)
    elsewhere(page, turn("transpose"))
    page.edit(**fill("B1", "-12"), **typed, joins=2)
    elsewhere(page, delete(0))
    page.edit(**ending, **typed, joins=2)
    assert page.rooms == [[0, 2, 5, 8], [0, 3, 6, 9]]


def test_a_cut_compares_its_own_rooms(page):
    elsewhere(page, insert(0), fill("A2"))
    cuts = [page.numbered(**fill(area, ""), cuts=True, follows=True) for area in ("A1", "A2")]
    [outcome] = page.send(*cuts)
    assert "newer value" in outcome["refused"]
    assert [row[0] for row in page.rooms] == [0, 50, 0, 7]


def test_the_plain_form_follows_another_tabs_moves(page):
    elsewhere(page, insert(0))
    form = {"source": page.source, "B1": "50", "rows": "3", "columns": "4"}
    assert page.client.post("/form", data=form).status_code == 303
    assert page.new_tab().rooms == [[0] * 4, [1, 50, 3, 0], [4, 5, 6, 0], [7, 8, 9, 0]]


def test_a_reply_lists_the_moves_since_a_revision(app, page):
    other = elsewhere(page, insert(1), fill("A1"), UNDO, UNDO)
    still = {"mirror": 0, "at": 0, "removed": 0, "added": 0}
    move = {"page": other.page, "id": "2.0", "replaces": False, "transposes": False}
    move["columns"] = still
    page.send(since=1)
    assert page.state["moves"] == [
        move | {"revision": 2, "isBack": False, "rows": still | {"at": 1, "added": 1}},
        move | {"revision": 5, "isBack": True, "rows": still | {"at": 1, "removed": 1}},
    ]
    visitor = Designer(app.test_client()).open(page.address)
    for asker, fields in (page, {}), (page, {"since": 5}), (visitor, {"since": 1}):
        asker.send(**fields)
        assert asker.state["moves"] == []


def test_a_move_that_is_forgotten_counts_as_a_replacement(make_app):
    page = Designer(make_app(max_history=2).test_client()).open("/")
    page.type("A1", 1)
    elsewhere(page, insert(3), insert(3), insert(3))
    [outcome] = page.send(page.numbered(**fill("A1"), follows=True), since=1)
    assert "replaced" in outcome["refused"]
    assert [move["replaces"] for move in page.state["moves"]] == [True, False, False]


def test_a_move_that_an_earlier_release_stored_counts_as_a_replacement_until_undone(app, page):
    other = elsewhere(page, insert(3))
    with app.extensions["database"].write() as connection:
        connection.execute(history.update().values(moves=None))
    first, second = (page.numbered(**fill("A1"), follows=True) for _ in range(2))
    assert "replaced" in page.send(first)[0]["refused"]
    other.edit("undo")
    assert page.send(second) == [] and page.rooms[0][0] == 50


def test_moves_are_not_looked_up_unless_there_are_some(app, page):
    statements = []
    engine = app.extensions["database"].engine
    event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    page.send(page.numbered(**fill("A1"), follows=True), since=1)
    assert statements and not any("FROM history" in statement for statement in statements)
