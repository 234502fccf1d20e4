"""From the start screen, through the set-up, to a game."""

import pytest

from tests.playing import record_json
from tests.screens.page import Page


def beans(**fields):
    return Page().tap("play-beans").do("edit", form=fields)


def test_a_bot_does_not_take_the_name_of_the_person_whose_seat_it_takes():
    def with_a_bot():
        return beans(**{"who-1": "human", "name-1": "Mia"}).do("edit", form={"who-1": "expert", "name-1": "Mia"})

    assert with_a_bot().tap("main").games[0]["seats"][1] == {"name": "Dot", "bot": "expert"}
    back = with_a_bot().do("edit", form={"who-1": "human", "name-1": ""})
    assert back.tap("main").games[0]["seats"][1] == {"name": "Mia"}


def test_each_seat_takes_its_face_help_and_head_start_into_the_game():
    page = beans(**{"name-0": "Mia", "face-0": "owl", "help-0": "best", "rule-beans-head_start-1": "3"})
    [game] = page.tap("add-seat").do("edit", form={"who-2": "expert", "help-2": "off"}).tap("main").games
    assert game["seats"][0] == {"name": "Mia", "face": "owl", "help": "best"}
    assert game["seats"][2] == {"name": "Dot", "bot": "expert"}
    assert (game["game"], game["rules"]) == ("beans", {"head_start": [3, 0, 0, 0, 0]})


def test_those_behind_a_removed_seat_keep_what_is_theirs():
    page = beans(**{"seats": "3", "who-2": "human", "name-2": "Oma", "rule-beans-head_start-3": "2"})
    [game] = page.tap("chair-1").tap("remove-1").tap("main").games
    assert [seat["name"] for seat in game["seats"]] == ["Player 1", "Oma"]
    assert game["rules"] == {"head_start": [0, 2, 0, 0, 0]}


def test_a_table_has_two_to_five_seats():
    page = beans()
    assert "remove-0" not in page.controls
    page.do("remove_seat 0").tap("add-seat").tap("add-seat").tap("add-seat")
    assert "add-seat" not in page.controls
    assert len(page.do("add_seat").tap("main").games[0]["seats"]) == 5


def test_the_head_start_of_an_empty_chair_does_not_count():
    [game] = beans(**{"rule-beans-head_start-5": "many", "rule-beans-head_start-1": ""}).tap("main").games
    assert not game.get("rules")


@pytest.mark.parametrize(
    ("typed", "cause"), [("many", "“Head start in Taler” must be"), ("13", "A head start must be")]
)
def test_a_bad_head_start_names_its_seat(typed, cause):
    page = beans(**{"name-1": "Oma", "rule-beans-head_start-2": typed}).tap("main")
    assert (f"Oma: {cause}" in page.text("notices"), page.games) == (True, [])


def test_back_to_the_usual_can_be_undone_even_after_a_reload():
    page = beans(**{"rule-beans-target": "5", "rule-beans-order_limit": "", "dice": "real"}).tap("reset").do("reset")
    assert not Page(page.stored, page.address).tap("main").games[0].get("rules")
    page = Page(page.stored, page.address).tap("undo")
    assert "undo" not in page.controls
    [game] = page.tap("main").games
    assert (game["rules"], game["knobel"]["real_dice"]) == ({"target": 5, "order_limit": None}, True)


def test_a_removed_player_can_be_brought_back():
    page = beans(**{"seats": "3", "name-1": "Oma"}).tap("chair-1").tap("remove-1")
    assert "Oma" not in page.text("chair-1")
    assert "Oma" in page.tap("offer").text("chair-1")


def test_the_last_table_is_one_tap_from_the_start_screen():
    page = Page(beans(**{"name-0": "Mia", "who-1": "casual"}).stored)
    [game] = page.tap("again").games
    assert (game["game"], game["seats"]) == ("beans", [{"name": "Mia"}, {"name": "Kiki", "bot": "casual"}])


def test_a_table_stored_by_the_first_release_fills_the_set_up():
    table = {"game": "beans", "seats": "3", "who-0": "human", "name-0": "Ada", "who-2": "human", "name-2": "Mei"}
    page = Page({"settings": {"format": 1, "table": {**table, "rule-beans-target": "7"}}}).tap("play-beans")
    assert (page.text("chair-0"), page.text("chair-2")) == ("Ada", "Mei")
    assert page.tap("main").games[0]["rules"] == {"target": 7}


@pytest.mark.parametrize("field", ["game", "seats", "who-1", "face-0", "help-0"])
def test_a_stored_table_with_a_strange_field_can_be_played(field):
    page = Page({"settings": {"format": 1, "table": {field: "?"}}})
    assert len(page.tap("play-bidding").tap("main").games[0]["seats"]) == 2


def test_lessons_do_not_crowd_out_real_games():
    page = Page()
    real = [page.go("#").tap("again").address.partition("=")[2] for _ in range(3)]
    page.go("#learn?game=beans").go("#learn?game=bidding").go("#")
    assert {name for name in page.controls if str(name).startswith("resume-")} == {f"resume-{each}" for each in real}


def test_an_open_game_shows_how_it_stands():
    game = record_json("beans", seats=[{"name": "Ada"}, {"name": "Otto"}], rules={"head_start": [1, 4, 0, 0, 0]})
    assert "Ada 1 leads Otto 4" in Page({"game:one": game}).settle().text("resume-one")
