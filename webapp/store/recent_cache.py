"""Keeps the most recently used things, up to a total weight in rooms. Safe for threads."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

_LEAST_WEIGHT = 2_000


class RecentCache(Generic[T]):
    def __init__(self, most_rooms: int, rooms_of: Callable[[T], int]) -> None:
        self._spare, self._rooms_of = most_rooms, rooms_of
        self._things: OrderedDict[str, T] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: str) -> T | None:
        with self._lock:
            if key in self._things:
                self._things.move_to_end(key)
            return self._things.get(key)

    def put(self, key: str, thing: T) -> None:
        with self._lock:
            if key in self._things:
                self._spare += self._weight(self._things.pop(key))
            self._things[key] = thing
            self._spare -= self._weight(thing)
            while self._spare < 0:
                self._spare += self._weight(self._things.popitem(last=False)[1])

    def _weight(self, thing: T) -> int:
        return max(self._rooms_of(thing), _LEAST_WEIGHT)
