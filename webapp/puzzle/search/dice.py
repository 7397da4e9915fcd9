"""Seeded chance that is the same on every machine."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Built on `random()` alone: Python promises to keep no other method's sequence."""

    def __init__(self, seed: int) -> None:
        # As a number, -7 would be the same seed as 7.
        self.fraction = random.Random(str(seed)).random

    def roll(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self.fraction() * (high - low + 1))

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.fraction() * len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
