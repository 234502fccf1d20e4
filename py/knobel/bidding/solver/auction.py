"""Solves one round's bidding by backward induction, for any number of seats.

After each new lowest bid the bidding goes one lap round the table. So a position is that bid, its maker, how far the
lap has come, and who is out. Arrays are [lineup, maker, dropouts as bits], and hold the number of the ending that
each position leads to. A lineup says which seats bid like `steady`; several are solved at once, at the cost of one.
"""

from collections.abc import Collection, Sequence
from functools import lru_cache

import numpy as np

from knobel.bidding.rules.state import State
from knobel.core.goal_arrays import Floats, Ints
from knobel.core.seats import clockwise

_TIE = 1e-13


def as_bits(seats: Collection[int]) -> int:
    return sum(1 << seat for seat in seats)


class _Mover:
    """The seat that sits so many places after each maker."""

    def __init__(self, seats: int, place: int, lineups: Sequence[int]) -> None:
        makers, sets = np.arange(seats, dtype=np.int32)[:, None], np.arange(1 << seats, dtype=np.int32)
        steady = np.array(lineups, dtype=np.int32)[:, None, None]
        first_row = seats * np.arange(len(lineups), dtype=np.int32)[:, None, None]
        self.seat = (makers + place) % seats
        self.is_out = sets >> self.seat & 1 == 1
        self.is_steady = steady >> self.seat & 1 == 1
        # Places in a flattened array: this position with the mover out, and with the mover as the maker.
        self.dropping_out = (first_row + makers) << seats | sets | 1 << self.seat
        self.as_maker = (first_row + self.seat) << seats | sets


@lru_cache(maxsize=4)
def _movers(seats: int, lineups: tuple[int, ...]) -> list[_Mover]:
    """Lists the seats in the order of a lap, from the maker on. The lineups are given as bits."""
    return [_Mover(seats, place, lineups) for place in range(seats)]


class Auction:
    """The seats in a lineup go for `steady_bid`, as that bot does. The others play for their chance to win."""

    def __init__(self, endings: Floats, lineups: Sequence[Collection[int]], steady_bid: int) -> None:
        """`endings` is [bid - 1, dropouts, seat]: the chances once the bidding is over."""
        bids, sets, seats = endings.shape
        self._endings = endings.reshape(bids * sets, seats)
        self._steady_bid = steady_bid
        self._maker, *self._others = _movers(seats, tuple(map(as_bits, lineups)))
        self._undercut: Ints | None = None  # each maker's best lower bid
        self._laps: list[list[Ints]] = []  # by bid - 1, by the number of seats that have had their say
        for bid, ending in enumerate(np.arange(bids * sets, dtype=np.int32).reshape(bids, 1, sets), start=1):
            self._laps.append(lap := self._lap(bid, np.full((len(lineups), seats, sets), ending, dtype=np.int32)))
            self._undercut = lap[0] if self._undercut is None else self._preferred(self._maker, self._undercut, lap[0])

    def chances(self, state: State) -> Floats:
        """Returns the chances to win as an array [lineup, seat], in a position that has a bid and goes on."""
        bid = state.lowest_bid or 0
        maker = next(seat for seat in clockwise(state.bidder, state.seats) if state.stones[seat] == bid)
        ending = self._laps[bid - 1][(state.bidder - maker - 1) % state.seats][:, maker, as_bits(state.dropouts)]
        found: Floats = self._endings[ending]
        return found

    def _lap(self, bid: int, over: Ints) -> list[Ints]:
        # When the lap is over, so is the bidding, unless nobody is out: then the maker must leave the bid.
        dropped = over.take(self._maker.dropping_out)
        over[..., 0] = self._decided(bid, self._maker, dropped, dropped)[..., 0]
        lap = [over]
        for mover in reversed(self._others):
            decided = self._decided(bid, mover, lap[0], lap[0].take(mover.dropping_out))
            lap.insert(0, np.where(mover.is_out, lap[0], decided))
        return lap

    def _decided(self, bid: int, mover: _Mover, joined: Ints, dropped: Ints) -> Ints:
        best = self._preferred(mover, joined, dropped)
        if self._undercut is not None:
            best = self._preferred(mover, best, self._undercut.take(mover.as_maker))
        if self._steady_bid < bid:
            steady = self._laps[self._steady_bid - 1][0].take(mover.as_maker)
        else:
            steady = joined if self._steady_bid == bid else dropped
        return np.where(mover.is_steady, steady, best)

    def _preferred(self, mover: _Mover, one: Ints, other: Ints) -> Ints:
        seats = self._endings.shape[1]
        gain = self._endings.take(other * seats + mover.seat) - self._endings.take(one * seats + mover.seat)
        return np.where(gain > _TIE, other, one)
