"""The bots and the hints of Bidding Dice."""

from knobel.bidding import odds, steady
from knobel.bidding.rules import DICE, State
from knobel.core.contract import Hint
from knobel.core.moves import split_move

_BOTS = {"steady": steady.choose}


def choose(bot: str, state: State) -> str:
    return _BOTS[bot](state)


def hints(state: State) -> list[Hint]:
    found = [Hint(move, _chance(state, move)) for move in state.legal_moves()]
    best = steady.choose(state)
    return sorted(found, key=lambda hint: hint.move != best)


def _chance(state: State, move: str) -> float:
    verb, rest = split_move(move)
    if verb == "out":
        return odds.miss(state.current_task, state.lowest_bid or 1)
    if verb == "bid":
        return odds.chance(state.current_task, int(rest))
    return odds.chance(state.current_task, state.attempts_left, DICE.read(rest))
