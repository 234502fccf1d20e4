"""Plays on from moves that the tutor warns of and from the best move, and compares what it said with what they cost.

The positions come from games among experts. A few of each game are tried, each with one of the moves warned of,
picked at random. Experts play on from both moves, with the same cards and dice.
"""

from collections.abc import Callable
from functools import partial
from math import inf
from random import Random
from typing import Any, NamedTuple

import bean_playouts
import bidding_playouts
from playouts import Playout, command_line, each_game, in_points

from knobel.beans.solver import bots as bean_bots
from knobel.coach.review import JudgedMove, ranked_for
from knobel.games import game_named

_TRIED_IN_A_GAME = 6


class Kind(NamedTuple):
    game: str
    seats: int
    due: str
    play: Callable[[Any, str, float], Playout[Any]]


def _beans(state: Any, seed: str, turns: float) -> Playout[Any]:
    return bean_playouts.play(state, [bean_bots.expert] * state.seats, seed, most_turns=turns)


def _bidding(state: Any, seed: str, _turns: float) -> Playout[Any]:
    return bidding_playouts.play(state, ["expert"] * state.seats, seed)


KINDS = {
    "placements": Kind("beans", 2, "place", _beans),
    "harvests": Kind("beans", 2, "answer", _beans),
    "bids": Kind("bidding", 4, "bid", _bidding),
}


class Trial(NamedTuple):
    verb: str
    said: float
    cost: float


def trials(kind: Kind, seed: str, turns: float, number: int) -> list[Trial]:
    game, seed = game_named(kind.game), f"{seed} {kind.due} {number}"
    random, found = Random(seed), list[Trial]()
    states = [
        state for state in kind.play(game.rules.new_game(kind.seats, 0, {}), seed, inf).states if state.due == kind.due
    ]
    for at, state in enumerate(random.sample(states, len(states))):
        seat = state.to_move
        best, *others = ranked_for(game, state, seat)
        wins = tuple(each.outlook[seat] for each in (best, *others))
        if costly := [each for other in others if (each := JudgedMove(seat, other, best, wins)).is_costly]:
            slip = random.choice(costly)
            better, worse = (
                kind.play(state.after(move), f"{seed} {at}", turns).fair_results[0, seat]
                for move in (best.move, slip.chosen.move)
            )
            found.append(Trial(slip.chosen.move.VERB, slip.loss, better - worse))
        if len(found) == _TRIED_IN_A_GAME:
            break
    return found


def report(name: str, games: list[list[Trial]]) -> None:
    said = in_points([[trial.said for trial in game] for game in games])
    cost = in_points([[trial.cost for trial in game] for game in games])
    excess = in_points([[trial.said - trial.cost for trial in game] for game in games])
    print(f"{name:12}{sum(map(len, games)):6} moves   said {said}   cost {cost}   too much by {excess}", flush=True)


if __name__ == "__main__":
    parser = command_line(__doc__, games=500)
    parser.add_argument("--kinds", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--seed", default="tutor")
    parser.add_argument(
        "--turns", type=int, default=inf, help="stop Bean Dice after so many turns, and trust the estimate"
    )
    arguments = parser.parse_args()
    for name in arguments.kinds:
        games = each_game(
            partial(trials, KINDS[name], arguments.seed, arguments.turns), arguments.games, arguments.processes
        )
        report(name, games)
        if len(verbs := sorted({trial.verb for game in games for trial in game})) > 1:
            for verb in verbs:
                report(f"  {verb}", [[trial for trial in game if trial.verb == verb] for game in games])
