"""Games of fewer than ten rounds."""

import pytest

import knobel
from knobel.core.contract import BOTS
from knobel.games import game_named
from tests.playing import after, as_json, new_table, play_out, record_json
from tests.screens.page import Page

GAME = game_named("bidding")
BLUE, VIOLET = [3, 3, 4, 4, 5, 5, 6, 6, 7, 8], [2, 2, 2, 3, 3, 3, 4, 4, 4, 5]
MADE_BY_THE_START_PLAYER = ("card a", "bid 1", "out", "roll 1 2 3 4 5 6")
A_SIX_IN_ONE_THROW = 1 - (5 / 6) ** 6
FIVE_CARDS = ["a a", "a a a", "6 6", "1 2 3", "sum > 24"]


def wins(state):
    return {hint.move: hint.win for hint in knobel.hints(state)}


@pytest.mark.parametrize(("rounds", "scores"), [(1, (3, 0)), (3, (3 + 4, 3)), (5, (3 + 4 + 5, 3 + 4))])
def test_the_game_ends_after_its_rounds_which_pay_the_first_points_of_the_tableau(rounds, scores):
    state = after("bidding", *MADE_BY_THE_START_PLAYER * rounds, rules={"rounds": rounds})
    assert (state.over, state.scores, state.facts()["rules"]["rounds"]) == (True, scores, rounds)
    assert f"{rounds} of {rounds}," in str(state)


@pytest.mark.parametrize("rounds", [0, 11, None, "5", True])
def test_a_game_has_one_to_ten_rounds(rounds):
    with pytest.raises(ValueError, match="“rounds” must be a whole number from 1 to 10"):
        knobel.new_game("bidding", rules={"rounds": rounds})


def test_the_only_round_decides_the_game():
    # Whoever joins throws alone, as the opener cannot go below 1.
    state = after("bidding", "card 6", "bid 1", rules={"rounds": 1})
    assert wins(state) == pytest.approx({"bid 1": A_SIX_IN_ONE_THROW, "out": 1 - A_SIX_IN_ONE_THROW})


def test_in_the_last_round_the_expert_takes_the_only_way_to_catch_up():
    # Seat 1 is 4 behind. The blue 4 would share the win, and the violet 2 cannot, however likely a miss is.
    rules = {"rounds": 3, "head_start": [4, 0, 0, 0, 0]}
    state = after("bidding", *MADE_BY_THE_START_PLAYER * 2, "card 6 6 6 6 6 6", "bid 1", rules=rules)
    assert wins(state) == pytest.approx({"bid 1": 6**-6 / 2, "out": 0}, abs=1e-8)
    assert [str(GAME.strategy.choose(bot, state)) for bot in ("expert", "steady")] == ["bid 1", "out"]


@pytest.mark.parametrize(("rounds", "seats"), [(1, 5), (3, 3), (5, 2)])
def test_bots_and_chances_are_those_of_ten_rounds_whose_last_ones_pay_nothing(rounds, seats):
    table = play_out(new_table("bidding", *BOTS[-seats:], rules={"rounds": rounds}))
    unpaid = [0] * (10 - rounds)
    long = knobel.new_game("bidding", seats, rules={"blue": BLUE[:rounds] + unpaid, "violet": VIOLET[:rounds] + unpaid})
    for state, move in zip(table.states, table.moves, strict=False):
        assert GAME.strategy.outlook(state) == pytest.approx(GAME.strategy.outlook(long))
        if state.to_move is not None:
            assert all(GAME.strategy.choose(bot, state) == GAME.strategy.choose(bot, long) for bot in BOTS)
        long = long.after(move)


def test_five_cards_are_enough_for_five_rounds_and_not_for_six():
    results = knobel.arena("bidding", ["steady"] * 2, games=2, deck=FIVE_CARDS, rules={"rounds": 5})
    assert sum(each["share"] for each in results["bots"]) == pytest.approx(1)
    with pytest.raises(ValueError, match=r"need 6 cards, and it has 5\. It is enough for a shorter game"):
        knobel.arena("bidding", ["steady"] * 2, games=2, deck=FIVE_CARDS, rules={"rounds": 6})
    table = play_out(new_table("bidding", "steady", "steady", rules={"rounds": 5}, own_deck=tuple(FIVE_CARDS)))
    assert len({state.task for state in table.states[1:]}) == 5
    assert "rematch" in Page({"game:g": as_json(table)}, "#game?id=g").settle().controls


def test_the_board_and_its_rules_show_the_rounds_that_are_played():
    page = Page({"game:g": record_json("bidding", "card 6", rules={"rounds": 3})}, "#game?id=g")
    assert ("1 of 3" in page.text("log"), page.html.count('<li id="blue-')) == (True, 3)
    rules = page.go("#game?id=g&sheet=rules").html
    assert ("After round 3 " in rules, "in round 3" in rules, "in round 10" in rules) == (True, True, False)


@pytest.mark.parametrize("rounds", [1, 2, 3])
def test_no_award_speaks_of_more_rounds_than_there_were(rounds):
    record = record_json("bidding", "card a", "bid 1", "out", "roll 1 2 3 4 5 6", rules={"rounds": rounds})
    record["moves"] += ["card a", "bid 2", "bid 1", "out", "roll 1 2 3 4 5 6"][: 5 * (rounds > 1)]
    record["moves"] += MADE_BY_THE_START_PLAYER[: 4 * (rounds > 2)]
    html = Page({"game:g": record}, "#game?id=g").settle().html
    assert 'id="rematch"' in html
    assert not any(words in html for words in ("each of the", "1 rounds"))
