"""Answers by trying every route. Shares no code with the solver."""

from itertools import combinations

from hypothesis import strategies as st


def all_routes(rows):
    """Every route that meets no wall, with the values of its rooms."""
    steps = len(rows) + len(rows[0]) - 2
    for downs in combinations(range(steps), len(rows) - 1):
        route = "".join("D" if step in downs else "R" for step in range(steps))
        values = values_on(rows, route)
        if None not in values:
            yield route, values


def values_on(rows, route):
    prefixes = (route[:end] for end in range(len(route) + 1))
    return [rows[prefix.count("D")][prefix.count("R")] for prefix in prefixes]


def health_for(values):
    """The least starting health that survives these rooms."""
    return 1 - min(0, *(sum(values[: end + 1]) for end in range(len(values))))


def least_health(rows):
    return min((health_for(values) for _, values in all_routes(rows)), default=None)


@st.composite
def grids(draw, side=5, largest=9, walls=True):
    height, width = draw(st.integers(1, side)), draw(st.integers(1, side))
    value = st.integers(-largest, largest)
    rows = [[draw(value) for _ in range(width)] for _ in range(height)]
    if walls and height * width > 2:
        for place in draw(
            st.sets(st.integers(1, height * width - 2), max_size=height * width // 3)
        ):
            rows[place // width][place % width] = None
    return rows
