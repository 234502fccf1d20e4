"""What a tap may ask for at a table on several phones."""

from knobel.widgets.actions import Action


class SitDown(Action):
    """On a seat that no person has."""

    seat: int


class TakeOver(Action):
    """A person's seat, from a bot or from another phone."""

    seat: int


class GiveBack(Action):
    """To the phone that it was taken from."""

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
