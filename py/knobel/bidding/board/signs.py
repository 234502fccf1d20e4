"""Lists every kind of task that a card can show."""

from knobel.bidding.board.task_card import goal_example
from knobel.bidding.rules.dice import DICE
from knobel.core.errors import N_
from knobel.widgets.dice import lying_die
from knobel.widgets.illustration import Sign, explained, legend, plaque
from knobel.widgets.language import _
from knobel.widgets.scene import Chapter

SIGNS = (
    Sign("1 1 2 2", N_("Exactly these numbers, each on a die of its own."), "1 1 2 2 4 6", "1 2 2 2 4 6"),
    Sign("a a a", N_("Alike: any number will do, but the same on each die."), "1 2 4 4 4 6", "1 2 4 4 6 6"),
    Sign("a a b b", N_("Two groups need two different numbers."), "1 3 3 5 5 6", "1 3 3 3 3 6"),
    Sign("a b c d e", N_("Different: no number twice among these dice."), "1 2 4 5 6 6", "1 2 2 5 6 6"),
    Sign("a a+1 a+2 a+3", N_("A run: numbers in a row, starting anywhere."), "2 3 4 5 5 5", "1 2 3 5 6 6"),
    Sign("1/6 1/6 1/6", N_("Each of these dice may show either number."), "1 1 3 4 5 6", "1 2 3 4 5 6"),
    Sign("odd odd odd even even even", N_("Odd is 1, 3 or 5. Even is 2, 4 or 6."), "1 2 3 4 4 5", "1 2 3 4 4 6"),
    Sign("all 2-4", N_("Only: all six dice must lie in this range."), "2 2 3 4 4 4", "2 2 3 4 4 5"),
    Sign("no 1/6", N_("No: not one of the six dice may show these."), "2 3 3 4 5 5", "2 3 3 4 5 6"),
    Sign("sum >= 28", N_("Sum: add up all six dice. This much or more will do."), "3 4 4 5 6 6", "3 4 4 5 5 6"),
    Sign("sum <= 14", N_("Here the sum must stay low: this much or less."), "1 1 2 3 3 4", "1 2 2 3 3 4"),
    Sign("sum = 15", N_("Here the sum must be hit exactly."), "1 2 2 3 3 4", "1 2 2 3 4 4"),
    Sign("spread <= 2", N_("Spread: the highest die minus the lowest."), "3 3 4 4 5 5", "2 3 4 4 5 5"),
    Sign("1 2 3 or 4 5 6", N_("Or: one of the two is enough."), "1 1 4 5 6 6", "1 2 4 4 5 5"),
    Sign("6 6, sum <= 18", N_("And: both must hold, on the same dice."), "1 1 2 2 6 6", "1 2 2 2 6 6"),
)


def signs_chapter() -> Chapter:
    more = [
        explained(
            [plaque("blue", "+3"), plaque("violet", "+2")],
            _("What the round pays: blue if the task is made, violet if it is missed."),
        ),
        explained(lying_die(DICE, 0, "6", True), _("Once the task is made, the dice that did it get a tick.")),
    ]
    return Chapter(
        _("What the cards show"),
        _(
            "The order of the dice never matters. While you throw, the card shows what is still missing: "
            "as pale dice, or on a bar."
        ),
        legend(DICE, SIGNS, goal_example, more),
    )
