"""Shortcuts, effort and grade, straight from their definitions. Shares no code with the product."""

from tests.puzzle.enumeration import health_for, values_on


def ways(rows, row, column):
    """Right first."""
    steps = ("R", row, column + 1), ("D", row + 1, column)
    inside = [(move, r, c) for move, r, c in steps if r < len(rows) and c < len(rows[0])]
    return [(move, r, c) for move, r, c in inside if rows[r][c] is not None]


def is_princess(rows, row, column):
    return (row, column) == (len(rows) - 1, len(rows[0]) - 1)


def looking_ahead(rows, sight, worth=lambda value: value):
    """The moves, or None at a dead end."""
    known = {}

    def best(row, column, rooms):
        if rooms == 1 or is_princess(rows, row, column):
            return worth(rows[row][column])
        if (row, column, rooms) not in known:
            totals = [best(r, c, rooms - 1) for _, r, c in ways(rows, row, column)]
            totals = [worth(rows[row][column]) + total for total in totals if total is not None]
            known[row, column, rooms] = max(totals, default=None)
        return known[row, column, rooms]

    moves, row, column = "", 0, 0
    while not is_princess(rows, row, column):
        options = [way for way in ways(rows, row, column) if best(*way[1:], sight) is not None]
        if not options:
            return None
        move, row, column = max(options, key=lambda way: best(*way[1:], sight))
        moves += move
    return moves


def looking_back(rows, sight):
    moves = looking_ahead([row[::-1] for row in rows[::-1]], sight)
    return moves and moves[::-1]


def best_total(rows, worth):
    return looking_ahead(rows, len(rows) + len(rows[0]), worth)


def shortcut_routes(rows):
    return {
        "greedy": looking_ahead(rows, 1),
        "two-ahead": looking_ahead(rows, 2),
        "three-ahead": looking_ahead(rows, 3),
        "backwards": looking_back(rows, 1),
        "backwards-two": looking_back(rows, 2),
        "richest": best_total(rows, lambda value: value),
        "mildest": best_total(rows, lambda value: min(value, 0)),
    }


def wins(rows, moves, health):
    return moves is not None and health_for(values_on(rows, moves)) <= health


def shortcuts(rows, health):
    return {name for name, moves in shortcut_routes(rows).items() if wins(rows, moves, health)}


def effort(rows, health):
    stood, entries = {}, []

    def rescues(row, column, health):
        health += rows[row][column]
        if health < 1 or stood.get((row, column), 0) >= health:
            return False
        stood[row, column] = health
        entries.append((row, column))
        onward = sorted(ways(rows, row, column), key=lambda way: -rows[way[1]][way[2]])
        return is_princess(rows, row, column) or any(rescues(r, c, health) for _, r, c in onward)

    assert rescues(0, 0, health)
    return min(len(entries) - (len(rows) + len(rows[0]) - 1), 10_000)


def grade(rows, health):
    winning = shortcuts(rows, health)
    if "greedy" in winning:
        return "obvious"
    if winning - {"richest", "mildest"}:
        return "gentle"
    is_quick = effort(rows, health) < len(rows) * len(rows[0]) / 2
    return "tricky" if winning or is_quick else "fiendish"


def minding_health(rows, health, sight):
    """Heads for the most health that he can have alive so many rooms on."""

    def best(row, column, health, rooms):
        health += rows[row][column]
        if health < 1 or rooms == 1 or is_princess(rows, row, column):
            return max(health, 0)
        return max(
            (best(r, c, health, rooms - 1) for _, r, c in ways(rows, row, column)), default=0
        )

    moves, row, column = "", 0, 0
    while options := ways(rows, row, column):
        health += rows[row][column]
        move, row, column = max(options, key=lambda way: best(*way[1:], health, sight))
        moves += move
    return moves if is_princess(rows, row, column) else None


def unlisted_routes(rows, health):
    """Rules of thumb that the grade does not know, and that the generator does not try."""
    down, across = len(rows) - 1, len(rows[0]) - 1
    return {
        "four ahead": looking_ahead(rows, 4),
        "six ahead": looking_ahead(rows, 6),
        "three back": looking_back(rows, 3),
        "five back": looking_back(rows, 5),
        "nearest to zero": looking_ahead(rows, 1, lambda value: -abs(value)),
        "fewest demons": best_total(rows, lambda value: -(value < 0)),
        "most from orbs": best_total(rows, lambda value: max(value, 0)),
        "weakest worst demon": best_total(rows, lambda value: -(100 ** max(-value, 0))),
        "damage counts double": best_total(rows, lambda value: value + min(value, 0)),
        "top edge": "R" * across + "D" * down,
        "left edge": "D" * down + "R" * across,
        **{f"{sight} ahead, alive": minding_health(rows, health, sight) for sight in (2, 3, 4)},
    }
