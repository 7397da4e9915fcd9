"""Walk a player's moves again, to see what came of them."""

from typing import NamedTuple

from webapp.language import say
from webapp.puzzle.addresses import Room, address
from webapp.puzzle.errors import Refusal
from webapp.puzzle.level import WALL
from webapp.puzzle.solver import Solution, route_rooms


class Fate(NamedTuple):
    is_rescue: bool
    death: Room | None
    wrong_turn: Room | None
    """The first room that he entered with less than it needs."""


def replay(solution: Solution, moves: str, health: int) -> Fate:
    """Refuses moves that no knight could make."""
    level = solution.level
    if solution.min_health is None or set(moves) - set("RD"):
        raise Refusal(say("These moves cannot be played on this level"))
    # A knight who starts with too little has no winning turn, so he is judged as if he had enough.
    shortfall = max(solution.min_health - health, 0)
    wrong_turn = None
    for room in route_rooms(moves):
        if health < 1 or not level.area.holds(room) or level.grid.item(room) == WALL:
            raise Refusal(say("The knight cannot have entered {room}", room=address(*room)))
        if not wrong_turn and health + shortfall < solution.need.item(room):
            wrong_turn = room
        health += level.grid.item(room)
    is_there = room == (level.rows - 1, level.columns - 1)
    return Fate(is_there and health > 0, room if health < 1 else None, wrong_turn)
