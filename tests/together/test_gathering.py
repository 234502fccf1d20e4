"""Gathering for a game, and going on to the next with whoever is there."""

import re

import pytest

from knobel.games import game_named
from tests.playing import as_json, new_table, play_out
from tests.screens.page import Page
from tests.together.phones import World
from tests.together.tables import gathered, hand_to_a_bot, listed, names, play, table_of, type_name

SHORT_BEANS = game_named("beans").lengths.rules_for("short")


def finished(*guests, on_a_big_screen=False):
    """Returns the opener and the guests at the result of a short game of Bidding Dice, and the first invitation."""
    tabs, link = gathered(*guests, on_a_big_screen=on_a_big_screen)
    tabs[-1].tap("length-bidding-short").tap("start")
    play(tabs)
    return [tab.do("show_result") for tab in tabs], link


def test_the_opener_taps_twice_and_a_guest_once_and_nobody_says_how_many_come():
    (ada, ben, cleo), _link = gathered("Ben", "Cleo")
    assert listed(ben) == ["Ada", "Ben", "Cleo"]
    assert (ada.records, ada.phone.open().html.count("resume")) == ({}, 0)
    ada.phone.tabs[-1].close()
    play([ada.tap("start"), ben, cleo], 6)
    assert (names(ada), ben.record, cleo.record, ben.text("notices")) == (["Ada", "Ben", "Cleo"], *[ada.record] * 2, "")


def test_a_big_screen_holds_no_seat_and_a_phone_chooses_the_game_and_starts_it():
    (screen, ben, cleo), _link = gathered("Ben", "Cleo", on_a_big_screen=True)
    screen = screen.reload()
    ben.tap("length-bidding-short").tap("plan_game-beans").tap("add-bot")
    type_name(screen.tap("add-person"), "Granny")
    cleo.tap("start")
    assert (names(screen), screen.record["game"]) == (["Ben", "Cleo", "Granny", "Pip"], "beans")
    assert screen.record["rules"] == SHORT_BEANS
    assert 'class="big-screen"' in screen.html


def test_the_edition_that_one_phone_chooses_is_the_one_that_all_see_and_play():
    (ada, ben), _link = gathered("Ben")
    ben.tap("plan_game-beans").tap("edition-beans5")
    assert [name for name in ada.controls if name.startswith("plan_game")] == ["plan_game-bidding", "plan_game-beans5"]
    ada.tap("start")
    assert ben.record["game"] == "beans5"


def test_a_known_guest_finds_name_and_face_filled_in():
    world = World()
    ben = world.open(world.open("#gather").invitation).tap("main", name="Benn", face="owl")
    type_name(ben, "Ben").tap("face-1")
    ben.go(world.open("#gather").invitation)
    assert ('value="Ben"' in ben.html, re.findall(r'value="(\w+)" checked', ben.html)) == (True, ["bear"])


def test_one_alone_cannot_start_and_whoever_leaves_is_left_in_peace():
    (ada, ben), link = gathered("Ben")
    assert (ben.tap("remove-1").address, listed(ada), ben.reply["tables"]) == ("#", ["Ada"], [])
    assert ada.tap("start").text("notices").startswith("A game needs two players.")
    ada.tap("add-bot").tap("face-1").tap("start")
    assert ([seat.get("bot") for seat in ada.record["seats"]], ben.records) == ([None, "sharp"], {})
    assert ben.go(link).text("main") == "Play next game"


def test_bots_give_way_to_people_and_a_sixth_person_waits():
    (ada, *_guests), link = gathered("Ben", "Cleo", "Dora")
    ada.tap("add-bot")
    _eve, fred = (ada.world.open(link).tap("main", name=name) for name in ("Eve", "Fred"))
    assert fred.text("no-seat") == "Waiting for a free seat: Fred"
    assert (names(ada.tap("start"))[-1], fred.text("company")) == ("Eve", "You play in the next game")
    assert fred.tap("company").tap("leave").text("company") == "You are watching"


def test_a_watcher_can_neither_change_nor_start_a_gathering():
    (ada, _ben), link = gathered("Ben")
    watcher, removal = ada.world.open(link).tap("watch"), ada.controls["remove-1"]["data-action"]
    for action in (removal, "plan_game beans", "add_bot steady", "add_person", "start_game beans"):
        watcher.do(action).world.settle()
    assert (listed(ada), ada.records, ada.controls["start"]["data-action"]) == (
        ["Ada", "Ben"],
        {},
        "start_game bidding",
    )


