"""Every argument of every public function, with values of the wrong kind and with numpy's."""

import inspect
import json

import numpy as np
import pytest

import knobel
from tests.playing import RECORDS

STATE = knobel.new_game("bidding").play("card a a a")
TABLE = {"game": "bidding", "bots": ["novice", "novice"]}
GOOD_CALLS = {
    knobel.new_game: {"game": "bidding"},
    knobel.hints: {"state": STATE},
    knobel.bot: {"name": "novice"},
    knobel.bot("novice"): {"state": STATE},
    knobel.play: TABLE,
    knobel.arena: {**TABLE, "games": 1, "cores": 1},
    knobel.odds: {"game": "bidding", "goal": "a a a", "attempts": 2},
    knobel.read_record: {"record": RECORDS[0]},
    knobel.read_deck: {"game": "bidding"},
    STATE.play: {"move": "bid 3"},
}
NEVER_RIGHT = [object(), b"3", [1, 2], [[]], {1: {2}}, 2j, np.zeros((2, 2)), ""]
WRONG = {"attempts": ["3", 2.5, True, None], "columns": [2], "games": ["3", 2.0], "seats": ["3", 9], "state": [None]}
SAID_AS = {"name": "bot", "bots": "bot", "rules": "rule", "record": "record|format", "goal": "goal|missing"}


def arguments_of(function):
    return [name for name in inspect.signature(function).parameters if name != "more"]


@pytest.mark.parametrize(
    ("function", "name"),
    [pytest.param(each, name, id=f"{each.__name__}-{name}") for each in GOOD_CALLS for name in arguments_of(each)],
)
def test_a_bad_value_is_a_value_error_that_names_the_argument(function, name):
    for value in NEVER_RIGHT + WRONG.get(name, []):
        if (function, name, type(value)) != (knobel.arena, "seed", str):  # there, any text will do
            with pytest.raises(ValueError, match=f"(?i){SAID_AS.get(name, name)}") as refusal:
                function(**{**GOOD_CALLS[function], name: value})
            assert "--" not in str(refusal.value)


def test_every_public_function_is_tried():
    public = {each for name in knobel.__all__ if inspect.isfunction(each := getattr(knobel, name))}
    assert public <= set(GOOD_CALLS)


def test_the_numbers_of_numpy_are_taken_like_any_other():
    state = knobel.new_game("bidding", np.int64(3), np.int8(1), {"top_bid": np.int32(4), "blue": np.arange(1, 11)})
    assert state == knobel.new_game("bidding", 3, 1, {"top_bid": 4, "blue": list(range(1, 11))})
    assert knobel.odds("bidding", "6 6", attempts=np.int64(1), dice=np.array([6, 1, 1, 1, 1, 1])) == {
        "chance": pytest.approx(1 - (5 / 6) ** 5)
    }
    bots, rules = np.array(TABLE["bots"]), {"top_bid": np.int64(4)}
    game = knobel.play("bidding", bots, seed=np.int64(7), rules=rules)
    assert json.loads(json.dumps(game.record)) == knobel.play(**TABLE, seed="7", rules={"top_bid": 4}).record
    assert knobel.arena("bidding", bots, games=np.int64(2), cores=np.int64(1), rules=rules)["games"] == 2


def test_a_list_of_cards_has_no_title():
    with pytest.raises(ValueError, match="“Full house” in “deck” is no card"):
        knobel.play(**TABLE, deck=["Full house", *knobel.read_deck(game="bidding").cards])


def test_python_is_told_of_its_own_way_to_choose_columns(tmp_path):
    (tmp_path / "deck").write_text("Task,Points\na a a,2")
    assert "To read other columns, name them with “columns”." in knobel.read_deck(tmp_path / "deck").warnings
