"""Writes a game as one byte for each move. The seed gives the dice, so nobody can send other ones."""

from knobel.core.errors import N_, KnobelError
from knobel.core.moves import CHANCE, Move
from knobel.core.state import Due, State
from knobel.table.chance import Chance
from knobel.table.history import History

_CHANCE = 0
_FIRST_CHOICE = 1
_FIRST_OUT_OF_TURN = 240


def step_of(state: State, move: Move) -> int:
    if isinstance(move, CHANCE):
        return _CHANCE
    if move in state.out_of_turn():
        return _FIRST_OUT_OF_TURN + state.out_of_turn().index(move)
    return _FIRST_CHOICE + state.choices().index(move)


def play_steps(history: History, chance: Chance, steps: bytes) -> None:
    for step in steps:
        state = history.states[-1]
        if step == _CHANCE and state.due in (Due.CARD, Due.THROW):
            history.add(chance.next_move())
        elif 0 <= step - _FIRST_OUT_OF_TURN < len(state.out_of_turn()):
            history.add(state.out_of_turn()[step - _FIRST_OUT_OF_TURN])
        elif 0 <= step - _FIRST_CHOICE < len(choices := state.choices()):
            history.add(choices[step - _FIRST_CHOICE])
        else:
            raise KnobelError(N_("Move {number} is against the rules."), number=len(history.moves) + 1)
