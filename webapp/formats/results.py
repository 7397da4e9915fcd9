"""How players fared at one game, as sums whose size has a bound however many play."""

import json
from collections import Counter
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from webapp.puzzle.caption import check_text
from webapp.puzzle.errors import Refusal

ENDINGS = ("unaided", "hinted", "gave-up")
MAX_TRIES = 100
MAX_SECONDS = 86_000
MAX_HOT_ROOMS = 2_500
MAX_COMMENTS = 100
MAX_COMMENT = 200
MAX_BYTES = 200_000


@dataclass
class Results:
    counts: Counter[str] = field(default_factory=Counter)
    """Of players who "began", came to each of ENDINGS, and "commented"."""
    tries: Counter[int] = field(default_factory=Counter)
    seconds: Counter[int] = field(default_factory=Counter)
    """How many winners took each number of tries, and of seconds."""
    deaths: Counter[int] = field(default_factory=Counter)
    wrong_turns: Counter[int] = field(default_factory=Counter)
    """By place: a room's index, row by row."""
    comments: list[str] = field(default_factory=list)
    """The newest first."""

    @property
    def began(self) -> int:
        return self.counts["began"]

    @property
    def ended(self) -> int:
        return sum(self.counts[ending] for ending in ENDINGS)

    @property
    def median_tries(self) -> float | None:
        return _median(self.tries)

    @property
    def median_seconds(self) -> float | None:
        return _median(self.seconds)

    def includes(self, other: "Results") -> bool:
        """Whether these could be the same results, as they were then or later."""
        counters = "counts", "deaths", "wrong_turns"
        return all(getattr(self, name) >= getattr(other, name) for name in counters)

    def add_beginning(self) -> None:
        self.counts["began"] += 1

    def add_loss(self, death: int | None, wrong_turn: int | None) -> None:
        if not self.began:
            raise Refusal("Nobody has begun this game")
        for places, place in (self.deaths, death), (self.wrong_turns, wrong_turn):
            if place is not None and (place in places or len(places) < MAX_HOT_ROOMS):
                places[place] += 1

    def add_ending(self, ending: str, tries: int, seconds: int) -> None:
        if self.ended >= self.began:
            raise Refusal("Every game that was begun has ended already")
        self.counts[ending] += 1
        if ending != "gave-up":
            self.tries[min(tries, MAX_TRIES)] += 1
            # Two significant digits leave a few hundred different times.
            self.seconds[round(min(seconds, MAX_SECONDS), 2 - min(len(str(seconds)), 5))] += 1

    def add_comment(self, text: str) -> None:
        if self.counts["commented"] >= self.ended:
            raise Refusal("Every player who finished has commented already")
        self.counts["commented"] += 1
        self.comments = [text, *self.comments][:MAX_COMMENTS]

    def as_text(self) -> str:
        return json.dumps(vars(self), ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Results":
        fields = json.loads(text)
        by_number = {
            name: Counter({int(key): count for key, count in fields[name].items()})
            for name in ("tries", "seconds", "deaths", "wrong_turns")
        }
        return cls(Counter(fields["counts"]), comments=fields["comments"], **by_number)


def checked_results(data: bytes, rooms: int) -> Results:
    """Results from a file, for a level of so many rooms."""
    try:
        results = Results.from_text(data[:MAX_BYTES].decode())
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Refusal("Its results cannot be read") from None
    allowed: list[tuple[Counter[Any], Any]] = [
        (results.counts, ("began", "commented", *ENDINGS)),
        (results.tries, range(1, MAX_TRIES + 1)),
        (results.seconds, range(MAX_SECONDS + 1)),
        (results.deaths, range(rooms)),
        (results.wrong_turns, range(rooms)),
    ]
    are_counts = all(
        key in keys and type(count) is int and 0 < count < 2**53
        for counter, keys in allowed
        for key, count in counter.items()
    )
    comments = results.comments
    are_texts = type(comments) is list and all(type(comment) is str for comment in comments)
    if (
        not (are_counts and are_texts)
        or results.ended > results.began
        or len(comments) > MAX_COMMENTS
    ):
        raise Refusal("Its results are not ones that players could have had")
    for comment in comments:
        check_text("comment", comment, MAX_COMMENT)
    return results


def _median(counts: Counter[int]) -> float | None:
    values, total = sorted(counts), counts.total()
    ranks = list(zip(values, accumulate(counts[value] for value in values), strict=True))
    middles = (total + 1) // 2, total // 2 + 1
    if not total:
        return None
    return sum(next(value for value, rank in ranks if rank >= middle) for middle in middles) / 2
