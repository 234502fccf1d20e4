"""For every operation, each write to the storage fails in turn: once, and from then on."""

import json
import re
from itertools import count

import pytest

from knobel.storage.packing import packed, unpacked
from knobel.table.record_json import record_as_json
from tests.playing import new_table, play_at_random, record_json

REFUSE = """
    window.refusal = JSON.parse(sessionStorage.refusal ?? '{"from": 0, "to": 0}');
    window.writes = 0;
    window.plain = {setItem: Storage.prototype.setItem, removeItem: Storage.prototype.removeItem};
    for (const name in plain) Storage.prototype[name] = function (key, text) {
        const number = key.startsWith('knobel:') ? writes++ : -1;
        if (number >= refusal.from && number < refusal.to) throw new DOMException('', 'QuotaExceededError');
        plain[name].call(this, key, text);
    };
"""
RESET = """items => {
    refusal = {from: 0, to: 0};
    localStorage.clear();
    for (const key in items) plain.setItem.call(localStorage, 'knobel:' + key, items[key]);
}"""
STORED = """() => Object.fromEntries(
    Object.entries(localStorage).filter(([key]) => key.startsWith('knobel:')).map(([key, text]) => [key.slice(7), text])
)"""
FINISHED = [play_at_random(new_table("bidding", None, None, seed=f"s{n}"), n).record for n in range(4)]
BEFORE = {
    "game:open": json.dumps({**record_json("bidding", "card a a a a"), "seed": "open"}),
    "game:done": packed(FINISHED[0]),
    "gone:binned": packed(FINISHED[1]),
    "deck:mine": json.dumps({"format": 1, "game": "bidding", "title": "Mine", "text": "a a a"}),
    "junk:old": json.dumps({"format": 1, "game": "bidding", "title": "Old", "text": "a a b b"}),
    "settings": json.dumps({"format": 1}),
}
BACKUP = json.dumps(
    {"format": 1, "knobel_backup": True, "games": [record_as_json(r) for r in FINISHED[2:]], "decks": []}
)


def holdings(stored):
    """Every game and deck, in the bin or not, by what tells it from the others."""
    items = (json.loads(unpacked(text)) for key, text in stored.items() if ":" in key)
    return {item.get("seed") or item["title"]: item.get("moves") or item["text"] for item in items}


def move(player):
    player.click("#bid-12")
    return lambda stored: player.has("#unsaved") or len(holdings(stored)["open"]) == player.step == 2


def edit_a_deck(player):
    player.fill("#cards", "a a a\n6 6")
    return lambda stored: player.has("#unsaved") or holdings(stored)["Mine"] == "a a a\n6 6"


def moving(*taps, key):
    def operation(player):
        for selector in taps:
            if player.has(selector) and "nothing was changed" not in player.text():
                player.click(selector)
        return lambda stored: key in stored or "nothing was changed" in player.text()

    return operation


def import_a_backup(player):
    player.upload("backup.json", BACKUP.encode())
    player.page.locator(".notice", has_text=re.compile("Imported|could not be stored")).wait_for()

    def is_true(stored):
        arrived, report = len({"s2", "s3"} & set(holdings(stored))), player.text(".notice")
        left_out = ("2 games or decks could not be stored", "1 game or deck could not be stored", "Imported")[arrived]
        return left_out in report and (f"{arrived} new" in report) == (arrived > 0)

    return is_true


OPERATIONS = {
    "move": ("#game?id=open", move),
    "delete": ("#games", moving("#delete-done", key="gone:done")),
    "delete and undo": ("#games", moving("#delete-done", "#offer", key="game:done")),
    "restore": ("#games", moving("#restore-binned", key="game:binned")),
    "import": ("#games", import_a_backup),
    "edit a deck": ("#deck?id=mine", edit_a_deck),
    "delete a deck": ("#decks", moving("#delete-mine", key="junk:mine")),
    "restore a deck": ("#decks", moving("#restore-old", key="deck:old")),
}


def assert_nothing_is_gone(before, stored):
    now = holdings(stored)
    assert {name: now.get(name, "")[: len(held)] for name, held in holdings(before).items()} == holdings(before)


def start_afresh(player, address):
    """What waited in memory is stored at the first request, and then replaced as another tab would."""
    player.page.evaluate("refusal = {from: 0, to: 0}")
    player.go("#settings")
    player.page.evaluate(RESET, BEFORE)
    player.page.evaluate("dispatchEvent(new StorageEvent('storage'))")
    player.go(address)
    if player.has("#dismiss"):
        player.click("#dismiss")


@pytest.mark.parametrize("lasting", [2, 10**6], ids=["a write and its retry", "from then on"])
def test_nothing_stored_is_lost_and_the_page_tells_the_truth(player, lasting):
    player.page.add_init_script(REFUSE)
    player.open()
    for name, (address, operation) in OPERATIONS.items():
        for failing in count():
            start_afresh(player, address)
            player.page.evaluate("([from, to]) => { writes = 0; refusal = {from, to} }", [failing, failing + lasting])
            is_true = operation(player)
            stored = player.page.evaluate(STORED)
            assert_nothing_is_gone(BEFORE, stored)
            assert is_true(stored), (name, failing, player.text())
            if player.page.evaluate("writes") <= failing:
                assert failing, f"{name} wrote nothing"
                break
