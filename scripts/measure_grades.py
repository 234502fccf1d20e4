"""Measures what our bots lose per decision, and writes grades.json into the folder of each game named, or of all.

docs/review.md has the method. The seeds are fixed, so a second run gives the same files.
"""

import json
import random
from argparse import ArgumentParser
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib.resources import files
from pathlib import Path
from statistics import mean
from typing import Any

from tqdm import tqdm

from knobel.coach.arena import Match
from knobel.coach.grade import YARDSTICKS_FILE, as_in_a_full_game
from knobel.coach.review import ranked_for
from knobel.games import GAMES, Game, game_named
from knobel.table.setup import Setup

SEATS = (2, 3, 4, 5)
SEATS_PLAYED = 100  # at each size of table: 50 games of two, 20 of five
LAPSE = "casual"
COMPARED_SEATS, COMPARED = 3, ("steady", "casual")


@dataclass(frozen=True)
class Player:
    bot: str
    lapses: float = 0  # the share of decisions in which it makes the move of LAPSE


PLAYERS = {
    "expert": Player("expert"),
    "expert, 10 % lapses": Player("expert", 0.1),
    "steady": Player("steady"),
    "expert, 65 % lapses": Player("expert", 0.65),
    "casual": Player("casual"),
}


def losses_in_a_game(key: str, seats: int, rules: Mapping[str, Any], number: int) -> list[dict[str, float]]:
    """For each decision, what every player would lose by it. A lapse counts by its chance, which spares the noise."""
    table = Match(key, ("expert",) * seats, f"grades {seats} {number}", rules).table(0)
    rng, losses = random.Random(number), []
    seated = rng.sample(list(PLAYERS.values()), seats)
    while not (state := table.state).over:
        if len(state.choices()) <= 1:
            table.advance()
            continue
        who = table.setup.decider(state)
        wins = {each.move: each.outlook[who.seat] for each in ranked_for(table.game, state, who.seat)}
        moves = {bot: table.game.strategy.choose(bot, state) for bot in {each.bot for each in PLAYERS.values()}}
        lost = {bot: max(wins.values()) - wins[move] for bot, move in moves.items()}
        losses.append(
            {name: (1 - each.lapses) * lost[each.bot] + each.lapses * lost[LAPSE] for name, each in PLAYERS.items()}
        )
        player = seated[who.seat]
        table.submit(who, moves[LAPSE if rng.random() < player.lapses else player.bot], table.revision)
    return losses


def yardsticks(pool: ProcessPoolExecutor, key: str, seats: int, rules: Mapping[str, Any]) -> dict[str, float]:
    count = SEATS_PLAYED // seats
    games = pool.map(partial(losses_in_a_game, key, seats, rules), range(count))
    decisions = [each for game in tqdm(games, f"{key}, {seats} seats", count, disable=None) for each in game]
    return {name: round(mean(losses[name] for losses in decisions), 5) for name in PLAYERS}


def write_yardsticks(pool: ProcessPoolExecutor, game: Game) -> None:
    measured = {seats: yardsticks(pool, game.key, seats, {}) for seats in SEATS}
    Path(str(files(game.data_package)), YARDSTICKS_FILE).write_text(json.dumps(measured, indent=2) + "\n")


def compare_lengths(pool: ProcessPoolExecutor, game: Game) -> None:
    for name in game.lengths.units:
        setup = Setup(game, (), rules=game.lengths.rules_for(name))
        losses = yardsticks(pool, game.key, COMPARED_SEATS, setup.rules)
        scaled = (f"{bot} {losses[bot]:.2%}, scaled {as_in_a_full_game(setup, losses[bot]):.2%}" for bot in COMPARED)
        print(game.key, name, *scaled, sep=" | ")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=game_named, default=GAMES)
    parser.add_argument("--lengths", action="store_true", help="write nothing, and print the losses at each length")
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as workers:
        for chosen in arguments.games:
            (compare_lengths if arguments.lengths else write_yardsticks)(workers, chosen)
