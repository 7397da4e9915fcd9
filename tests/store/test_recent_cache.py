from webapp.store.recent_cache import RecentCache


def test_the_least_recently_used_gives_way():
    cache = RecentCache(10_000, lambda rooms: rooms)
    for key, rooms in ("a", 4_000), ("b", 9_000), ("a", 3_000), ("b", 3_000), ("c", 3_000):
        cache.put(key, rooms)
    cache.get("a")
    cache.put("d", 1)
    assert [cache.get(key) for key in "abcd"] == [3_000, None, 3_000, 1]
