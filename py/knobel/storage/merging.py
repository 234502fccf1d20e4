"""Every import and restore follows one rule: nothing is lost, and nothing is there twice."""

from collections import defaultdict
from enum import Enum, auto
from typing import Generic

from knobel.storage.collection import Collection
from knobel.storage.version import Traits, V


class Imported(Enum):
    """Says what became of one item of an import."""

    ADDED = auto()
    LATER = auto()  # it took the place of an earlier state
    BESIDE = auto()  # another version of it is here, and each has what the other lacks
    KNOWN = auto()
    DAMAGED = auto()
    NOT_STORED = auto()


class Merger(Generic[V]):
    """A merger serves one import or restore. It looks through what is stored once, however much comes in."""

    def __init__(self, collection: Collection[V]) -> None:
        self._collection = collection
        self._ids_by_trait: dict[str, set[str]] = defaultdict(set)
        self._ranks: dict[str, int] = {}
        self._read: dict[str, tuple[str, V | None]] = {}  # by id, with the text that was read
        for item_id, traits in collection.all_traits().items():
            self._index(item_id, traits)

    def take_in(self, incoming: V, as_it_is: str = "") -> tuple[Imported, str]:
        """Stores it unless it is here, and returns the outcome and its id. If it is added, `as_it_is` is stored."""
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
                    self._collection.remove_for_good([other])
            if kept != related[item_id]:
                self._write(item_id, kept)
        return merged, item_id

    def _gives_way(self, stored: V, incoming: V) -> bool:
        return not stored.is_fixed and incoming.holds(stored) and not stored.is_damaged(incoming)

    def _write(self, item_id: str, version: V, text: str = "") -> None:
        self._collection.put(item_id, text or version.text(item_id))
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
