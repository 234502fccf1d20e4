"""Shared tables in real browsers, through a real broker: whole games, and each kind of trouble once."""

import pytest

from e2e import relays
from e2e.checks import live_faults
from e2e.host import Host
from e2e.shared_tables import MAY_MOVE, Party, Phone, play
from knobel.coach.fairness import verify
from knobel.table.record_json import record_from
from knobel.table.table import Table

FULL_STORAGE = "() => { Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') } }"
SWITCH_AWAY_AND_BACK = """for (const hidden of [true, false]) {
    Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""


@pytest.fixture
def party(new_page, site):
    with relays.embedded() as relay, Party(new_page, site, relay) as party:
        yield party


@pytest.mark.parametrize(("game", "broker"), [("bidding", relays.embedded), ("beans", relays.mosquitto)])
def test_three_phones_play_to_the_end_through_a_restarted_relay_and_a_phone_that_comes_back_empty(
    new_page, site, game, broker
):
    with broker() as relay, Party(new_page, site, relay) as party:
        opener = party.phone(
            table={"game": game, "seats": "4", "who-1": "guest", "who-2": "steady", "who-3": "guest"}
            | {"rule-beans-target": "3"}
        )
        assert opener.line.connections == 0
        opener.tap("#again")
        invitation = opener.page.get_attribute("[data-invitation]", "data-invitation")
        opener.page.locator("#qr svg").wait_for()
        phones = [opener, *(party.phone(invitation + ".").join(f"<i>Guest {number}") for number in range(2))]
        opener.wait("html[data-step]:not(:has(#sheet, [data-invitation]))")
        play(phones, until=14)
        relay.restart(empty=True)
        play(phones, until=20)
        phones[1].leave().page.evaluate("localStorage.clear()")
        phones[1].open(invitation[invitation.index("#") :], hints="off").come_back_as(1)
        play(phones)
        first, *others = (phone.shared_record for phone in phones)
        assert (others, verify(Table(record_from(first))).mismatches) == ([first] * 2, [])
        assert [seat.get("bot") for seat in first["seats"]] == [None, None, "steady", None]
        assert [error for phone in phones for error in phone.errors if "WebSocket" not in error] == []


def test_a_move_that_could_not_be_stored_comes_back_from_the_relay(party):
    (ada, ben), _link = party.table()
    ada.make_a_move()
    ben.page.evaluate(FULL_STORAGE)
    ada.reaches(ben.make_a_move().step)
    ben.reload().says(".notice", "moves of yours")
    play([ada, ben], until=ada.step + 5)
    assert ada.record["moves"][:8] == ben.record["moves"][:8]


def test_a_waiting_move_survives_a_restart_of_the_relay_while_every_page_is_closed(party):
    (ada, ben), _link = party.table()
    ben.leave()
    ada.make_a_move().says("#prompt", "Ben is away, and was next when we last heard.")
    ada.page.wait_for_function("id => localStorage['knobel:game:' + id].includes(' delivered')", arg=ada.game_id)
    ada.leave()
    party.relay.restart()
    assert ben.follow("#").says(".your-move", "Your move").has(".resume")


def test_an_old_link_on_an_empty_device_sets_nobody_back(party):
    (ada, ben), _link = party.table()
    early = ada.make_a_move().invitation
    play([ada, ben], until=20)
    board, moves = ada.page.url, ada.record["moves"]
    ada.leave()
    ben.leave().page.evaluate("localStorage.clear()")
    party.relay.restart(empty=True)
    ben.follow(early).tap("#claim-1")
    assert live_faults(ben.page) == []
    ben.tap("#confirm")
    ben.says("#company", "has not answered yet").tap("#second")
    ada.follow(board)
    ben.says(".notice", "kept as a copy")
    assert ada.record["moves"][: len(moves)] == ben.record["moves"][: len(moves)] == moves


def test_a_second_tab_with_the_invitation_follows_to_the_board(party):
    ada = party.phone("#new?game=bidding&seats=human,guest")
    late = party.phone(ada.invitation)
    ben = Phone(party.new_page(), late.url).follow(ada.invitation).join("Ben")
    ada.make_a_move()
    late.reaches(ben.make_a_move().step)
    assert (late.page.url, late.has("#watch"), late.record["seats"][1]["name"]) == (ben.page.url, False, "Ben")


def test_a_lost_publish_is_sent_again_and_a_dead_line_is_told_and_mended(party):
    (ada, ben), _link = party.table()
    ada.says("#prompt", "how many throws")
    ben.says("#prompt", "Waiting for Player 1")
    ada.page.evaluate(SWITCH_AWAY_AND_BACK)
    ada.line.loses_a_message = True
    ada.make_a_move()
    ben.wait(MAY_MOVE)
    assert (ada.line.loses_a_message, ada.line.connections) == (False, 1)
    ben.line.die()
    ben.tap("#second")
    ben.says("#prompt", "Not sent yet")
    ada.says("#prompt", "Ben is away")
    ben.line.is_dead = False
    ada.wait(MAY_MOVE)
    assert ada.shared_record == ben.says("#prompt", "Waiting for Player 1").shared_record


def test_two_guests_at_once_each_get_a_seat(party):
    ada = party.phone("#new?game=bidding&seats=human,guest,guest")
    guests = {name: party.phone(ada.invitation) for name in ("Ben", "Cleo")}
    for guest in guests.values():
        guest.wait("[data-join]")
        guest.line.die()
    for name, guest in guests.items():
        guest.join(name).line.is_dead = False
    play([ada, *guests.values()], until=6)
    assert sorted(seat["name"] for seat in ada.record["seats"]) == ["Ben", "Cleo", "Player 1"]


def test_a_late_watcher_changes_nothing_and_a_rematch_finds_a_player_who_has_begun_other_games(party):
    (ada, ben), first = party.table("beans")
    watcher = party.phone(first)
    watcher.tap("#watch")
    watcher.line.die()
    watcher.tap("#company")
    assert "Let a bot play" not in watcher.text("#sheet")
    watcher.tap("#close")
    play([ada, ben])
    ended = ada.shared_record
    watcher.line.is_dead = False
    watcher.wait("html[data-over]")
    assert ada.shared_record == watcher.shared_record == ended
    for _ in range(2):
        ben.go("#new?game=bidding&seats=human,human")
    ada.reload().tap("#rematch")
    ben.says(".notice", "The next game has begun").tap("#offer")
    assert (ben.make_a_move().game_id, ben.record["first"]) == (ada.game_id, 1)


def test_moves_made_offline_at_six_tables_all_go_out_over_one_connection(party):
    ada, ben, boards = party.phone(), party.phone(), []
    for _ in range(6):
        ada.go("#new?game=bidding&seats=human,guest")
        boards.append(ada.page.evaluate("location.hash"))
        ben.go("#" + ada.invitation.partition("#")[2])
        ben.tap("#main[data-join]")
    ada.wait("html[data-step]:not(:has([data-invitation]))")
    ada.line.die()
    for board in boards:
        ada.go(board)
        ada.make_a_move()
    ada.leave().line.is_dead = False
    ben.follow("#")
    connections = ada.line.connections
    ada.follow("#")
    ben.page.wait_for_function("() => document.querySelectorAll('.your-move').length === 6")
    assert ada.line.connections == connections + 1


def test_a_relays_login_is_used_and_its_refusal_is_named(new_page, site):
    with relays.mosquitto_with_login("family", "p@ss:word") as relay, Party(new_page, site, relay) as party:
        ada = party.phone("#new?game=bidding&seats=human,guest", login="family:p%40ss%3Aword@")
        ben = party.phone(ada.invitation, login="family:wrong@").says("#doubt", "refuses this site's login")
        assert ben.join("Ben").text("#main") == "Send the link"
        ada.follow(ben.invitation).says("#app", "Ben").wait("html:not(:has(#company))")


def test_a_relay_that_https_forbids_leaves_play_by_link_and_is_named(new_page, site):
    """The secure site is the test's own host, which the browser is told to take for one."""
    page, origin = new_page(), "https://127.0.0.1/"
    with relays.embedded() as relay, Host(site, relay=relay.url) as plain:
        page.route(
            origin + "**", lambda it: it.fulfill(response=it.fetch(url=it.request.url.replace(origin, plain.url)))
        )
        ada = Phone(page, origin).open("#new?game=bidding&seats=human,guest")
        ada.says("#company", "This site uses HTTPS").make_a_move()
        assert (ada.reload().step, ada.errors) == (2, [])
        page.close()


def test_a_table_gathers_while_its_opener_types_and_a_guest_starts_the_game(party):
    ada = party.phone()
    ada.tap("#gather")
    ada.page.locator("#people input").press_sequentially("Ada ")
    ben = party.phone(ada.page.get_attribute("[data-invitation]", "data-invitation")).join("Ben")
    ada.says("#people", "Ben").page.keyboard.type("L")
    ada.page.locator("#qr svg").wait_for()
    ben.says("#people", "Ada L").tap("#add-person")
    ben.wait("#people li:nth-child(3) input:focus")
    ben.page.keyboard.type("Cleo")
    ben.tap("#plan_game-beans")
    assert live_faults(ada.page) == live_faults(ben.page) == []
    ben.tap("#start")
    ada.wait("html[data-step]")
    assert (ada.record["game"], [seat["name"] for seat in ada.record["seats"]]) == ("beans", ["Ada L", "Ben", "Cleo"])
