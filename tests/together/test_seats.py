"""Who gets a seat, who may change one, the rematch, and what each phone is told of it."""

import pytest

from tests.together import phones
from tests.together.phones import World
from tests.together.tables import hand_to_a_bot, names, play, table_of


@pytest.mark.parametrize("has_relay", [True, False])
def test_two_guests_who_take_one_seat_at_once_each_get_one_with_their_name(has_relay):
    world = World(has_relay)
    ada = world.open("#new?game=bidding&seats=human,guest,guest")
    guests = {name: world.open(ada.invitation) for name in ("Ben", "Cleo")}
    for name, guest in guests.items():
        guest.do(guest.controls["main"]["data-action"], form={"name": name})
    world.settle()
    for guest in () if has_relay else guests.values():
        ada.go(guest.send_link())
    tabs = [ada, *(guest.go(ada.send_link()) for guest in guests.values())]
    assert sorted(names(ada)) == ["Ben", "Cleo", "Player 1"]
    assert [(tab.text("company"), tab.text("notices")) for tab in tabs] == [("", "")] * 3
    play(tabs, 10)
    assert [tab.record for tab in tabs] == [ada.record] * 3


def test_onlookers_who_have_left_count_for_nothing():
    world = World()
    ada = world.open("#new?game=bidding&seats=human,guest")
    for _ in range(40):
        world.open(ada.invitation).close()
    world.open(ada.invitation).tap("main", name="Ben")
    assert (names(ada), [len(held) for held in world.broker.retained.values()]) == (["Player 1", "Ben"], [2])


def test_after_a_while_a_bot_is_offered_for_someone_whose_page_is_open_and_they_are_told():
    (ada, ben), _link = table_of("bidding")
    assert "stand-in-1" not in ada.move().tap("main").controls
    ada.world.wait(65)
    assert ada.tap("stand-in-1").text("sheet-title") == "Let a bot play for Ben?"
    assert "bot" not in ada.record["seats"][1]
    ada.tap("confirm")
    assert (ben.text("company"), ben.text("main"), ben.text("notices")) == ("A bot plays for Ben", "Take it back", "")
    assert ("bot" in ben.tap("main").record["seats"][1], ada.record) == (False, ben.record)


def test_whoever_handed_a_seat_to_a_bot_can_stop_it():
    (ada, ben), _link = table_of("bidding")
    ben.go("#").phone.lose_the_network()
    ada.world.wait(20)
    hand_to_a_bot(ada, 1)
    ben.phone.is_online = True
    ben.world.wait(10)
    assert "A bot now plays for Ben." in ben.text("notices")
    assert "bot" not in ada.go(f"{ada.board}&sheet=table").tap("end_stand_in-1").record["seats"][1]


def test_a_game_that_is_left_to_bots_can_be_taken_back_and_else_counts_for_nobody():
    (ada, ben), _link = table_of("bidding")
    for tab in (ada, ben):
        tab.do("set speed normal")
    hand_to_a_bot(ben, 1).go(f"{ada.board}&sheet=table")
    assert "only bots are left" in ada.go(f"{ada.board}&sheet=table").tap("stand-in-0").html
    assert (ada.tap("confirm").text("main"), ada.game["step"] < 5) == ("Take it back", True)
    assert ada.tap("second").game["over"]
    assert ("confetti" in ada.tap("main").html, "Results by player" in ada.phone.open("#games").html) == (False,) * 2
    assert [seat.get("bot") for seat in ada.tap("rematch").record["seats"]] == [None, None]


def test_anothers_seat_is_taken_only_after_a_question_and_can_be_given_back():
    (ada, ben), _link = table_of("bidding")
    ben.close()
    assert ada.move().tap("main").tap("take-over-1").text("sheet-title") == "Are you Ben?"
    assert not ada.tap("cancel").may_move
    assert ada.tap("main").tap("take-over-1").tap("confirm").may_move
    ben = ben.phone.open(ben.board)
    assert ben.text("company") == "Ben now plays on another phone."
    ada.go(f"{ada.board}&sheet=table").tap("give_back-1")
    assert (ada.may_move, bool(ben.may_move), ben.text("company")) == (None, True, "")
    assert ben.text("notices").startswith("Ben plays on this phone again.")


