"""The bot `steady`. It is the yardstick for the others, so its play must never change."""

from functools import lru_cache

from knobel.bidding.rules.moves import Bid, DropOut, Keep
from knobel.bidding.rules.state import Decision, State
from knobel.bidding.solver import odds
from knobel.core.goal import Goal
from knobel.core.moves import Move

_ROUNDING = 1e-12


def paying_bid(state: State) -> int:
    """Returns the lowest bid that is worth as many points as dropping out, or one past the top bid if none is."""
    return _paying_bid(state.current_task, *state.stakes, state.rules.top_bid)


@lru_cache(maxsize=4)
def _paying_bid(task: Goal, blue: int, violet: int, top: int) -> int:
    fair = violet / (blue + violet) - _ROUNDING if violet else 0.0
    return next((bid for bid in range(1, top + 1) if odds.chance(task, bid) >= fair), top + 1)


def choose(state: State) -> Move:
    if state.due is Decision.KEEP:
        return Keep(odds.best_keep(state.current_task, state.dice, state.attempts_left))
    if (bid := paying_bid(state)) in state.allowed_bids:
        return Bid(bid)
    # The start player may not drop out, and takes the least bad bid.
    return DropOut() if state.lowest_bid else Bid(state.rules.top_bid)
