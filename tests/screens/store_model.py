"""The storage and web/js/store.js, for tests without a browser. test_store_model.py holds it to the script."""

PREFIX = "knobel:"


class LocalStorage:
    """Our keys, without their prefix. Each change makes a new `items`, so that a tab can tell at a glance."""

    def __init__(self, items, quota=10**9):
        self.items, self.quota = items, quota
        self.is_full = False  # and others take at once whatever room is freed

    @property
    def characters(self):
        """What counts against the quota."""
        return sum(map(len, self.items.values()))

    def write_all(self, changes):
        """Removes nothing before all that is new is stored, and takes back what it can at the first refusal."""
        before = []
        for key, text in sorted(changes.items(), key=lambda change: change[1] is None):
            old = self.items.get(key)
            if not self._write_one(key, text):
                for written, held in reversed(before):
                    if not self._write_one(written, held):
                        break
                return False
            before.append((key, old))
        return True

    def _write_one(self, key, text):
        growth = len(text or "") - len(self.items.get(key, ""))
        if growth > 0 and (self.is_full or self.characters + growth > self.quota):
            return False
        if text != self.items.get(key):
            self.items = {name: held for name, held in {**self.items, key: text}.items() if held is not None}
        return True


def room_taken(key, text):
    if text is None:
        return 0
    is_narrow = text.isascii() or max(text) <= "\xff"
    return len(PREFIX + key) + (len(text) if is_narrow else len(text.encode("utf-16-le", "surrogatepass")))


class Store:
    """One tab's view of the storage."""

    def __init__(self, storage):
        self._storage, self._heard = storage, None
        self._seen, self._changes, self._trouble, self._used = {}, {}, "", 0
        self.unsaved = {}
        self.has_news = False
        self.hear_other_tabs()

    @property
    def wants_refresh(self):
        return self.has_news or self._heard is not self._storage.items

    def hear_other_tabs(self):
        """The browser's `storage` events arrive."""
        if self._heard is not self._storage.items:
            self._heard = self._storage.items
            for key in {**self._heard, **self._seen}:
                self._look_at(key)

    def request(self):
        """The store's part of a request to Python."""
        changes, trouble, waiting = self._changes, self._trouble, len(self.unsaved)
        self._changes, self._trouble, self.has_news = {}, "", False
        is_blocked = waiting > 0 and not self._storage.items
        space = {"used": self._used, "unsaved": waiting, "blocked": is_blocked, "persisted": False}
        return {"changes": changes, "trouble": trouble, "space": space}

    def write(self, writes):
        """Returns whether the reply may be shown."""
        changes, may_wait = writes["changes"], writes["mayWait"]
        overtaken = [key for key in changes if self._look_at(key) or key in self._changes]
        if overtaken or not (may_wait or self._commit(changes)):
            for key in changes:
                self._look_at(key)
                self._changes[key] = self.unsaved.get(key, self._seen.get(key))
            self._trouble, self.has_news = "overtaken" if overtaken else "refused", True
            self._measure()
            return False
        waited = len(self.unsaved)
        if may_wait:
            self.unsaved |= changes
        for key, text in list(self.unsaved.items()):
            self._commit({key: text})
        if waited or self.unsaved:
            self._measure()
        self.has_news |= len(self.unsaved) != waited
        return True

    def _commit(self, changes):
        has_heard_all = self._heard is self._storage.items
        is_stored = self._storage.write_all(changes)
        if has_heard_all:  # a tab gets no event for its own writes
            self._heard = self._storage.items
        if not is_stored:
            return False
        for key, text in changes.items():
            self._remember(key, text)
        return True

    def _look_at(self, key):
        """Returns whether it has changed."""
        text = self._storage.items.get(key)
        if text == self._seen.get(key):
            return False
        self._remember(key, text)
        self._changes[key] = text
        return True

    def _remember(self, key, text):
        self.unsaved.pop(key, None)
        self._used += room_taken(key, text) - room_taken(key, self._seen.pop(key, None))
        if text is not None:
            self._seen[key] = text

    def _measure(self):
        self._used = sum(room_taken(key, text) for key, text in self._storage.items.items())
