"""Random runs on two devices: nothing is lost, nothing is there twice, and a second import changes nothing."""

import json
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count
from random import Random

import pytest

from knobel.games import game_named
from knobel.screens.frame.backups import offer_backup
from knobel.screens.frame.visit import Visit
from knobel.storage.backup import read_backup
from knobel.storage.importing import Importer
from knobel.storage.ladder_ledger import LadderLedger
from knobel.storage.packing import unpacked
from knobel.storage.saved_decks import SavedDeck
from knobel.storage.saved_mistakes import Mistake, SavedMistakes
from knobel.table.score_pad import ScorePad
from knobel.table.setup import Kind
from knobel.table.table import Table
from tests.playing import new_table, play_at_random

NUMBERS = count()
FIRST_DAY = date(2027, 1, 1)
KINDS = ("game", "pad", "table", "deck")
SETTINGS = {"theme": ("light", "dark"), "hints": ("off", "best"), "name-0": ("Ann", "Bo", "", None)}


@dataclass(frozen=True)
class State:
    """What the test knows of a stored item: every change that has led to it, as a plain set."""

    thing: str
    name: object
    entries: tuple
    last_change: object
    earlier: frozenset = frozenset()
    corrections: frozenset = frozenset()
    is_table: bool = False

    @property
    def content(self):
        return self.thing, self.name, self.entries, self.is_table

    @property
    def changes(self):
        return self.earlier | {self.last_change}

    def changed(self, name, entries=()):
        if (name, entries) == (self.name, self.entries):
            return self
        after = replace(self, name=name, entries=entries, last_change=next(NUMBERS), earlier=self.changes)
        has_only_added = name == self.name and self.begins(after)
        return after if has_only_added else replace(after, corrections=self.corrections | {after.last_change})

    def begins(self, other):
        """Names at a shared table change as people join, so a copy that nobody has corrected goes by its moves."""
        names_agree = self.name == other.name or (self.thing.startswith("table") and not self.corrections)
        return names_agree and (self.thing, self.entries) == (other.thing, other.entries[: len(self.entries)])

    def is_behind(self, other):
        return self.last_change in other.changes

    def is_within(self, other):
        """Whether it may go, if the other stays."""
        is_no_correction_undone = self.corrections <= other.changes or other.begins(self)
        goes_on = self.begins(other) and is_no_correction_undone and not other.is_behind(self)
        return not self.is_table and (self.is_behind(other) or goes_on)

    def exported(self):
        """A table leaves as a copy, whose own past begins there."""
        return replace(self, is_table=False, last_change=self.content, earlier=frozenset()) if self.is_table else self


def with_state(states, new):
    """The rule: of two that are one, the later stays. All else stays too."""
    if new.is_table:
        return [new, *(state for state in states if not state.is_within(new))]
    holders = [state for state in states if new.is_within(state)]
    earlier = [state for state in states if state.is_within(new) and state not in holders]
    stays = max(holders, key=new.is_behind, default=new)
    if stays.is_table:
        return states
    gone = [state for state in earlier if state.is_behind(new)] or ([] if holders else earlier[:1])
    merged = stays
    for state in (new, *gone):
        merged = replace(
            merged, earlier=merged.earlier | state.changes, corrections=merged.corrections | state.corrections
        )
    return [merged, *(state for state in states if state != stays and state not in gone)]


def content_of(key, text):
    """The second seat's name, or a deck's first word, says which thing it is."""
    item = json.loads(unpacked(text))
    if key.startswith(("deck:", "junk:")):
        return *item["title"].split(), tuple(item["text"].splitlines()), False
    return item["seats"][1]["name"], item["seats"][0]["name"], tuple(item["moves"]), "together" in item["knobel"]


def renamed(record, *names):
    seats = tuple(replace(seat, name=name) for seat, name in zip(record.setup.seats, names, strict=True))
    return replace(record, setup=replace(record.setup, seats=seats))


