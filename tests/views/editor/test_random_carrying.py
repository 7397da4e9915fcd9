"""Pages that lag behind edit one draft at random, and a model says where each edit belongs."""

import itertools
import random
from copy import deepcopy

import pytest

from tests.support.identities import Model, Refused, new_names
from webapp.formats.edit_messages import replace_message
from webapp.puzzle.level import Level

TURNS = "transpose", "flip-across", "flip-down", "rotate-right", "rotate-left"
KINDS = "fill cut rooms add subtract randomise paste paste insert insert delete resize turn turn"


def name(row, column):
    return f"{chr(ord('A') + column)}{row + 1}"


def followed(place, moves):
    """What a page makes of the moves that it is told."""
    left = []
    for move in moves:
        if left and left[-1]["id"] == move["id"] and left[-1]["isBack"] != move["isBack"]:
            left.pop()
        else:
            left.append(move)
    for move in left:
        if move["replaces"]:
            return None
        lines, place = place[::-1] if move["transposes"] else place, ()
        for line, shift in zip(lines, (move["rows"], move["columns"]), strict=True):
            line = shift["mirror"] - 1 - line if shift["mirror"] else line
            if shift["at"] <= line < shift["at"] + shift["removed"]:
                return None
            place += (line if line < shift["at"] else line - shift["removed"] + shift["added"],)
    return place


