import random

from tests.support.designer import Designer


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


def test_a_draft_stays_whole_across_snapshots(designer):
    designer.open("/new?rows=20&columns=20")
    for row in range(1, 21):
        designer.type(f"A{row}:T{row}", row)
    assert designer.new_tab().rooms == [[row] * 20 for row in range(1, 21)]
