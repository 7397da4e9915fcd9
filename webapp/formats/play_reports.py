"""What a player's browser reports: one whole play, as JSON. static/js/results/ sends it.

    {"run": "k3x9…", "number": 5120, "name": "", "isLast": true,
     "tries": 2, "hints": 0, "seconds": 41, "healths": [], "failed": [{"moves": "D", "health": 7}],
     "ending": "unaided", "moves": "RRDD", "health": 7, "comment": "Sly"}

Until a win is judged, `rescue` has the "moves", "health" and "aid" of his best rescue.
Unsent reports wait in browsers across upgrades, so fields are only ever added.
"""

from dataclasses import replace
from typing import NamedTuple

from webapp.formats.edit_messages import JsonFields
from webapp.formats.game import Game
from webapp.formats.plays import (
    HEALTH_BITS,
    MAX_COMMENT,
    MAX_LISTED,
    MAX_NAME,
    WINS,
    Failure,
    Play,
    read_figures,
)
from webapp.puzzle.caption import check_text, clean_text
from webapp.puzzle.errors import Refusal
from webapp.puzzle.replay import Fate, replay
from webapp.puzzle.solver import Solution, solve


class Report(NamedTuple):
    run: str
    number: int
    """It rises with every report of the run."""
    play: Play
    name: str = ""
    comment: str = ""
    is_last: bool = False
    """Whether his page offered no level after this one."""
    is_continued: bool = False
    """Whether an early tally has already counted that he began."""


def read_report(message: JsonFields, game: Game) -> Report:
    """The moves are replayed now, before anything is locked."""
    if not 16 <= len(run := message.get("run", str)) <= 64:
        raise Refusal("A run's id has 16 to 64 characters")
    solution, play = solve(game.level), read_figures(message)
    failed = message.get("failed", list, [])[:MAX_LISTED]
    failures = tuple(read_failure(JsonFields(each), game, solution) for each in failed)
    rescue = JsonFields(message.get("rescue", dict, {}))
    if play.ending in WINS:
        check_win(message, game, solution)
    elif not play.ending and rescue.get("health", int, 0) == game.health:
        # His page could not learn whether he had named the least, and he may never open it again.
        check_win(rescue, game, solution)
        play = replace(play, ending=rescue.choice("aid", WINS))
    is_won = play.ending in WINS
    play = replace(
        play,
        failures=failures,
        tries=max(play.tries, len(failures) + is_won),
        ending="hinted" if play.ending == "unaided" and play.hints else play.ending,
        healths=play.healths if game.asks else (),
    )
    return Report(
        run,
        message.count("number", 1, bits=53),
        play,
        name=read_text(message, "name", MAX_NAME),
        comment=read_text(message, "comment", MAX_COMMENT),
        is_last=message.get("isLast", bool, False),
        is_continued=message.get("isContinued", bool, False),
    )


def read_failure(message: JsonFields, game: Game, solution: Solution) -> Failure:
    fate, columns = _replayed(message, game, solution), game.level.columns
    rooms = fate.death, fate.wrong_turn
    return Failure(*(room[0] * columns + room[1] if room else None for room in rooms))


def check_win(message: JsonFields, game: Game, solution: Solution) -> None:
    if (
        not _replayed(message, game, solution).is_rescue
        or message.get("health", int) != game.health
    ):
        raise Refusal("These moves do not win")


def read_text(message: JsonFields, name: str, limit: int) -> str:
    check_text(name, text := clean_text(message.get(name, str, "")), limit)
    return text


def _replayed(message: JsonFields, game: Game, solution: Solution) -> Fate:
    health = message.get("health", int)
    if health != game.health and not (game.asks and 0 < health < 2**HEALTH_BITS):
        raise Refusal("The knight did not start with that health")
    return replay(solution, message.get("moves", str), health)
