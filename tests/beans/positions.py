"""Cards and throws that make a position easy to read."""

from tests.playing import after

NEVER = "green green green green"
RED = "roll red black black black | blue blue blue"
NO_RED = "roll black black black black | blue blue blue"
PLACE_RED = "place red black black black | blue blue blue"
PLACE_NO_RED = "place black black black black | blue blue blue"


def card(*orders):
    """The orders that are not given can never be met."""
    return "card " + "; ".join([*orders, *[NEVER] * 6][:6])


def reds(count):
    return card(*["red"] * count)


def dealt(*cards, seats=2, **setup):
    """Seat by seat, active card and cover card. The rest can never be met."""
    return after("beans", *[*cards, *[card()] * 10][: 2 * seats], seats=seats, **setup)


def done(state):
    return tuple(farm.done for farm in state.farms)
