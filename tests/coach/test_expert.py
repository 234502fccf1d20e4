from functools import cache

import numpy as np
import pytest

import knobel
from knobel.beans.editions.bean_dice import EDITION
from knobel.beans.rules.cards import Farm
from knobel.beans.solver.race import Race
from knobel.beans.solver.typical import typical_card
from knobel.beans.solver.weights import fitted_weights
from knobel.bidding.rules.dealer import own_deck
from knobel.bidding.solver import odds, prospects
from knobel.coach.arena import Match, Outcome, calibration, interval
from knobel.core.seats import final_outlook
from knobel.games import game_named
from tests.beans.positions import RED, card, dealt, reds
from tests.playing import after, every_game, new_table, play_at_random, play_out, played

A_ROUND = ["card 1 1 1 1 1 1", "bid 1"]
HIT, MISS = "roll 1 1 1 1 1 1", "roll 1 1 1 1 1 2"


def best(state):
    return knobel.hints(state)[0]


def searched(state, after_the_round):
    """Each seat's chance to win, by plain search through the rules' own moves."""

    @cache
    def value(state):
        if state.due == "bid":
            return max(
                (value(state.play(move)) for move in state.legal_moves()), key=lambda chances: chances[state.to_move]
            )
        made = odds.chance(state.task, state.attempts_left)
        ends = after_the_round(state.scores_if_made), after_the_round(state.scores_if_missed)
        return tuple(made * one + (1 - made) * other for one, other in zip(*ends, strict=True))

    return value(state)


def test_the_two_seat_table_agrees_with_a_plain_search_over_two_rounds():
    rules = {"top_bid": 4, "blue": [1] * 8 + [3, 4], "violet": [1] * 8 + [2, 3]}
    start = after("bidding", rules=rules)

    @cache
    def before(round_, scores):
        if round_ == 10:
            return final_outlook(scores)
        between = type(start)(start.rules, 0, scores, (None, None), round=round_ - 1)
        each = [
            searched(between.play(f"card {task}"), lambda then: before(round_ + 1, then)) for task in own_deck()[2::5]
        ]
        return tuple(np.mean(each, axis=0))

    for scores in [(0, 0), (2, 0), (0, 3), (7, 0), (0, 8)]:
        assert prospects.before_round(8, np.array([scores]), 0, start.rules)[0] == pytest.approx(before(8, scores))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_auction_agrees_with_a_plain_search(seats, monkeypatch):
    monkeypatch.setattr("knobel.bidding.solver.expert._PLAIN_BIDDERS", 0)
    state = after("bidding", *A_ROUND, *["out"] * (seats - 1), HIT, "card a a a a", seats=seats, rules={"top_bid": 4})

    @cache
    def after_the_round(scores):
        return prospects.before_round(2, np.array([scores]), 2 % seats, state.rules)[0]

    for position in (state, state.play("bid 4"), played(state, "bid 3", "bid 3")):
        expected = {
            move: searched(position.play(move), after_the_round)[position.to_move] for move in position.legal_moves()
        }
        assert {hint.move: hint.win for hint in knobel.hints(position)} == pytest.approx(expected, abs=1e-8)


def test_in_the_last_round_the_expert_takes_the_only_bid_that_can_win():
    # Seat 0 is 6 behind. Violet's 5 points cannot catch up, and blue's 8 can, however long the odds.
    rules = {"blue": [0] * 9 + [8], "violet": [6] + [0] * 8 + [5]}
    state = after("bidding", *[*A_ROUND, "out", MISS] * 9, "card a a a a", "bid 2", rules=rules)
    assert (state.scores, state.to_move) == ((0, 6), 0)
    wins = {hint.move: hint.win for hint in knobel.hints(state)}
    assert wins["out"] == pytest.approx(0, abs=1e-8)
    assert best(state).move != "out"
    assert str(game_named("bidding").strategy.choose("steady", state)) == "out"


def test_the_expert_harvests_to_win():
    hint = best(dealt(card(), card(), reds(3), rules={"target": 1}).play(RED))
    assert (hint.move, hint.win) == ("harvest 1", 1)


@pytest.mark.parametrize("order_limit", [99, None])
def test_the_expert_counts_on_no_harvest_of_a_card_that_nobody_has_seen(order_limit):
    throw = "roll red black blue blue | blue orange purple"
    state = dealt(card(), card(), reds(3), reds(3), reds(6), seats=3, rules={"target": 1, "order_limit": order_limit})
    state = state.play(throw)
    assert all(order.met_by(state.thrown) for order in typical_card(EDITION)[:3])
    # Seat 1's two cards pay 2 Taler, and seat 2's full card pays 4.
    assert (best(state).move, best(state).win) == ("harvest 1", 0)


