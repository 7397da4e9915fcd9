"""The rules of the Dungeon Game, as pure functions on levels."""

from webapp.puzzle.solver import minimum_health

__all__ = ["minimum_health"]
