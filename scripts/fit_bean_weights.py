"""Fits the weights of an edition's expert to self-play, and writes the weights.json of that edition of Bean Dice.

An expert with guessed weights plays itself. The fitted weights are those under which the positions at the start of
each turn best predict the results, less their luck. The seeds are fixed, so a second run gives the same file.
"""

import json
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import asdict, astuple
from importlib import import_module
from importlib.resources import files
from pathlib import Path

import numpy as np
from bean_playouts import deck_of, play

from knobel.beans.rules.cards import Farm
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.state import Rules, State
from knobel.beans.solver.expert import Expert
from knobel.beans.solver.race import Race
from knobel.beans.solver.weights import OrderWeights, Weights, kind_of_weights
from knobel.core.goal import Card
from knobel.core.goal_arrays import Floats
from knobel.core.state import Due

GUESSES = {
    OrderWeights: OrderWeights(
        0.45, 0.035, 1.75, 0.1, 3.3, 1.1, 0.45, 0.3, 0.14, 0.64, 0.93, 0.1, 0.96, 0.09, 2.75, 0.27
    ),
    Weights: Weights(0.77, 0.024, 2.9, 0.56, 2.9, 1.1, 0.45, 0.4, 0.1, 0.6, 1.0),
}
SEATS = (2, 2, 2, 3, 2, 2, 4, 2, 2, 5)
STEPS = 2
NUDGE = 1e-3
PRIOR = 0.1  # pulls each weight's logarithm toward the guess
INSIST = 30  # on an unknown card being as good as the average one: else each harvest is misjudged by the difference

Example = tuple[State, Floats]


def turn_starts(edition: Edition, deck: Sequence[Card], guess: Weights, number: int) -> list[Example]:
    expert = Expert(edition, guess)
    seats = SEATS[number % len(SEATS)]
    playout = play(Rules(edition).new_game(seats, 0, {}), [expert.choose] * seats, f"fit {number}", expert, deck=deck)
    examples = zip(playout.states, playout.fair_results, strict=True)
    return [(state, result) for state, result in examples if state.due is Due.THROW and state.is_before_a_turn]


def forecasts(states: list[State], deck: Sequence[Card], weights: Weights) -> Floats:
    races = {seats: Race(states[0].edition, seats, states[0].rules.target, weights) for seats in set(SEATS)}
    chances: list[float] = []
    for state in states:
        race = races[state.seats]
        chances += race.outlook([race.rounds_left(farm) for farm in state.farms], state.roller)
    return np.array([*chances, INSIST * unknown_less_average(races[2], deck)])


def unknown_less_average(race: Race, deck: Sequence[Card]) -> float:
    """In rounds, for a cover card that is yet to be drawn."""
    farms = [Farm(race.edition, taler, card) for taler, card in enumerate(deck[:8])]
    gaps = [race.rounds_left(farm) - race.rounds_left(farm.with_card(card)) for farm in farms for card in deck]
    return float(np.mean(gaps))


def fit(examples: list[Example], deck: Sequence[Card], guess: Weights) -> Weights:
    """Least squares, by Gauss and Newton."""
    states, results = [state for state, _ in examples], np.concatenate([*(result for _, result in examples), [0]])
    start = np.log(astuple(guess))
    logarithms, identity = start.copy(), np.eye(len(start))

    def forecasts_by(logarithms: Floats) -> Floats:
        return forecasts(states, deck, type(guess)(*np.exp(logarithms).tolist()))

    for _ in range(STEPS):
        base = forecasts_by(logarithms)
        slopes = np.array([forecasts_by(logarithms + NUDGE * axis) - base for axis in identity]) / NUDGE
        pull = slopes @ (results - base) - PRIOR * (logarithms - start)
        step = np.linalg.solve(slopes @ slopes.T + PRIOR * identity, pull)
        logarithms += step / max(1.0, np.abs(step).max())
    return type(guess)(*np.exp(logarithms).round(3).tolist())


def fitted_to(edition: Edition, deck: Sequence[Card], guess: Weights, games: int) -> Weights:
    examples = [example for number in range(games) for example in turn_starts(edition, deck, guess, number)]
    return fit(examples, deck, guess)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("edition", help="its folder in py/knobel/beans/editions, such as bean_dice")
    parser.add_argument("--games", type=int, default=400, help="default: %(default)s")
    arguments = parser.parse_args()
    chosen = import_module(f"knobel.beans.editions.{arguments.edition}").EDITION
    fitted = fitted_to(chosen, deck_of(chosen), GUESSES[kind_of_weights(chosen)], arguments.games)
    Path(str(files(chosen.package)), "weights.json").write_text(json.dumps(asdict(fitted), indent=2) + "\n")
