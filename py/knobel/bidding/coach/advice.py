"""What the coach says about the moves of Bidding Dice."""

from collections.abc import Sequence

from knobel.bidding.coach.count_words import count_in_words
from knobel.bidding.coach.hindsight import hindsight as hindsight
from knobel.bidding.coach.reasons import why_not as why_not
from knobel.bidding.rules.moves import Bid, DropOut
from knobel.bidding.rules.state import DICE, Decision, State
from knobel.bidding.solver import odds
from knobel.bidding.solver.expert import outlook
from knobel.core.moves import Move
from knobel.core.state import Due
from knobel.widgets.extras import Situation
from knobel.widgets.language import _, ngettext, percent


def rounds(states: Sequence[State]) -> list[int]:
    """The card that is due belongs to the round that it begins."""
    return [state.round + 1 + (state.due is Due.CARD) for state in states]


def situation(state: State, seat: int) -> Situation:
    if state.due is Decision.KEEP:
        left = ngettext("{n} throw left", "{n} throws left", state.attempts_left)
        return Situation((state.current_task,), left, DICE.empty, state.dice)
    bid = _("The lowest bid: {bid}", bid=state.lowest_bid) if state.lowest_bid else _("The opening bid")
    return Situation((state.current_task,), bid, DICE.empty, DICE.empty, count_in_words(state.current_task))


def on_the_ending(states: Sequence[State], seat: int) -> str:
    """The last round is scored like any other."""
    return ""


def odds_in_words(state: State, move: Move, chance: float) -> str:
    if isinstance(move, DropOut):
        return _("{chance} that a bid of {bid} is missed", chance=percent(chance), bid=state.lowest_bid)
    attempts = move.attempts if isinstance(move, Bid) else state.attempts_left
    return ngettext(
        "{chance} to make it in {n} throw", "{chance} to make it in {n} throws", attempts, chance=percent(chance)
    )


def look_ahead(state: State) -> None:
    outlook(state)


chances = odds.chances