def test_only_the_winners_phone_celebrates():
    tabs, _link = table_of("beans", length="short")
    play(tabs)
    scores = next(iter(tabs[0].records.values()))["knobel"]["final_scores"]
    assert min(scores) < max(scores)
    for tab, score in zip(tabs, scores, strict=True):
        has_won = score == max(scores)
        tab.do("set sound on").do(tab.controls["main"]["data-action"])
        assert ("confetti" in tab.html, tab.reply["sound"] == "win", "You " in tab.text("prompt")) == (has_won,) * 3


def test_the_others_are_called_to_a_rematch_wherever_they_are():
    (ada, ben, cleo), _link = table_of("bidding", "human,guest,guest", length="short")
    play([ada, ben, cleo])
    for _ in range(2):
        cleo.go("#new?game=bidding&seats=human,human")
    cleo = cleo.reload()
    ben.tap("main")
    ada.tap("main").tap("rematch")
    assert (ben.text("rematch"), ben.text("notices")) == ("Join in", "")
    assert "The next game has begun." in cleo.text("notices")
    assert [(tab.address, tab.text("notices")) for tab in (ben.tap("rematch"), cleo.tap("offer"))] == [
        (ada.address, "")
    ] * 2


@pytest.mark.parametrize("is_pasted", [False, True])
def test_a_rematch_by_link_brings_the_end_of_the_game_before_and_keeps_the_seats(is_pasted):
    tabs, _link = table_of("bidding", has_relay=False, length="short")
    while not (mover := next(tab for tab in tabs if tab.may_move)).tap(mover.may_move).game["over"]:
        [other] = (tab for tab in tabs if tab is not mover)
        other.go(mover.send_link())
    [other] = (tab for tab in tabs if tab is not mover)
    ended, board = mover.record, mover.board
    link = mover.tap("main").tap("rematch").send_link()
    other.go("#join").tap("main", invitation=f"Again! {link.replace('&', '&amp;')}.") if is_pasted else other.go(link)
    assert other.text("notices").startswith("The next game has begun. The game before it is over.")
    assert (other.board, other.tap("table").html.count("at this phone")) == (mover.board, 1)
    assert other.go(board).record == ended


def test_the_first_invitation_leads_an_empty_device_to_the_running_rematch():
    (ada, ben), first = table_of("bidding", length="short")
    play([ada, ben])
    ben.close()
    ada.tap("main").tap("rematch")
    empty = ada.world.open(first).tap("claim-1").tap("confirm")
    assert (empty.address, bool(empty.may_move)) == (ada.address, True)


def test_the_address_of_a_table_in_another_browser_says_where_to_get_the_invitation():
    (ada, _ben), _link = table_of("bidding")
    assert "needs its invitation: any player finds it under “Who plays”" in ada.world.open(ada.board).text("notices")


def test_by_link_a_phone_says_when_a_link_must_be_sent_and_then_only_what_it_knows():
    (ada, _ben), _link = table_of("bidding", has_relay=False)
    assert (ada.move().text("prompt"), ada.text("main")) == ("Not sent yet: Ben needs the link.", "Send the link")
    assert ada.tap("main").text("prompt") == "Ben was next when we last heard."


def test_by_link_the_opener_is_told_to_send_the_link_to_whoever_is_to_take_the_seat():
    ada = World(has_relay=False).open("#new?game=bidding&seats=human,guest").move()
    assert ada.text("prompt") == "Not sent yet: the next player needs the link."


def test_an_address_that_only_this_computer_can_open_is_said_to_be_one(monkeypatch):
    assert "--lan" not in World().open("#new?game=bidding&seats=human,guest").tap("company").html
    monkeypatch.setattr(phones, "SITE", "http://127.0.0.1:8000/")
    assert "knobel serve --lan" in World().open("#new?game=bidding&seats=human,guest").tap("company").html


def test_a_relay_that_cannot_be_reached_leaves_play_by_link_and_is_named():
    world = World()
    world.broker.is_up = False
    ada = world.open("#new?game=bidding&seats=human,guest")
    ben = world.open(ada.send_link())
    assert ben.text("doubt") == "No connection: the relay cannot be reached. You can play by sending links."
    assert ben.tap("main", name="Ben").text("main") == "Send the link"
    assert ben.go(ada.go(ben.send_link()).move().send_link()).may_move
    assert ben.text("company") == "No connection: the relay cannot be reached."
