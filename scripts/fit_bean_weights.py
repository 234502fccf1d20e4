"""Fits the weights of an edition's expert to self-play, and writes the weights.json of that edition of Bean Dice.

An expert with guessed weights plays itself. The fitted weights are those under which the positions at the start of
each turn best predict the results, less their luck. The seeds are fixed, so a second run gives the same file.
"""

import json
from dataclasses import asdict, astuple
from functools import partial
from importlib import import_module
from importlib.resources import files
from pathlib import Path

import numpy as np
from bean_playouts import deck_of, play
from playouts import command_line, each_game

from knobel.beans.rules.cards import Farm
from knobel.beans.rules.state import Rules, State
from knobel.beans.solver.expert import Expert
from knobel.beans.solver.race import Race, Weights
from knobel.core.goal_arrays import Floats
from knobel.core.state import Due

GUESS = Weights(0.45, 0.035, 0.1, 3.3, 0.1, 0.45, 0.3, 0.14, 0.64, 0.93, 1.75, 0.96, 0.09, 2.75, 0.27, 1.1)
SEATS = (2, 2, 2, 3, 2, 2, 4, 2, 2, 5)
STEPS = 2
NUDGE = 1e-3
PRIOR = 0.1  # pulls each weight's logarithm toward the guess
INSIST = 30  # on an unknown card being as good as the average one: else each harvest is misjudged by the difference

Example = tuple[State, Floats]


def turn_starts(package: str, number: int) -> list[Example]:
    edition = import_module(package).EDITION
    expert = Expert(edition, GUESS)
    seats = SEATS[number % len(SEATS)]
    playout = play(Rules(edition).new_game(seats, 0, {}), [expert.choose] * seats, f"fit {number}", expert)
    examples = zip(playout.states, playout.fair_results, strict=True)
    return [(state, result) for state, result in examples if state.due is Due.THROW and state.is_before_a_turn]


def forecasts(states: list[State], logarithms: Floats) -> Floats:
    weights = Weights(*np.exp(logarithms).tolist())
    races = {seats: Race(states[0].edition, seats, states[0].rules.target, weights) for seats in set(SEATS)}
    chances: list[float] = []
    for state in states:
        race = races[state.seats]
        chances += race.outlook([race.rounds_left(farm) for farm in state.farms], state.roller)
    return np.array([*chances, INSIST * unknown_less_average(races[2])])


def unknown_less_average(race: Race) -> float:
    """In rounds, for a cover card that is yet to be drawn."""
    deck = deck_of(race.edition)
    farms = [Farm(race.edition, taler, card) for taler, card in enumerate(deck[:8])]
    gaps = [race.rounds_left(farm) - race.rounds_left(farm.with_card(card)) for farm in farms for card in deck]
    return float(np.mean(gaps))


def fit(examples: list[Example]) -> Weights:
    """Least squares, by Gauss and Newton."""
    states, results = [state for state, _ in examples], np.concatenate([*(result for _, result in examples), [0]])
    guess = np.log(astuple(GUESS))
    logarithms, identity = guess.copy(), np.eye(len(guess))
    for _ in range(STEPS):
        base = forecasts(states, logarithms)
        slopes = np.array([forecasts(states, logarithms + NUDGE * axis) - base for axis in identity]) / NUDGE
        print(f"mean squared error {np.mean((results - base) ** 2):.5f}", flush=True)
        pull = slopes @ (results - base) - PRIOR * (logarithms - guess)
        step = np.linalg.solve(slopes @ slopes.T + PRIOR * identity, pull)
        logarithms += step / max(1.0, np.abs(step).max())
    return Weights(*np.exp(logarithms).round(3).tolist())


if __name__ == "__main__":
    parser = command_line(__doc__, games=400)
    parser.add_argument("edition", help="its folder in py/knobel/beans/editions, such as bean_dice")
    arguments = parser.parse_args()
    package = f"knobel.beans.editions.{arguments.edition}"
    games = each_game(partial(turn_starts, package), arguments.games, arguments.processes)
    target = Path(str(files(package)), "weights.json")
    target.write_text(json.dumps(asdict(fit([example for game in games for example in game])), indent=2) + "\n")
