"""Undo takes back only her own steps."""

import random

import pytest

from tests.support.designer import Designer
from tests.support.identities import Model, new_names
from tests.support.together import guest_on
from webapp.puzzle.addresses import address
from webapp.puzzle.edits.reshaping import TURNS

START = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]


def undo(page, kind="undo"):
    """Returns what she is told."""
    page.send()
    return " ".join(each for outcome in page.edit(kind) for each in outcome["notices"])


def test_each_has_her_own_undo_and_redo_across_reloads(ann, bo):
    assert bo.state["undo"] is None
    bo.type("A1", 1), ann.type("B1", 2), bo.type("C1", 4)
    assert undo(ann) == "" and ann.rooms[0] == [1, -3, 4]
    bo = bo.new_tab()
    assert undo(bo) + undo(bo) == "" and bo.rooms == START and bo.state["undo"] is None
    assert undo(ann, "redo") + undo(bo, "redo") == "" and bo.rooms[0] == [1, 2, 3]


def test_it_leaves_alone_what_the_other_has_changed_since_and_says_so(ann, bo):
    ann.type("A1:C1", 5)
    bo.type("B1", 6), bo.type("B1", 5), bo.type("C1", 7), undo(bo)
    assert undo(ann) == "Undo skipped B1, which someone else has changed."
    assert ann.rooms[0] == [-2, 5, 3]
    assert undo(ann, "redo") == "" and ann.rooms[0] == [5, 5, 5]


def test_a_step_that_is_all_replaced_is_passed_and_the_one_before_is_next(ann, bo):
    ann.type("A1", 1)
    ann.edit("describe", field="title", text="Vault")
    bo.edit("describe", field="title", text="Pit")
    assert "skipped the title" in undo(ann) and ann.state["redo"] is None
    assert undo(ann) == "" and (ann.rooms, ann.state["title"]) == (START, "Pit")


def test_typing_is_one_step_although_the_other_edits_in_its_pauses(ann, bo):
    bo.edit("fill", area="B2", text="1", typedIn="B2")
    ann.type("A1", 9)
    bo.edit("fill", area="B2", text="12", typedIn="B2", joins=1)
    assert undo(bo) == "" and bo.rooms[:2] == [[9, -3, 3], START[1]] and bo.state["undo"] is None


@pytest.mark.parametrize(("room", "left"), [("A1", -10), ("B2", 9)])
def test_cancelled_typing_leaves_no_step_and_spares_the_others_value(ann, bo, room, left):
    bo.edit("fill", area="B2", text="1", typedIn="B2", follows=True)
    ann.type(room, 9)
    bo.edit("cancel", typedIn="B2", joins=1, follows=True)
    assert bo.rooms[1][1] == left and (room == "B2" or bo.state["undo"] is None)


def test_what_the_other_has_cancelled_or_undone_and_redone_is_no_obstacle(ann, bo):
    ann.type("B1", 5)
    bo.edit("fill", area="B1", text="7", typedIn="B1", follows=True)
    bo.edit("cancel", typedIn="B1", joins=1, follows=True)
    bo.type("B1", 8)
    assert undo(bo) + undo(ann) == "" and ann.rooms == START
    assert undo(ann, "redo") + undo(bo, "redo") == "" and bo.rooms[0][1] == 8


def test_a_row_in_which_the_other_has_redone_a_value_stays(ann, bo):
    ann.edit("insert", axis="row", at=0, count=1)
    bo.send(), bo.type("A1", 8)
    undo(bo), undo(ann), undo(ann, "redo"), undo(bo, "redo")
    assert "has built on" in undo(ann) and ann.rooms[0] == [8, 0, 0]


def test_past_a_limit_of_work_an_undo_is_refused(ann, bo, monkeypatch):
    monkeypatch.setattr("webapp.store.drafts.changes._MOST_WORK", 10_000)
    ann.type("A1", 5)
    bo.edit("turn", how="transpose")
    assert "changed too much" in ann.edit("undo")[0]["refused"]


def test_a_new_row_goes_unless_the_other_has_filled_it(ann, bo):
    for _ in range(2):
        ann.edit("insert", axis="row", at=1, count=1)
    bo.send(), bo.edit("turn", how="transpose"), bo.type("C1", 8)
    assert undo(ann) == "" and ann.rooms[0] == [-2, 8, -5, 10]
    assert "built on “Insert a row”, so the rows and columns stay" in undo(ann) and ann.rooms[
        0
    ] == [
        -2,
        8,
        -5,
        10,
    ]


