"""A level whose rooms have identities. It shares no code with the server, and knows no moves.

Every row and column has a name for life, and a room is the pair of names that cross in it.
"""

import itertools
from copy import deepcopy
from dataclasses import dataclass, field

_names = itertools.count()


class Refused(Exception):
    pass


def new_names(count):
    return [next(_names) for _ in range(count)]


@dataclass
class Side:
    """The rows, or the columns. They keep their `name` when a turn makes one into the other."""

    lines: list
    name: int = field(default_factory=lambda: next(_names))
    is_reversed: bool = False

    def reverse(self):
        self.lines, self.is_reversed = self.lines[::-1], not self.is_reversed

    def insert(self, seen, before, new):
        """In the gap that `seen`, this side as it once was, had before a line."""
        is_opposite = self.is_reversed != seen.is_reversed
        lines = self.lines[::-1] if is_opposite else self.lines
        earlier = [lines.index(line) + 1 for line in seen.lines[:before] if line in lines]
        later = [lines.index(line) for line in seen.lines[before:] if line in lines]
        if not earlier + later:
            raise Refused
        at = earlier[-1] if earlier else later[0]
        lines = lines[:at] + new + lines[at:]
        self.lines = lines[::-1] if is_opposite else lines

    def remove(self, lines):
        self.lines = [line for line in self.lines if line not in lines]
        if not self.lines:
            raise Refused


class Model:
    def __init__(self, rows):
        self.sides = [Side(new_names(len(rows))), Side(new_names(len(rows[0])))]
        self.values = {room: rows[row][column] for room, (row, column) in self.places().items()}

    @property
    def shape(self):
        return [len(side.lines) for side in self.sides]

    @property
    def rooms(self):
        rows, columns = (side.lines for side in self.sides)
        return [[self.value(frozenset((row, column))) for column in columns] for row in rows]

    def value(self, room):
        return self.values.get(room, 0)

    def room(self, row, column):
        return frozenset((self.sides[0].lines[row], self.sides[1].lines[column]))

    def places(self):
        return {self.room(*at): at for at in itertools.product(*map(range, self.shape))}

    def side(self, seen):
        """Today's version of a side that was seen. A replacement leaves none."""
        for side in self.sides:
            if side.name == seen.name:
                return side
        raise Refused

    def put(self, values):
        left = values.keys() & self.places().keys()
        if not left:
            raise Refused
        self.values.update({room: values[room] for room in left})

    def paste(self, seen, top, left, rows, overflow):
        wider = deepcopy(seen)
        for side, end in zip(wider.sides, (top + len(rows), left + len(rows[0])), strict=True):
            side.lines += new_names(end - len(side.lines))
        values = {
            wider.room(top + down, left + across): value
            for down, row in enumerate(rows)
            for across, value in enumerate(row)
        }
        self.put(values)
        if overflow != "clip" and wider.shape != seen.shape:
            if overflow == "ask":
                raise Refused
            for old, new in zip(seen.sides, wider.sides, strict=True):
                self.side(old).insert(old, len(old.lines), new.lines[len(old.lines) :])
            self.put(values)

    def delete(self, seen, lines):
        if not set(lines) & set(self.side(seen).lines):
            raise Refused
        self.side(seen).remove(lines)

    def resize(self, seen, shape):
        for old, wanted in zip(seen.sides, shape, strict=True):
            side = self.side(old)
            side.remove(old.lines[wanted:])
            if wanted > len(old.lines):
                side.lines += new_names(wanted - len(side.lines))

    def turn(self, seen, how):
        self.side(seen.sides[0])
        if how in ("flip-down", "rotate-right"):
            self.sides[0].reverse()
        if how in ("flip-across", "rotate-left"):
            self.sides[1].reverse()
        if how in ("transpose", "rotate-right", "rotate-left"):
            self.sides.reverse()
