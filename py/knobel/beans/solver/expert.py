"""The bot `expert`, and the chances to win that it plays for."""

from collections.abc import Callable
from functools import cache, lru_cache

import numpy as np

from knobel.beans.rules.cards import Farm
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.moves import planting
from knobel.beans.rules.state import Decision, State
from knobel.beans.solver import odds
from knobel.beans.solver.other_decks import weights_for
from knobel.beans.solver.race import Race, race_for
from knobel.beans.solver.turn import solver_for
from knobel.beans.solver.typical import typical_card
from knobel.beans.solver.weights import Weights, fitted_weights
from knobel.core.contract import Appraisal
from knobel.core.dice import Hand
from knobel.core.goal_arrays import Floats
from knobel.core.moves import Deal, Move
from knobel.core.seats import Outlook, final_outlook, replaced
from knobel.core.state import Due

# When the win is settled either way, getting on is still worth something.
_WORTH_OF_A_ROUND = 1e-9
_DECIMALS = 13  # beyond them, two chances differ only by rounding


def _race_in(state: State, weights: Weights) -> Race:
    return race_for(state.edition, state.seats, state.rules.target, weights_for(state.farms, weights))


class SolvedTurn:
    """The roller's chance to win with each field: from what it does for them, less what its throws give away."""

    def __init__(self, start: State, weights: Weights) -> None:
        self._start = start
        self._solver = solver_for(start.dice_set)
        self._race = race = _race_in(start, weights)
        rounds, roller = tuple(map(race.rounds_left, start.farms)), start.roller
        self._among_the_others = race.outlook(replaced(rounds, roller, np.inf), roller + 1)

        def own_worth(left: float) -> float:
            return race.outlook(replaced(rounds, roller, left), roller + 1)[roller] - _WORTH_OF_A_ROUND * left

        def gift_to(seat: int) -> Callable[[float], float]:
            now = race.outlook(rounds, roller)[roller]
            return lambda left: now - race.outlook(replaced(rounds, seat, left), roller)[roller]

        # By each other seat: what each throw would cost the roller.
        self.gifts = {seat: self._by_hand(seat, gift_to(seat)) for seat in range(start.seats) if seat != roller}
        costs = self._solver.by_throw(np.asarray(sum(self.gifts.values())))
        self._worth = self._solver.solve(self._by_hand(roller, own_worth)[self._solver.full], costs)

    def worth(self, state: State) -> float:
        """Returns the roller's chance to win with the field of that state, before the next throw."""
        return float(self._worth[state.tries_used][self._solver.at(state.field)])

    def placements(self, state: State, thrown: Hand) -> list[tuple[Hand, float]]:
        """Lists what the roller may plant of that throw, with its worth, the best first."""
        return self._solver.placements(self._worth, state.field, thrown, state.tries_used, _DECIMALS)

    def outlook(self, worth: float) -> Outlook:
        """Gives the roller that chance to win. The others share the rest as they stand to each other now."""
        own = min(max(worth, 0.0), 1.0)
        return replaced(tuple((1 - own) * share for share in self._among_the_others), self._start.roller, own)

    def _by_hand(self, seat: int, worth: Callable[[float], float]) -> Floats:
        """Applies `worth` to the rounds that this seat has left after checking each hand, with a harvest if better."""
        farm = self._start.farms[seat]
        on_active, on_cover = odds.orders_met(farm, self._start.room())
        edition = farm.edition
        counts = edition.orders + 1  # from none to all
        outcomes = on_active * counts + on_cover
        table = np.zeros(counts**2, dtype=np.float64)
        table[outcomes] = 1  # only these can happen
        for outcome in table.nonzero()[0].tolist():
            on_this_card, on_the_next = divmod(outcome, counts)
            kept = Farm(edition, farm.taler, farm.active, farm.cover, farm.done + on_this_card)
            choices = (
                [kept, Farm(edition, kept.taler_after_a_harvest, farm.cover, (), on_the_next)]
                if on_the_next
                else [kept]
            )
            table[outcome] = worth(min(map(self._race.rounds_left, choices)))
        return np.take(table, outcomes)


_solved = lru_cache(maxsize=8)(SolvedTurn)


class Expert:
    def __init__(self, edition: Edition, weights: Weights) -> None:
        self._unknown_card = Deal(typical_card(edition))
        self._weights = weights

    def choose(self, state: State) -> Move:
        if state.due is Decision.ANSWER:
            return self._answers(state)[0].move
        return planting(self.turn(state).placements(state, state.thrown)[0][0])

    def appraise(self, state: State) -> list[Appraisal]:
        if state.due is Decision.ANSWER:
            return self._answers(state)
        exact, solved = odds.chances(state), self.turn(state)
        worths = {planting(dice): worth for dice, worth in solved.placements(state, state.thrown)}
        return [Appraisal(move, exact[move], solved.outlook(worth)) for move, worth in worths.items()]

    def outlook(self, state: State) -> Outlook:
        if state.due is Due.CARD:
            return self.outlook(state.after(self._unknown_card))
        if state.due not in (Due.THROW, Decision.PLACE):
            return self._after_the_checks(state, self.race(state))[0]
        solved = self.turn(state)
        worth = solved.placements(state, state.thrown)[0][1] if state.thrown else solved.worth(state)
        return solved.outlook(worth)

    def race(self, state: State) -> Race:
        return _race_in(state, self._weights)

    def turn(self, state: State) -> SolvedTurn:
        return _solved(State.before_a_turn(state.rules, state.farms, state.roller), self._weights)

    def _answers(self, state: State) -> list[Appraisal]:
        seat, race = state.actors[0], self.race(state)
        outcomes_by_move = {move: self._after_the_checks(state.after(move), race) for move in state.choices()}
        ranked = sorted(
            outcomes_by_move.items(), key=lambda item: (-round(item[1][0][seat], _DECIMALS), item[1][1][seat])
        )
        return [Appraisal(move, None, outlook) for move, (outlook, _) in ranked]

    def _after_the_checks(self, state: State, race: Race) -> tuple[Outlook, tuple[float, ...]]:
        """Returns the chances and the rounds left once the checks are over, judged by the cards alone."""
        # Whoever is still to be asked is taken to harvest only to reach the target. `rounds_left` knows the rest.
        while state.due in (Due.CARD, Decision.ANSWER):
            if state.due is Due.CARD:
                state = state.after(self._unknown_card)
            else:
                harvest, wait = state.choices()
                farm = state.farms[state.actors[0]]
                # Unseen cards are all alike here, so dice that ripen one would ripen them without end.
                ends_it = (
                    farm.active is not self._unknown_card.card and farm.taler_after_a_harvest >= state.rules.target
                )
                state = state.after(harvest if ends_it else wait)
        rounds = tuple(map(race.rounds_left, state.farms))
        if min(rounds) <= 0:  # someone can end the game at any moment
            rounds = tuple(map(race.rounds_left, state.farms_at_the_end))
        return final_outlook(state.scores) if state.over else race.outlook(rounds, state.roller), rounds


@cache
def expert_of(edition: Edition) -> Expert:
    return Expert(edition, fitted_weights(edition))
