"""Checks that the grades fit our bots and random play in each game named, or in all. docs/grade.md has the method.

The seeds are fixed, so a second run prints the same. Those of `--limits` are not those of the check.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from random import Random
from statistics import fmean

from tqdm import tqdm

from knobel.coach.grade import LEVELS, accuracy_of, level_of, pooled
from knobel.coach.review import JudgedMove, judge
from knobel.core.lengths import FULL
from knobel.core.moves import Draw
from knobel.games import GAMES, Game, game_named
from knobel.table.record import Accuracy, Record
from knobel.table.seats import Bot, Seat
from knobel.table.setup import Setup
from knobel.table.table import Table

RANDOM = "random"
PLAYERS = (RANDOM, "novice", "casual", "steady", "sharp", "expert")
SEATS = (2, 4)
SEATS_PLAYED = 360  # at each size of table: 180 games of two, 90 of four
GAMES_ALIKE = 20
TWO_LOWEST = len(LEVELS) - 2

Results = dict[str, list[Accuracy]]


def play(key: str, length: str, players: Sequence[str], seed: str) -> list[Accuracy]:
    """The random player sits as a person, who also decides for a team. Judging at once finds the odds still solved."""
    game, rng = game_named(key), Random(seed)
    seats = tuple(Seat(player, None if player == RANDOM else player) for player in players)
    rules = {} if length == FULL else game.lengths.rules_for(length)
    table, decisions = Table(Record(Setup(game, seats, rules=rules, seed=seed))), list[JudgedMove]()
    while not (state := table.state).over:
        step, who = table.step, table.setup.decider(state)
        if isinstance(who, Bot) or not table.asked:
            table.advance()
        else:
            table.submit(who, rng.choice(state.choices()) if state.choices() else Draw(state.due.value), table.revision)
        if decision := judge(game, state, table.moves[step], who.seat):
            decisions.append(decision)
    return [accuracy_of(each for each in decisions if each.seat == seat) for seat in range(len(seats))]


def mixed_tables(pool: ProcessPoolExecutor, game: Game, length: str, seats: int, purpose: str) -> Results:
    seeds = [f"{purpose} {length} {seats} {number}" for number in range(SEATS_PLAYED // seats)]
    tables = [Random(f"seats {seed}").sample(PLAYERS, seats) for seed in seeds]
    played = tqdm(pool.map(partial(play, game.key, length), tables, seeds), total=len(seeds), leave=False, disable=None)
    results: Results = defaultdict(list)
    for players, accuracies in zip(tables, played, strict=True):
        for player, accuracy in zip(players, accuracies, strict=True):
            results[player].append(accuracy)
    return results


def levels(accuracies: Sequence[Accuracy]) -> list[int]:
    return [level for level in map(level_of, accuracies) if level is not None]


def print_limits(pool: ProcessPoolExecutor, games: Sequence[Game]) -> None:
    measured = [mixed_tables(pool, game, FULL, seats, "limits") for game in games for seats in SEATS]
    share = {player: fmean(pooled(results[player]).given_away for results in measured) for player in PLAYERS}
    step = (share[RANDOM] / share["steady"]) ** (1 / 3)
    yardsticks = [share["expert"], share["sharp"], *(share["steady"] * step**power for power in range(4))]
    print("given away:", ", ".join(f"{player} {share[player]:.1%}" for player in PLAYERS))
    print("LIMITS =", tuple(round((better + worse) / 2, 2) for better, worse in pairwise(yardsticks)))


def print_check(pool: ProcessPoolExecutor, game: Game) -> None:
    """A mean grade runs from 1 for the lowest to 6 for the best."""
    print(game.key, "| seats | random: two lowest, no grade |", " | ".join(PLAYERS))
    shortest = [min(game.lengths.units, key=game.lengths.units.__getitem__)] if game.has("lengths") else []
    for length in (FULL, *shortest):
        for seats in SEATS:
            results = mixed_tables(pool, game, length, seats, "check")
            graded, count = levels(results[RANDOM]), len(results[RANDOM])
            low = f"{sum(level >= TWO_LOWEST for level in graded)}, {count - len(graded)} of {count}"
            by_player = (levels(results[player]) for player in PLAYERS)
            means = (f"{len(LEVELS) - fmean(each):.1f}" if each else "-" for each in by_player)
            print(length, seats, low, *means, sep=" | ")
    for bot in ("casual", "steady"):
        seeds = [f"alike {number}" for number in range(GAMES_ALIKE)]
        tables = [levels(table) for table in pool.map(partial(play, game.key, FULL, [bot] * 4), seeds)]
        names = Counter(LEVELS[level] for table in tables for level in table)
        gaps = Counter(max(table) - min(table) for table in tables if table)
        print(f"four of {bot}:", dict(names.most_common()), "| tables by gap in levels:", dict(sorted(gaps.items())))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", type=game_named, default=GAMES)
    parser.add_argument("--limits", action="store_true", help="measure the limits between the levels, and print them")
    arguments = parser.parse_args()
    with ProcessPoolExecutor() as workers:
        if arguments.limits:
            print_limits(workers, arguments.games)
        else:
            for chosen in arguments.games:
                print_check(workers, chosen)
