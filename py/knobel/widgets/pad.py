"""Defines what a game offers for a score pad beside the real box. `Pad` is met by `pad.py` in its folder."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

import htpy as h

from knobel.core.contract import S_contra
from knobel.core.extras import LabPosition, Odds
from knobel.core.pad_entry import Entry
from knobel.widgets.actions import Action
from knobel.widgets.players import Player
from knobel.widgets.scene import Names


class Tally(Protocol):
    """A tally is what the entries add up to."""

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def over(self) -> bool: ...


T = TypeVar("T", bound=Tally)


class Note(Action):
    """Adds an entry to the pad."""

    entry: str


@dataclass(frozen=True)
class PadScene(Generic[T]):
    tally: T
    players: Sequence[Player]
    picked: frozenset[int]  # the seats that `Pick` has marked for the next entry
    odds: Odds[Any] | None  # None until numpy is there
    write: Callable[[Entry], Action]  # what a tap on an entry does: it adds it, corrects to it, or puts it in
    card_link: Callable[[tuple[int, ...], bool], str]  # to the choice of a card, by its seats and whether it is named
    lab_link: Callable[[LabPosition], str]
    entries_link: str

    @property
    def names(self) -> Names:
        return [player.name for player in self.players]


class Pad(Protocol[S_contra, T]):
    """This part gives the game a score pad. It needs a dealer, odds and a lab."""

    def blank(self, start: S_contra) -> T:
        """Returns the tally before the first entry."""

    def after(self, tally: T, entry: Entry) -> T:
        """Raises KnobelError."""

    def restated(self, entry: Entry, was: T, now: T) -> Entry:
        """Returns the entry as it must read once a correction has changed the tally before it."""

    def may_come_twice(self, entry: Entry) -> bool:
        """Says whether two quick taps on it mean two entries."""

    def figures(self, tally: T, names: Names) -> dict[Entry, str]:
        """Returns the figures that can be set for a game under way: each as the entry that sets it, with a label."""

    def entry_words(self, entry: Entry, before: T, names: Names) -> str:
        """Writes one line of the list of entries."""

    def correction(self, scene: PadScene[T], entry: Entry) -> h.Node:
        """Draws the controls for what may have been meant instead. The scene is that before the entry."""

    def insertion(self, scene: PadScene[T]) -> h.Node:
        """Draws the controls for what may have been forgotten at this point."""

    def face(self, scene: PadScene[T]) -> h.Node:
        """Draws the scores, and the controls that add to them."""

    def bar(self, scene: PadScene[T]) -> h.Node:
        """Draws the buttons under the thumb, if any."""
