"""Unpacked snapshots, by id. An id never names another level, so no entry can be stale."""

import threading
from collections import OrderedDict

from webapp.puzzle.level import Level

_MOST_ROOMS = 4_000_000
_MOST_LEVELS = 1_000

_levels: OrderedDict[str, Level] = OrderedDict()
_lock = threading.Lock()


def get(snapshot_id: str) -> Level | None:
    with _lock:
        if snapshot_id in _levels:
            _levels.move_to_end(snapshot_id)
        return _levels.get(snapshot_id)


def put(snapshot_id: str, level: Level) -> None:
    with _lock:
        _levels[snapshot_id] = level
        rooms = sum(kept.size for kept in _levels.values())
        while rooms > _MOST_ROOMS or len(_levels) > _MOST_LEVELS:
            rooms -= _levels.popitem(last=False)[1].size
