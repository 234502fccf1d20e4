"""Compares Bidding Dice's chances to win between two rounds with how the games ended, and fits their slope."""

from functools import partial

import numpy as np
from bidding_playouts import play
from playouts import command_line, each_game, in_points

from knobel.bidding.rules.state import new_game
from knobel.bidding.solver.bots import outlook
from knobel.core.contract import BOTS
from knobel.core.goal_arrays import Floats
from knobel.core.state import Due

_BANDS = 5


def forecasts(bots: list[str], number: int) -> Floats:
    """[round, called or won, seat]"""
    playout = play(new_game(len(bots), number % len(bots), {}), bots, f"prospects {number}")
    positions = zip(playout.states, playout.fair_results, strict=True)
    return np.array([(outlook(state), won) for state, won in positions if state.due is Due.CARD and state.task])


def best_factor(called: Floats, won: Floats) -> float:
    """On the slope of the curve: that raises each chance to this power."""

    def error(factor: float) -> float:
        shares = called**factor
        return float(np.mean((shares / shares.sum(axis=1, keepdims=True) - won) ** 2))

    return min((step / 50 for step in range(25, 100)), key=error)


if __name__ == "__main__":
    parser = command_line(__doc__, games=1000)
    parser.add_argument("--bots", nargs="+", choices=BOTS, default=["expert"] * 4)
    arguments = parser.parse_args()
    games = np.array(each_game(partial(forecasts, arguments.bots), arguments.games, arguments.processes))
    bands = np.minimum((games[:, :, 0] * _BANDS).astype(int), _BANDS - 1)
    for band in range(_BANDS):
        called, won = (
            in_points([game[:, row][within == band].tolist() for game, within in zip(games, bands, strict=True)])
            for row in (0, 1)
        )
        print(f"{np.sum(bands == band):6} positions   called {called}   won {won}")
    rounds = np.concatenate(list(games))
    print(f"The slope that fits best is {best_factor(rounds[:, 0], rounds[:, 1])} times ours.")
