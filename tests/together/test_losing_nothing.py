"""No move is lost, whatever happens to a phone, its storage or the relay."""

import json

import pytest

from tests.playing import DATA
from tests.together.phones import World
from tests.together.simulation import simulate
from tests.together.tables import hand_to_a_bot, names, play, play_until_asked, table_of

RELEASED = json.loads((DATA / "tables-of-version-1.json").read_text())
DAY = 86_400


# In the last, a phone is emptied while its line is dead, and asks for the seat that it had.
@pytest.mark.parametrize("number", [*range(36), 20010])
def test_no_invariant_breaks_in_an_evening(number):
    assert simulate(number)["moves"] > 0


def test_a_phone_with_a_full_storage_takes_its_own_move_back_from_the_relay_and_says_so():
    (ada, ben), _link = table_of("bidding", length="short")
    ada.move()
    ben.phone.is_full = True
    moves = ben.tap("main").record["moves"]
    ben.close()
    ben.phone.is_full = False
    ben = ben.phone.open(ben.board)
    assert (ben.record["moves"], "moves of yours" in ben.text("notices")) == (moves, True)
    play([ada, ben])
    assert (ada.game["over"], ada.record) == (True, ben.record)


def test_a_finished_game_stands_against_an_early_link_on_an_empty_device():
    (ada, ben), _link = table_of("bidding", has_relay=False, length="short")
    play_until_asked([ada, ben], ben)
    early = ada.send_link()
    play([ada, ben])
    ended = ada.record
    empty = ada.world.open(early).tap("claim-1").tap("confirm")
    assert "has not answered yet" in empty.text("company")
    assert ada.go(empty.tap("second").send_link()).record == ended
    assert empty.go(ada.send_link()).record == ended


def test_an_old_link_on_an_empty_device_sets_nobody_back_though_the_relay_has_forgotten_all():
    tabs, _link = table_of("bidding", "human,guest,guest")
    play_until_asked(tabs, tabs[1])
    early = tabs[0].invitation
    play(tabs, 25)
    moves, world = tabs[0].record["moves"], tabs[0].world
    for tab in tabs:
        tab.close()
    world.broker.restart(empty=True)
    empty = world.open(early)
    assert "has not answered yet" in empty.text("doubt")
    assert "has not answered yet" in empty.tap("claim-1").tap("confirm").tap("second").text("company")
    back = [tab.phone.open(tab.board) for tab in (tabs[0], tabs[2])]
    assert [tab.record["moves"] for tab in (*back, empty)] == [moves] * 3
    assert (empty.text("company"), "kept as a copy" in empty.text("notices")) == ("", True)


def test_the_first_invitation_takes_nobodys_seat():
    (ada, ben, cleo), first = table_of("bidding", "human,guest,guest", length="short")
    play([ada, ben, cleo], 12)
    assert not ada.game["over"]
    for tab in (ada, ben, cleo):
        tab.close()
    ada.world.broker.restart(empty=True)
    empty = ada.world.open(first).tap("main", name="Cleo")
    ada, ben = (tab.phone.open(tab.board) for tab in (ada, ben))
    assert (names(ada), ben.text("company")) == (["Player 1", "Ben", "Cleo"], "")
    assert empty.text("company") == "That seat was taken. Are you one of the players?"
    play([ada, ben, empty.tap("company").tap("take-over-2").tap("confirm")])
    assert ada.game["over"]


def test_a_bot_playing_on_alone_outweighs_nobody():
    (ada, ben), _link = table_of("bidding")
    ada.move()
    ben.phone.lose_the_network()
    moves = ben.tap("second").record["moves"]
    ada.world.wait(20)
    hand_to_a_bot(hand_to_a_bot(ada, 1), 0)
    assert ada.game["over"]
    ben.phone.is_online = True
    ada.world.wait(10)
    assert (ada.record["moves"][: len(moves)], ada.game["over"]) == (moves, False)


def test_whoever_decided_less_apart_is_told_and_keeps_a_copy_that_says_what_it_is():
    (ada, ben), _link = table_of("bidding")
    ada.tap("bid-12")
    ben.phone.lose_the_network()
    ben.tap("bid-11")
    ada.world.wait(20)
    play([hand_to_a_bot(ada, 1)], 8)
    ben.phone.is_online = True
    ada.world.wait(10)
    assert ("kept as a copy" in ben.text("notices"), ben.record) == (True, ada.record)
    [copy] = (game for game in ben.records.values() if "together" not in game["knobel"])
    assert (copy["moves"][-1], "seed" in copy) == ("bid 11", False)
    assert ben.go("#").html.count("Copy") == 1


def test_a_watcher_changes_nothing():
    tabs, link = table_of("bidding", length="short")
    watcher = tabs[0].world.open(link).tap("watch")
    watcher.phone.lose_the_network()
    watcher.world.wait(20)
    assert "Let a bot play" not in watcher.tap("company").html
    watcher.do("hand_to_bot 0").go(watcher.board)
    play(tabs)
    ended = tabs[0].record
    watcher.phone.is_online = True
    watcher.world.wait(10)
    assert watcher.tap("main").text("play-next") == "Play next game"
    watcher.do("rematch").world.settle()
    assert [(tab.record, len(tab.records)) for tab in (*tabs, watcher)] == [(ended, 1)] * 3
    assert 'id="results"' not in watcher.go("#games").html


