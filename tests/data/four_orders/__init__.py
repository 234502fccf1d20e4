"""A made-up edition of Bean Dice, in which every figure differs. It is data alone."""

from knobel.beans import game_of
from knobel.beans.rules.dice import bean_dice
from knobel.beans.rules.edition import CribExample, Edition, Examples
from knobel.core.dice import DieKind
from knobel.core.lengths import Duration

EDITION = Edition(
    key="beans4",
    title="Four Orders",
    credit="Made up for the tests.",
    package=__name__,
    dice=bean_dice(
        DieKind("beige", ("blue", "green", "green", "red"), 2, "beige die"),
        DieKind("white", ("blue", "blue", "orange", "red", "yellow", "yellow"), 3, "white die"),
    ),
    wrong_throw="Throw {beige} beige and {white} white dice.",
    pay={2: 2, 3: 3, 4: 4},
    target=9,
    order_limit=None,
    short_target=4,
    medium_target=6,
    duration=Duration(base=20, per_person=5, per_bot=1, without_bots=30),
    typical_card="blue yellow; green red; a a a; blue blue blue",
    later_throws=((2, 2), (1, 2), (1, 1)),
    examples=Examples(
        emblem="green | red yellow",
        order="blue red",
        met_by="blue | red yellow",
        planted="| red",
        thrown_again="green green | orange yellow",
        signs={
            "alike": ("a a a", "blue | blue blue", "green | blue blue"),
            "no": ("no red", "blue green | blue orange yellow", "blue red | blue orange yellow"),
        },
        crib={
            "take": CribExample("blue yellow; orange red", "blue | yellow", "green | blue blue"),
            "list": CribExample("blue blue; blue orange", "| orange", "green green | red yellow"),
            "rare": CribExample("green orange yellow", "green |", "red | blue red yellow"),
            "sides": CribExample("blue yellow", "blue |", "red | blue orange red"),
            "stop": CribExample("green green", "blue | yellow", field="red | blue red"),
        },
    ),
)
FOUR_ORDERS = game_of(EDITION)
