"""The crib card of Bidding Dice, and the play of someone who knows nothing else. docs/crib-bidding.md has its figures."""

from knobel.bidding.rules.crib_count import easiest_count
from knobel.bidding.rules.crib_keeps import errs_only_in_the_sum, has_sum, nearest_keeps
from knobel.bidding.rules.moves import Bid, DropOut, Keep
from knobel.bidding.rules.state import DICE, Decision, State
from knobel.core.crib import CribRule
from knobel.core.dice import Hand
from knobel.core.errors import N_
from knobel.core.goal import Goal
from knobel.core.moves import Move

COUNT = CribRule(
    "count",
    N_("Fair bid: the dice minus 2"),
    N_(
        "For numbers, groups and runs, count the dice needed and take off 2, unless one number is named three times. "
        "Bet against any lower bid."
    ),
)
TURN = CribRule(
    "turn",
    N_("Other tasks: turn 1 2 3 4 5 6"),
    N_("The fair bid is how many of these dice you must turn to meet the task. Add 1 if it has a sum or two parts."),
)
OPEN = CribRule(
    "open",
    N_("Start high, come down slowly"),
    N_("Open at least 4 above the fair bid. If everyone joins you, go just one lower, but not below the fair bid."),
)
JOIN = CribRule(
    "join",
    N_("Join, don’t undercut"),
    N_("Join any bid that is fair or higher. Then it is the bidder who has to move."),
)
NEAREST = CribRule(
    "nearest",
    N_("Keep only what fits"),
    N_("After each throw, go for the way that lacks the fewest dice. Throw all the others, even those kept before."),
)
FIRST = CribRule(
    "first",
    N_("The hard part first"),
    N_("If a task wants certain dice and also bans numbers, get those dice first. Until then, keep no others."),
)
SUMS = CribRule(
    "sums",
    N_("Sums: keep 5 and 6, or 1 and 2"),
    N_(
        "Keep fives and sixes for a high sum, ones and twos for a low one, any dice for an exact one. "
        "Keep as many as leave the sum in reach."
    ),
)
RULES = (COUNT, TURN, OPEN, JOIN, NEAREST, FIRST, SUMS)

_OPENS_ABOVE = 4
_PLAIN_GUESS = 3  # of someone who does not count: no one guess suits more tasks of our deck


def fair_bid(task: Goal) -> int:
    return easiest_count(task)[0]


def choose(state: State, without: CribRule | None = None) -> Move:
    task = state.current_task
    if state.due is Decision.KEEP:
        return Keep(_keep(task, state.dice, without))
    return bid_for(state, _PLAIN_GUESS if without == _counted_by(task) else fair_bid(task), without)


def bid_for(state: State, fair: int, without: CribRule | None = None) -> Move:
    """The card's move in the bidding, for someone who takes that bid to be the fair one."""
    if state.lowest_bid is None:
        return Bid(min(fair if without == OPEN else fair + _OPENS_ABOVE, state.rules.top_bid))
    if fair not in state.allowed_bids:
        return DropOut()
    goes_straight_down = without == (JOIN if _may_join(state) else OPEN)
    return Bid(fair if goes_straight_down else state.allowed_bids[-1])


def _keep(task: Goal, dice: Hand, without: CribRule | None) -> Hand:
    if without == (SUMS if any(map(has_sum, task.options)) else NEAREST):
        # A plain player keeps whatever looks useful to some part of the task, as `casual` does at its best.
        return dice.picked(sorted(task.useful(dice))[: DICE.size - 1])
    return nearest_keeps(task, dice, without != FIRST)[0]


def broken_by(state: State, move: Move) -> CribRule | None:
    if isinstance(move, Keep):
        return _broken_by_keeping(state.current_task, state.dice, move.dice)
    if not isinstance(move, Bid | DropOut) or move == (own := choose(state)):
        return None
    if isinstance(move, DropOut):
        return JOIN if _may_join(state) else OPEN
    if move.attempts < fair_bid(state.current_task):
        return _counted_by(state.current_task)
    if state.lowest_bid is None and isinstance(own, Bid) and move.attempts > own.attempts:
        return None
    return JOIN if _may_join(state) else OPEN


def _broken_by_keeping(task: Goal, dice: Hand, kept: Hand) -> CribRule | None:
    nearest = nearest_keeps(task, dice)
    if kept in nearest:
        return None
    if kept in nearest_keeps(task, dice, False):
        return FIRST
    return SUMS if errs_only_in_the_sum(task, dice, kept) else NEAREST


def _may_join(state: State) -> bool:
    return state.lowest_bid is not None and state.lowest_bid in state.allowed_bids


def _counted_by(task: Goal) -> CribRule:
    return COUNT if easiest_count(task)[1] else TURN
