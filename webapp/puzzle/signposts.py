"""Signposts: the best way on from every room, which is all that a hint needs.

A knight can still win exactly if he survives following them from where he stands.
"""

import numpy as np
from numpy.typing import NDArray

from webapp.puzzle.level import Level
from webapp.puzzle.solver import need_table


def points_down(level: Level) -> NDArray[np.bool_]:
    """For each room, whether its signpost points down. From A1 they spell the shown route."""
    need = need_table(level.grid)
    down = np.zeros(need.shape, np.bool_)
    down[:-1, :-1] = need[1:, :-1] < need[:-1, 1:]
    down[:-1, -1] = True
    return down
