"""Defines what a tap may ask for at a table on several phones."""

from knobel.widgets.actions import Action


class SitDown(Action):
    """Takes a seat that no person has."""

    seat: int


class TakeOver(Action):
    """Brings a person's seat to this phone, from a bot or from another phone."""

    seat: int


class GiveBack(Action):
    """Gives a seat back to the phone that it was taken from."""

    seat: int


class HandToBot(Action):
    seat: int


class EndStandIn(Action):
    seat: int


class LeaveAnswer(Action):
    seat: int
    verb: str


class LinkSent(Action):
    """The page has shared or copied the link."""


class React(Action):
    reaction: str


class ShowWholeTable(Action):
    """Shows on this phone what the big screen shows too."""


class ShowOwnPart(Action):
    """Leaves the rest of the table to the big screen again."""
