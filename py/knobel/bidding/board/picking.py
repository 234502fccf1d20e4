"""How a move of Bidding Dice is put together by taps."""

from knobel.bidding.rules.moves import Bid, Keep
from knobel.bidding.rules.state import DICE, Decision, State
from knobel.core.moves import Move
from knobel.widgets.extras import toggled
from knobel.widgets.scene import Picked

_SAFE_OPENING = 12


def first_picks(state: State) -> Picked:
    """No risk is taken for the player: a bid that is lower than need be is always their own pick."""
    if state.due is Decision.KEEP:
        return ticked(state) or state.dice.positions(state.kept)
    if state.due is not Decision.BID:
        return frozenset()
    if state.lowest_bid is None:
        return frozenset({min(state.rules.top_bid, _SAFE_OPENING)})
    return frozenset({state.lowest_bid} if state.lowest_bid in state.allowed_bids else ())


def ticked(state: State) -> Picked:
    """The dice that count toward the task. Where all six do and still miss it, a tick would tell nothing."""
    counting = state.current_task.useful(state.dice)
    tells_nothing = state.task_is_out_of_reach or (len(counting) == DICE.size and not state.made_it)
    return frozenset() if tells_nothing else counting


def after_tap(state: State, picked: Picked, tapped: int) -> Picked:
    if state.due is Decision.BID:
        return frozenset({tapped}) if tapped in state.allowed_bids else picked
    return toggled(picked, tapped, state.dice)


def picks_for(state: State, move: Move) -> Picked | None:
    if isinstance(move, Keep):
        return state.dice.positions(move.dice)
    return frozenset({move.attempts}) if isinstance(move, Bid) else None
