"""Bean Dice as a race: how many rounds each player still needs, and the chances to win that follow."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp

from knobel.beans.rules.cards import Farm
from knobel.beans.rules.edition import Edition
from knobel.beans.solver.pace_by_checks import PaceByChecks
from knobel.beans.solver.pace_by_orders import PaceByOrders
from knobel.beans.solver.typical import as_expected
from knobel.beans.solver.weights import OrderWeights, Weights
from knobel.core.seats import Outlook

# Among those who can end the game, one Taler more all but settles it. It is not sure, so that the one who would lose
# in the last harvest plays on.
_ODDS_FOR_A_TALER = 30.0


def _shares(weights: Sequence[float]) -> Outlook:
    return tuple(weight / sum(weights) for weight in weights)


class Race:
    def __init__(self, edition: Edition, seats: int, target: int, weights: Weights) -> None:
        self.edition = edition
        self.seats = seats
        self.target = target
        self.weights = weights
        self._pace = (
            PaceByOrders(edition, seats, target, weights)
            if isinstance(weights, OrderWeights)
            else PaceByChecks(edition, seats, target, weights)
        )

    def rounds_left(self, farm: Farm) -> float:
        """Estimates the rounds to the target. Once it is reached or a harvest would do, that is minus the surplus."""
        needed = self.target - farm.taler
        if needed <= farm.pays:
            return -farm.surplus(self.target)
        card, cover = as_expected(self.edition, farm.active), as_expected(self.edition, farm.cover)
        return self._pace.rounds(card, cover, needed)[farm.done]

    def outlook(self, rounds_left: Sequence[float], next_roller: int) -> Outlook:
        if (least := min(rounds_left)) <= 0:
            return _shares([_ODDS_FOR_A_TALER ** (least - rounds) if rounds <= 0 else 0 for rounds in rounds_left])
        wait = self.weights.tempo / self.seats
        times = [rounds + wait * ((seat - next_roller) % self.seats) for seat, rounds in enumerate(rounds_left)]
        least = min(times)
        weights = self.weights
        doubt = weights.doubt * (max(least, 0) + weights.late_doubt) ** weights.doubt_power
        doubt *= weights.doubt_per_seat ** (self.seats - 2)
        return _shares([exp((least - time) / doubt) for time in times])


race_for = lru_cache(maxsize=12)(Race)
