"""The bot `steady`. It is the yardstick for the others, so its play must never change."""

from knobel.bidding import odds
from knobel.bidding.rules import State
from knobel.core.moves import write_move

_ROUNDING = 1e-12


def fair_chance(state: State) -> float:
    """The chance at which rolling and dropping out are worth the same points."""
    blue, violet = state.rules.blue[state.round], state.rules.violet[state.round]
    return violet / (blue + violet) - _ROUNDING if violet else 0.0


def choose(state: State) -> str:
    if state.due == "keep":
        return write_move("keep", odds.ranked_keeps(state.current_task, state.dice, state.attempts_left)[0][0])
    for bid in state.allowed_bids:
        if odds.chance(state.current_task, bid) >= fair_chance(state):
            return f"bid {bid}"
    # The start player may not drop out, and takes the least bad bid.
    return "out" if state.lowest_bid else f"bid {state.rules.top_bid}"
