"""The bot `expert`, and the chances to win that it plays for."""

from functools import cached_property, lru_cache

import numpy as np

from knobel.bidding.rules.state import Decision, State
from knobel.bidding.solver import odds, prospects, steady
from knobel.bidding.solver.auction import Auction, as_bits
from knobel.core.contract import Appraisal
from knobel.core.goal_arrays import Floats
from knobel.core.seats import Outlook
from knobel.core.state import Due

# How likely the others are to bid by the points at stake alone, as `steady` and most people do.
_PLAIN_BIDDERS = 0.1
# When the win is settled either way, a point is still worth having.
_WORTH_OF_A_POINT = 1e-10


class _Round:
    """All that follows from a round's task and scores."""

    def __init__(self, opening: State) -> None:
        self._opening = opening
        seats, rules, round_ = opening.seats, opening.rules, opening.round
        is_out = np.arange(1 << seats, dtype=np.int32)[:, None] >> np.arange(seats, dtype=np.int32) & 1
        before = np.array(opening.scores, dtype=np.int32)
        # [dropouts, seat]
        self._made, self._missed = (
            prospects.before_round(round_ + 1, scores, (opening.start_player + 1) % seats, rules)
            + _WORTH_OF_A_POINT * (scores - scores.mean(axis=1, keepdims=True))
            for scores in (before + rules.blue[round_] * (1 - is_out), before + rules.violet[round_] * is_out)
        )

    def throwing(self, state: State) -> Floats:
        """Returns each seat's chance to win when the team is about to throw."""
        miss = odds.miss(state.current_task, state.attempts_left, state.kept)
        chances: Floats = (self._made + miss * (self._missed - self._made))[as_bits(state.dropouts)]
        return chances

    def bidding(self, state: State, seat: int) -> Floats:
        """Returns the chances to win as that seat sees them: it is sure of its own play, but not of the others'."""
        by_lineup = self._auction.chances(state)
        perfect, plain = by_lineup[-1], by_lineup[seat]
        return np.asarray(perfect + _PLAIN_BIDDERS * (plain - perfect))

    @cached_property
    def _endings(self) -> Floats:
        bids = range(1, self._opening.rules.top_bid + 1)
        misses = np.array([odds.miss(self._opening.current_task, bid) for bid in bids], dtype=np.float64)
        endings: Floats = self._made + misses[:, None, None] * (self._missed - self._made)
        return endings

    @cached_property
    def _auction(self) -> Auction:
        """Solves the bidding with each seat alone among steady bidders, and lastly with no steady bidder."""
        seats = set(range(self._opening.seats))
        lineups = [*(seats - {seat} for seat in sorted(seats)), set()]
        return Auction(self._endings, lineups, steady.paying_bid(self._opening))


_solved = lru_cache(maxsize=4)(_Round)


def _round_of(state: State) -> _Round:
    return _solved(
        State(state.rules, state.first, state.scores, (None,) * state.seats, Decision.BID, state.round, state.task)
    )


def appraise(state: State) -> list[Appraisal]:
    seat, solved = state.actors[0], _round_of(state)
    exact, ranked = odds.chances(state), []
    for move in state.choices():
        after = state.after(move)
        chances = solved.bidding(after, seat) if after.due is Decision.BID else solved.throwing(after)
        chance = exact[move] or 0.0
        # Of equal keeps the likeliest and largest; of equal bids the lowest, which spares the table a long ladder.
        tie_break = (round(chance, 12), len(after.kept)) if state.due is Decision.KEEP else (0, 0)
        ranked.append(((round(chances[seat], 13), *tie_break), Appraisal(move, chance, _as_outlook(chances))))
    return [appraisal for _, appraisal in sorted(ranked, key=lambda entry: entry[0], reverse=True)]


def outlook(state: State) -> Outlook:
    if state.to_move is not None:
        return appraise(state)[0].outlook
    if state.due is Due.THROW:
        return _as_outlook(_round_of(state).throwing(state))
    scores = np.array([state.scores], dtype=np.int32)
    return _as_outlook(
        prospects.before_round(state.round + 1, scores, (state.start_player + 1) % state.seats, state.rules)[0]
    )


def _as_outlook(chances: Floats) -> Outlook:
    return tuple(min(max(chance, 0.0), 1.0) for chance in chances.tolist())
