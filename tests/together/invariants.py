"""What must hold after every event. It reads only what the pages show and store, and counts the taps itself."""

import json
import re
from functools import lru_cache

from knobel.storage.packing import unpacked

SETTLED_AFTER = 10  # seconds from the return of the line
MAY_LAG = 20  # seconds for which a phone may take another to be there, though it has just gone silent
NOTICED_WITHIN = 5  # seconds for a phone's own dead line
_SAYS_WHO_IS_NEXT = re.compile(r"Waiting for (.*?) ?…|(.*) is next")


class Broken(AssertionError):
    def __init__(self, invariant, details):
        super().__init__(f"{invariant}: {details}")
        self.invariant = invariant


@lru_cache(maxsize=256)
def _record(text):
    return json.loads(unpacked(text))


def tables_in(items):
    records = {key.removeprefix("game:"): _record(text) for key, text in items.items() if key.startswith("game:")}
    return {name: record for name, record in records.items() if "together" in record["knobel"]}


def _is_over(record):
    return "final_scores" in record["knobel"]


def _game_of(record):
    """Two phones may start different games at one table."""
    return record["game"], len(record["seats"]), record.get("first"), str(record.get("rules"))


def _is_finished_by_people(record):
    return _is_over(record) and not any(seat.get("bot") == "steady" for seat in record["seats"])


class Referee:
    def __init__(self, world):
        self.world = world
        self.decisions = set()  # each is a table, a game, and its moves up to one that a person chose
        self.moved_on = {}  # by table, moves and the name of who was next: when their own phone went on from there
        self.changed_hands = set()  # tables
        self.offline_since = {}  # by phone
        self.disturbed = world.time
        self._before = {}

    def note_tap(self, table, before, record, choices, name):
        """One tap makes several choices if it passes open questions on its way."""
        after = record["moves"]
        if choices and after[: len(before)] == before != after:
            self.decisions |= {(table, _game_of(record), *after[: len(before) + made + 1]) for made in range(choices)}
            self.moved_on.setdefault((table, tuple(before), name), self.world.time)

    def forget(self, phone):
        self._before = {key: known for key, known in self._before.items() if key[0] is not phone}

    def check(self):
        for phone in self.world.phones:
            self._no_phone_goes_backwards(phone, phone.storage)
            for tab in phone.tabs:
                self._no_phone_says_what_it_cannot_know(tab)
            for tab in phone.tabs[-1:] if len(phone.tabs) == 1 else ():
                self._no_phone_goes_backwards(tab, tab.stored)
        if self.world.broker and self.world.time - self.disturbed >= SETTLED_AFTER:
            self.have_one_record(tab for tab in self.world.tabs if tab.phone.is_online and self.world.broker.is_up)

    def _no_phone_goes_backwards(self, holder, items):
        for table, now in tables_in(items).items():
            before, self._before[holder, table] = self._before.get((holder, table), now), now
            goes_on = _game_of(now) == _game_of(before) and now["moves"][: len(before["moves"])] == before["moves"]
            if goes_on:
                continue
            if _is_finished_by_people(before) and not _is_over(now):
                raise Broken("backwards", "a game that people finished is open again")
            lost, kept = (self._decisions_in(table, record) for record in (before, now))
            if kept < lost and not _is_finished_by_people(now):
                raise Broken("backwards", f"from {lost} decisions to {kept}")

    def _decisions_in(self, table, record):
        game, moves = _game_of(record), record["moves"]
        return sum((table, game, *moves[: step + 1]) in self.decisions for step in range(len(moves)))

    def _no_phone_says_what_it_cannot_know(self, tab):
        if not (tab.game and (said := _SAYS_WHO_IS_NEXT.match(prompt := tab.text("prompt")))):
            return
        table, now = tab.game["key"].removeprefix("game:"), self.world.time
        if now - self.offline_since.get(tab.phone, now) >= NOTICED_WITHIN:
            raise Broken("says", f"“{prompt}”, though its line is dead")
        moves = tables_in(tab.stored)[table]["moves"]
        moved_at = self.moved_on.get((table, tuple(moves), said[1] or said[2]), now)
        if table not in self.changed_hands and now - moved_at > MAY_LAG and self._has_gone_on(table, moves):
            raise Broken("says", f"“{prompt}”, though they moved long ago")

    def _has_gone_on(self, table, moves):
        """A move is gone if the relay was emptied and no phone had room to store it. Its player is then next again."""
        records = (tables_in(tab.stored).get(table) for tab in self.world.tabs)
        return any(record and record["moves"][: len(moves)] == moves != record["moves"] for record in records)

    def have_one_record(self, tabs):
        """Of those that show one table."""
        records = {}
        for tab in tabs:
            if tab.game and records.setdefault(tab.game["key"], tab.record) != tab.record:
                raise Broken("stuck", "the phones hear each other, and have different records")

    def someone_can_go_on(self, tabs, is_a_phone_missing):
        """All of the table's phones show it, and hear each other."""
        self.have_one_record(tabs)
        prompts = [tab.text("prompt") for tab in tabs]
        waits_for_nobody = all(
            "away" in prompt or "take a seat" in prompt or "last heard" in prompt for prompt in prompts
        )
        if not (tabs[0].game["over"] or any(tab.may_move for tab in tabs) or (is_a_phone_missing and waits_for_nobody)):
            raise Broken("stuck", f"nobody is offered a move: {prompts}")
