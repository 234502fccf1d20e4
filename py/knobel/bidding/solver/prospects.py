"""Each seat's chance to win between two rounds, from the scores."""

from functools import lru_cache

import numpy as np

from knobel.bidding.rules.dealer import own_deck, read_card
from knobel.bidding.rules.state import DICE, MOST_ROUNDS, HouseRules
from knobel.bidding.solver.odds import TaskSolver
from knobel.core.goal_arrays import Floats, Ints

# A fuller table splits into larger sides, so two given players are opposed less often and a lead is safer. The slope is
# this for each seat and one more, by least squares over games among three to five experts: scripts/check_prospects.py.
_SLOPE_PER_SEAT = 0.62


def before_round(round_: int, scores: Ints, starter: int, rules: HouseRules) -> Floats:
    """Returns the chances to win before that round. `scores` and the result are arrays [case, seat]."""
    stakes = rules.stakes_from(round_)
    if not any(map(any, stakes)):
        winners = (scores == scores.max(axis=1, keepdims=True)).astype(np.float64)
    elif scores.shape[1] == 2:
        chance = _by_lead(_duel(round_, rules), scores[:, starter] - scores[:, 1 - starter])
        winners = np.stack([chance, 1 - chance], axis=1)[:, [starter, 1 - starter]]
    else:
        # Each round to come moves the gap between two players by about the mean of its blue and violet points.
        spread = sum(((blue + violet) / 2) ** 2 for blue, violet in stakes) ** 0.5
        slope = _SLOPE_PER_SEAT * (scores.shape[1] + 1)
        winners = np.exp(slope * (scores - scores.max(axis=1, keepdims=True)) / spread)
    shares: Floats = winners / winners.sum(axis=1, keepdims=True)
    return shares


@lru_cache(maxsize=4)
def _typical_misses(top_bid: int) -> Floats:
    """Returns the chance to miss as [bid - 1, task]. Every fifth task of our deck stands for the cards to come."""
    solution = TaskSolver([read_card(task)[0] for task in own_deck()[2::5]])
    return np.stack([solution.miss(DICE.empty, bid) for bid in range(1, top_bid + 1)])


def _by_lead(table: Floats, leads: Ints) -> Floats:
    reach = len(table) // 2
    return table[np.clip(leads, -reach, reach) + reach]


@lru_cache(maxsize=4 * MOST_ROUNDS)
def _duel(round_: int, rules: HouseRules) -> Floats:
    """Solves two seats by backward induction: the starter's chance for each lead, up to one past catching up."""
    if round_ == rules.rounds:
        return np.array([0, 0.5, 1], dtype=np.float64)
    following = _duel(round_ + 1, rules)
    blue, violet = rules.blue[round_], rules.violet[round_]
    reach = len(following) // 2 + max(blue, violet)
    leads = np.arange(-reach, reach + 1, dtype=np.int32)
    i_make, i_miss, they_make, they_miss = (
        1 - _by_lead(following, -(leads + gain)) for gain in (blue, -violet, -blue, violet)
    )
    misses = _typical_misses(rules.top_bid)[:, :, None]
    my_throws, their_throws = i_make + misses * (i_miss - i_make), they_make + misses * (they_miss - they_make)
    # [task, lead]: the best that I, and that they, can get by going to a bid below the one at hand.
    my_undercut = np.full((1, 1), -np.inf, dtype=np.float64)
    their_undercut = -my_undercut
    for i_throw, they_throw in zip(my_throws, their_throws, strict=True):
        they_leave = np.minimum(i_throw, their_undercut)
        i_leave = np.maximum(they_throw, my_undercut)
        # Whoever faces a new bid leaves it, by dropping out or undercutting, or joins and makes the other leave.
        my_undercut = np.maximum(my_undercut, np.minimum(they_leave, i_leave))
        their_undercut = np.minimum(their_undercut, np.maximum(they_leave, i_leave))
    chances: Floats = my_undercut.mean(axis=0)
    return chances
