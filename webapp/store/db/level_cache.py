"""Unpacked levels, by snapshot id or digest. Neither ever names another level, so none is stale."""

import threading
from weakref import WeakValueDictionary

from cachetools import LRUCache
from sqlalchemy import Connection

from webapp.puzzle.level import Level

_MOST_ROOMS = 4_000_000
_LEAST_WEIGHT = 2_000


class LevelCache:
    def __init__(self) -> None:
        self._levels = LRUCache[str, Level](_MOST_ROOMS, lambda kept: max(kept.size, _LEAST_WEIGHT))
        self._patched = WeakValueDictionary[tuple[str, bytes], Level]()
        self._lock = threading.Lock()

    def get(self, key: str) -> Level | None:
        with self._lock:
            return self._levels.get(key)

    def put(self, key: str, level: Level) -> None:
        with self._lock:
            self._levels[key] = level

    def get_patched(self, key: str, patch: bytes) -> Level | None:
        with self._lock:
            return self._patched.get((key, patch))

    def put_patched(self, key: str, patch: bytes, level: Level) -> None:
        """The level is known only while something else keeps it, as its solution does."""
        with self._lock:
            self._patched[key, patch] = level


def level_cache(connection: Connection) -> LevelCache:
    """Each Database has its own, which its connections carry."""
    cache: LevelCache = connection.get_execution_options()["level_cache"]
    return cache
