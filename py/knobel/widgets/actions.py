"""An action is what a tap asks for. On the page it is text: the class's name in snake case, and then its fields."""

import re
from dataclasses import dataclass
from typing import ClassVar, dataclass_transform

from knobel.core.errors import N_, KnobelError
from knobel.core.spelling import whole_number


@dataclass_transform(frozen_default=True)
class Action:
    """Each subclass becomes a frozen dataclass. Its fields are `int` or `str`, and only the last may have spaces."""

    VERB: ClassVar[str]
    _by_verb: ClassVar[dict[str, type["Action"]]] = {}

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
        cls.VERB = re.sub("(?<!^)(?=[A-Z])", "_", cls.__name__).lower()
        if Action._by_verb.setdefault(cls.VERB, cls) is not cls:
            raise TypeError(f"there are two actions called {cls.__name__}")

    def __str__(self) -> str:
        return " ".join([self.VERB, *map(str, vars(self).values())])


def read_action(text: str) -> Action:
    verb, _space, rest = text.partition(" ")
    if kind := Action._by_verb.get(verb):
        types = list(kind.__annotations__.values())
        parts = rest.split(" ", len(types) - 1) if types or rest else []
        values = [whole_number(part) if wanted is int else part for wanted, part in zip(types, parts, strict=False)]
        if len(parts) == len(types) and None not in values:
            return kind(*values)
    raise KnobelError(N_("Knobel does not know the action “{action}”."), action=text)


# The page's script sends these by itself.


class Refresh(Action):
    """Something outside has changed, and the page is to be drawn again."""


class Proceed(Action):
    """The time that the last reply asked for has passed."""


class Open(Action):
    """The address has changed."""


class Edit(Action):
    """A field of the form has changed."""


# Widgets send these, whichever screen they are on.


class Say(Action):
    text: str


class Submit(Action):
    """Carries all of a move, so that what is on the label is what is played."""

    seat: int
    submission: str


class Pick(Action):
    """Picks a die or a bid, by its number."""

    number: int


class ChooseEdition(Action):
    game: str


class MakeGuess(Action):
    """Notes a guess beside the game, or corrects it. See core/guess.py."""

    step: int
    seat: int
    value: int
    kind: str


class Key(Action):
    """Presses one of the keys that build a goal."""

    key: str


class Die(Action):
    """Enters one die, written as in a move."""

    die: str


class Remove(Action):
    """Takes back the entered die at this position."""

    position: int


class Suggest(Action):
    """Adds a die to what that seat suggests to a team-mate, or takes it away."""

    seat: int
    number: int


class TakeSuggestion(Action):
    """Picks the dice that this seat suggests."""

    seat: int
