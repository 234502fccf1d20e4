"""Cards and throws of Five Beans that make a position easy to read."""

from tests.playing import after

NEVER = "red red red red"
RED = "green green red | blue blue"
NO_RED = "green green green | blue blue"


def card(*orders):
    return "card " + "; ".join([*orders, *[NEVER] * 5][:5])


def reds(count):
    return card(*["red"] * count)


def dealt(*cards, seats=2, **rules):
    return after("beans5", *[*cards, *[card()] * 10][: 2 * seats], seats=seats, rules=rules)
