"""One state of a game or a deck, as far as an import must know it to tell it from the others."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Self

from knobel.storage.lineage import Lineage


@dataclass(frozen=True)
class Traits:
    """What two states of one thing may have in common. Only those that share a trait are ever compared."""

    own_id: str
    marks: frozenset[str]  # ids, runs of changes, a seed
    looks: str  # all that there is to go by where one of the two has no id


@dataclass(frozen=True)
class Version(ABC):
    lineage: Lineage

    @property
    @abstractmethod
    def ids(self) -> tuple[str, ...]:
        """Those that it goes by; first the one that it would like to be stored under."""

    @property
    @abstractmethod
    def traits(self) -> Traits: ...

    @abstractmethod
    def begins(self, other: Self) -> bool:
        """Whether the other has all of this, and perhaps more at the end."""

    @abstractmethod
    def text(self, item_id: str) -> str:
        """As it is stored under that id."""

    @property
    def is_fixed(self) -> bool:
        """Whether no import may change it."""
        return False

    def is_damaged(self, sound: Self) -> bool:
        """`sound` has been checked, which may save looking."""
        return False

    def holds(self, other: Self) -> bool:
        """Whether nothing is lost if this one stays and the other goes."""
        if self.lineage.includes(other.lineage):
            return True
        if other.lineage.includes(self.lineage) or not other.begins(self):
            return False
        # The shorter one may be so because something was struck, which the longer one would bring back.
        return not (rewritten := other.lineage.rewritten) or self.lineage.knows(rewritten) or self.begins(other)

    def in_place_of(self, other: Self) -> Self:
        """Two things that only happen to look alike keep their own pasts, as either may yet go its own way."""
        are_kin = not self._kin.isdisjoint(other._kin)
        return replace(self, lineage=self.lineage.joined(other.lineage)) if are_kin else self

    @property
    def _kin(self) -> frozenset[str]:
        return frozenset(filter(None, (*self.ids, *dict(self.lineage.runs))))