def test_one_tap_starts_the_other_game_and_without_a_big_screen_the_others_keep_their_result():
    (ada, ben), _link = finished("Ben")
    result = ben.address
    ada.tap("next-beans")
    assert (ben.address, ben.text("rematch-begun")) == (result, "The next game has begun.")
    assert (ben.tap("rematch").record, names(ada), ada.record["rules"]) == (ada.record, ["Ada", "Ben"], SHORT_BEANS)


def test_the_phones_follow_a_big_screen_to_the_next_game_and_can_still_look_back():
    (screen, ben, cleo, dora), _link = finished("Ben", "Cleo", "Dora", on_a_big_screen=True)
    result = cleo.address
    dora.go("#tonight")
    ben.tap("next-beans")
    assert screen.address == cleo.address == dora.address == ben.address != result
    assert (cleo.text("notices"), dora.text("notices")) == ("", "")
    assert (cleo.go(result).address, dora.go("#tonight").address) == (result, "#tonight")


def test_a_big_screen_shows_the_evening_large_until_the_next_game_begins():
    (screen, ben, _cleo), _link = finished("Ben", "Cleo", on_a_big_screen=True)
    screen.tap("menu").tap("to-crown")
    assert (screen.address, 'class="big-screen"' in screen.html) == ("#tonight", True)
    assert 'class="big-screen"' not in ben.go("#tonight").html
    assert ben.tap("main").address == screen.address != "#tonight"


def test_between_games_a_big_screen_has_the_wins_of_the_evening_and_its_notices_go_by_themselves():
    (screen, ben, _cleo), _link = finished("Ben", "Cleo", on_a_big_screen=True)
    winners = re.findall(r"Ben|Cleo", screen.text("tonight"))
    screen.tap("menu").tap("to-people")
    crowned = re.findall(r'player-name">(\w+)</\w+><span class="crowns" role="img" aria-label="1 win"', screen.html)
    assert crowned == winners != []
    screen.do("say Hello")
    ben.tap("next-players").do("say Hello").world.wait(9)
    assert "Hello" in screen.html
    ben.world.wait(2)
    assert ("Hello" in screen.html, "Hello" in ben.html) == (False, True)


def test_one_leaves_and_one_who_scanned_the_old_code_in_mid_game_arrives():
    (screen, ben, cleo), link = gathered("Ben", "Cleo", on_a_big_screen=True)
    play([ben.tap("length-bidding-short").tap("start"), cleo], 4)
    dora = ben.world.open(link).tap("main", name="Dora")
    play([ben, cleo])
    cleo.tap("main").tap("next-players").tap("remove-1")
    assert listed(screen) == ["Ben", "Dora"]
    assert ben.tap("main").text("comings") == "Cleo has left the table. Dora plays in the next game."
    ben.tap("rematch")
    assert (names(screen), bool(dora.may_move)) == (["Ben", "Dora"], True)
    cleo.go("#").go(link)
    assert (cleo.address, names(cleo)) == (ben.address, ["Ben", "Dora"])
    play([ben, dora, cleo.tap("company").tap("join-next")])
    assert names(ben.tap("main").tap("next-beans")) == ["Ben", "Dora", "Cleo"]


def test_whoever_has_just_gone_home_is_left_out_with_one_more_tap():
    (ada, _ben, cleo), _link = finished("Ben", "Cleo")
    cleo.close()
    ada.world.settle()
    assert ada.text("comings") == "Cleo is away. Leave out"
    assert names(ada.tap("without-2").tap("rematch")) == ["Ada", "Ben"]


def test_whoever_left_the_game_to_a_bot_and_stayed_away_is_not_in_the_next():
    (ada, ben, cleo), _link = table_of("bidding", "human,guest,guest", length="short")
    cleo.close()
    play([hand_to_a_bot(ada, 2), ben])
    assert names(ada.tap("main").tap("rematch")) == ["Player 1", "Ben"]


