"""The bot `crib` in the library, in records and on the page."""

import json

import pytest

import knobel
from knobel.games import game_named
from knobel.screens.ladder.challenge import challenge_of, read_challenge
from knobel.screens.ladder.games import ladder_results
from knobel.table.record_json import record_from
from tests.playing import every_game, short_game
from tests.screens.page import Page


@pytest.mark.parametrize("game", every_game("crib"))
def test_it_makes_the_cards_move_by_name_and_as_a_function(game):
    played = knobel.play(game, ["crib", knobel.bot("crib")], seed="one", rules=short_game(game))
    decided = [(state, move) for state, move in zip(played.states, played.moves, strict=False) if state.choices()[1:]]
    assert decided
    assert all(move == str(game_named(game).crib.choose(state)) for state, move in decided)
    assert knobel.read_record(played.record) == played


@pytest.mark.parametrize("game", every_game("crib"))
def test_a_game_against_it_is_listed_and_can_be_passed_on_but_is_no_rung(game):
    record = knobel.play(game, [knobel.bot("steady"), "crib"], seed="one").record
    page = Page(address="#storage").upload(json.dumps(record))
    [stored] = map(record_from, page.games)
    assert "#avatar-cribby" in page.go(f"#game?id={stored.filing.id}").html
    assert "Cribby" in page.go("#games").html
    assert ladder_results(stored) == {}
    assert read_challenge(challenge_of(stored).address.partition("=")[2]).deal.seats[1].name == "Cribby"
    assert "is not on the ladder" in page.go(f"#ladder?game={game}&play=crib").html


@pytest.mark.usefixtures("third_game")
def test_a_game_without_a_card_refuses_it():
    record = knobel.play("sky", ["novice"] * 2).record
    asked = next(state for state in knobel.read_record(record).states if state.choices())
    record["seats"][1]["bot"] = "crib"
    for attempt in (
        lambda: knobel.play("sky", ["crib", "steady"]),
        lambda: knobel.arena("sky", ["crib", "steady"]),
        lambda: knobel.bot("crib")(asked),
        lambda: knobel.read_record(record),
    ):
        with pytest.raises(ValueError, match="“sky” has no crib card"):
            attempt()
    assert "has no crib card" in Page(address="#new?game=sky&seats=human,crib").html
