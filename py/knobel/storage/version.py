"""A version is one state of a game or a deck. It can tell whether it holds all that another one does."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from knobel.storage.lineage import Lineage


@dataclass(frozen=True)
class Traits:
    """Traits are what two states of one thing may have in common. Only states that share one are compared."""

    own_id: str
    marks: frozenset[str]  # ids, runs of changes, a seed
    looks: str  # all that there is to go by where one of the two has no id


@dataclass(frozen=True)
class Version(ABC):
    lineage: Lineage

    @property
    @abstractmethod
    def ids(self) -> tuple[str, ...]:
        """Returns the ids that it goes by. The first is the one that it would like to be stored under."""

    @property
    @abstractmethod
    def traits(self) -> Traits: ...

    @abstractmethod
    def begins(self, other: Self) -> bool:
        """Says whether the other has all of this, and perhaps more at the end."""

    @abstractmethod
    def text(self, item_id: str) -> str:
        """Returns the text to store under that id."""

    @property
    def is_fixed(self) -> bool:
        """No import may change a fixed version."""
        return False

    def is_damaged(self, sound: Self) -> bool:
        """Says whether it cannot be opened. What it shares with the checked version `sound` needs no check."""
        return False

    def holds(self, other: Self) -> bool:
        """Says whether nothing is lost if this one stays and the other goes."""
        if self.lineage.includes(other.lineage):
            return True
        if other.lineage.includes(self.lineage) or not other.begins(self):
            return False
        # The shorter one may be so because something was struck, which the longer one would bring back.
        return not (rewritten := other.lineage.rewritten) or self.lineage.knows(rewritten) or self.begins(other)

    def in_place_of(self, other: Self) -> Self:
        """Returns this version with the other's past added, unless the two only happen to look alike."""
        are_kin = not self._kin.isdisjoint(other._kin)
        return replace(self, lineage=self.lineage.joined(other.lineage)) if are_kin else self

    @property
    def _kin(self) -> frozenset[str]:
        return frozenset(filter(None, (*self.ids, *dict(self.lineage.runs))))


V = TypeVar("V", bound=Version)
