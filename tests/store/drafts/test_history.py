import random
from dataclasses import replace

from tests.support.designer import Designer, state_in
from tests.support.librarian import Librarian
from webapp.formats.edit_messages import replace_message
from webapp.http import limits
from webapp.puzzle.edits.deeds import IMPORT
from webapp.puzzle.level import EXAMPLE


def random_edit(dice, rows, columns):
    room = f"{'ABCDEFGH'[dice.randrange(min(columns, 8))]}{dice.randint(1, rows)}"
    return dice.choice(
        [
            {"kind": "fill", "area": room, "text": dice.choice(["#", "5", "-3", "", "x"])},
            {"kind": "resize", "rows": str(dice.randint(1, 20)), "columns": "20"},
            {"kind": "randomise", "area": f"A1:T{rows}", "low": "-9", "high": "9", "seed": rows},
            {"kind": "turn", "how": "flip-down"},
            {"kind": "describe", "field": "title", "text": f"Title {dice.random()}"},
        ]
    )


def shown(designer):
    return designer.rooms, designer.state["title"]


def test_undo_and_redo_agree_with_two_plain_stacks(designer):
    dice, stacks = random.Random(1), {"undo": [], "redo": []}
    for turn in range(300):
        before = shown(designer)
        kind = dice.choice(["edit", "edit", "undo", "undo", "redo"])
        if kind == "edit":
            designer.edit(**random_edit(dice, designer.state["rows"], designer.state["columns"]))
            if shown(designer) != before:
                stacks = {"undo": [*stacks["undo"], before], "redo": []}
        elif stacks[kind]:
            assert designer.edit(kind, step=designer.state[kind]["step"]) == []
            assert shown(designer) == stacks[kind].pop()
            stacks["redo" if kind == "undo" else "undo"].append(before)
        if turn % 20 == 19:
            designer = designer.new_tab()
        assert {kind: bool(designer.state[kind]) for kind in stacks} == {
            kind: bool(stack) for kind, stack in stacks.items()
        }


def test_past_its_limit_the_history_forgets_the_oldest_steps(make_app):
    designer = Designer(make_app(max_history=10).test_client()).open("/")
    for value in range(1, 31):
        designer.type("A1", value)
    values = []
    while designer.state["undo"]:
        designer.edit("undo")
        values.append(designer.rooms[0][0])
    assert values[:5] == [29, 28, 27, 26, 25]
    assert len(values) <= 10


def test_the_history_forgets_no_more_than_it_must_and_says_so(make_app):
    me = Librarian(make_app(max_history_mb=1))
    tab = me.make("Vast", "/new?rows=1000&columns=1000")

    def is_told():
        return "Older steps were removed" in me.client.get(f"{tab.address}/history").text

    def randomise(seed):
        tab.edit("randomise", area="A1:ALL40", low="-99999", high="99999", seed=seed)

    for seed in range(3):
        randomise(seed)
    for _ in range(5):
        tab.edit("turn", how="flip-down")
        tab.edit("delete", axis="row", at=500, count=1)
        tab.edit("insert", axis="row", at=500, count=1)
    tab.edit("turn", how="flip-down")
    assert not is_told() and me.steps(tab.address, page=2)[-1] == ("The first version", 0)
    randomise(3)
    # Only the title and the first randomising had to go.
    assert is_told() and me.steps(tab.address, page=2)[-1] == ("The oldest version kept", 2)


def test_an_import_keeps_typed_words_but_not_those_of_an_earlier_import(designer):
    def import_level(**words):
        designer.edit(**replace_message(replace(EXAMPLE, **words), IMPORT))
        return designer.state["title"], designer.state["author"]

    designer.edit("describe", field="author", text="Me")
    assert import_level(title="Crypt") == ("Crypt", "Me")
    designer.type("A1", 5)
    assert import_level() == ("", "Me")
    designer.edit("describe", field="title", text="Mine")
    assert import_level() == ("Mine", "Me")


def test_a_long_batch_takes_turns_on_loopback_too(designer, monkeypatch):
    monkeypatch.setattr(limits, "_TURN_SECONDS", -1)
    batch = [designer.numbered("add", area="A1", text="1") for _ in range(5)]
    assert state_in(designer.post(*batch).text)["applied"] == {designer.page: 1}
    assert designer.send(*batch) == [] and designer.rooms[0][0] == 3


def test_a_draft_stays_whole_across_snapshots(designer):
    designer.open("/new?rows=20&columns=20")
    for row in range(1, 21):
        designer.type(f"A{row}:T{row}", row)
    assert designer.new_tab().rooms == [[row] * 20 for row in range(1, 21)]
