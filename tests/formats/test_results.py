import statistics

from hypothesis import given
from hypothesis import strategies as st

from webapp.formats.plays import Failure, Play
from webapp.formats.results import MAX_BYTES, MAX_HOT_ROOMS, Results, checked_results


@given(st.lists(st.tuples(st.integers(1, 100), st.integers(0, 86_000)), min_size=1, max_size=20))
def test_medians_are_those_of_the_plays_to_two_digits(plays):
    results = Results()
    for tries, seconds in plays:
        results.add_play(Play(tries, seconds=seconds, ending="unaided"), None)
    tries, seconds = map(statistics.median, zip(*plays, strict=True))
    assert results.median_tries == tries
    assert abs(results.median_seconds - seconds) <= seconds / 20
    assert Results.from_text(results.as_text()) == results


def test_the_fullest_results_keep_within_their_bound():
    results = Results()
    for play in range(90_000):
        failure = Failure(999_999 - play, 999_999 - play)
        results.add_play(Play(play + 1, 1, play, "hinted", (10**15 - play,), (failure,)), None)
    for counter in vars(results).values():
        counter.update(dict.fromkeys(counter, 10**9))
    data = results.as_text().encode()
    assert len(data) <= MAX_BYTES and len(results.deaths) == MAX_HOT_ROOMS
    assert checked_results(data, 10**6) == results
