"""Defines what a tap in the set-up may ask for."""

from knobel.widgets.actions import Action


class ChooseSeat(Action):
    seat: int


class AddSeat(Action):
    """Adds a player to the table."""


class RemoveSeat(Action):
    seat: int


class ChooseLength(Action):
    game: str
    units: int


class Reset(Action):
    """Goes back to Knobel's dice and cards, and the usual rules."""


class UndoReset(Action):
    """Brings back the options that `Reset` took away."""


class UndoRemoval(Action):
    """Gives the player who was removed last their seat again."""
