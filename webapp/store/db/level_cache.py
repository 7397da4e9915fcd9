"""Unpacked snapshots, by id. An id never names another level, so no entry can be stale."""

from webapp.puzzle.level import Level
from webapp.store.recent_cache import RecentCache

_levels = RecentCache[Level](4_000_000, lambda level: level.size)

get, put = _levels.get, _levels.put