class Device:
    def __init__(self, rng):
        self.rng, self.visit = rng, Visit()
        self.states, self.choices = {}, {}  # by key, and by the setting's name

    @property
    def stored(self):
        return self.visit.store.under("")

    @property
    def items(self):
        prefixes = ("game:", "deck:", "gone:", "junk:")
        return {key: content_of(key, text) for key, text in self.stored.items() if key.startswith(prefixes)}

    def keys(self, *prefixes):
        """In an order that does not depend on the random ids."""
        return sorted((key for key in self.states if key.startswith(prefixes)), key=lambda k: self.states[k].content)

    def collection(self, key):
        return self.visit.decks if key.startswith(("deck:", "junk:")) else self.visit.games

    def wrong_time(self):
        return f"20{self.rng.randrange(10, 40)}-01-01T10:00:00"

    @property
    def chosen(self):
        settings = {**self.visit.settings.stored, **self.visit.settings.last_table}
        return {name: settings.get(name) for name in SETTINGS}

    @property
    def progress(self):
        store = self.visit.store
        answers = {(day, number) for day, marks in self.visit.days.texts().items() for number in range(len(marks))}
        return answers | set(LadderLedger(store).lines()) | set(SavedMistakes(store).load()[1])

    def reload(self):
        stored, self.visit = self.stored, Visit()
        self.visit.store.absorb(stored)

    def begin(self):
        kind = self.rng.choice(KINDS)
        thing = f"{kind}{len(self.states)}x{self.rng.randrange(10**9)}"
        if kind == "deck":
            key = "deck:" + self.visit.decks.add(SavedDeck(game_named("bidding"), f"{thing} first", ""))
        else:
            record = new_table("bidding", None, None, seed=thing).record
            if kind == "pad":
                record = replace(record, setup=replace(record.setup, kind=Kind.PAD, seed=None))
            record = replace(renamed(record, "first", thing), together="secret" * (kind == "table"))
            self.visit.games.save(thing, record, self.wrong_time())
            key = f"game:{thing}"
        self.states[key] = State(thing, "first", (), next(NUMBERS), is_table=kind == "table")

    def change(self):
        if not (keys := self.keys("game:", "deck:")):
            return
        state = self.states[key := self.rng.choice(keys)]
        name, entries = state.name, list(state.entries)
        how = "go on" if state.is_table else self.rng.choice(["go on", "go on", "strike", "correct", "rename"])
        if how == "rename" or (state.thing.startswith("table") and not state.is_table and name == "first"):
            name = f"name{self.rng.randrange(10**9)}"
        elif how != "go on" and entries:
            del entries[self.rng.randrange(len(entries)) :]
        self._save(key[5:], state.thing, name, tuple(entries), goes_on=how in ("go on", "correct"))
        self.states[key] = state.changed(*self.items[key][1:3])
        self.visit.games.drop_needless_copies()
        for gone in self.states.keys() - self.items.keys():
            assert self.states.pop(gone).is_within(self.states[key])

    def _save(self, item_id, thing, name, entries, goes_on):
        if thing.startswith("deck"):
            lines = [*entries, *[self.rng.choice(["a a a", "6 6"])] * goes_on]
            self.visit.decks.save(item_id, SavedDeck(game_named("bidding"), f"{thing} {name}", "\n".join(lines)))
            return
        record = replace(renamed(self.visit.games.record(item_id), name, thing), moves=entries)
        if thing.startswith("pad"):
            more = [f"made {self.rng.randrange(2)}"] * (goes_on and len(entries) < 10)
            record = ScorePad(replace(record, moves=(*entries, *more))).record
        else:
            until = len(entries) + self.rng.choice([1, 2, 3, 3, 9, 1000]) * goes_on
            record = replace(record, setup=replace(record.setup, seed=record.setup.seed or f"copy of {thing}"))
            record = play_at_random(Table(record), self.rng.randrange(2), until).record
        self.visit.games.save(item_id, record, self.wrong_time())

    def choose(self):
        name = self.rng.choice(list(SETTINGS))
        value = self.rng.choice(SETTINGS[name])
        if value != self.chosen[name]:
            self.choices[name] = self.choices.get(name, State(name, None, (), next(NUMBERS))).changed(value)
        table = {} if value is None else {name: value}
        self.visit.settings.update({"table": table} if name == "name-0" else {name: value})

    def get_on(self):
        day, name = FIRST_DAY + timedelta(self.rng.randrange(3)), f"n{next(NUMBERS)}"
        self.visit.days.note(day, min(len(self.visit.days.result(day).marks), 4), self.rng.random() < 0.5, day)
        LadderLedger(self.visit.store).merge({f"game {name}": "bidding novice+"})
        waiting, known = (mistakes := SavedMistakes(self.visit.store)).load()
        mistakes.save([*waiting, Mistake(name, "{}", "out")], [*known, name])

    def delete(self):
        if keys := self.keys("game:", "deck:"):
            collection = self.collection(key := self.rng.choice(keys))
            self.states[collection.DELETED + collection.delete(key[5:])] = self.states.pop(key)

    def empty_bins(self):
        self.visit.games.empty_bin()
        self.visit.decks.empty_bin()
        self.states = {key: self.states[key] for key in self.keys("game:", "deck:")}

    def restore(self):
        if keys := self.keys("gone:", "junk:"):
            state = self.states.pop(key := self.rng.choice(keys))
            self.collection(key).restore(key[5:])
            self._check_arrival([state])
            assert not state.is_table or self.visit.games.record(state.thing).setup.seed == state.thing

    def export(self):
        offer_backup(self.visit, share=False)
        text = self.visit.effects.file["text"]
        running = [game for game in json.loads(text)["games"] if game["knobel"].get("copy")]
        assert "secret" not in text
        assert not any(game.get("seed") == game["knobel"]["table"] for game in running)
        states = [self.states[key].exported() for key in self.keys("game:", "deck:")]
        return text, states, dict(self.choices), self.progress

    def take(self, text, states, choices, progress):
        expected_progress = self.progress | progress
        self._import(text)
        self._check_arrival(states)
        for name, theirs in choices.items():
            if name not in self.choices or self.choices[name].is_behind(theirs):
                self.choices[name] = theirs
        assert self.chosen == {name: self.choices[name].name if name in self.choices else None for name in SETTINGS}
        assert self.progress == expected_progress
        once = self.stored
        self._import(text)
        assert self.stored == once

    def _import(self, text):
        visit = self.visit
        importer = Importer(read_backup(text), visit.store, visit.games, visit.decks, visit.settings)
        while not importer.finished:
            importer.step()

    def _check_arrival(self, arriving):
        expected = [self.states[key] for key in self.keys("game:", "deck:")]
        for state in arriving:
            expected = with_state(expected, state)
        now = {key: content for key, content in self.items.items() if key.startswith(("game:", "deck:"))}
        assert Counter(now.values()) == Counter(state.content for state in expected)
        before, self.states = self.states, {key: self.states[key] for key in self.keys("gone:", "junk:")}
        for key, content in sorted(now.items(), key=lambda item: item[0] not in before):
            alike = [state for state in expected if state.content == content]
            self.states[key] = max(alike, key=lambda state: key in before and before[key].is_behind(state))
            expected.remove(self.states[key])


STEPS = {
    Device.begin: 2,
    Device.change: 14,
    Device.choose: 3,
    Device.get_on: 1,
    Device.delete: 2,
    Device.restore: 2,
    Device.empty_bins: 0.3,
    Device.reload: 2,
    Device.export: 4,
    Device.take: 5,
}


@pytest.mark.parametrize("seed", range(40))
def test_nothing_is_lost_nothing_is_there_twice_and_a_second_import_changes_nothing(seed):
    rng = Random(seed)
    devices, files = (Device(rng), Device(rng)), []
    for step in rng.choices(list(STEPS), STEPS.values(), k=100):
        device = rng.choice(devices)
        if step is Device.export:
            files.append(device.export())
        elif step is not Device.take:
            step(device)
        elif files:
            device.take(*rng.choice([files[-1], rng.choice(files)]))
        assert device.items == {key: state.content for key, state in device.states.items()}
