"""Phones beside a big screen, and what team-mates suggest."""

import re

import pytest

from tests.together.phones import World
from tests.together.tables import big_screen_for, play, table_of, team_of_two


def shows_its_own_part(tab):
    return "own-part" in tab.reply["view"]["layout"]


def buzzes(tab):
    """The list grows by who is asked at each buzz from now on."""
    found, exchange = [], tab.exchange

    def noting(action, request):
        is_shown = exchange(action, request)
        if tab.reply["vibrate"]:
            found.append(tab.reply["view"]["mover"])
        return is_shown

    tab.exchange = noting
    return found


def picked(tab):
    return {at for at in range(6) if tab.controls[f"die-{at}"]["aria-pressed"] == "true"}


def suggested(tab):
    return {int(at) for at in re.findall(r'id="suggested-(\d)"', tab.html)}


def marked(tab):
    return {at for at in range(6) if tab.controls[f"suggest-{at}"]["aria-pressed"] == "true"}


def test_a_phone_keeps_its_layout_while_the_screen_reloads_and_shows_all_once_it_is_gone():
    (ada, ben), link = table_of("bidding")
    assert not shows_its_own_part(ada)
    screen = big_screen_for(ada.world, link)
    assert [shows_its_own_part(tab) for tab in (ada, ben, screen)] == [True, True, False]
    screen.close()
    assert all(shows_its_own_part(ada) for _ in range(12) if ada.world.wait(1))
    screen = screen.phone.open(screen.address)
    assert all(shows_its_own_part(ada) for _ in range(25) if ada.world.wait(1))
    screen.close()
    ada.world.wait(20)
    assert (ada.reply["view"]["layout"], "whole-table" in ada.controls, bool(ada.may_move)) == ("", False, True)


def test_the_whole_table_is_one_tap_away_and_a_watcher_always_has_it():
    (ada, _ben), link = table_of("beans")
    big_screen_for(ada.world, link)
    assert not shows_its_own_part(ada.tap("whole-table"))
    assert shows_its_own_part(ada.tap("whole-table"))
    assert not shows_its_own_part(ada.world.open(link).tap("watch"))


def test_a_phone_buzzes_for_its_bid_and_once_for_all_its_throws():
    (ada, ben), link = table_of("bidding")
    big_screen_for(ada.world, link)
    of_ada, of_ben = buzzes(ada), buzzes(ben)
    ada.tap("bid-12").world.wait(5)
    assert (of_ada, of_ben) == ([], [1])
    ben.tap("second")
    throws = 0
    while "bid-12" not in ben.controls:
        play([ada], 1)
        throws += 1
    assert (of_ada, of_ben, throws > 0) == ([0], [1, 1], True)


def test_a_roller_is_called_once_a_turn_though_others_answer_in_between():
    tabs, link = table_of("beans")
    ada, ben = tabs
    big_screen_for(ada.world, link)
    found, rollers, calls_in_own_turn, answers = buzzes(ada), [0], 0, 0
    while not ada.game["over"]:
        before = len(found)
        play(tabs, 1)
        roller = 0 if re.search(r'class="card own [^"]*rolls', ada.html) else 1
        answers += bool(roller == 0 and ben.may_move)
        if roller == rollers[-1] == 0 and rollers[-2:] == [0, 0]:
            calls_in_own_turn += len(found) - before
        rollers.append(roller)
    assert (calls_in_own_turn, answers > 0, len(found) > 0) == (0, True, True)


@pytest.mark.parametrize(("setting", "has_a_screen", "count"), [("on", True, 1), ("off", True, 0), ("auto", False, 0)])
def test_the_buzz_follows_the_setting(setting, has_a_screen, count):
    (ada, ben), link = table_of("bidding")
    if has_a_screen:
        big_screen_for(ada.world, link)
    found = buzzes(ben.do(f"set vibration {setting}"))
    ada.move()
    assert len(found) == count


def test_a_phone_with_two_seats_names_each_and_buzzes_for_both():
    (pair, ben), link = table_of("bidding", "human,human,guest")
    found = buzzes(pair)
    big_screen_for(pair.world, link)
    asked = [pair.text("prompt")[:8], pair.tap("bid-12").text("prompt")[:8]]
    pair.tap("bid-11")
    ben.tap("bid-10")
    assert (asked, found) == (["Player 1", "Player 2"], [0, 1, 0])


