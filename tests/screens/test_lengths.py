"""The choice of a length, its minutes, and what follows from it."""

import pytest

from knobel.games import games_with
from tests.pacing import mean_seconds
from tests.playing import as_json, new_table, play_out
from tests.screens.page import Page
from tests.screens.test_challenge import link_on, result_of
from tests.screens.test_ladder import finished, ladder

each_game = pytest.mark.parametrize("game", games_with("lengths"), ids=lambda game: game.key)


def chosen(page):
    return [name for name, control in page.controls.items() if "length-" in name and control["aria-pressed"] == "true"]


@each_game
def test_the_lengths_rise_to_the_usual_game_and_each_is_known_by_its_rules(game):
    lengths = game.lengths
    [usual] = (option.default for option in game.rules.OPTIONS if option.key == lengths.rule)
    assert 0 < lengths.units["short"] < lengths.units["medium"] < lengths.units["full"] == usual
    assert [lengths.name_of(lengths.rules_for(name)) for name in lengths.units] == ["short", "medium", "full"]
    assert (lengths.rules_for("full"), lengths.name_of({lengths.rule: 1})) == ({}, None)


@each_game
@pytest.mark.parametrize(("people", "bots"), [(1, 2), (4, 0)])
def test_the_minutes_agree_with_a_fresh_count(game, people, bots):
    """Neither these tables nor these seeds are among those that the figures were fitted to."""
    units = game.lengths.units["medium"]
    counted = mean_seconds(game, units, people, bots, seeds="abc")
    assert game.lengths.duration.seconds(units, people, bots) == pytest.approx(counted, rel=0.25)


def test_the_length_is_chosen_plainly_and_remembered():
    page = Page(address="#setup?game=bidding").tap("length-bidding-medium")
    assert "reset" not in page.controls
    assert chosen(Page(page.stored, page.address)) == ["length-bidding-medium"]
    start = Page(page.stored)
    assert ("5 rounds" in start.text("again"), "own options" in start.text("again")) == (True, False)
    assert start.tap("again").games[0]["rules"] == {"rounds": 5}
    assert "rules" not in page.tap("length-bidding-full").tap("main").games[0]


def test_the_minutes_follow_the_seats():
    page = Page(address="#setup?game=beans")
    assert page.text("length-beans-full") == "Full 13 Taler about 9 min"
    assert page.do("edit", form={"who-1": "guest"}).text("length-beans-full") == "Full 13 Taler about 16 min"
    assert page.do("edit", form={"who-0": "expert", "who-1": "expert"}).text("length-beans-full") == "Full 13 Taler"


def test_a_typed_length_is_a_choice_too_and_stays_on_offer():
    page = Page(address="#setup?game=beans").do("edit", form={"rule-beans-target": "20"})
    assert chosen(page) == ["length-beans-own"]
    assert 'name="rule-beans-target" value="5"' in page.tap("length-beans-short").html
    page = Page(page.stored, page.address).tap("length-beans-full").tap("length-beans-own")
    assert page.tap("main").games[0]["rules"] == {"target": 20}


@pytest.mark.parametrize("typed", ["", "0", "11", "five"])
def test_a_mistyped_length_is_no_choice_and_a_tap_mends_it(typed):
    page = Page(address="#setup?game=bidding").do("edit", form={"rule-bidding-rounds": typed})
    assert (chosen(page), "length-bidding-own" in page.controls) == ([], False)
    assert "“Rounds” must be a whole number from 1 to 10" in page.tap("main").text("notices")
    assert page.tap("length-bidding-short").tap("main").games[0]["rules"] == {"rounds": 3}


def test_a_link_names_a_length():
    assert Page(address="#new?game=bidding&length=short").games[0]["rules"] == {"rounds": 3}
    assert Page(address="#new?game=beans&length=medium").games[0]["rules"] == {"target": 9}
    page = Page(address="#new?game=beans&length=brief")
    assert ("Knobel has: short, medium, full" in page.html, page.games) == (True, [])


def test_a_short_pad_ends_early():
    page = Page(address="#pad").tap("length-bidding-short")
    assert chosen(page) == ["length-bidding-short", "length-beans-full"]
    page.tap("pad-bidding")
    for _round in range(3):
        page.tap("player-0").tap("made")
    assert (page.games[0]["knobel"]["final_scores"], "made" in page.controls) == ([3 + 3 + 4, 0], False)
    page.tap("to-people").do("set_table", form={"rule-bidding-rounds": "2"})
    assert ("ends with round 2" in page.text("notices"), page.games[0]["rules"]) == (True, {"rounds": 3})
    assert "final_scores" not in page.do("set_table", form={"rule-bidding-rounds": "5"}).games[0]["knobel"]


@pytest.mark.parametrize(("rounds", "tally"), [(5, "0 of 5 beaten"), (10, "1 of 5 beaten")])
def test_only_a_full_game_climbs_the_ladder(rounds, tally):
    assert ladder(finished([5, 3], "steady", rules={"rounds": rounds})).text("tally-bidding") == tally


def test_a_challenge_names_its_length_and_keeps_it():
    record = as_json(play_out(new_table("bidding", "steady", "steady", rules={"rounds": 3})))
    del record["seats"][0]["bot"]
    friend = Page(address=link_on(result_of(record, accuracy=[[0.2, 9], [0.01, 9]])))
    assert ("3 rounds" in friend.html, "House rules" in friend.html) == (True, False)
    assert friend.do("take_challenge", form={"name": "Ben"}).games[0]["rules"] == {"rounds": 3}