@pytest.mark.parametrize("lost", ["publishes_to_lose", "deliveries_to_lose"])
def test_a_message_that_is_lost_on_its_way_comes_again(lost):
    (ben, ada), _link = table_of("bidding")
    setattr(ada.world.broker, lost, 2)
    ben.move()
    assert not ada.may_move
    ada.world.wait(10)
    assert ada.may_move


def test_a_dead_line_shows_within_five_seconds_and_play_goes_on_within_ten_of_its_return():
    (ada, ben), _link = table_of("bidding")
    ada.phone.lose_the_network()
    ada.move().world.wait(5)
    assert ada.text("prompt").startswith("Not sent yet")
    ada.world.wait(47)
    ada.phone.is_online = True
    ada.world.wait(10)
    assert (bool(ben.may_move), ada.text("prompt"), ada.text("company")) == (True, "Waiting for Ben …", "")


def test_whoever_has_a_move_puts_it_back_when_the_relay_has_lost_it():
    (ada, ben, cleo), _link = table_of("bidding", "human,guest,guest")
    ben.close()
    ada.move().close()
    [(topic, held)] = ada.world.broker.retained.items()
    for device in list(held):
        ada.world.broker.publish(topic, device, "message", "")
    cleo.world.settle()
    cleo.close()
    assert "Your move" in ben.phone.open().html


def test_moves_made_offline_at_twelve_tables_all_go_out_and_are_all_heard():
    world = World()
    ada, ben, boards = world.open(), world.open(), []
    for _ in range(12):
        boards.append(ada.go("#new?game=bidding&seats=human,guest").board)
        ben.go(ada.invitation).tap("main").world.wait(1)
    ada.phone.lose_the_network()
    for board in boards:
        ada.go(board).move()
    for tab in (ada, ben):
        tab.close()
    ada.phone.is_online = True
    ada.phone.open()
    ben = ben.phone.open()
    assert [len(record["moves"]) for record in ben.records.values()] == [2] * 12
    assert len(ben.reply["tables"]) <= 10


def test_a_table_is_heard_after_twenty_other_games():
    (ada, ben), _link = table_of("bidding")
    for _ in range(21):
        ben.go("#new?game=bidding&seats=human,human")
    ben = ben.go("#").reload()
    ada.move()
    assert "Your move" in ben.html


def test_a_second_tab_with_the_invitation_follows_to_the_board():
    world = World()
    ada = world.open("#new?game=bidding&seats=human,guest")
    late = world.open(ada.invitation)
    watch = late.controls["watch"]["data-action"]
    ben = late.phone.open(ada.invitation).tap("main", name="Ben")
    play([ada, ben], 6)
    moves = ada.record["moves"]
    late.do(watch).world.settle()
    assert (late.address, late.record["moves"], late.text("company")) == (ben.address, moves, "")


def test_a_finished_table_leaves_one_message_at_the_relay_and_after_a_month_none():
    tabs, _link = table_of("bidding", "human,guest,guest", length="short")
    play(tabs)
    [held] = tabs[0].world.broker.retained.values()
    assert len(held) == 1
    for tab in tabs:
        tab.close()
    tabs[0].world.time += 32 * DAY
    assert [tab.phone.open().reply["tables"] for tab in tabs] == [[]] * 3
    assert held == {}


def test_an_imported_copy_with_the_tables_id_is_kept_beside_the_table():
    (ada, ben), link = table_of("bidding")
    play([ada, ben], 4)
    copy = {key: value for key, value in ada.record.items() if key != "seed"}
    tab = ada.world.open(link, {"game:" + ada.board.partition("=")[2]: json.dumps(copy)}).tap("watch")
    assert sorted("together" in record.get("knobel", {}) for record in tab.records.values()) == [False, True]


@pytest.mark.parametrize("game", RELEASED)
def test_a_released_invitation_gives_the_game_that_it_gave(game):
    """This also pins the order of a game's `choices()`, which a message's steps count in."""
    sample, world = RELEASED[game], World(has_relay=False)
    tab = world.open(f"#join?table={sample['later_invitation']}").tap("watch")
    assert (tab.record["moves"], names(tab)) == (sample["moves"], ["Player 1", "<b>Guest 0", "Kiki", "<b>Guest 1"])
    assert "data-join" in world.open(f"#join?table={sample['first_invitation']}").html


@pytest.mark.parametrize("game", RELEASED)
def test_a_released_table_opens_with_its_seat_and_plays_on(game):
    sample, world = RELEASED[game], World()
    [key] = sample["stored_by_seat_1"]
    ben = world.open("#game?id=" + key.removeprefix("game:"), sample["stored_by_seat_1"])
    assert ben.go(f"#join?table={sample['first_invitation']}").record["moves"] == sample["moves"]
    link = f"#join?table={sample['later_invitation']}"
    play([ben, *(world.open(link).tap(f"claim-{seat}").tap("confirm") for seat in (0, 3))], 15)
    assert ben.record["moves"][: len(sample["moves"])] == sample["moves"] != ben.record["moves"]
    assert ben.go(f"{ben.board}&sheet=table").html.count("at this phone") == 1
