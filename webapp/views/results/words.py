"""Results in words. Templates have this module as `result_words`."""

from collections import Counter

from babel.lists import format_list
from babel.units import format_unit

from webapp.drawing.heat import hottest
from webapp.formats.results import MAX_TRIES, Results
from webapp.language import Parts, current_language, listed, say, say_count, say_in, sentences
from webapp.puzzle.addresses import address
from webapp.puzzle.level import Level
from webapp.views.results.figures import Figures, Totals

STATES = {
    "unaided": say_in("how a play ended", "won unaided"),
    "hinted": say_in("how a play ended", "won with hints"),
    "saw-answer": say_in("how a play ended", "won after seeing the answer"),
    "gave-up": say_in("how a play ended", "gave up"),
    "playing": say_in("how a play ended", "still playing"),
    "cut-off": say_in("how a play ended", "playing when collecting stopped"),
    "unfinished": say_in("how a play ended", "did not finish"),
}
"""By KeptPlay.state, in the order in which they are shown. Programs read their English in the
plays' CSV, so it must not change."""

_SECONDS_SHOWN_UNDER = 600
_MOST_HEALTHS = 8


def player_tag(run_id: str) -> str:
    """Tells apart the players who gave no name, or the same one."""
    return run_id[:5].upper()


def duration(seconds: float) -> str:
    locale = current_language().locale
    minutes, rest = divmod(int(seconds), 60)
    units = {"duration-minute": minutes} if minutes else {}
    if not minutes or (rest and seconds < _SECONDS_SHOWN_UNDER):
        units["duration-second"] = rest
    texts = [format_unit(count, unit, "short", locale=locale) for unit, count in units.items()]
    return format_list(texts, "unit-narrow", locale)


def tries(count: int) -> str:
    return say_count("{count} try", "{count} tries", count)


def typical_win(results: Results) -> str:
    """A median may lie halfway between two numbers, and the sums stop at MAX_TRIES."""
    median = results.median_tries or 0
    if median == MAX_TRIES:
        taken: str = say_count("{count} try or more", "{count} tries or more", MAX_TRIES)
    elif median % 1:
        taken = say_in("of a fraction, such as 2.5", "{number} tries", number=median)
    else:
        taken = tries(int(median))
    return say(
        "A typical winner (the median) took <b>{tries}</b> and <b>{time}</b>.",
        tries=taken,
        time=duration(results.median_seconds or 0),
    )


def of_version(figures: Figures) -> str:
    """How many played it, and how that ended."""
    counts, comments = figures.counts, figures.comments
    return sentences(
        say_count("{count} person played.", "{count} people played.", figures.results.began),
        *(_ended(state, counts[state]) for state in STATES if counts.get(state)),
        say_count("{count} left a comment.", "{count} left comments.", comments)
        if comments
        else "",
        say("<b>There is no space for more comments.</b>") if figures.is_full else "",
    )


def of_set(totals: Totals) -> str:
    """How many played it, and how far they got."""
    runs = totals.runs
    players = (
        say_count(
            "{count} player has an individual record.",
            "{count} players have individual records.",
            runs,
        )
        if totals.has_early_plays
        else say_count("{count} person played.", "{count} people played.", runs)
    )
    counts = {
        "through": totals.through,
        "playing": totals.playing,
        "cut-off": totals.cut_off,
        "stopped": totals.stopped,
    }
    return sentences(players, *(_ended(state, count) for state, count in counts.items() if count))


def _ended(state: str, count: int) -> str:
    """English has one form for most of these, but other languages have several."""
    return {
        "unaided": say_count("{count} won unaided.", "{count} won unaided.", count),
        "hinted": say_count("{count} won with hints.", "{count} won with hints.", count),
        "saw-answer": say_count(
            "{count} won after seeing the answer.", "{count} won after seeing the answer.", count
        ),
        "gave-up": say_count("{count} gave up.", "{count} gave up.", count),
        "playing": say_count("{count} is still playing.", "{count} are still playing.", count),
        "cut-off": say_count(
            "{count} was still playing when you stopped collecting.",
            "{count} were still playing when you stopped collecting.",
            count,
        ),
        "unfinished": say_count("{count} did not finish.", "{count} did not finish.", count),
        "through": say_count("{count} reached the end.", "{count} reached the end.", count),
        "stopped": say_count("{count} dropped out.", "{count} dropped out.", count),
    }[state]


def hottest_rooms(counts: Counter[int], level: Level) -> Parts:
    return Parts(
        say_count(
            "<b>{room}</b> (once)", "<b>{room}</b> ({count} times)", count, room=address(*room)
        )
        for room, count in hottest(counts, level)
    )


def commonest_healths(results: Results) -> Parts:
    return Parts(
        say_count(
            "<b>{health}</b> ({count} player)",
            "<b>{health}</b> ({count} players)",
            count,
            health=health,
        )
        for health, count in results.healths.most_common(_MOST_HEALTHS)
    )


def healths(named: tuple[int, ...], most: int | None = None) -> str:
    """They are not grouped, since commas separate them."""
    shown = [*map(str, named[:most]), *(["…"] if named[:most] != named else [])]
    return listed(*shown)
