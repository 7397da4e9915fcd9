"""The editor as a designer would expect it to behave, with no server between: a test's oracle."""

STEPS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


class Paper:
    def __init__(self, rooms, actions):
        self.rooms, self.past, self.future = rooms, [], []
        self.click(0, 0)
        for name, *arguments in actions:
            getattr(self, name)(*arguments)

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
        rooms = [list(row) for row in self.rooms]
        rooms[self.row][self.column : self.column + len(values)] = values
        self._change(rooms)

    def menu(self, item):
        rooms, row = self.rooms, self.row
        self._change(
            {
                "Insert row above": [*rooms[:row], [0] * self.shape[1], *rooms[row:]],
                "Delete row": rooms[:row] + rooms[row + 1 :],
                "Transpose": [list(column) for column in zip(*rooms, strict=True)],
                "Flip top to bottom": rooms[::-1],
            }[item]
        )

    def undo(self):
        if self.past:
            self.future.append(self.rooms)
            self._show(self.past.pop())

    def redo(self):
        if self.future:
            self.past.append(self.rooms)
            self._show(self.future.pop())

    def _change(self, rooms):
        if rooms != self.rooms:
            self.past, self.future = [*self.past, self.rooms], []
            self._show(rooms)

    def _show(self, rooms):
        self.rooms = rooms
        if self.row >= self.shape[0] or self.column >= self.shape[1]:
            self.click(self.row, self.column)
