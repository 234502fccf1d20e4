"""Puts Bidding Dice into the odds lab."""

from knobel.bidding.rules.state import DICE, MOST_ATTEMPTS, Decision, State
from knobel.core.extras import LabPosition
from knobel.core.state import Due
from knobel.widgets.extras import LabShape

_USUAL_BID = 4


def position(state: State, seat: int) -> LabPosition | None:
    if state.task is None:
        return None
    attempts = state.attempts_left or state.lowest_bid or _USUAL_BID
    if state.due is Due.THROW:
        return LabPosition((state.task,), DICE.empty, state.kept, attempts)
    return LabPosition((state.task,), DICE.empty, state.dice if state.due is Decision.KEEP else DICE.empty, attempts)


SHAPE = LabShape(has_field=False, usual_throws=3, most_throws=MOST_ATTEMPTS)
