"""Chooses the decks with the odds engine and writes them into the games' folders.

Stored games are verified against these decks, so a released deck must not be chosen anew.
"""

import random
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files
from itertools import combinations, combinations_with_replacement, pairwise, permutations
from pathlib import Path

import numpy as np

from knobel.beans.editions import bean_dice, five_beans
from knobel.beans.solver import odds as bean_odds
from knobel.beans.solver.turn import solver_for
from knobel.bidding.rules.state import DICE as PIP_DICE
from knobel.bidding.solver import odds as bidding_odds
from knobel.core.dice import DiceSet
from knobel.core.goal import Goal
from knobel.core.goal_parser import parse_goal, write_goals
from knobel.games import game_named

TASK_FAMILIES = {
    "sums": "sum >= 21; sum >= 26; sum >= 28; sum >= 31; sum >= 32; sum >= 33; sum >= 34; sum <= 16; sum <= 14; "
    "sum <= 12; sum <= 10; sum <= 9; sum <= 8; sum = 20; sum = 24; sum = 15; sum = 30",
    "sets": "a a b b; a a a; a a a b b; a a a a; a a a a a; a a a a b b; a a b b c c; a a a b b b; 6 6 6; 1 1 2 2; "
    "5 5 5 5; 3 3 3 4 4; 2 2 2 2 2; 1 1 1 6 6 6; 4 4 4 a a",
    "runs": "a a+1 a+2; a a+1 a+2 a+3; 1 2 3 4; 2 3 4 5 6; a a+1 a+2 a+3 a+4; 1 2 3 4 5 6; a a a+1 a+1; "
    "a a a+1 a+1 a+2 a+2; a a a a+1 a+2; a b c d e; a a a a+1 a+1 a+1",
    "parity": "all even; all odd; even even even even even; odd odd odd even even even; 1 3 5, all odd; "
    "2 2 4 4, all even; a a a a, all odd; 1 1 3 3 5 5",
    "bans": "no 1/6; no 3/4; no 1-3; all 1/2; all 1/6; all 2-4; spread <= 2; spread <= 1; no 5/6",
    "mixtures": "a a a, sum >= 29; all odd, sum <= 14; a a a a, no 1/2; 1 1, sum >= 24; 6 6, sum <= 18; "
    "a a b b, all even; 1 1 1 1 or 6 6 6 6; sum <= 10 or sum >= 32; a a+1 a+2 a+3, no 1/6; all even, sum >= 32; "
    "a a a b b, sum <= 13; 1 2 3 or 4 5 6; a a a a a or 1 2 3 4 5 6; 6 6 6 6, all even",
}
# How many tasks need 1, 2, … attempts for an even chance.
TASKS_BY_ATTEMPTS = {1: 3, 2: 10, 3: 9, 4: 11, 5: 8, 6: 7, 7: 3, 8: 3, 9: 1}

Bands = tuple[tuple[float, float], ...]
# By edition: the number of cards, and for each order from the bottom up the band of its chance on one throw.
HARVEST_DECKS = {
    bean_dice.EDITION: (66, ((0.35, 0.75), (0.25, 0.5), (0.15, 0.35), (0.08, 0.2), (0.04, 0.13), (0.01, 0.07))),
    five_beans.EDITION: (55, ((0.35, 0.75), (0.2, 0.45), (0.1, 0.28), (0.04, 0.15), (0.01, 0.07))),
}
ALIKE = ("a a a", "a a b b", "a a a b b", "a a b b c c", "a a a a", "a a a b b b", "a a a a b b")


def choose_tasks(rng: random.Random) -> list[str]:
    """For each difficulty, take tasks from the families that have given the fewest so far."""
    by_attempts: dict[int, list[tuple[str, Goal]]] = {}
    for family, texts in TASK_FAMILIES.items():
        for text in texts.split("; "):
            task = parse_goal(text, PIP_DICE)
            attempts = next(n for n in range(1, 50) if bidding_odds.chance(task, n) >= 0.5)
            if bidding_odds.chance(task, 1) < 0.75:
                by_attempts.setdefault(attempts, []).append((family, task))
    given: Counter[str] = Counter()
    tasks = []
    for attempts, wanted in reversed(TASKS_BY_ATTEMPTS.items()):
        candidates = rng.sample(by_attempts[attempts], len(by_attempts[attempts]))
        for _ in range(wanted):
            family, task = min(candidates, key=lambda candidate: given[candidate[0]])
            candidates.remove((family, task))
            given[family] += 1
            tasks.append(task)
    return [str(task) for task in sorted(tasks, key=lambda task: -bidding_odds.chance(task, 4))]


def candidate_orders(dice: DiceSet) -> Iterator[tuple[str, str]]:
    beans = dice.faces
    named = {size: [" ".join(each) for each in combinations_with_replacement(beans, size)] for size in range(1, 6)}
    yield from (("named", text) for texts in named.values() for text in texts)
    yield from (("alike", text) for text in ALIKE if len(text.split()) <= dice.size)
    yield from (("alike", f"{bean} {bean} a a") for bean in beans)
    yield from (("different", " ".join("abcdefg"[:count])) for count in range(4, dice.size + 1))
    yield from (("none", f"no {bean}") for bean in beans)
    for one, other in combinations(beans, 2):
        yield "none", f"no {one}/{other}"
        yield from (("two kinds", " ".join([f"{one}/{other}"] * count)) for count in range(2, 6))
    for size in (2, 3):
        for one, other in permutations(named[size][::3], 2):
            if one < other and not set(one.split()) & set(other.split()):
                yield "either", f"{one} or {other}"


def choose_harvest_cards(rng: random.Random, dice: DiceSet, size: int, bands: Bands) -> list[str]:
    chances: dict[Goal, float] = {}
    by_band: list[dict[str, list[Goal]]] = [{} for _ in bands]
    for kind, text in candidate_orders(dice):
        order = parse_goal(text, dice)
        chances[order] = bean_odds.first_throw((order,))
        for kinds, (low, high) in zip(by_band, bands, strict=True):
            if low <= chances[order] <= high:
                kinds.setdefault(kind, []).append(order)
    cards: list[str] = []
    while len(cards) < size:
        kinds_taken = [rng.choices(list(kinds), [len(each) ** 0.3 for each in kinds.values()])[0] for kinds in by_band]
        card = tuple(rng.choice(kinds[kind]) for kinds, kind in zip(by_band, kinds_taken, strict=True))
        climbs = all(chances[lower] > 1.1 * chances[upper] for lower, upper in pairwise(card))
        four_at_once = any(
            np.all([solver_for(dice).met(order) for order in card[low : low + 4]], axis=0).any()
            for low in range(len(card) - 3)
        )
        if climbs and not four_at_once and len(set(kinds_taken)) >= 4 and write_goals(card) not in cards:
            cards.append(write_goals(card))
    return cards


def write_deck(game: str, title: str, cards: list[str]) -> None:
    Path(str(files(game_named(game).data_package)), "deck.txt").write_text(
        "\n".join([f"# {title}", *cards, ""]), encoding="utf-8"
    )


if __name__ == "__main__":
    write_deck("bidding", "Knobel's task cards, easiest first", choose_tasks(random.Random(1)))
    for edition, (size, bands) in HARVEST_DECKS.items():
        cards = choose_harvest_cards(random.Random(1), edition.dice, size, bands)
        write_deck(edition.key, "Knobel's harvest cards, each from its bottom order up", cards)
