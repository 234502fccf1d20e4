"""The edition of 2022, with five dice, five orders on a card, a second try and a last harvest."""

from knobel.beans.rules.dice import bean_dice
from knobel.beans.rules.edition import CribExample, Edition, Examples
from knobel.core.dice import DieKind
from knobel.core.errors import N_
from knobel.core.lengths import Duration

DICE = bean_dice(
    DieKind("light", ("blue", "blue", "green", "green", "orange", "red"), 3, N_("light die")),
    DieKind("dark", ("blue", "orange", "orange", "purple", "yellow", "yellow"), 2, N_("dark die")),
    second_tries=1,
)

_ALL_BUT_RED = "blue green orange | purple yellow"
_EXAMPLES = Examples(
    emblem="green red | yellow",
    order="blue blue orange",
    met_by="blue blue red | orange",
    planted="blue | orange",
    thrown_again="green red | yellow",
    signs={
        "exactly": ("blue blue orange", "blue blue | orange", "blue green | orange"),
        "split": ("red/green red/green", "red red |", "red | blue"),
        "alike": ("a a a", "blue blue | blue", "blue blue | yellow"),
        "groups": ("a a b b", "red red | yellow yellow", "blue blue | blue blue"),
        "different": ("a b c d", "green red | blue yellow", "red red | blue yellow"),
        "or": ("red red or yellow yellow", "| yellow yellow", "red | yellow"),
        "no": ("no red", _ALL_BUT_RED, "blue green red | purple yellow"),
        "only": ("all blue/green", "blue green green | blue blue", "blue green green | blue yellow"),
        "and": ("green, no red", _ALL_BUT_RED, "blue blue orange | purple yellow"),
    },
    crib={
        "take": CribExample("blue green red; orange yellow", "blue green red | orange yellow"),
        "list": CribExample("blue green; green red", "red |", "orange orange | purple yellow"),
        "rare": CribExample("green purple red", "| purple", "green green orange | yellow"),
        "sides": CribExample("blue green green", "| blue", "blue orange red | yellow"),
        "again": CribExample("blue blue blue", "", "green | yellow", field="blue red | blue"),
        "stop": CribExample("red red yellow", "green | orange", field="blue green | purple"),
    },
)

EDITION = Edition(
    key="beans5",
    title=N_("Five Beans"),
    credit=N_("After the rules of Bohnanza: Das Würfelspiel by Uwe Rosenberg (Amigo, 2022)."),
    package=__name__,
    dice=DICE,
    wrong_throw=N_("The throw must have {light} light and {dark} dark dice."),
    pay={3: 1, 4: 2, 5: 3},
    target=10,
    order_limit=None,
    short_target=4,
    medium_target=7,
    duration=Duration(base=11.0, per_person=7.8, per_bot=1.1, without_bots=47.5),
    # It is made like our cards, and is none of them.
    typical_card=(
        "a b c d; no yellow; blue red red or orange orange orange; blue purple yellow; "
        "green green green or purple yellow yellow"
    ),
    later_throws=((2, 2), (3, 1), (2, 1), (1, 2), (1, 1)),
    examples=_EXAMPLES,
    differences=N_(
        "The edition with seven dice has six orders on a card, completes three at most in one check, and goes to "
        "13 Taler. It has no second try, no chances on its cards and no last harvest."
    ),
    deck_spread=1.5,
    more_moves=1.3,
    is_paced_by_checks=True,
    has_last_harvest=True,
    prints_chances=True,
)
