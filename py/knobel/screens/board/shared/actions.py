"""What a tap may ask for at a table on several phones."""

from dataclasses import dataclass

from knobel.widgets.actions import Action


@dataclass(frozen=True)
class SitDown(Action):
    """On a seat that no person has."""

    seat: int


@dataclass(frozen=True)
class TakeOver(Action):
    """A person's seat, from a bot or from another phone."""

    seat: int


@dataclass(frozen=True)
class GiveBack(Action):
    """To the phone that it was taken from."""

    seat: int


@dataclass(frozen=True)
class HandToBot(Action):
    seat: int


@dataclass(frozen=True)
class EndStandIn(Action):
    seat: int


@dataclass(frozen=True)
class LeaveAnswer(Action):
    seat: int
    verb: str


@dataclass(frozen=True)
class LinkSent(Action):
    """The page has shared or copied the link."""


@dataclass(frozen=True)
class React(Action):
    reaction: str
