"""The editor as a designer would expect it to behave, with no server between: a test's oracle."""

import itertools

STEPS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


def _values(cells):
    return [[value for _, value in row] for row in cells]


class Paper:
    """Each cell is a room's identity and its value."""

    def __init__(self, rooms, actions):
        self.past, self.future, self.room_of, self.new_ids = [], [], {}, itertools.count()
        self.cells = [[self._written(next(self.new_ids), value) for value in row] for row in rooms]
        self.click(0, 0)
        for name, *arguments in actions:
            getattr(self, name)(*arguments)

    @property
    def rooms(self):
        return _values(self.cells)

    def where(self, value):
        """Where the room that once held this value is now, or None if it is gone."""
        for row, cells in enumerate(self.cells):
            for column, (identity, _) in enumerate(cells):
                if identity == self.room_of[value]:
                    return row, column
        return None

    @property
    def shape(self):
        return len(self.rooms), len(self.rooms[0])

    def click(self, row, column):
        self.row = max(0, min(row, self.shape[0] - 1))
        self.column = max(0, min(column, self.shape[1] - 1))
        self.tabbed_from, self.has_wrapped = None, False

    def key(self, key):
        start = self.column if self.tabbed_from is None else self.tabbed_from
        if key == "Tab":
            self.click(*divmod(self.row * self.shape[1] + self.column + 1, self.shape[1]))
            self.tabbed_from, self.has_wrapped = start, self.column == 0
        elif key == "Enter":
            self.click(self.row + (not self.has_wrapped), start)
        elif key == "Delete":
            self.paste([0])
        else:
            self.click(self.row + STEPS[key][0], self.column + STEPS[key][1])

    def type(self, value, key):
        self.paste([value])
        self.has_wrapped = False
        self.key(key)

    def paste(self, values):
        cells = [list(row) for row in self.cells]
        for column, value in enumerate(values, self.column):
            cells[self.row][column] = self._written(cells[self.row][column][0], value)
        self._change(cells)

    def menu(self, item):
        rooms, row = self.cells, self.row
        blank = [(next(self.new_ids), 0) for _ in rooms[0]]
        self._change(
            {
                "Insert row above": [*rooms[:row], blank, *rooms[row:]],
                "Delete row": rooms[:row] + rooms[row + 1 :],
                "Swap rows and columns": [list(column) for column in zip(*rooms, strict=True)],
                "Flip top to bottom": rooms[::-1],
            }[item]
        )

    def undo(self):
        if self.past:
            self.future.append(self.cells)
            self._show(self.past.pop())

    def redo(self):
        if self.future:
            self.past.append(self.cells)
            self._show(self.future.pop())

    def _written(self, identity, value):
        self.room_of[value] = identity
        return identity, value

    def _change(self, cells):
        if _values(cells) != self.rooms:
            self.past, self.future = [*self.past, self.cells], []
            self._show(cells)

    def _show(self, cells):
        self.cells = cells
        if self.row >= self.shape[0] or self.column >= self.shape[1]:
            self.click(self.row, self.column)
