"""Works out how the browser's storage is doing, as the page reports it with each request."""

from dataclasses import dataclass

from knobel.storage.store import Store

# No browser says how much it allows. Chromium, Firefox and Safari all give a site this many bytes or more.
_QUOTA = 5 * 1024 * 1024
NEARLY_FULL = 0.8
_OUR_PREFIX = "knobel:"  # web/js/store.js puts it before each key


@dataclass(frozen=True)
class StorageSpace:
    used: int = 0  # with other apps' on this origin, and without our cache, which gives way
    unsaved: int = 0  # keys that wait in the page's memory
    blocked: bool = False
    persisted: bool = False  # the browser has promised not to wipe it

    def share(self, size: int) -> float:
        """Returns what part of the storage that size is. While a write waits, the storage counts as full."""
        is_full = self.unsaved and not self.blocked
        return min(size / (max(self.used, 1) if is_full else _QUOTA), 1.0)

    @property
    def share_used(self) -> float:
        return self.share(self.used)

    @property
    def is_nearly_full(self) -> bool:
        return self.share_used >= NEARLY_FULL


def space_under(store: Store, prefix: str) -> int:
    """Adds up the room that our keys with this prefix take, their names included."""
    return sum(_size(_OUR_PREFIX + prefix + rest) + _size(text) for rest, text in store.under(prefix).items())


def _size(text: str) -> int:
    """Counts as WebKit does, which counts the most: one byte a character, or two for each if any needs two."""
    return len(text) if text.isascii() or max(text) <= "\xff" else len(text.encode("utf-16-le", "surrogatepass"))
