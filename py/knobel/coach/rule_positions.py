"""Finds positions in which one rule of the crib card decides, in games that are played by the card."""

from collections.abc import Iterator
from dataclasses import dataclass

from knobel.core.crib import CRIB_BOT, CribRule
from knobel.core.moves import Move
from knobel.core.puzzles import Solution, settled
from knobel.core.repeatable_chance import repeatable_chance
from knobel.core.state import State
from knobel.games import Game
from knobel.table.record import Record
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.table.table import Table

# These are shares of the chance to win.
NEARLY_THE_BEST = 0.01
_AS_GOOD = 0.002
# The first games must give a glaring case. A rule that gains a little at a time has none, so later games ask for less.
MARGINS = (0.02,) * 2 + (0.01,) * 98
_SEATS = (2, 2, 3, 4)  # by turns, since some rules say nothing to two players


@dataclass(frozen=True)
class RulePosition:
    table: Table  # it ends at the question
    solution: Solution  # its figures are the chances to win
    trap: Move  # of someone who does not know the rule


def search(game: Game, rule: CribRule, seed: str) -> Iterator[RulePosition | None]:
    """Yields None after each step, so that the work can be paused, and at last a position, if it finds one."""
    for number, margin in enumerate(MARGINS):
        seats = (Seat("", CRIB_BOT),) * _SEATS[number % len(_SEATS)]
        table = Table(Record(Setup(game, seats, seed=f"{seed} {number}")))
        while not table.state.over:
            table.advance()
            yield None
        for step in sorted(range(table.step), key=lambda step: repeatable_chance(seed, number, step)):
            if found := _decided_by(game, rule, table.states[step], margin):
                table.rewind(step)
                yield RulePosition(table, *found)
                return
            yield None


def _decided_by(game: Game, rule: CribRule, state: State, margin: float) -> tuple[Solution, Move] | None:
    """Whatever the card allows must be nearly the best, so that following it is never marked wrong."""
    seat, crib = state.to_move, game.crib
    if seat is None or len(state.choices()) < 2:
        return None
    if crib.broken_by(state, trap := crib.choose(state, without=rule)) != rule:
        return None
    wins = {each.move: settled(each.outlook[seat]) for each in game.strategy.appraise(state)}
    top = max(wins.values())
    by_the_card = min(win for move, win in wins.items() if crib.broken_by(state, move) is None)
    if top - by_the_card > NEARLY_THE_BEST or by_the_card - wins[trap] < margin:
        return None
    ranked = dict(sorted(wins.items(), key=lambda item: -item[1]))
    right = tuple(move for move, win in ranked.items() if win >= by_the_card - _AS_GOOD)
    return Solution(ranked, right, by_the_card - wins[trap], trap, is_exact=False), trap
