"""Where released programs import the two ways in which a search can fail."""

from webapp.puzzle.search.budget import Impossible, NotFound

__all__ = ["Impossible", "NotFound"]
