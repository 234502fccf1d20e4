"""The bots and the hints of Bean Dice."""

from knobel.beans import odds, steady
from knobel.beans.cards import DICE
from knobel.beans.rules import State
from knobel.core.contract import Hint
from knobel.core.moves import split_move

_BOTS = {"steady": steady.choose}


def choose(bot: str, state: State) -> str:
    return _BOTS[bot](state)


def hints(state: State) -> list[Hint]:
    found = [Hint(move, _chance(state, move)) for move in state.legal_moves()]
    best = steady.choose(state)
    return sorted(found, key=lambda hint: hint.move != best)


def _chance(state: State, move: str) -> float | None:
    verb, rest = split_move(move)
    if verb != "place":
        return None
    return odds.chance((state.farms[state.roller].next_order,), state.field + DICE.read(rest))