class Studio:
    def __init__(self, designer, dice, values):
        self.dice, self.values = dice, values
        designer.open("/new?rows=3&columns=4").edit("describe", field="title", text="Shared")
        self.pages = [designer, designer.new_tab(), designer.new_tab()]
        self.state = designer.state
        blank = Model([[0] * 4] * 3)
        self.past, self.authors = [blank, blank], [None, None]
        self.stacks, self.typing = {"undo": [], "redo": []}, {}

    @property
    def revision(self):
        return len(self.past) - 1

    def play(self):
        dice, page = self.dice, self.dice.choice(self.pages)
        seen = max(1, self.revision - dice.choice([0, 1, 2, 3, 5, 8]))
        kind = dice.choice([*KINDS.split() * 2, *["undo", "undo", "redo", "type"] * 3, "replace"])
        if kind == "type":
            (self.cancel if page in self.typing else self.type)(page, seen)
        elif kind not in self.stacks:
            fields, change = self.random_edit(kind, page, seen)
            self.edit(page, seen, fields, change)
        elif self.stacks[kind]:
            other = "redo" if kind == "undo" else "undo"
            self.stacks[other].append(self.past[-1])
            self.note(page, self.stacks[kind].pop())
            assert self.send(page, seen, {"kind": kind, "step": self.state[kind]["step"]}) == []

    def note(self, page, model):
        self.past.append(model)
        self.authors.append(page.page)

    def edit(self, page, seen, fields, change):
        """Returns whether it made a revision."""
        before, model, is_refused = self.past[-1], deepcopy(self.past[-1]), False
        try:
            model = change(model) or model
        except Refused:
            model, is_refused = before, True
        if model.rooms != before.rooms:
            self.stacks = {"undo": [*self.stacks["undo"], before], "redo": []}
            self.note(page, model)
        assert bool(self.send(page, seen, fields)) == is_refused, fields
        return model.rooms != before.rooms

    def send(self, page, seen, fields):
        """Returns the refusals."""
        outcomes = page.send(page.numbered(**fields, seen=seen, follows=True), since=seen)
        self.state, now = page.state, self.past[-1].places()
        assert (page.state["revision"], page.rooms) == (self.revision, self.past[-1].rooms), fields
        for room, place in self.past[seen].places().items():
            assert followed(place, page.state["moves"]) == now.get(room), fields
        assert all(move["page"] == self.authors[move["revision"]] for move in page.state["moves"])
        return [outcome for outcome in outcomes if "refused" in outcome]

    def type(self, page, seen):
        place = [self.dice.randrange(side) for side in self.past[seen].shape]
        room, at, stacks = self.past[seen].room(*place), name(*place), self.stacks
        fields = {"kind": "fill", "area": at, "typedIn": at, "text": "777"}
        if self.edit(page, seen, fields, lambda model: model.put({room: 777})):
            first = self.state["applied"][page.page]
            self.typing[page] = seen, at, room, first, self.revision, stacks

    def cancel(self, page, later):
        seen, at, room, first, revision, stacks = self.typing.pop(page)
        if later > seen and (place := self.past[later].places().get(room)):
            seen, at = later, name(*place)
        earlier, is_latest = {room: self.past[revision - 1].value(room)}, revision == self.revision
        fields = {"kind": "cancel", "typedIn": at, "joins": first}
        # What has been put there since her typing stays.
        is_hers = self.past[self.revision].value(room) == 777
        self.edit(
            page, seen, fields, lambda m: m.put(earlier if is_hers else {room: m.value(room)})
        )
        if is_latest:
            self.stacks = stacks

    def random_edit(self, kind, page, revision):
        """Its message, and what it does to a model."""
        dice, seen, value = self.dice, self.past[revision], self.dice.choice(self.values)
        ends = [sorted(dice.choices(range(side), k=2)) for side in seen.shape]
        (top, bottom), (left, right) = ends
        places = list(itertools.product(range(top, bottom + 1), range(left, right + 1)))
        rooms = [seen.room(*place) for place in places]
        area = {"kind": kind, "area": f"{name(top, left)}:{name(bottom, right)}"}
        axis = dice.randrange(2)
        side, (first, last) = seen.sides[axis], ends[axis]
        lines = {"kind": kind, "axis": ("row", "column")[axis]}
        width = dice.randint(1, 3)
        block = [dice.choices(self.values, k=width) for _ in range(dice.randint(1, 3))]

        def fill(model):
            model.put(dict.fromkeys(rooms, value))

        def add(model):
            amount = value if kind == "add" else -value
            model.put({room: model.value(room) + amount for room in rooms})

        def cut(model):
            held = {room: model.value(room) for room in rooms if room in model.places()}
            is_newer = any(now not in (0, seen.value(room)) for room, now in held.items())
            if is_newer and set(self.authors[revision + 1 :]) - {page.page}:
                raise Refused
            model.put(dict.fromkeys(rooms, 0))

        match kind:
            case "fill":
                return area | {"text": str(value)}, fill
            case "randomise":
                return area | {"low": str(value), "high": str(value), "seed": 1}, fill
            case "add" | "subtract":
                return area | {"text": str(value)}, add
            case "cut":
                return area | {"kind": "fill", "text": "", "cuts": True}, cut
            case "rooms":
                chosen = {place: dice.choice(self.values) for place in dice.choices(places, k=3)}
                texts = {name(*place): str(each) for place, each in chosen.items()}
                values = {seen.room(*place): each for place, each in chosen.items()}
                return {"kind": kind, "rooms": texts}, lambda model: model.put(values)
            case "paste":
                overflow = dice.choice(["ask", "clip", "grow", "grow"])
                fields = {"area": name(bottom, right), "text": str(block), "overflow": overflow}
                return area | fields, lambda now: now.paste(seen, bottom, right, block, overflow)
            case "insert":
                at, new = dice.randint(0, len(side.lines)), new_names(dice.randint(1, 2))
                fields = lines | {"at": at, "count": len(new)}
                return fields, lambda model: model.side(side).insert(side, at, new)
            case "delete":
                fields = lines | {"at": first, "count": last + 1 - first}
                return fields, lambda model: model.delete(side, side.lines[first : last + 1])
            case "resize":
                shape = dice.randint(2, 5), dice.randint(2, 5)
                fields = {"kind": kind, "rows": str(shape[0]), "columns": str(shape[1])}
                return fields, lambda model: model.resize(seen, shape)
            case "turn":
                how = dice.choice(TURNS)
                return {"kind": kind, "how": how}, lambda model: model.turn(seen, how)
            case "replace":
                return replace_message(Level.from_rows(block)), lambda _: Model(block)


@pytest.mark.parametrize("values", [range(-99, 100), [0, 0, 0, 1]], ids=["varied", "mostly blank"])
@pytest.mark.parametrize("seed", range(3))
def test_every_edit_lands_in_its_rooms_and_pages_are_told_where_rooms_went(designer, seed, values):
    studio = Studio(designer, random.Random(seed), values)
    for _ in range(150):
        studio.play()
