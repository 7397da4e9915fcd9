"""The analysis by trying every route. Shares no code with the product."""

import random

from tests.puzzle.enumeration import all_routes, health_for, least_health, values_on


def seeded_grids(count, side=5, seed=0):
    """Small grids of every shape: narrow, one-signed and extreme ranges, a third with walls."""
    chance = random.Random(seed)
    ranges = [(-9, 9), (-9, 9), (-2, 2), (-1, 0), (-9, 2), (-5, -1), (0, 3), (-(10**9), 10**9)]
    for _ in range(count):
        height, width = chance.randint(1, side), chance.randint(1, side)
        low, high = chance.choice(ranges)
        share = chance.choice([0, 0, 0.2])
        rows = [[chance.randint(low, high) for _ in range(width)] for _ in range(height)]
        for place in range(1, height * width - 1):
            if chance.random() < share:
                rows[place // width][place % width] = None
        yield rows


def route_needs(rows):
    return {route: health_for(values) for route, values in all_routes(rows)}


def winners(rows):
    needs = route_needs(rows)
    least = min(needs.values(), default=None)
    return {route for route, need in needs.items() if need == least}


def rooms_on(route):
    return [(route[:end].count("D"), route[:end].count("R")) for end in range(len(route) + 1)]


def open_moves(rows, route):
    """The moves that can follow `route`, right first, with the value that each leads to."""
    row, column = rooms_on(route)[-1]
    ways = {"R": (row, column + 1), "D": (row + 1, column)}
    inside = {m: rows[r][c] for m, (r, c) in ways.items() if r < len(rows) and c < len(rows[0])}
    return {move: value for move, value in inside.items() if value is not None}


def greedy(rows):
    """His moves, and the health that they take or None at a dead end."""
    route = ""
    while moves := open_moves(rows, route):
        route += max(moves, key=moves.get)
    arrived = len(route) == len(rows) + len(rows[0]) - 2
    return route, health_for(values_on(rows, route)) if arrived else None


def trap_depth(rows, shown):
    health, winning = least_health(rows), winners(rows)

    def rooms_alive(route):
        if health_for(values_on(rows, route)) > health:
            return 0
        return 1 + max((rooms_alive(route + move) for move in open_moves(rows, route)), default=0)

    turns = [shown[:n] + move for n in range(len(shown)) for move in open_moves(rows, shown[:n])]
    losing = [turn for turn in turns if not any(route.startswith(turn) for route in winning)]
    return max(map(rooms_alive, losing), default=0)


def with_value(rows, room, value):
    changed = [list(row) for row in rows]
    changed[room[0]][room[1]] = value
    return changed
