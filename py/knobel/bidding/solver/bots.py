"""The bots, and the estimates that hints and reviews are made of."""

from knobel.bidding.rules import crib
from knobel.bidding.rules.moves import Bid, DropOut, Keep
from knobel.bidding.rules.state import DICE, Decision, State
from knobel.bidding.solver import odds, steady
from knobel.bidding.solver.expert import appraise, outlook
from knobel.core.crib import CRIB_BOT
from knobel.core.moves import Move
from knobel.core.repeatable_chance import repeatable_chance

__all__ = ["appraise", "choose", "outlook"]

_DROPS_OUT = 0.3
_FAVOURITE_BIDS = 3  # the lowest ones
_OVERLOOKS_A_DIE = 0.25
_LAPSES = 0.5


def novice(state: State) -> Move:
    """It bids without a look at the task, and keeps as `casual` does."""
    if state.due is Decision.KEEP:
        return casual(state)
    facts = state.current_task, state.bidder, state.scores, state.lowest_bid
    bids = state.allowed_bids[:_FAVOURITE_BIDS]
    if state.lowest_bid and (not bids or repeatable_chance("out", *facts) < _DROPS_OUT):
        return DropOut()
    return Bid(bids[int(repeatable_chance("bid", *facts) * len(bids))])


def casual(state: State) -> Move:
    """It guesses the odds, is too hopeful, likes to go along, and keeps what looks right."""
    return _keep(state) if state.due is Decision.KEEP else _bid(state)


def _bid(state: State) -> Move:
    task = state.current_task
    even_at = next((bid for bid in range(1, state.rules.top_bid) if odds.chance(task, bid) >= 0.5), state.rules.top_bid)
    guess = max(1, round(even_at * (0.3 + repeatable_chance(task, state.bidder, state.scores))))
    if state.lowest_bid is None:
        return Bid(min(guess, state.rules.top_bid))
    highest = state.allowed_bids[-1:]
    return Bid(highest[0]) if highest and highest[0] >= guess else DropOut()


def _keep(state: State) -> Move:
    useful = sorted(state.current_task.useful(state.dice))[: DICE.size - 1]
    slips = repeatable_chance(state.dice, state.attempts_left, state.scores) < _OVERLOOKS_A_DIE
    return Keep(state.dice.picked(useful[slips:]))


def sharp(state: State) -> Move:
    """It is the expert, but it plays some rounds as `steady` would."""
    lapses = repeatable_chance("sharp", state.current_task, state.round, state.actors[0]) < _LAPSES
    return steady.choose(state) if lapses else expert(state)


def expert(state: State) -> Move:
    return appraise(state)[0].move


_BOTS = {
    "novice": novice,
    "casual": casual,
    "steady": steady.choose,
    CRIB_BOT: crib.choose,
    "sharp": sharp,
    "expert": expert,
}


def choose(bot: str, state: State) -> Move:
    return _BOTS[bot](state)
