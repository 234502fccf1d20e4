"""Defines what a tap in the odds lab may ask for, besides what the widgets send."""

from knobel.widgets.actions import Action


class ChooseGame(Action):
    key: str


class Setting(Action):
    """Chooses which dice the keys set."""

    dice: str  # "dice" or "field", as in the address


class Attempts(Action):
    change: str  # "more" or "fewer"


class ShowKeys(Action):
    """Shows the keys for a whole card that came with the link."""


class StandAt(Action):
    done: int  # orders of the card


class UseTries(Action):
    """Says how many second tries of the turn are used."""

    tries: int


class Further(Action):
    """Chooses how many orders the turn is played for."""

    orders: int
