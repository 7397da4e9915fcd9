"""Tell which entry of a set a level is, so that it keeps its address and its results."""

from collections import defaultdict, deque
from collections.abc import Hashable, Sequence

Marks = Sequence[Hashable]
"""What may tell a level, the surest first, such as its draft and then its rooms."""


def match(wanted: Sequence[Marks], known: Sequence[tuple[int, Marks]], last: int) -> list[int]:
    """For each wanted level, the number of a known one that shares a mark, or one after `last`.

    No number is given twice. So wanted [("a", "x"), ("b", "x")] and known [(1, ("b", "x"))] give
    [2, 1]: the second has the surer claim.
    """
    numbers: dict[int, int] = {}
    taken: set[int] = set()
    for rank in range(len(wanted[0]) if wanted else 0):
        by_mark = defaultdict[Hashable, deque[int]](deque)
        for number, marks in known:
            by_mark[marks[rank]].append(number)
        for place, marks in enumerate(wanted):
            candidates = by_mark[marks[rank]]
            while marks[rank] and candidates and place not in numbers:
                if (number := candidates.popleft()) not in taken:
                    numbers[place] = number
                    taken.add(number)
    return [numbers.get(place) or (last := last + 1) for place in range(len(wanted))]
