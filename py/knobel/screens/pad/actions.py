"""Defines what can be done on a score pad, besides adding an entry."""

from knobel.widgets.actions import Action


class BeginPad(Action):
    game: str


class Amend(Action):
    place: int
    entry: str


class AmendNumber(Action):
    place: int


class PutIn(Action):
    """Writes a forgotten entry before the one at this place."""

    place: int
    entry: str


class Strike(Action):
    """Removes an entry. It names the entry too, so that a second tap cannot strike the one that has moved up."""

    place: int
    entry: str


class UndoChange(Action):
    """Brings back the pad as it was before an entry was struck, changed or put in."""


class SetFigures(Action):
    """Takes the scores of the form."""


class SetTable(Action):
    """Takes the names and house rules of the form."""


class KeepCard(Action):
    """Puts a card back into the box that a correction has taken out."""

    card: str


class NameCard(Action):
    card: str


class NameNewCard(Action):
    """Takes the card that is in the keys."""
