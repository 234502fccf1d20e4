"""Every import and restore follows one rule: nothing is lost, and nothing is there twice."""

from abc import ABC, abstractmethod
from collections import defaultdict
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Generic, Protocol, Self, TypeVar

from knobel.storage.lineage import Lineage
from knobel.storage.store import Store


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
        """`sound` has been checked, which may save looking."""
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
        """Two things that only happen to look alike keep their own pasts, as either may yet go its own way."""
        are_kin = not self._kin.isdisjoint(other._kin)
        return replace(self, lineage=self.lineage.joined(other.lineage)) if are_kin else self

    @property
    def _kin(self) -> frozenset[str]:
        return frozenset(filter(None, (*self.ids, *dict(self.lineage.runs))))


V = TypeVar("V", bound=Version)
V_co = TypeVar("V_co", bound=Version, covariant=True)


class Imported(Enum):
    """Says what became of one item of an import."""

    ADDED = auto()
    LATER = auto()  # it took the place of an earlier state
    BESIDE = auto()  # another version of it is here, and each has what the other lacks
    KNOWN = auto()
    DAMAGED = auto()
    NOT_STORED = auto()


class Versioned(Protocol[V_co]):
    KEPT: str

    def text(self, item_id: str) -> str | None: ...

    def free_id(self, wanted: str) -> str: ...

    def version(self, item_id: str, text: str) -> V_co | None:
        """Returns None if the text cannot be read."""

    def all_traits(self) -> dict[str, Traits]:
        """Returns the traits by id. Of two that one import replaces, the first keeps its id."""


class Merger(Generic[V]):
    """A merger serves one import or restore. It looks through what is stored once, however much comes in."""

    def __init__(self, store: Store, collection: Versioned[V]) -> None:
        self._store, self._collection = store, collection
        self._ids_by_trait: dict[str, set[str]] = defaultdict(set)
        self._ranks: dict[str, int] = {}
        self._read: dict[str, tuple[str, V | None]] = {}  # by id, with the text that was read
        for item_id, traits in collection.all_traits().items():
            self._index(item_id, traits)

    def take_in(self, incoming: V, as_it_is: str = "") -> tuple[Imported, str]:
        """Returns where it is now. `as_it_is` is the text to store, if it is added."""
        related = self._related(incoming)
        superseded = [item_id for item_id, stored in related.items() if self._gives_way(stored, incoming)]
        keepers = [
            item_id for item_id, stored in related.items() if stored.holds(incoming) and not stored.is_damaged(incoming)
        ]
        if keepers:
            item_id = max(keepers, key=lambda keeper: related[keeper].lineage.includes(incoming.lineage))
            merged, kept = Imported.KNOWN, related[item_id].in_place_of(incoming)
        elif superseded:
            item_id = max(superseded, key=lambda other: incoming.lineage.includes(related[other].lineage))
            merged, kept = Imported.LATER, incoming.in_place_of(related[item_id])
        else:
            item_id = self._collection.free_id(incoming.ids[0])
            self._write(item_id, incoming, as_it_is)
            own_ids = set(filter(None, incoming.ids))
            has_a_twin = any(own_ids.intersection(stored.ids) for stored in related.values())
            return Imported.BESIDE if has_a_twin else Imported.ADDED, item_id
        if not kept.is_fixed:
            for other in set(superseded) - {item_id, *keepers}:
                if incoming.lineage.includes(related[other].lineage):  # two ways that have met again
                    kept = kept.in_place_of(related[other])
                    self._store.commit({self._collection.KEPT + other: None})
            if kept != related[item_id]:
                self._write(item_id, kept)
        return merged, item_id

    def _gives_way(self, stored: V, incoming: V) -> bool:
        return not stored.is_fixed and incoming.holds(stored) and not stored.is_damaged(incoming)

    def _write(self, item_id: str, version: V, text: str = "") -> None:
        self._store.commit({self._collection.KEPT + item_id: text or version.text(item_id)})
        self._index(item_id, version.traits)

    def _index(self, item_id: str, traits: Traits) -> None:
        self._ranks.setdefault(item_id, len(self._ranks))
        for trait in (item_id, *traits.marks, _with_id(traits) if traits.own_id else traits.looks):
            self._ids_by_trait[trait].add(item_id)

    def _related(self, incoming: V) -> dict[str, V]:
        traits = incoming.traits
        sought = [*traits.marks, traits.looks] if traits.own_id else [*traits.marks, traits.looks, _with_id(traits)]
        # Its own ids may have come into use since the index was made.
        ids = set(incoming.ids).union(*(self._ids_by_trait.get(trait, ()) for trait in sought))
        in_order = sorted(ids, key=lambda item_id: (self._ranks.get(item_id, -1), item_id))
        return {item_id: stored for item_id in in_order if (stored := self._stored(item_id))}

    def _stored(self, item_id: str) -> V | None:
        if (text := self._collection.text(item_id)) is None:
            return None
        if item_id not in self._read or self._read[item_id][0] != text:
            self._read[item_id] = text, self._collection.version(item_id, text)
        return self._read[item_id][1]


def _with_id(traits: Traits) -> str:
    return f"{traits.looks} with an id"
