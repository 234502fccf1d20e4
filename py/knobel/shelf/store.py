"""Python's copy of our keys in the browser's storage. The page reports changes to it and carries out its writes."""

from collections.abc import Mapping


class Store:
    def __init__(self) -> None:
        self._items: dict[str, str] = {}
        self._writes: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        return self._items.get(key)

    def under(self, prefix: str) -> dict[str, str]:
        """The items whose keys start so, by the rest of the key."""
        return {key.removeprefix(prefix): text for key, text in self._items.items() if key.startswith(prefix)}

    def put(self, key: str, text: str | None) -> None:
        """None removes the key."""
        if self._items.get(key) != text:
            self.absorb({key: text})
            self._writes[key] = text

    def move(self, key: str, new_key: str) -> None:
        if (text := self.get(key)) is not None:
            self.put(new_key, text)
            self.put(key, None)

    def absorb(self, changes: Mapping[str, str | None]) -> None:
        for key, text in changes.items():
            if text is None:
                self._items.pop(key, None)
            else:
                self._items[key] = text

    def take_writes(self) -> dict[str, str | None]:
        writes, self._writes = self._writes, {}
        return writes
