"""One big screen and four phones go through an evening of three games, in Chromium and with a real broker."""

import json
from collections import Counter

from e2e import relays
from e2e.checks import LAYOUT, live_faults
from e2e.shared_tables import Party, play
from knobel.table.record_json import record_from
from knobel.table.table import Table

TV = {"width": 1280, "height": 720}
# Each device keeps notes that outlast a reload: its taps, each step that it shows, and the hints in it.
KEEP_NOTES = """
    window.note = (kind, entries) => {
        const known = JSON.parse(sessionStorage[kind] ?? '[]');
        if (entries.length) sessionStorage[kind] = JSON.stringify([...known, ...entries]);
    };
    addEventListener('click', (event) => event.isTrusted && note('taps', [event.target.textContent]), true);
    new MutationObserver(([{target, oldValue}]) => {
        if ([undefined, oldValue].includes(target.dataset.step)) return;
        note('steps', [[new URLSearchParams(location.hash.split('?')[1]).get('id'), Number(target.dataset.step)]]);
        const chances = [...document.querySelectorAll('[id^=bid-]')].filter((bid) => bid.textContent.includes('%'));
        const hints = [...chances, ...document.querySelectorAll('#best, #lab, #tutor, #advice:not(:empty)')];
        note('hints', hints.map((hint) => hint.id));
    }).observe(document, {subtree: true, attributeFilter: ['data-step'], attributeOldValue: true});
"""
WATCH_THE_BIG_SCREEN = """
    new MutationObserver(() => document.querySelector('#screen.big-screen') && note('scrolls', whatScrolls()))
        .observe(document, {subtree: true, childList: true});
    window.locksHeld = 0;
    navigator.wakeLock.request = async () => {
        locksHeld++;
        return Object.assign(new EventTarget(), {release: () => locksHeld--});
    };
"""
CROWNS = """(rows) => Object.fromEntries(rows.map((row) =>
    [row.querySelector('.player-name').textContent, row.querySelectorAll('.crowns svg').length]))"""


def notes(device, kind):
    return json.loads(device.page.evaluate("kind => sessionStorage[kind] ?? '[]'", kind))


def arrive(party, invitation, name, **settings):
    guest = party.phone(invitation, script=KEEP_NOTES, **settings)
    guest.fill("#name", name)
    guest.tap("#main")
    assert len(notes(guest, "taps")) == 1
    return guest


def go_on(button, starter, *others):
    starter.tap(button)
    for phone in others:
        phone.page.wait_for_function("hash => location.hash === hash", arg=f"#game?id={starter.game_id}")


def finish(screen, phones):
    """Returns the game's record, and leaves every device at the result."""
    play(phones)
    screen.page.locator(".room-result #room-qr svg").wait_for()
    record = screen.shared_record
    for phone in phones:
        assert (phone.game_id, phone.shared_record) == (screen.game_id, record)
        steps = [step for game, step in notes(phone, "steps") if game == screen.game_id]
        assert (steps, steps[-1]) == (sorted(steps), len(record["moves"]))
        phone.tap("#main")
    return record


def names(record):
    return [seat["name"] for seat in record["seats"]]


def winners(record):
    scores = Table(record_from(record)).state.scores
    return [name for name, score in zip(names(record), scores, strict=True) if score == max(scores)]


def crowns(device):
    device.wait("#standings")
    return device.page.eval_on_selector_all("#standings li", CROWNS)


def tonight(phone):
    phone.tap("#to-tonight")
    phone.wait("#best-throw")
    return [phone.spoken(part) for part in (".evening-leader", "#standings", ".awards", "#evening-games")]


def errors(device):
    return [error for error in device.errors if "WebSocket" not in error]


def test_an_evening_in_which_the_big_screen_reloads_one_person_leaves_and_another_arrives(new_page, site):
    with relays.embedded() as relay, Party(new_page, site, relay) as party:
        screen = party.phone(viewport=TV, script=LAYOUT + KEEP_NOTES + WATCH_THE_BIG_SCREEN, hints="best")
        screen.tap("#big-screen")
        invitation = screen.page.get_attribute("[data-invitation]", "data-invitation")
        ada, ben, cleo = (arrive(party, invitation, name) for name in ("Ada", "Ben", "Cleo"))
        dora = arrive(party, invitation, "Dora", hints="best")
        screen.says("#people", "Dora").tap("#length-bidding-short")
        assert live_faults(screen.page) == live_faults(dora.page) == []
        screen.tap("#start")
        first = finish(screen, [ada, ben, cleo, dora])
        assert [len(notes(device, "taps")) for device in (screen, ada)] == [3, 2]  # Ada's second was for the result
        assert (bool(notes(dora, "hints")), errors(dora)) == (True, [])

        assert live_faults(screen.page) == live_faults(dora.page) == []
        dora.tap("#next-players")
        assert live_faults(dora.page) == []
        dora.tap("#remove-3")
        screen.wait("#people li:nth-child(3):last-child")
        dora.page.close()
        ada.says("#comings", "Dora has left the table.")
        go_on("#next-beans", ada, ben, cleo)
        play([ada, ben, cleo], until=10)
        screen.reaches(10).page.reload()
        screen.page.locator(".game-beans #room-qr svg").wait_for()
        assert (screen.page.is_visible("#needs-a-tap"), screen.over) == (True, False)
        assert live_faults(screen.page) == live_faults(ada.page) == []
        second = finish(screen, [ada, ben, cleo])

        eve = arrive(party, invitation, "Eve")
        ben.says("#comings", "Eve plays in the next game.")
        go_on("#next-bidding", ben, ada, cleo, eve)
        third = finish(screen, phones := [ada, ben, cleo, eve])

        assert [(record["game"], " ".join(names(record))) for record in (first, second, third)] == [
            ("bidding", "Ada Ben Cleo Dora"),
            ("beans", "Ada Ben Cleo"),
            ("bidding", "Ada Ben Cleo Eve"),
        ]
        wins = Counter(name for record in (first, second, third) for name in winners(record))
        assert [tonight(phone) for phone in phones[1:]] == [tonight(ada)] * 3
        assert crowns(ada) == crowns(screen) == {name: wins[name] for name in (*names(first), "Eve")}
        assert ({game for game, _step in notes(screen, "steps")}) == {game for game, _step in notes(ada, "steps")}
        assert (len(notes(screen, "taps")), notes(screen, "hints"), notes(screen, "scrolls")) == (3, [], [])
        screen.page.keyboard.press("a")
        assert (screen.page.is_visible("#needs-a-tap"), screen.page.evaluate("locksHeld")) == (False, 1)
        assert [error for device in (screen, *phones) for error in errors(device)] == []
