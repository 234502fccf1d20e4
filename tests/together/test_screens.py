"""Inviting, playing and coming back, through each phone's page."""

import re

import pytest

from knobel.coach.fairness import verify
from knobel.games import game_named
from knobel.table.record_json import record_from
from knobel.table.table import Table
from tests.playing import every_game
from tests.together.phones import World
from tests.together.tables import exported, hand_to_a_bot, names, play, table_of


@pytest.mark.parametrize("game", every_game())
def test_three_phones_and_a_bot_end_with_one_ordinary_record_and_a_rematch_keeps_the_table(game):
    tabs, _link = table_of(game, "human,guest,casual,guest")
    assert not any("data-invitation" in tab.html for tab in tabs)
    play(tabs)
    first, *others = (tab.record for tab in tabs)
    table = Table(record_from(exported(tabs[0])))
    assert (others, table.state.over, verify(table).mismatches, verify(table).skipped) == ([first] * 2, True, [], 0)
    assert names(tabs[0]) == ["Player 1", "Ben", "Kiki", "Cleo"]

    for tab in tabs:
        tab.tap("main").tap("rematch")
    play(tabs, 3)
    again, *others = (tab.record for tab in tabs)
    assert (others, again["seats"], again["first"]) == ([again] * 2, first["seats"], 1)


def test_a_name_stays_text_and_can_be_corrected_on_its_own_phone_only():
    (ada, ben), _link = table_of("bidding")
    ben.go(f"{ben.board}&sheet=seat&seat=1").tap("to-people").tap("main", name="<b>Benno")
    ada.do("rename 1", form={"name": "Loser"})
    assert (names(ada), names(ben), "<b>Benno" in ada.html) == (["Player 1", "<b>Benno"],) * 2 + (False,)


def test_no_export_gives_away_the_seed_or_the_key_before_the_end():
    (opener, _guest), link = table_of("bidding")
    seed = opener.record["seed"]
    files = [str(exported(opener)), opener.do("export_all").reply["file"]["text"]]
    shown = [opener.go(f"{opener.board}&sheet=seed").html]
    assert not any(seed in text or link.partition("=")[2][:16] in text for text in files + shown)


def test_a_move_waits_for_a_player_who_comes_tomorrow_and_the_start_screen_says_so():
    (ada, ben), _link = table_of("bidding")
    ben.close()
    assert ada.move().text("prompt") == "Ben is away, and was next when we last heard."
    ada.close()
    tomorrow = ben.phone.open()
    assert "Your move" in tomorrow.html
    assert tomorrow.go(ben.board).may_move


def test_a_silent_seat_goes_to_a_bot_and_its_player_comes_back_on_a_new_device():
    (ada, ben), link = table_of("bidding", length="short")
    ben.close()
    play([hand_to_a_bot(ada.move(), 1)], 4)
    new_device = ada.world.open(link)
    assert "data-join" not in new_device.html
    play([ada, new_device.tap("claim-1").tap("confirm")])
    assert (new_device.record, ada.game["over"], "bot" in ada.record["seats"][1]) == (ada.record, True, False)


def test_a_latecomer_can_watch_but_not_move():
    tabs, link = table_of("beans")
    watcher = tabs[0].world.open(link).tap("watch").do("submit 0 roll")
    play(tabs, 5)
    assert (watcher.text("company"), "data-move" in watcher.html) == ("You are watching", False)
    assert watcher.record == tabs[0].record


def test_the_others_see_picked_dice_and_reactions():
    (ada, ben), _link = table_of("bidding")
    ada.move()
    ben.tap("second")
    while "die-0" not in ada.controls:
        play([ada, ben], 1)
    ada.tap("die-0")
    assert ben.html.count(' picked"') == ada.html.count('aria-pressed="true"')
    ben.tap("react").tap("react-groan")
    assert ("Oh no!" in ada.reply["announce"], "😩" in ada.html) == (True, True)


def test_a_table_without_hints_gives_none_and_offers_none():
    opener = World().open("#setup?game=bidding&guest=1").do("start", form={"hints": "off"})
    opener.tap("close").do("set hints best").world.settle()
    assert ("%" in opener.html.replace("%3", "").replace("%2", ""), "lab" in opener.controls) == (False, False)
    assert "set-hints-best" not in opener.tap("hints").controls