def test_a_deleted_row_comes_back_where_it_belongs(ann, bo):
    ann.edit("delete", axis="row", at=1, count=1)
    bo.send(), bo.edit("turn", how="flip-across"), bo.edit("insert", axis="row", at=0, count=1)
    bo.type("A1", 8)
    assert undo(ann) == ""
    assert ann.rooms == [[8, 0, 0], *(row[::-1] for row in START)]
    assert undo(ann, "redo") == "" and len(ann.rooms) == 3


@pytest.mark.parametrize("theirs", ["room", "title"])
def test_an_import_is_undone_only_while_no_room_of_it_is_the_others(app, ann, bo, theirs):
    ann.client.post(f"{ann.address}/rename", data={"title": "Old"})
    ann.edit("turn", how="transpose")
    ann.client.post(f"{ann.address}/history", data={"at": 1})
    bo.send()
    bo.type("A1", 8) if theirs == "room" else bo.edit("describe", field="intro", text="Hi")
    told = undo(ann)
    assert ("so the rooms stay" in told) == (theirs == "room")
    assert ann.rooms[0] == ([8, -3, 3] if theirs == "room" else [-2, -5, 10])


def test_a_value_in_a_room_that_the_other_deleted_is_skipped(ann, bo):
    ann.type("A1:A2", 5)
    bo.edit("delete", axis="row", at=0, count=1)
    assert "skipped a room" in undo(ann) and ann.rooms == START[1:]


def reshape(dice, page, model):
    """Returns the function that takes it back in the model."""
    axis, kind = dice.randrange(2), dice.choice(["insert", "delete", "turn"])
    side, noun = model.sides[axis], ("row", "column")[axis]
    at, was_reversed, lines = dice.randrange(len(side.lines)), side.is_reversed, side.lines[:]
    if kind == "turn":
        how, before = dice.choice(list(TURNS)), [(each, each.is_reversed) for each in model.sides]
        page.edit("turn", how=how)
        model.turn(model, how)
        flipped = [each for each, was in before if each.is_reversed != was]
        return lambda: (
            [each.reverse() for each in flipped],
            how.startswith("flip") or model.sides.reverse(),
        )
    page.edit(kind, axis=noun, at=at, count=1)
    if kind == "insert":
        side.lines = [*lines[:at], *(new := new_names(1)), *lines[at:]]
        return lambda: side.remove(new)
    side.remove([lines[at]])
    seen = type(side)(lines, side.name, was_reversed)
    return lambda: side.insert(seen, at, [lines[at]])


def numbered_level(app, owner, side):
    page = owner.make("Numbers", f"/new?rows={side}&columns={side}")
    rooms = [[1 + row * side + column for column in range(side)] for row in range(side)]
    page.edit("paste", area="A1", text="\n".join("\t".join(map(str, row)) for row in rooms))
    return page, Model(rooms)


def test_a_move_is_undone_through_any_later_moves(app, owner):
    for seed in range(60):
        dice, (ann, model) = random.Random(seed), numbered_level(app, owner, 6)
        bo = guest_on(app, ann, "Bo")
        take_back = reshape(dice, ann, model)
        bo.send()
        for _ in range(dice.randint(1, 3)):
            reshape(dice, bo, model)
        before = model.rooms
        take_back()
        undo(ann)
        assert ann.rooms == model.rooms, seed
        if before != model.rooms:
            assert undo(ann, "redo") == "" and ann.rooms == before, seed


@pytest.mark.parametrize("seed", range(4))
def test_values_agree_with_a_model_in_which_each_room_knows_who_wrote_it(app, owner, seed):
    dice, (mover, model) = random.Random(seed), numbered_level(app, owner, 4)
    pages = [guest_on(app, mover, name) for name in ("Bo", "Cy")]
    stacks, spared = {page: [] for page in pages}, 0
    for value in range(100, 220):
        page = dice.choice(pages)
        page.send()
        if dice.random() < 0.1 and min(model.shape) > 2:
            mover.send()
            reshape(dice, mover, model)
        elif dice.random() < 0.4 and stacks[page]:
            earlier, written = stacks[page].pop()
            hers = {
                room for room in earlier.keys() & model.places() if model.value(room) == written
            }
            model.values.update({room: earlier[room] for room in hers})
            assert bool(undo(page)) == (hers != earlier.keys())
            spared += hers != earlier.keys()
        else:
            row, column = (dice.randrange(side - 1) for side in model.shape)
            rooms = [model.room(row, column), model.room(row + 1, column)]
            stacks[page].append(({room: model.value(room) for room in rooms}, value))
            model.put(dict.fromkeys(rooms, value))
            page.type(f"{address(row, column)}:{address(row + 1, column)}", value)
        assert Designer(page.client).open(page.address).rooms == model.rooms
    assert spared
