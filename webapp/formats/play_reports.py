"""What a player's browser reports, as JSON objects: static/js/results/reporter.js sends them.

Unsent reports wait in browsers across upgrades, so kinds and fields are only ever added.
"""

from collections.abc import Callable

from webapp.formats.edit_messages import Message
from webapp.formats.game import Game
from webapp.formats.results import ENDINGS, MAX_COMMENT, Results
from webapp.puzzle.caption import check_text, clean_text
from webapp.puzzle.errors import Refusal
from webapp.puzzle.replay import Fate, replay
from webapp.puzzle.solver import solve


def read_report(message: Message, game: Game) -> Callable[[Results], None]:
    """What to do to the results. The moves are replayed now, before anything is locked."""
    kind = message.choice("kind", ("began", "lost", "comment", *ENDINGS))
    if kind == "began":
        return Results.add_beginning
    if kind == "comment":
        check_text("comment", text := clean_text(message.get("text", str)), MAX_COMMENT)
        if not text:
            raise Refusal("The comment is empty")
        return lambda results: results.add_comment(text)
    if kind == "lost":
        fate, columns = _replayed(message, game), game.level.columns
        rooms = fate.death, fate.wrong_turn
        death, wrong_turn = (room[0] * columns + room[1] if room else None for room in rooms)
        return lambda results: results.add_loss(death, wrong_turn)
    if kind != "gave-up" and not _wins(message, game):
        raise Refusal("These moves do not win")
    tries, seconds = message.count("tries", 1), message.count("seconds")
    return lambda results: results.add_ending(kind, tries, seconds)


def _wins(message: Message, game: Game) -> bool:
    return _replayed(message, game).is_rescue and message.get("health", int) == game.health


def _replayed(message: Message, game: Game) -> Fate:
    health = message.get("health", int)
    if health != game.health and not game.asks:
        raise Refusal("The knight did not start with that health")
    return replay(solve(game.level), message.get("moves", str), health)
