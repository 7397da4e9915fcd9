"""A stream of edits in which a lost one and a doubled one both show: each adds 1 to a room."""

from copy import copy

from webapp.puzzle.addresses import address


class Typist:
    def __init__(self, designer, row):
        self.designer, self.row = designer, row
        self.made = [0] * designer.state["columns"]

    def edits(self, count):
        for _ in range(count):
            column = sum(self.made) % len(self.made)
            self.made[column] += 1
            yield self.designer.numbered("add", area=address(self.row - 1, column), text="1")

    def post(self, client, edit):
        through = copy(self.designer)
        through.client = client
        return through.post(edit)


def check_applied_once(opened, typists, other_edits):
    assert [opened.rooms[typist.row - 1] for typist in typists] == [each.made for each in typists]
    assert opened.state["revision"] == other_edits + sum(sum(each.made) for each in typists)