def test_the_expert_waits_when_the_next_orders_are_easy():
    easy = card("red", "red", "red", "yellow", "yellow", "yellow")
    assert (
        best(dealt(card(), card(), easy, card("red", "a a a a"), rules={"order_limit": 4}).play(RED)).move == "wait 1"
    )


def test_the_expert_throws_on_for_a_long_shot_only_if_that_gives_nothing_away():
    own = card("green green green", *["a a a"] * 5)
    # A ban needs all seven dice, so no later throw can serve it. One orange bean would serve three orders.
    safe, risky = (dealt(own, own, card(*[order] * 6), card(*[order] * 6)).play(RED) for order in ("no red", "orange"))
    assert best(safe).chance > 0
    assert len(best(risky).move.split()) > len(best(safe).move.split())


@pytest.mark.parametrize("game", every_game())
@pytest.mark.parametrize("seats", [2, 3, 5])
def test_the_first_hint_is_the_experts_move_and_the_chances_add_up(game, seats):
    table = play_at_random(new_table(game, *[None] * seats), seats)
    for state in table.states[::4]:
        outlook = table.game.strategy.outlook(state)
        assert (sum(outlook), min(outlook) >= 0) == (pytest.approx(1), True)
        if hints := knobel.hints(state):
            assert hints[0].move == str(table.game.strategy.choose("expert", state))
            assert hints[0].win == pytest.approx(max(hint.win for hint in hints), abs=1e-9)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("bidding", {"top_bid": 1}),
        ("bidding", {"top_bid": 50, "blue": [100] * 10, "violet": [0] * 10}),
        ("bidding", {"blue": [0] * 10, "violet": [0] * 10}),
        ("beans", {"target": 1}),
        ("beans", {"target": 4, "order_limit": 1}),
        ("beans", {"target": 20, "order_limit": None}),
    ],
)
@pytest.mark.parametrize("bots", [("expert", "casual"), ("casual", "expert", "steady", "expert")])
def test_every_bot_finishes_a_game_under_any_rules(game, rules, bots):
    assert play_out(new_table(game, *bots, rules=rules)).state.winners


def test_the_arena_plays_each_seed_with_every_bot_in_the_first_seat():
    match = Match("bidding", ("casual", "steady", "expert"), "test")
    tables = [match.table(number) for number in range(4)]
    assert [table.setup.seats[0].bot for table in tables] == ["casual", "steady", "expert", "casual"]
    assert [table.setup.seed for table in tables] == ["test 0"] * 3 + ["test 1"]
    for number, table in enumerate(tables):
        winners = {table.setup.seats[seat].bot for seat in play_out(table).state.winners}
        assert {bot for bot, share in zip(match.bots, match.play(number).shares, strict=True) if share} == winners


def test_wilsons_interval():
    # The ends are where the observed share lies 1.96 standard errors away.
    for end in interval(0.3, 263):
        assert abs(0.3 - end) == pytest.approx(1.96 * (end * (1 - end) / 263) ** 0.5)
    assert interval(0, 20) == pytest.approx((0, 1.96**2 / (20 + 1.96**2)))


def test_calibration_sorts_forecasts_into_tenths():
    outcome = Outcome((), [(0.68, 1), (0.72, 0), (0.70, 1), (0.1, 0)])
    assert calibration([outcome]) == [
        {"called": 0.1, "won": 0, "positions": 1},
        pytest.approx({"called": 0.7, "won": 2 / 3, "positions": 3}),
    ]


def test_orders_that_the_same_dice_meet_are_nearer_than_orders_that_need_other_dice():
    race = Race(EDITION, 2, 1, fitted_weights(EDITION))
    green, yellow = "green green", "yellow yellow"
    together, apart = (
        race.rounds_left(Farm(EDITION, 0, EDITION.read_card("; ".join(orders * 2))))
        for orders in ([green, green, yellow], [green, yellow, green])
    )
    assert together < apart


def test_a_card_yet_to_be_drawn_is_worth_the_average_card_of_the_deck():
    race, deck = (
        Race(EDITION, 2, 13, fitted_weights(EDITION)),
        [EDITION.read_card(text) for text in game_named("beans").dealer.own_deck()],
    )
    farm = Farm(EDITION, 4, deck[20])
    average = np.mean([race.rounds_left(farm.with_card(cover)) for cover in deck])
    assert race.rounds_left(farm) == pytest.approx(average, abs=0.05)