@pytest.mark.parametrize("game", every_game())
def test_with_no_relay_the_game_goes_by_short_links_and_an_old_one_sets_nothing_back(game):
    (one, other), _first = table_of(game, "human,guest,steady", has_relay=False)
    for tab, seat in ((one, 0), (other, 1)) if game_named(game).has("answers") else ():
        tab.do(f"leave_answer {seat} harvest")
    sender, receiver, links = other, one, []
    while not (one.game["over"] and other.game["over"]):
        links.append(sender.send_link())
        receiver.go(links[-1] + ".")
        while receiver.may_move:
            receiver.tap(receiver.may_move)
        sender, receiver = receiver, sender
    assert (one.record, max(map(len, links)) < 1200) == (other.record, True)
    assert (one.go(links[2]).game["over"], one.text("notices").startswith("That link is an older one.")) == (True, True)
    if game_named(game).has("answers"):
        turns = sum(state.due == "roll" and not state.field for state in Table(record_from(one.record)).states)
        assert len(links) <= 2 * turns // 3 + 3


def test_an_invitation_can_be_pasted_with_the_words_around_it_and_a_cut_one_says_so():
    world = World(has_relay=False)
    link, tab = world.open("#new?game=beans&seats=human,guest").invitation, world.open("#join")
    assert "cut off" in tab.tap("main", invitation=link[:-9]).text("notices")
    assert "data-join" in tab.tap("main", invitation=f"Come and play! {link}. See you").html


def test_a_game_on_one_phone_contacts_no_relay():
    assert World().open("#new?game=beans&seats=human,steady").reply["tables"] == []


def test_a_new_guest_is_not_offered_the_openers_seat_in_plain_sight():
    world = World()
    guest = world.open(world.open("#new?game=bidding&seats=human,guest").invitation)
    in_sight = re.sub("<details.*</details>", "", guest.html, flags=re.DOTALL)
    assert ("claim-0" in guest.controls, "claim-0" in in_sight) == (True, False)


@pytest.mark.parametrize("faces", [("frog", ""), ("owl", "owl"), ("fox", "cat")])  # the usual ones: fox, cat, frog
def test_no_two_people_have_one_face(faces):
    world = World()
    link = world.open("#new?game=bidding&seats=human,guest,guest").invitation
    *_, last = (world.open(link).tap("main", face=face) for face in faces)
    assert len(set(re.findall(r"#avatar-(\w+)", last.html))) == 3


@pytest.mark.parametrize("verb", ["harvest", ""])
def test_by_link_an_answer_in_advance_is_suggested_until_one_is_chosen(verb):
    world = World(has_relay=False)
    guest = world.open(world.open("#new?game=beans&seats=human,guest").invitation).tap("main")
    assert guest.text("second") == "Answer ahead"
    assert guest.tap("second").tap(f"leave_answer-1-{verb}".rstrip("-")).text("second") == "Who plays"


def test_at_a_full_table_the_link_comes_before_the_code():
    html = table_of("bidding")[0][1].tap("main").html
    assert html.index('id="send-link"') < html.index('id="qr"')


def test_a_tap_is_held_back_when_the_banner_goes_and_the_bids_move_into_its_place():
    world = World()
    ada = world.open("#new?game=bidding&seats=human,guest,guest")
    meanings = [ada.do("refresh").reply["view"]["meaning"]]
    for name in ("Ben", "Cleo"):
        world.open(ada.invitation).tap("main", name=name)
        meanings.append(ada.do("refresh").reply["view"]["meaning"])
    assert meanings[0] == meanings[1] != meanings[2]


def test_a_poor_pick_is_remarked_on_only_at_the_phone_of_whoever_made_it():
    tabs, _link = table_of("bidding")
    for tab in tabs:
        tab.do("set hints after")
    phones_that_remark = []
    for _tap in range(20):
        play(tabs, 1, rather="bid-3")  # and then they keep no die
        phones_that_remark.append(sum("Earlier, " in tab.html for tab in tabs))
    assert max(phones_that_remark) == 1