def test_beside_a_big_screen_a_phone_sounds_only_for_its_own_turn():
    tabs, link = table_of("bidding")
    ada, sounds = tabs[0].do("set sound on"), []
    exchange = ada.exchange
    ada.exchange = lambda *sent: (exchange(*sent), sounds.extend(ada.reply["sound"].split()))[0]
    play(tabs, 6)
    assert "bid" in sounds
    sounds.clear()
    big_screen_for(ada.world, link)
    play(tabs, 30)
    assert set(sounds) == {"turn"}


def test_a_suggestion_shows_everywhere_picks_nothing_and_is_taken_with_one_tap():
    ada, ben, cleo, link = team_of_two()
    screen = big_screen_for(ada.world, link)
    first = marked(ben.tap("suggest-0"))
    assert 0 in first
    assert ([suggested(tab) for tab in (ada, ben, cleo, screen)], picked(ada)) == ([first] * 4, set())
    changed = marked(ben.tap("suggest-5").tap("suggest-0"))
    assert (0 in changed, suggested(ada), picked(ada.tap("take-suggestion-1"))) == (False, changed, changed)
    assert cleo.html.count(' picked"') == len(changed)
    screen.close()
    ada.world.wait(2)
    assert suggested(screen.phone.open(screen.address)) == changed
    ada.tap("second")
    assert [suggested(tab) for tab in ada.world.tabs] == [set()] * 4


def test_a_suggestion_is_taken_back_by_tapping_its_dice_again():
    ada, ben, _cleo, _link = team_of_two()
    for at in marked(ben.tap("suggest-0")):
        ben.tap(f"suggest-{at}")
    assert (suggested(ada), "take-suggestion-1" in ada.controls) == (set(), False)


def test_a_rival_cannot_suggest_and_nobody_can_for_an_old_throw_or_a_die_that_is_not_there():
    ada, ben, cleo, _link = team_of_two()
    assert "suggest-0" not in cleo.controls
    cleo.do("suggest 2 0").do("suggest 1 0")
    ben.do("suggest 1 0", revision="0-0").do("suggest 1 9")
    for tab, text in [(cleo, f"2 {ada.revision} 0"), (cleo, f"1 {ada.revision} 0"), (ben, f"1 {ada.revision} 9")]:
        [table] = tab.reply["tables"]
        ada.do(f"signal {table['topic']} {table['device']} suggest {text}").world.settle()
        assert (suggested(ada), "take-suggestion" in ada.html) == (set(), False)


def test_the_thrower_sees_the_end_of_the_round_as_the_room_does():
    (ada, ben), _link = table_of("bidding")
    ada.tap("bid-1")
    ben.tap("second")
    for tab in (ada, ben):
        tab.do("set speed normal")
    ada.move()
    assert ["verdict-0" in tab.html for tab in (ada, ben)] == [True, True]
    ada.world.wait(10)
    assert (ada.revision, "bid-12" in ben.controls) == (ben.revision, True)


def test_a_reaction_from_the_podium_shows_on_every_podium():
    tabs, link = table_of("bidding", length="short")
    screen = big_screen_for(tabs[0].world, link)
    play(tabs)
    for tab in tabs:
        tab.tap("main")
    screen.do("show_result")
    tabs[1].tap("podium-clap")
    assert ['class="reaction" aria-hidden="true">👏' in tab.html for tab in (*tabs, screen)] == [True] * 3


def test_someone_without_a_phone_takes_a_free_seat_at_anothers_with_a_name_and_a_face():
    ada = World().open("#new?game=bidding&seats=human,guest").tap("company").tap("sit-down-1")
    ada.do("edit", form={"name": "Oma", "face": "owl"}).do("refresh")
    assert 'value="Oma"' in ada.html
    ada.tap("confirm", name="Oma", face="owl").tap("bid-12")
    assert (ada.record["seats"][1]["name"], ada.text("prompt")[:3], "sheet" in ada.address) == ("Oma", "Oma", False)
    assert "#avatar-owl" in ada.html
