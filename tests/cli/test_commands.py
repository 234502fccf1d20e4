import pytest

from tests.playing import DATA, record_json


def test_odds_of_a_task(knobel):
    assert knobel("odds", "bidding", "a a a a", "--attempts", 3, "--json").json == {
        "chance": pytest.approx(0.501069162786)
    }
    assert knobel("odds", "bidding", "a a a a", "--attempts", 3).out == "4 alike\nChance: 50.11%\n"


@pytest.mark.parametrize(
    ("dice", "attempts", "chance"), [("4 4 4 2 2 1", 2, 11 / 36), ("4 4 4 2 2 1", 0, 0), ("4 4 4 2 2 2", 0, 1)]
)
def test_odds_with_dice_on_the_table(knobel, dice, attempts, chance):
    assert knobel("odds", "bidding", "a a a b b b", "--attempts", attempts, "--dice", dice, "--json").json[
        "chance"
    ] == pytest.approx(chance)


def test_odds_of_orders_together(knobel):
    found = knobel("odds", "beans", "blue purple", "a a b b", "black black red", "--json").json
    assert found == pytest.approx({"first_roll": 0.058299039781, "turn": 0.877054457535})


def test_replay(knobel):
    path = DATA / "records" / "beans-3.json"
    assert knobel("replay", path, "--json").json == {
        "over": True,
        "scores": [9, 9, 13],
        "winners": [2],
        "to_move": None,
    }
    assert knobel("replay", path).out == "Ada: 9 Taler\nOtto: 9 Taler\nZoë: 13 Taler\nZoë wins!\n"


def test_hint(knobel, saved):
    hints = knobel("hint", saved(record_json("bidding", "card a a a a", "bid 1")), "--json").json
    assert [(hint["move"], hint["chance"]) for hint in hints] == [
        ("out", pytest.approx(1 - 0.052211934156)),
        ("bid 1", pytest.approx(0.052211934156)),
    ]
    assert knobel("hint", saved(record_json("bidding")), "--json").json == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "required"),
        (["dance"], "invalid choice"),
        (["odds", "chess", "a"], "no game “chess”"),
        (["odds", "bidding", "a a x", "--attempts", 1], "“x”"),
        (["odds", "bidding", "a a"], "“attempts”"),
        (["odds", "bidding", "a a", "--attempts", 0], "from 1 to"),
        (["odds", "bidding", "a a", "--attempts", 10**9], "from 1 to"),
        (["odds", "bidding", "a a", "--attempts", "many"], "invalid int"),
        (["odds", "bidding", "a a", "b", "--attempts", 1], "one goal"),
        (["odds", "bidding", "a a", "--attempts", 1, "--dice", "1 2"], "all six"),
        (["odds", "beans", "red", "--attempts", 1], "neither"),
        (["replay", "no such file"], "no such file: No such file"),
        (["replay", DATA], "directory"),
        (["serve", "--port", 70000], "from 0 to 65535"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(knobel, arguments, cause):
    assert cause in knobel(*arguments).refusal


@pytest.mark.parametrize("command", ["replay", "hint"])
def test_a_bad_move_is_named_by_its_number(knobel, saved, command):
    assert (
        "Move 2: The start player must bid" in knobel(command, saved(record_json("bidding", "card a", "out"))).refusal
    )


def test_german_keeps_its_space_before_the_percent_sign(knobel, monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    assert knobel("odds", "bidding", "a a a a", "--attempts", 3).out.endswith("50,11\N{NO-BREAK SPACE}%\n")


@pytest.mark.parametrize(("game", "cards"), [("bidding", 55), ("beans", 66)])
def test_without_a_file_the_deck_is_knobels_own(knobel, game, cards):
    assert len(knobel("deck", "--game", game, "--json").json["cards"]) == cards
    assert "Name a deck file" in knobel("deck").refusal
