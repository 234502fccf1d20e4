"""Measures the bean expert on decks of other makes, and whether it does better once it is fitted to them.

Every figure is a share of the wins at two seats, with the luck taken out. The seeds are fixed.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np
from bean_playouts import Player, deck_of, play
from choose_decks import HARVEST_DECKS, Bands, candidate_orders
from fit_bean_weights import fitted_to
from playouts import in_points

from knobel.beans.rules.cards import Farm
from knobel.beans.rules.edition import Edition
from knobel.beans.rules.state import Rules, State
from knobel.beans.solver import bots, odds
from knobel.beans.solver.expert import Expert
from knobel.beans.solver.race import Race
from knobel.beans.solver.weights import fitted_weights
from knobel.core.goal import Card
from knobel.core.goal_parser import parse_goal, write_goals
from knobel.core.moves import Move

OURS, ALIKE = "ours", "alike"
# The chances of the bottom and the top order on one throw.
GRADINGS = {"easy": (0.6, 0.2), "hard": (0.2, 0.015), "flat": (0.17, 0.17)}
MAKES = (OURS, *GRADINGS, ALIKE)
CARDS = 41
BAND = 1.4  # an order's chance may be off by this factor
FEW_BEANS = {"blue", "green", "orange"}
GAMES_FOR_A_FIT = 100


def deck_for(edition: Edition, make: str) -> list[Card]:
    """An `alike` deck is graded as ours, but all its orders name the same few beans, so that they overlap."""
    texts = [text for _, text in candidate_orders(edition.dice)]
    bands: Bands = HARVEST_DECKS[edition][1]
    if make == ALIKE:
        texts = [text for text in texts if set(text.replace("/", " ").split()) <= FEW_BEANS]
    else:
        bottom, top = GRADINGS[make]
        bands = tuple((middle / BAND, middle * BAND) for middle in np.geomspace(bottom, top, edition.orders).tolist())
    chances = {order: odds.first_throw((order,)) for order in (parse_goal(text, edition.dice) for text in texts)}
    by_band = [[order for order, chance in chances.items() if low <= chance <= high] for low, high in bands]
    rng = Random(make)
    return [tuple(rng.choice(orders) for orders in by_band) for _ in range(CARDS)]


def refitted(edition: Edition, deck: Sequence[Card]) -> Player:
    """It has weights for that deck, and its typical card is the one that takes the median time."""
    weights = fitted_weights(edition)
    race = Race(edition, 2, edition.target, weights)
    by_time = sorted(deck, key=lambda card: race.rounds_left(Farm(edition, 0, card)))
    twin = replace(edition, typical_card=write_goals(by_time[len(deck) // 2]))
    expert = Expert(twin, fitted_to(twin, deck, weights, GAMES_FOR_A_FIT))

    def choose(state: State) -> Move:
        farms = tuple(replace(farm, edition=twin) for farm in state.farms)
        return expert.choose(replace(state, edition=twin, farms=farms))

    return choose


def shares(edition: Edition, deck: Sequence[Card], player: Player, other: Player, games: int) -> list[list[float]]:
    """Each seed is played from both seats."""
    start = Rules(edition).new_game(2, 0, {})
    return [
        [
            play(start, seated, f"decks {number}", deck=deck).fair_results[0][seat]
            for seat, seated in enumerate([(player, other), (other, player)])
        ]
        for number in range(games // 2)
    ]


def main() -> None:
    editions = {edition.key: edition for edition in HARVEST_DECKS}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=editions)
    parser.add_argument("--makes", nargs="+", choices=MAKES, default=MAKES[1:])
    parser.add_argument("--games", type=int, default=200, help="in each match; default: %(default)s")
    arguments = parser.parse_args()
    edition = editions[arguments.game]
    print("deck | expert against steady | refitted against steady | refitted against expert")
    for make in arguments.makes:
        deck = deck_of(edition) if make == OURS else deck_for(edition, make)
        matches: list[tuple[Player, Player]] = [(bots.expert, bots.steady)]
        if make != OURS:
            rival = refitted(edition, deck)
            matches += [(rival, bots.steady), (rival, bots.expert)]
        results = (in_points(shares(edition, deck, *match, arguments.games)) for match in matches)
        print(make, *results, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
