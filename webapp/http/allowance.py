"""A token bucket for each client, kept in this process. Forgetting one only makes it full."""

import threading
from collections.abc import Hashable
from time import monotonic

from cachetools import LRUCache

_MOST_CLIENTS = 20_000


class Allowance:
    """`amount` may be spent at once, and comes back evenly over `seconds`. 0 is no limit."""

    def __init__(self, amount: float, seconds: float) -> None:
        self.amount = amount
        self._seconds = seconds
        self._full_at = LRUCache[Hashable, float](_MOST_CLIENTS)
        self._lock = threading.Lock()

    def wait(self, client: Hashable, cost: float) -> float:
        """Seconds until `cost` is left. More than the whole amount waits for a full bucket."""
        with self._lock:
            full_at = self._full_at.get(client)
        if full_at is None:
            return 0
        spare = self._seconds * (1 - min(cost / self.amount, 1))
        return max(full_at - monotonic() - spare, 0)

    def spend(self, client: Hashable, cost: float) -> None:
        """It may leave a debt."""
        if not self.amount or cost <= 0:
            return
        with self._lock:
            now = monotonic()
            full_at = max(self._full_at.get(client, now), now)
            self._full_at[client] = full_at + self._seconds * cost / self.amount
