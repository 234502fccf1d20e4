"""Writes the address of a position in the odds lab."""

from knobel.core.extras import LabPosition
from knobel.core.goal_parser import write_goals
from knobel.games import Game
from knobel.screens.frame.address import link


def lab_link(game: Game, position: LabPosition) -> str:
    return lab_address(game, write_goals(position.goals), position)


def lab_address(game: Game, text: str, position: LabPosition, further: int = 0) -> str:
    field, dice = (hand or "" for hand in (position.aside, position.thrown))
    unless_0 = {"done": position.done or "", "further": further or "", "tried": position.tries_used or ""}
    return link("lab", game=game.key, goal=text, field=field, dice=dice, attempts=position.throws, **unless_0)
