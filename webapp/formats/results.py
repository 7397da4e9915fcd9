"""How players fared at one game, as sums whose size has a bound however many play.

No count ever falls. So of two copies of the same sums, the one with more `activity` is the later.
"""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from webapp.formats.plays import ENDINGS, HEALTH_BITS, WINS, Failure, Play
from webapp.language import say
from webapp.puzzle.errors import Refusal

MAX_TRIES = 100
MAX_SECONDS = 86_000
MAX_HOT_ROOMS = 2_500
MAX_HEALTHS = 200
MAX_BYTES = 200_000

COUNTS = (
    "began",
    *ENDINGS,
    "commented",
    # Comments for which there was no space.
    "unheard",
    # Runs whose first play this was, and runs that reached the end of their set with it.
    "runs",
    "through",
    # Each time that this became the latest play of a run, and each time that it ceased to be.
    "arrived",
    "went-on",
    # Plays that began before schema 0005, that ended as such, and that went on as a record.
    "early",
    "early-ended",
    "continued",
)

_BY_NUMBER = "tries", "seconds", "deaths", "wrong_turns", "healths"


@dataclass
class Results:
    counts: Counter[str] = field(default_factory=Counter)
    """By the names in COUNTS."""
    tries: Counter[int] = field(default_factory=Counter)
    seconds: Counter[int] = field(default_factory=Counter)
    """How many winners took each number of tries, and of seconds."""
    deaths: Counter[int] = field(default_factory=Counter)
    wrong_turns: Counter[int] = field(default_factory=Counter)
    """By place: a room's index, row by row."""
    healths: Counter[int] = field(default_factory=Counter)
    """How many players named each starting health."""

    @property
    def began(self) -> int:
        return max(self.counts["began"] - self._counted_twice, self.ended)

    @property
    def ended(self) -> int:
        return sum(self.counts[ending] for ending in ENDINGS)

    @property
    def last_seen(self) -> int:
        """How many runs that are not through were last heard of here."""
        return max(self.counts["arrived"] - self.counts["went-on"] - self._counted_twice, 0)

    @property
    def _counted_twice(self) -> int:
        """Only an early play that had not ended can go on, whatever reports claim."""
        return max(
            min(self.counts["continued"], self.counts["early"] - self.counts["early-ended"]), 0
        )

    @property
    def activity(self) -> int:
        return (
            self.counts.total()
            + self.deaths.total()
            + self.wrong_turns.total()
            + self.healths.total()
        )

    @property
    def median_tries(self) -> float | None:
        return _median(self.tries)

    @property
    def median_seconds(self) -> float | None:
        return _median(self.seconds)

    def add_play(self, play: Play, before: Play | None) -> None:
        """Count what a play has gained since it was last reported."""
        if not before:
            self.counts["began"] += 1
        before = before or Play()
        for failure in play.failures[len(before.failures) :]:
            self.add_failure(failure)
        for health in set(play.healths) - set(before.healths):
            _count_within(self.healths, health, MAX_HEALTHS)
        if play.ending and not before.ending:
            self.add_ending(play.ending, play.tries, play.seconds)

    def add_failure(self, failure: Failure) -> None:
        for places, place in zip((self.deaths, self.wrong_turns), failure, strict=True):
            if place is not None:
                _count_within(places, place, MAX_HOT_ROOMS)

    def add_ending(self, ending: str, tries: int, seconds: int) -> None:
        self.counts[ending] += 1
        if ending in WINS:
            self.tries[min(tries, MAX_TRIES)] += 1
            # Two significant digits leave a few hundred different times.
            self.seconds[round(min(seconds, MAX_SECONDS), 2 - min(len(str(seconds)), 5))] += 1

    def as_text(self) -> str:
        return json.dumps(vars(self) | {"counts": +self.counts}, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Results":
        fields = {"healths": {}} | json.loads(text)
        by_number = {
            name: Counter({int(key): count for key, count in fields[name].items()})
            for name in _BY_NUMBER
        }
        return cls(Counter(fields["counts"]), **by_number)

    @classmethod
    def counts_from_text(cls, text: str) -> "Results":
        """Without the rooms and the times, for a list of many."""
        return cls(Counter(json.loads(text)["counts"]))

    @classmethod
    def total(cls, parts: Iterable["Results"]) -> "Results":
        total = cls()
        for part in parts:
            for name, counter in vars(total).items():
                counter.update(getattr(part, name))
        return total


def checked_results(data: bytes, rooms: int) -> Results:
    """Results from a file, for a level of so many rooms."""
    try:
        results = Results.from_text(data[:MAX_BYTES].decode())
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Refusal(say("Its results cannot be read")) from None
    allowed: list[tuple[Counter[Any], Any]] = [
        (results.counts, COUNTS),
        (results.tries, range(1, MAX_TRIES + 1)),
        (results.seconds, range(MAX_SECONDS + 1)),
        (results.deaths, range(rooms)),
        (results.wrong_turns, range(rooms)),
        (results.healths, range(1, 2**HEALTH_BITS)),
    ]
    # The bound keeps their total within a column of 64 bits.
    if not all(
        key in keys and type(count) is int and 0 < count < 2**40
        for counter, keys in allowed
        for key, count in counter.items()
    ):
        raise Refusal(say("Its results contain impossible figures"))
    return results


def _count_within(counts: Counter[int], key: int, most_keys: int) -> None:
    if key in counts or len(counts) < most_keys:
        counts[key] += 1


def _median(counts: Counter[int]) -> float | None:
    values, total = sorted(counts), counts.total()
    ranks = list(zip(values, accumulate(counts[value] for value in values), strict=True))
    middles = (total + 1) // 2, total // 2 + 1
    if not total:
        return None
    return sum(next(value for value, rank in ranks if rank >= middle) for middle in middles) / 2
