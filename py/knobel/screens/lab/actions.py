"""Defines what a tap in the odds lab may ask for, besides what the widgets send."""

from dataclasses import dataclass

from knobel.widgets.actions import Action


@dataclass(frozen=True)
class ChooseGame(Action):
    key: str


@dataclass(frozen=True)
class Setting(Action):
    """Chooses which dice the keys set."""

    dice: str  # "dice" or "field", as in the address


@dataclass(frozen=True)
class Attempts(Action):
    change: str  # "more" or "fewer"


@dataclass(frozen=True)
class ShowKeys(Action):
    """Shows the keys for a whole card that came with the link."""


@dataclass(frozen=True)
class StandAt(Action):
    done: int  # orders of the card


@dataclass(frozen=True)
class Further(Action):
    """Chooses how many orders the turn is played for."""

    orders: int
