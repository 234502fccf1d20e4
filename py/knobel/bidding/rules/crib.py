"""The crib card of Bidding Dice, and the play of someone who knows nothing else. See docs/crib-bidding.md."""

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
        "For numbers, groups and runs, count the dice needed and take off 2. "
        "Take off nothing if the card names one number three times."
    ),
)
TURN = CribRule(
    "turn",
    N_("Other tasks: turn the dice"),
    N_(
        "The fair bid is how many of the dice 1 2 3 4 5 6 you must turn to meet the task. "
        "Add 1 if it has a sum or two parts."
    ),
)
OPEN = CribRule(
    "open",
    N_("Start high, come down slowly"),
    N_("Open at least 3 above the fair bid. If all join you, go one lower while that is fair, and then bet against."),
)
JOIN = CribRule(
    "join",
    N_("Join, don’t undercut"),
    N_("Join any bid that is fair or higher, and let the bidder move. Bet against any lower bid."),
)
LEADER = CribRule(
    "leader",
    N_("Behind? Leave the leader"),
    N_(
        "With three or more players, in the last three rounds, join no bid while the leader is still in. "
        "Undercut if that is fair, or else bet against."
    ),
)
NEAREST = CribRule(
    "nearest",
    N_("Keep only what fits"),
    N_(
        "Go for the way that lacks the fewest dice, and throw all others again. "
        "If a task wants certain dice and also bans numbers, get those dice before you keep any more."
    ),
)
SUMS = CribRule(
    "sums",
    N_("Sums: keep 5 and 6, or 1 and 2"),
    N_(
        "Keep fives and sixes for a high sum, ones and twos for a low one, any dice for an exact one. "
        "Keep as many as leave the sum in reach."
    ),
)
RULES = (COUNT, TURN, OPEN, JOIN, LEADER, NEAREST, SUMS)

_OPENS_ABOVE = 3
_CLOSING_ROUNDS = 3
_PLAIN_GUESS = 3  # of someone who does not count: it is in the middle of our deck


def fair_bid(task: Goal) -> int:
    return easiest_count(task).bid


def choose(state: State, without: CribRule | None = None) -> Move:
    task = state.current_task
    if state.due is Decision.KEEP:
        return Keep(_keep(task, state.dice, without))
    return bid_for(state, _PLAIN_GUESS if without == counted_by(task) else fair_bid(task), without)


def bid_for(state: State, fair: int, without: CribRule | None = None) -> Move:
    """Returns the card's move in the bidding, for someone who takes that bid to be the fair one."""
    rule = _bidding_rule(state, without)
    if state.lowest_bid is None:
        return Bid(min(fair if without == rule else fair + _OPENS_ABOVE, state.rules.top_bid))
    highest = state.lowest_bid if rule == JOIN else state.lowest_bid - 1
    if highest < fair:
        return DropOut()
    # A plain player goes straight to the fair bid, as `steady` does.
    return Bid(fair if without == rule else highest)


def broken_by(state: State, move: Move) -> CribRule | None:
    if isinstance(move, Keep):
        return _broken_by_keeping(state.current_task, state.dice, move.dice)
    if not isinstance(move, Bid | DropOut) or move == (own := choose(state)):
        return None
    rule = _bidding_rule(state)
    if isinstance(move, DropOut):
        return rule
    if move.attempts < fair_bid(state.current_task):
        return counted_by(state.current_task)
    if state.lowest_bid is None:
        return None if isinstance(own, Bid) and move.attempts > own.attempts else rule
    return None if rule == LEADER and move.attempts < state.lowest_bid else rule


def counted_by(task: Goal) -> CribRule:
    return TURN if easiest_count(task).is_turned else COUNT


def _bidding_rule(state: State, without: CribRule | None = None) -> CribRule:
    """Returns the rule that says what to do with the fair bid in this position."""
    if state.lowest_bid is None or state.lowest_bid not in state.allowed_bids:
        return OPEN
    return LEADER if without != LEADER and _chases_the_leader(state) else JOIN


def _chases_the_leader(state: State) -> bool:
    """With two seats, joining never makes a team, since somebody has to bet against."""
    most = max(state.scores)
    return (
        state.seats > 2
        and state.rules.rounds - state.round <= _CLOSING_ROUNDS
        and state.scores[state.bidder] < most
        and any(state.scores[seat] == most for seat in state.still_in)
    )


def _keep(task: Goal, dice: Hand, without: CribRule | None) -> Hand:
    if without == (SUMS if any(map(has_sum, task.options)) else NEAREST):
        # A plain player keeps whatever looks useful to some part of the task, as `casual` does at its best.
        return dice.picked(sorted(task.useful(dice))[: DICE.size - 1])
    return nearest_keeps(task, dice)[0]


def _broken_by_keeping(task: Goal, dice: Hand, kept: Hand) -> CribRule | None:
    if kept in nearest_keeps(task, dice):
        return None
    return SUMS if errs_only_in_the_sum(task, dice, kept) else NEAREST
