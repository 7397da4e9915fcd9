"""The starter set. Each level teaches one idea; tests/puzzle/test_starter.py checks each claim."""

from dataclasses import replace
from typing import NamedTuple

from webapp.language import say, say_in, translated
from webapp.puzzle.level import Level, Rows

TITLE = say("A knight's first dungeons")

_WALL = None


class Lesson(NamedTuple):
    level: Level
    idea: str


def _lesson(title: str, idea: str, rows: Rows) -> Lesson:
    return Lesson(Level.from_rows(rows, title), idea)


LESSONS = (
    _lesson(
        say_in("a starter level", "Mind the zero"),
        say(
            "Every room counts, even the first and the last. "
            "At 0 he dies, even with an orb next door."
        ),
        [
            [-1, -2, 2],
            [-3, -4, -1],
            [1, -2, -1],
        ],
    ),
    _lesson(
        say_in("a starter level", "The bait"),
        say("Don't be greedy: always stepping into the better room gets him killed."),
        [
            [0, 3, -6],
            [-2, -7, -4],
            [1, -1, -1],
        ],
    ),
    _lesson(
        say_in("a starter level", "Too late"),
        say("An orb only helps if the knight reaches it alive."),
        [
            [-1, -3, -3, 30],
            [-2, 1, -4, -1],
            [-5, -2, 2, -3],
        ],
    ),
    _lesson(
        say_in("a starter level", "Fool's gold"),
        say(
            "The route with the best total kills him. "
            "What matters is his lowest point, not the sum."
        ),
        [
            [-1, -4, -5, -3],
            [-5, 3, 1, 2],
            [4, -7, -4, -4],
            [0, 8, 4, -4],
        ],
    ),
    _lesson(
        say_in("a starter level", "Face the beast"),
        say("Many small wounds can cost more than one deep one. Do not fear the strongest demon."),
        [
            [0, -6, -5, 2, 0],
            [-8, -4, -1, -7, 2],
            [2, -1, 4, -1, -4],
            [-6, -7, -7, 0, -2],
        ],
    ),
    _lesson(
        say_in("a starter level", "Bricked in"),
        say(
            "He cannot turn back. Before you follow the orbs, check that the walls leave a way out."
        ),
        [
            [-2, 1, _WALL, -4, 3],
            [2, 3, 5, _WALL, -4],
            [4, -1, -6, -5, _WALL],
            [5, -3, _WALL, -1, 1],
            [2, 1, _WALL, 5, -3],
        ],
    ),
    _lesson(
        say_in("a starter level", "Two roads"),
        say(
            "Any route that he survives is a win. "
            "Here there are two, and they meet only at the ends."
        ),
        [
            [-2, -1, -4, 3, -4],
            [-5, -1, -2, -3, -1],
            [2, -2, -3, 3, 4],
            [2, -2, 1, -6, 4],
            [-6, -1, -1, 2, -4],
        ],
    ),
    _lesson(
        say_in("a starter level", "The last guard"),
        say(
            "Many routes reach her door, but only one gets past it. "
            "Work backwards from the princess."
        ),
        [
            [-1, 5, _WALL, -1, 0, -2],
            [0, -2, -1, -7, 4, -5],
            [2, -4, 3, 1, -5, -5],
            [4, -1, _WALL, _WALL, -1, 4],
            [-2, 5, 3, -7, -4, -5],
            [-5, -4, -3, -3, -1, -9],
        ],
    ),
    _lesson(
        say_in("a starter level", "The long way down"),
        say("The first step that looks better loses, but you only find out six rooms later."),
        [
            [-3, -1, 5, -7, 9],
            [1, -4, 3, -2, 0],
            [1, -6, -3, -9, 2],
            [-9, 0, -9, 0, -8],
            [-4, -3, 9, 9, -5],
        ],
    ),
    _lesson(
        say_in("a starter level", "One short"),
        say("The route with the least damage fails by a single point. No rule of thumb wins here."),
        [
            [-7, -6, -1, 5, -8, 7],
            [1, 1, -3, -5, 9, 5],
            [2, 6, -5, -6, -1, -9],
            [7, -7, 0, -2, 2, -3],
            [9, -9, -5, -6, 2, -7],
            [-6, -9, 8, -8, -8, 7],
        ],
    ),
    _lesson(
        say_in("a starter level", "Dead reckoning"),
        say("Guessing is slow. Go backwards from the princess, and work out what each room needs."),
        [
            [0, 5, _WALL, -7, -7, 9, 0],
            [5, -9, 6, -9, -9, 9, -4],
            [-6, 3, -9, 4, _WALL, -9, _WALL],
            [-7, -3, 6, 1, -9, -8, 7],
            [4, 7, -4, -5, 2, -9, -5],
            [_WALL, 3, -6, -6, -5, -8, 8],
            [-9, -1, -1, -9, 0, -6, -6],
        ],
    ),
)


def translated_lessons() -> list[Lesson]:
    """In the current language, as plain text: a link, a picture or a copy takes its title along."""
    return [
        Lesson(replace(level, title=translated(level.title)), translated(idea))
        for level, idea in LESSONS
    ]
