"""Defines what a tap may ask for while a table gathers, besides joining and leaving."""

from knobel.widgets.actions import Action


class AddPerson(Action):
    """Adds someone who plays at this device."""


class NextFace(Action):
    member: str


class AddBot(Action):
    bot: str


class RemoveBot(Action):
    bot: str


class SwapBot(Action):
    bot: str
    other: str


class PlanGame(Action):
    game: str


class PlanLength(Action):
    game: str
    units: int


class StartGame(Action):
    game: str
