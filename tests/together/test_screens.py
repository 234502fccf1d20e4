"""Inviting, playing and coming back, through each phone's page."""

import json

import pytest

from knobel.coach.fairness import verify
from knobel.table.record_json import record_from
from knobel.table.table import Table
from tests.together.phones import Phone, Relay


def table_of(game, seats="human,guest,guest"):
    relay = Relay()
    opener = Phone(relay, f"#new?game={game}&seats={seats}")
    link = opener.invitation
    for number in range(seats.count("guest")):
        guest = Phone(relay, link)
        relay.settle()
        assert "data-join" in guest.controls["main"]
        guest.do(guest.controls["main"]["data-action"], form={"name": f"<b>Guest {number}", "face": "owl"})
    return relay.settle(), link


def play(relay, taps=2000):
    for _ in range(taps):
        movers = [phone for phone in relay.phones if phone.online and phone.may_move]
        if not movers:
            break
        [mover] = movers
        mover.tap(mover.may_move)
        relay.settle()


def exported(phone):
    record = json.loads(phone.do("export " + phone.address.partition("=")[2][:12]).reply["file"]["text"])
    return {key: value for key, value in record.items() if key != "knobel"}


@pytest.mark.parametrize("game", ["bidding", "beans"])
def test_three_phones_and_a_bot_end_with_one_ordinary_record_and_a_rematch_keeps_the_table(game):
    relay, _link = table_of(game, "human,guest,casual,guest")
    assert not any("data-invitation" in phone.html or "<b>Guest" in phone.html for phone in relay.phones)
    play(relay)
    first, *others = map(exported, relay.phones)
    table = Table(record_from(first))
    assert (others, table.state.over, verify(table).mismatches, verify(table).skipped) == ([first] * 2, True, [], 0)
    assert [seat["name"] for seat in first["seats"]] == ["Player 1", "<b>Guest 0", "Kiki", "<b>Guest 1"]

    for phone in relay.phones:
        phone.tap("main").tap("rematch")
        relay.settle()
    play(relay, 3)
    again, *others = map(exported, relay.phones)
    assert (others, again["seats"], again["first"]) == ([again] * 2, first["seats"], 1)


def test_no_export_gives_away_the_seed_or_the_key_before_the_end():
    relay, link = table_of("bidding")
    opener = relay.phones[0]
    seed = opener.games[0]["seed"]
    files = [json.dumps(exported(opener)), opener.do("export_all").reply["file"]["text"]]
    shown = [opener.go(f"{opener.address}&sheet=seed").html]
    assert not any(seed in text or link.partition("=")[2][:16] in text for text in files + shown)
    assert "a copy for one phone" in opener.go("#games").text("copies")


def test_a_move_waits_for_a_player_who_comes_tomorrow_and_the_start_screen_says_so():
    relay, _link = table_of("bidding", "human,guest")
    opener, guest = relay.phones
    relay.drop(guest)
    assert "is away just now" in opener.tap("main").text("prompt")
    relay.drop(opener)
    tomorrow = Phone(relay, "#", guest.stored)
    assert "Your move" not in tomorrow.html
    relay.settle()
    assert "Your move" in tomorrow.html
    assert tomorrow.go(guest.address).settle().may_move


def test_a_silent_seat_goes_to_a_bot_and_its_player_comes_back_on_a_new_device():
    relay, link = table_of("bidding", "human,guest")
    opener, guest = relay.phones
    board = relay.drop(guest).phones[0].address
    opener.tap("main").tap("second").tap("hand_to_bot-1").go(board)
    relay.settle()
    play(relay, 4)
    new_device = Phone(relay, link)
    relay.settle()
    assert "data-join" not in new_device.html
    new_device.tap("claim-1")
    play(relay.settle())
    assert (exported(new_device), opener.reply["view"]["game"]["over"]) == (exported(opener), True)
    assert "bot" not in exported(opener)["seats"][1]


def test_whoever_played_on_apart_is_told_and_keeps_a_copy():
    relay, _link = table_of("bidding", "human,guest")
    opener, guest = relay.phones
    board = opener.tap("bid-12").tap("main").address
    relay.settle().drop(guest)
    guest.tap("bid-11").tap("main")
    opener.tap("second").tap("hand_to_bot-1").go(board)
    guest.online = True
    guest.do("refresh")
    relay.settle()
    assert ("kept as a copy" in guest.html, exported(guest)) == (True, exported(opener))
    [copy] = (game for game in guest.games if "together" not in game["knobel"])
    assert (copy["moves"][-1], "seed" in copy) == ("bid 11", False)


def test_a_latecomer_can_watch_but_not_move():
    relay, link = table_of("beans", "human,guest")
    watcher = Phone(relay, link)
    relay.settle()
    watcher.tap("watch").do("submit 0 roll")
    play(relay.settle(), 5)
    assert ("You are watching" in watcher.html, "data-move" in watcher.html) == (True, False)
    assert exported(watcher) == exported(relay.phones[0])


def test_the_others_see_picked_dice_and_reactions():
    relay, _link = table_of("bidding", "human,guest")
    opener, guest = relay.phones
    opener.tap("bid-12").tap("main")
    relay.settle()
    guest.tap("second")
    relay.settle()
    while "die-0" not in opener.controls:
        play(relay, 1)
    opener.tap("die-0")
    relay.settle()
    assert guest.html.count(' picked"') == opener.html.count('aria-pressed="true"')
    guest.tap("react").tap("react-groan")
    assert "Oh no!" in opener.do(opener.inbox.pop(0)).reply["announce"]
    assert "😩" in opener.html


def test_a_table_without_hints_gives_none():
    relay = Relay()
    opener = Phone(relay, "#setup?game=bidding&guest=1").do("start", form={"hints": "off"})
    opener.tap("close").do("set hints best").settle()
    assert ("%" in opener.html.replace("%3", "").replace("%2", ""), "lab" in opener.controls) == (False, False)


@pytest.mark.parametrize("game", ["bidding", "beans"])
def test_with_no_relay_the_game_goes_by_short_links_and_an_old_one_sets_nothing_back(game):
    one = Phone(None, f"#new?game={game}&seats=human,guest,steady")
    other, links = Phone(None, one.invitation).tap("main").settle(), [one.invitation]
    for phone, seat in ((one, 0), (other, 1)) if game == "beans" else ():
        phone.do(f"leave_answer {seat} harvest")
    sender, receiver = other, one
    while not sender.reply["view"]["game"]["over"]:
        links.append(sender.invitation)
        receiver.follow(links[-1] + ".").settle()
        while receiver.may_move:
            receiver.tap(receiver.may_move).settle()
        sender, receiver = receiver, sender
    receiver.follow(sender.tap("main").invitation).settle()
    assert (exported(one), max(map(len, links)) < 1000) == (exported(other), True)
    assert one.follow(links[2]).settle().reply["view"]["game"]["over"]
    if game == "beans":
        turns = sum(state.due == "roll" and not state.field for state in Table(record_from(exported(one))).states)
        assert len(links) <= 2 * turns // 3 + 3


def test_an_invitation_can_be_pasted_with_the_words_around_it_and_a_cut_one_says_so():
    link = Phone(None, "#new?game=beans&seats=human,guest").invitation
    phone = Phone(None, "#join")
    assert "cut off" in phone.do("open_invitation", form={"invitation": link[:-9]}).html
    assert "data-join" in phone.do("open_invitation", form={"invitation": f"Come and play! {link}. See you"}).html


def test_a_game_on_one_phone_contacts_no_relay():
    assert Phone(Relay(), "#new?game=beans&seats=human,steady").reply["tables"] == []
