"""The edition of 2012, with seven dice and six orders on a card."""

from knobel.beans.rules.dice import bean_dice
from knobel.beans.rules.edition import CribExample, Edition, Examples
from knobel.core.dice import DieKind
from knobel.core.errors import N_
from knobel.core.lengths import Duration

DICE = bean_dice(
    DieKind("white", ("black", "black", "blue", "orange", "red", "yellow"), 4, N_("white die")),
    DieKind("beige", ("blue", "blue", "green", "orange", "purple", "purple"), 3, N_("beige die")),
)

_ALL_BUT_RED = "black black orange yellow | blue green purple"
_EXAMPLES = Examples(
    emblem="red yellow | green",
    order="blue blue orange",
    met_by="blue orange red | blue",
    planted="orange | blue",
    thrown_again="black red yellow | green purple",
    signs={
        "exactly": ("blue blue orange", "blue orange | blue", "blue orange | green"),
        "split": ("red/green red/green", "red red |", "red | blue"),
        "alike": ("a a a", "blue blue | blue", "blue blue | green"),
        "groups": ("a a b b", "red red | blue blue", "blue blue | blue blue"),
        "different": ("a b c d", "black red | blue green", "red red | blue green"),
        "or": ("red red or purple purple", "| purple purple", "red | purple"),
        "no": ("no red", _ALL_BUT_RED, "black black orange red | blue green purple"),
        "only": (
            "all black/blue",
            "black black black blue | blue blue blue",
            "black black black blue | blue blue green",
        ),
        "and": ("green, no red", _ALL_BUT_RED, "black black orange yellow | blue blue purple"),
    },
    crib={
        "take": CribExample("blue purple; orange orange", "| blue purple", "black black red yellow | green"),
        "list": CribExample("blue blue orange; blue orange red", "red |", "black black yellow | green purple purple"),
        "rare": CribExample("black blue purple red", "| blue purple", "black orange yellow yellow | green"),
        "sides": CribExample("blue purple purple", "blue |", "black red red | blue green green"),
        "stop": CribExample("purple purple red", "red yellow | blue", field="black black | green green"),
    },
    signs_in_the_lesson={
        "alike": ("a a a", "red red red |", "red red | green"),
        "split": ("blue/yellow blue/yellow blue/yellow", "blue yellow yellow |", "blue red yellow |"),
    },
)

EDITION = Edition(
    key="beans",
    title=N_("Bean Dice"),
    credit=N_("After the rules of Würfel Bohnanza by Uwe Rosenberg (Amigo, 2012)."),
    package=__name__,
    dice=DICE,
    wrong_throw=N_("The throw must have {white} white and {beige} beige dice."),
    pay={3: 1, 4: 2, 5: 3, 6: 4},
    target=13,
    order_limit=3,
    short_target=5,
    medium_target=9,
    duration=Duration(base=2.2, per_person=8.3, per_bot=2.4, without_bots=53.5),
    # Each order lies in the middle of its band.
    typical_card=(
        "blue purple; black blue orange; blue blue blue; black red red or green green; a a a a; "
        "blue blue blue orange orange"
    ),
    later_throws=((3, 3), (4, 2), (3, 2), (2, 2), (2, 1)),
    examples=_EXAMPLES,
)
