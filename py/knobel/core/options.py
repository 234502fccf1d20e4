"""The `rules` of a set-up: what may differ from a game's defaults."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeGuard

from knobel.core import limits
from knobel.core.errors import N_, KnobelError


def is_number(value: object, lowest: int, highest: int) -> TypeGuard[int]:
    """JSON's true is no number, though Python's is."""
    return isinstance(value, int) and not isinstance(value, bool) and lowest <= value <= highest


def checked_number(key: str, value: object, lowest: int, highest: int) -> int:
    if not is_number(value, lowest, highest):
        reason = N_("“{key}” must be a whole number from {lowest} to {highest}.")
        raise KnobelError(reason, key=key, lowest=lowest, highest=highest)
    return value


def is_score(value: object) -> bool:
    return is_number(value, -limits.SCORE, limits.SCORE)


@dataclass(frozen=True)
class Option:
    """A whole number, or one for each round if the default is a tuple."""

    key: str
    label: str
    default: int | tuple[int, ...] | None
    lowest: int
    highest: int
    may_be_none: bool = False
    by_seat: bool = False  # its numbers are one for each seat that a table can have, not for each round

    def checked(self, value: object) -> int | tuple[int, ...] | None:
        if not isinstance(self.default, tuple):
            is_left_empty = value is None and self.may_be_none
            return None if is_left_empty else checked_number(self.key, value, self.lowest, self.highest)
        count, lowest, highest = len(self.default), self.lowest, self.highest
        if (
            isinstance(value, list | tuple)
            and len(value) == count
            and all(is_number(n, lowest, highest) for n in value)
        ):
            return tuple(value)
        reason = N_("“{key}” must be {count} whole numbers from {lowest} to {highest}.")
        raise KnobelError(reason, key=self.key, count=count, lowest=lowest, highest=highest)


def head_start(label: str) -> Option:
    return Option("head_start", label, (0,) * limits.MOST_SEATS, 0, 99, by_seat=True)


def checked_rules(options: Sequence[Option], given: object) -> dict[str, Any]:
    """Returns every option's value: the given one, or its default."""
    if not isinstance(given, Mapping):
        raise KnobelError(N_("“rules” must be an object of keys and values."))
    keys = [option.key for option in options]
    for key in given:
        if key not in keys:
            raise KnobelError(N_("There is no rule “{key}”. This game has: {keys}."), key=key, keys=", ".join(keys))
    return {option.key: option.checked(given.get(option.key, option.default)) for option in options}


def check_seating(seats: object, first: object) -> None:
    if not is_number(seats, limits.FEWEST_SEATS, limits.MOST_SEATS):
        raise KnobelError(
            N_("A game has {fewest} to {most} seats."), fewest=limits.FEWEST_SEATS, most=limits.MOST_SEATS
        )
    if not is_number(first, 0, seats - 1):
        raise KnobelError(N_("“first” must be a seat from 0 to {last}."), last=seats - 1)
