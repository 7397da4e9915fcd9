"""The small chart of his health along the shown route."""

from typing import NamedTuple

from webapp.puzzle.addresses import address
from webapp.puzzle.solver import Solution

WIDTH, HEIGHT = 260, 64
_MOST_POINTS = 130
_MOST_NAMED = 4


class Chart(NamedTuple):
    line: str
    dots: str
    """The bottlenecks, each underlined as on the grid."""
    peak: int
    named_bottlenecks: list[str]
    """The addresses of the first few."""


def health_chart(solution: Solution) -> Chart | None:
    if solution.min_health is None:
        return None
    health = [solution.min_health, *solution.health]
    peak, last = max(health), len(health) - 1
    # A long route keeps the lowest point of each stretch, so no bottleneck goes missing.
    stretch = -(-last // _MOST_POINTS)
    steps = range(last + 1)
    if stretch > 1:
        stretches = (steps[start : start + stretch] for start in steps[::stretch])
        lowest = (min(part, key=health.__getitem__) for part in stretches)
        kept = sorted({0, health.index(peak), last, *lowest})
    else:
        kept = list(steps)
    points = {
        step: f"{WIDTH * step // last} {HEIGHT - HEIGHT * health[step] // peak}" for step in kept
    }
    dots = (f"M{point}m-4 4h8" for step, point in points.items() if step and health[step] == 1)
    named = [address(*room) for room in solution.bottlenecks[:_MOST_NAMED]]
    return Chart("M" + "L".join(points.values()), "".join(dots), peak, named)