def test_a_game_that_was_started_with_someone_who_was_leaving_does_not_wait_for_them():
    (ada, ben, cleo), _link = finished("Ben", "Cleo")
    cleo.phone.lose_the_network()
    cleo.tap("next-players").tap("remove-2").go("#")
    ada.tap("rematch")
    cleo.phone.is_online = True
    ada.world.wait(10)
    play([ada, ben.tap("rematch")])
    assert (ada.game["over"], ada.record["seats"][2]["bot"]) == (True, "steady")


@pytest.mark.parametrize("is_the_first_game", [True, False])
def test_of_two_games_started_apart_the_one_that_people_played_more_prevails(is_the_first_game):
    tabs, link = (gathered if is_the_first_game else finished)("Ben", "Cleo", on_a_big_screen=True)
    screen, ben, cleo = tabs
    for tab in () if is_the_first_game else (ben, cleo):
        tab.tap("next-players")
    ben.phone.lose_the_network()
    ben.tap("remove-1").tap("add-person").tap("start")
    dora = cleo.world.open(link).tap("main", name="Dora")
    cleo.tap("plan_game-beans").tap("remove-0").tap("start")
    play([cleo, dora], 2)
    play([ben], 8)
    moves = ben.record["moves"]
    ben.phone.is_online = True
    ben.world.wait(10)
    assert [tab.record for tab in (screen, cleo, dora)] == [ben.record] * 3
    assert (ben.record["moves"], dora.text("company")) == (moves, "You play in the next game")
    assert "kept as a copy" in dora.text("notices")


def test_house_rules_stay_with_their_game_and_a_head_start_with_its_player():
    world = World()
    plan = {"seats": "3", "who-1": "guest", "who-2": "guest", "rule-bidding-rounds": "1", "rule-bidding-top_bid": "9"}
    ada = world.open("#setup?game=bidding").do("start", form={**plan, "rule-bidding-head_start-3": "2"})
    ben, cleo = (world.open(ada.invitation).tap("main", name=name) for name in ("Ben", "Cleo"))
    play([ada, ben, cleo])
    ada.tap("main").tap("next-players").tap("remove-1").tap("start")
    assert ada.record["rules"] == {"rounds": 1, "top_bid": 9, "head_start": [0, 2, 0, 0, 0]}
    play([ada, cleo.tap("main").tap("rematch")])
    assert ada.tap("main").tap("next-beans").record["rules"] == SHORT_BEANS


def test_on_one_phone_the_players_go_on_to_the_other_game_or_to_the_set_up():
    ended = as_json(play_out(new_table("bidding", "steady", "steady", seed="next")))
    seats = [{"name": "Ada", "face": "owl"}, {"name": "Kiki", "bot": "casual"}]
    page = Page({"game:g": {**ended, "seats": seats}}, "#game?id=g").tap("next-beans")
    assert (page.games[-1]["game"], page.games[-1]["seats"], "rules" in page.games[-1]) == ("beans", seats, False)
    page.go("#game?id=g").tap("next-players").tap("main")
    assert (len(page.games), page.games[-1]["game"], page.games[-1]["seats"]) == (3, "bidding", seats)


def test_a_finished_pad_goes_on_to_a_new_pad_and_a_running_one_does_not():
    page = Page({}, "#pad").do("edit", form={"name-0": "Ada", "name-1": "Ben", "rule-bidding-rounds": "1"})
    pad = page.tap("pad-bidding").address
    assert page.go(f"#next?after={pad.partition('=')[2]}&game=beans").text("notices") == "This game is not over yet."
    [_, new] = page.tap("player-0").tap("made").tap("next-beans").games
    assert (new["game"], new["knobel"]["pad"], new["rules"], new["seats"][1]["name"]) == (
        "beans",
        True,
        SHORT_BEANS,
        "Ben",
    )


def test_without_a_relay_the_start_screen_leads_to_play_by_link():
    assert "you send a link" in World(has_relay=False).open().tap("gather").html


def test_by_link_the_players_go_on_to_the_other_game_with_one_more_at_a_phone():
    (ada, ben), _link = table_of("bidding", has_relay=False, length="short")
    play([ada, ben])
    type_name(ada.tap("main").tap("next-players").tap("add-person"), "Cleo").tap("plan_game-beans").tap("start")
    assert (ben.go(ada.send_link()).record, names(ben)) == (ada.record, ["Player 1", "Ben", "Cleo"])
