import json
import re
from xml.etree import ElementTree

import pytest

import knobel
from knobel.site.sources import ROOT
from tests.playing import every_game


def after(game, *moves, **setup):
    state = knobel.new_game(game, **setup)
    for move in moves:
        state = state.play(move)
    return state


def bidding():
    return after(
        "bidding",
        "card sum < 9",
        "bid 4",
        "bid 3",
        "out",
        "bid 3",
        "roll 6 1 1 2 5 5",
        "keep 1 1",
        "roll 3 3 4 6",
        seats=3,
    )


def beans():
    card, cover = "card red; blue; green; a a a; a b c; yellow", "card black; red; red; red; red; red"
    return after("beans", card, cover, card, cover, "roll red red black blue | blue orange orange", "place red | blue")


def test_the_facts_of_bidding_dice():
    facts = bidding().facts()
    assert facts.pop("rules")["top_bid"] == 12
    assert facts == {
        "game": "bidding",
        "due": "keep",
        "to_move": 0,
        "scores": [0, 0, 0],
        "winners": [],
        "round": 1,
        "task": "sum < 9",
        "blue": 3,
        "violet": 2,
        "start_player": 0,
        "bids": [3, 3, None],
        "lowest_bid": 3,
        "out": [2],
        "team": [0, 1],
        "attempts_left": 1,
        "kept": [1, 1],
        "thrown": [3, 3, 4, 6],
        "dice": [1, 1, 3, 3, 4, 6],
    }


def test_the_facts_of_bean_dice():
    facts = beans().facts()
    assert (facts["due"], facts["roller"], facts["field"]) == ("roll", 0, {"white": ["red"], "beige": ["blue"]})
    assert [(each["done"], each["next_order"], each["pays"]) for each in facts["players"]] == [
        (0, "red", 0),
        (2, "green", 0),
    ]


@pytest.mark.parametrize("game", every_game())
def test_every_position_has_the_same_documented_json_facts_and_can_be_shown(game):
    documented = set(
        re.findall(
            r"`(\w+)`",
            (ROOT / "docs/python.md").read_text(encoding="utf-8").split("### Facts")[1].split("## Commands")[0],
        )
    )
    states = knobel.play(game, ["novice"] * 3, seed="facts").states
    for state in states:
        facts = state.facts()
        assert (json.loads(json.dumps(facts)), facts.keys()) == (facts, states[0].facts().keys())
        assert {*facts, *facts["rules"], *facts.get("players", [{}])[0]} <= documented
        assert str(state).startswith(f"{game}: ")
    assert f"won by seat {states[-1].winners[0]}" in str(states[-1])


@pytest.mark.parametrize(
    ("state", "goal", "faces"), [(bidding(), "sum < 9", list("113346")), (beans(), "green; a a a", ["red", "blue"])]
)
def test_a_state_draws_itself_without_any_other_file(state, goal, faces):
    drawn = ElementTree.fromstring(state._repr_html_())
    assert [title.text for title in drawn.iter("title")] == faces
    assert (goal in "".join(drawn.itertext()), goal in str(state)) == (True, True)
    assert not any({"href", "src", "class"} & element.attrib.keys() for element in drawn.iter())
    assert repr(state) == f"<{str(state).splitlines()[0]}>"


@pytest.mark.usefixtures("third_game")
def test_a_game_without_facts_of_its_own_has_the_common_ones():
    game = knobel.play("sky", [lambda state: "stop", "steady"], seed="one")
    assert game.states[0].facts() == {"game": "sky", "due": "roll", "to_move": None, "scores": [0, 0], "winners": []}
    assert (str(game.states[0]), "0 : 0" in game.states[0]._repr_html_()) == (
        "sky: a roll is due\n  scores  0 : 0",
        True,
    )
