from webapp.puzzle.level import Level
from webapp.store.db.level_cache import LevelCache


def test_past_four_of_the_largest_levels_the_least_recently_used_gives_way():
    cache, level = LevelCache(), Level.blank(1000, 1000)
    for key in "abcd":
        cache.put(key, level)
    cache.get("a")
    cache.put("e", level)
    assert [key for key in "abcde" if cache.get(key)] == list("acde")
