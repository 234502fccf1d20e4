"""Defines what can be done on a score pad, besides adding an entry."""

from dataclasses import dataclass

from knobel.widgets.actions import Action


@dataclass(frozen=True)
class BeginPad(Action):
    game: str


@dataclass(frozen=True)
class Amend(Action):
    place: int
    entry: str


@dataclass(frozen=True)
class AmendNumber(Action):
    place: int


@dataclass(frozen=True)
class PutIn(Action):
    """Writes a forgotten entry before the one at this place."""

    place: int
    entry: str


@dataclass(frozen=True)
class Strike(Action):
    """It names the entry too, so that a second tap cannot strike the one that has moved up."""

    place: int
    entry: str


@dataclass(frozen=True)
class UndoChange(Action):
    """Brings back the pad as it was before an entry was struck, changed or put in."""


@dataclass(frozen=True)
class SetFigures(Action):
    pass


@dataclass(frozen=True)
class SetTable(Action):
    """Takes the names and house rules of the form."""


@dataclass(frozen=True)
class KeepCard(Action):
    """Puts a card back into the box that a correction has taken out."""

    card: str


@dataclass(frozen=True)
class NameCard(Action):
    card: str


@dataclass(frozen=True)
class NameNewCard(Action):
    pass
