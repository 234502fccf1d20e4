"""Defines what a tap in the set-up may ask for."""

from dataclasses import dataclass

from knobel.widgets.actions import Action


@dataclass(frozen=True)
class ChooseSeat(Action):
    seat: int


@dataclass(frozen=True)
class AddSeat(Action):
    pass


@dataclass(frozen=True)
class RemoveSeat(Action):
    seat: int


@dataclass(frozen=True)
class Reset(Action):
    """Goes back to Knobel's dice and cards, and the usual rules."""


@dataclass(frozen=True)
class UndoReset(Action):
    pass


@dataclass(frozen=True)
class UndoRemoval(Action):
    """Gives the player who was removed last their seat again."""
