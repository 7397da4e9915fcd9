"""What a designer chooses for a published link."""

from typing import NamedTuple

from webapp.formats.game import Game
from webapp.puzzle.level import Level


class Options(NamedTuple):
    """`extra` and `asks` are its terms: with others, the same rooms are another game."""

    extra: int = 0
    asks: bool = False
    """Whether players must find the minimum health."""
    keeps_answer: bool = False
    """Whether they get nothing that opens the level in the editor, or prints its answer."""
    collects: bool = False
    asks_name: bool = False

    def game(self, level: Level) -> Game:
        return Game(level, self.extra, self.asks)
