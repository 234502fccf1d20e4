"""Questions on the chance of a task: in one throw, within a bid, or from the dice that are kept."""

from knobel.bidding.board.task_card import goal_example
from knobel.bidding.rules.dealer import own_deck, read_card
from knobel.bidding.rules.dice import DICE
from knobel.bidding.solver import odds
from knobel.core.dice import Hand
from knobel.core.goal import Goal
from knobel.core.repeatable_chance import repeatably_shuffled
from knobel.widgets.extras import CallQuestion
from knobel.widgets.language import ngettext

# By the question's number: the throws, and whether dice are kept already.
_SITUATIONS = ((1, False), (3, False), (1, True), (5, False), (2, True))
_PILES = 10  # one for each number, so that no task comes twice


def question(seed: str, number: int) -> CallQuestion:
    throws, has_kept = _SITUATIONS[number % len(_SITUATIONS)]
    for card in repeatably_shuffled(own_deck(), seed)[number::_PILES]:
        (task,) = read_card(card)
        asked = _question(task, throws, _kept(task, throws, seed) if has_kept else DICE.empty)
        if asked.is_in_doubt:
            break
    return asked


def _kept(task: Goal, throws: int, seed: str) -> Hand:
    """Returns the best dice to keep from a throw that has missed the task."""
    missed = next(dice for dice in repeatably_shuffled(DICE.throws, seed, task.text) if not task.met_by(dice))
    return odds.best_keep(task, missed, throws)


def _question(task: Goal, throws: int, kept: Hand) -> CallQuestion:
    words = ngettext("With one throw?", "Within {n} throws, keeping the best dice?", throws)
    chance = odds.chance(task, throws, kept)
    return CallQuestion(task, goal_example(task), words, kept, DICE.missing_from(kept), throws == 1, chance)
