"""Solves one round's bidding by backward induction, for any number of seats.

After each new lowest bid the bidding goes one lap round the table. So a position is that bid, its maker, how far the
lap has come, and who is out. Arrays are [maker, dropouts as bits, seat] and hold each seat's chance to win.
"""

from collections.abc import Collection

import numpy as np

from knobel.bidding.rules import State
from knobel.core.goal_arrays import Floats, Ints
from knobel.core.seats import clockwise

_TIE = 1e-13


def as_bits(seats: Collection[int]) -> int:
    return sum(1 << seat for seat in seats)


class Auction:
    """Seats that are `steady` go for `steady_bid`, as that bot does. The others play for their chance to win."""

    def __init__(self, endings: Floats, steady: Collection[int], steady_bid: int) -> None:
        """`endings` is [bid - 1, dropouts, seat]: the chances once the bidding is over."""
        self._seats = np.arange(endings.shape[2], dtype=np.int32)
        self._sets = np.arange(endings.shape[1], dtype=np.int32)
        self._is_steady = np.array([seat in steady for seat in self._seats], dtype=np.bool_)
        self._steady_bid = steady_bid
        self._undercut = np.full((len(self._seats), *endings.shape[1:]), -np.inf, dtype=np.float64)
        self._laps: list[list[Floats]] = []  # by bid - 1, by the number of seats that have had their say
        for bid, ending in enumerate(endings, start=1):
            self._laps.append(self._lap(bid, ending))
            self._undercut = self._preferred(self._seats, self._undercut, self._laps[-1][0])

    def chances(self, state: State) -> Floats:
        """By seat, in a position that has a bid and goes on."""
        bid = state.lowest_bid or 0
        maker = next(seat for seat in clockwise(state.bidder, state.seats) if state.stones[seat] == bid)
        found: Floats = self._laps[bid - 1][(state.bidder - maker - 1) % state.seats][maker, as_bits(state.dropouts)]
        return found

    def _lap(self, bid: int, ending: Floats) -> list[Floats]:
        # When the lap is over, so is the bidding, unless nobody is out: then the maker must leave the bid.
        over = np.broadcast_to(ending, self._undercut.shape)
        must_leave = self._decided(bid, self._seats, over, may_join=False)
        lap = [np.where((self._sets == 0)[:, None], must_leave, over)]
        for place in range(len(self._seats) - 1, 0, -1):
            movers = (self._seats + place) % len(self._seats)
            is_out = (self._sets >> movers[:, None] & 1).astype(np.bool_)
            lap.insert(0, np.where(is_out[..., None], lap[0], self._decided(bid, movers, lap[0], may_join=True)))
        return lap

    def _decided(self, bid: int, movers: Ints, going_on: Floats, may_join: bool) -> Floats:
        drop_out = going_on[self._seats[:, None], self._sets | 1 << movers[:, None]]
        stay = going_on if may_join else drop_out
        best = self._preferred(movers, self._preferred(movers, stay, drop_out), self._undercut[movers])
        if self._steady_bid < bid:
            steady = self._laps[self._steady_bid - 1][0][movers]
        else:
            steady = stay if self._steady_bid == bid else drop_out
        return np.where(self._is_steady[movers, None, None], steady, best)

    def _preferred(self, movers: Ints, one: Floats, other: Floats) -> Floats:
        gain = other[self._seats, :, movers] > one[self._seats, :, movers] + _TIE
        return np.where(gain[..., None], other, one)
