"""The review's sentence on the game, and what it says of a decision, are true."""

from dataclasses import replace
from functools import cache

import pytest

from knobel.coach.explanation import explain
from knobel.coach.review import JudgedMove, Moment, Review, judge, ranked_for
from knobel.coach.why_it_ended import why_it_ended
from knobel.coach.words import objection, place_names
from knobel.core.contract import Appraisal
from knobel.core.moves import NotYet
from knobel.games import game_named
from knobel.table.record_json import record_from
from knobel.table.table import Table
from tests.coach.borne_out import CHECKS, check_reason, pays
from tests.playing import every_game, new_table, play_out, record_json


@cache
def poor_moves(key, seats, games):
    """Gives moves that would have lost more than a point, from the positions of so many games."""
    found = []
    for seed in range(games):
        table = play_out(new_table(key, *["steady", "casual", "steady", "casual"][:seats], seed=f"reasons {seed}"))
        for state in (state for state in table.states if len(state.choices()) > 1):
            best, *others = ranked_for(table.game, state, state.to_move)
            decision = judge(table.game, state, best.move, state.to_move)
            sample = others if state.due == "bid" else others[:: len(others) // 3 + 1]
            found += [(state, replace(decision, chosen=each)) for each in sample]
    return [(state, decision) for state, decision in found if decision.loss > 0.01]


def test_every_reason_is_borne_out_and_few_poor_moves_have_none():
    used, unexplained, count = set(), 0, 0
    for key, seats, games in (
        ("bidding", 2, 4),
        ("bidding", 3, 2),
        ("bidding", 4, 1),
        ("beans", 2, 1),
        ("beans", 3, 1),
        ("beans5", 2, 1),
    ):
        for state, decision in poor_moves(key, seats, games):
            reason = game_named(key).coach.why_not(state, decision.chosen, decision.best) or ""
            used.update(check_reason(state, decision, reason))
            unexplained, count = unexplained + (not reason), count + 1
    assert unexplained < count / 20
    assert len(used) >= 2 * len(CHECKS) / 3


def test_a_bid_that_pays_is_never_called_too_low_without_saying_why():
    """The lessons teach to bid for as long as it pays. The expert would rather be the one who joins."""
    coach, said = game_named("bidding").coach, []
    for state, decision in poor_moves("bidding", 2, 4):
        mine, best = (getattr(each.move, "attempts", 99) for each in (decision.chosen, decision.best))
        if mine < best and pays(state, mine):
            said.append(coach.why_not(state, decision.chosen, decision.best))
    assert all(each.startswith("This bid pays on points, but") for each in said)
    assert any("A rival can join this bid" in each for each in said)


@pytest.mark.parametrize("key", every_game("crib"))
def test_a_rule_is_named_only_where_the_card_was_clearly_better_and_its_misses_are_owned(key):
    game, kinds = game_named(key), set()
    for state, decision in poor_moves(key, 2, 1):
        found, move = explain(game, state, decision), decision.chosen.move
        wins = {each.move: each.outlook[decision.seat] for each in game.strategy.appraise(state)}
        by_the_card, broken = wins[game.crib.choose(state)], game.crib.broken_by(state, move)
        assert wins[found.better] >= max(wins.values()) - 0.01
        assert bool(found.card_falls_short) == (not broken or by_the_card < max(wins.values()) - 0.01)
        assert ("the crib card allows it" in objection(game, state, decision)) == (not broken)
        if found.rule:
            assert (found.rule, by_the_card > wins[move] + 0.01) == (broken, True)
            assert found.card_falls_short or found.better == game.crib.choose(state)
        kinds.add(bool(found.rule))
    assert kinds == {True, False}


def test_a_round_of_bean_dice_gives_each_player_one_turn():
    table = play_out(new_table("beans", "steady", "steady", "steady", rules={"target": 6}))
    turns = list(dict.fromkeys(zip(place_names(table), (state.roller for state in table.states), strict=True)))
    assert turns[:4] == [("Round 1", 0), ("Round 1", 1), ("Round 1", 2), ("Round 2", 0)]


def ended(result, *bots):
    """Two rounds, in which seat 0 bids and seat 1 bets against, and then the other way round."""
    six, none = "roll 6 1 1 1 1 1", "roll 1 1 1 1 1 1"
    first, second = {1: (six, none), 0.5: (six, six), 0: (none, six)}[result]
    moves = "card 6", "bid 1", "out", first, "card 6", "bid 1", "out", second
    seats = [{"name": name, "bot": bot} for name, bot in zip(("Ada", "Pip"), bots or (None, "steady"), strict=True)]
    return Table(record_from(record_json("bidding", *moves, seats=seats, rules={"rounds": 2})))


def review_with(result, own, others):
    """Seat 0 gives away so much in round 1, and is given so much. The rest is the luck of round 2's throw."""

    def decided(seat, before, then):
        chosen, best = (Appraisal(NotYet(), None, (win, 1 - win)) for win in (then, before))
        return Moment(best.outlook, JudgedMove(seat, chosen, best, (chosen.outlook[seat], best.outlook[seat])))

    low, level = 0.5 - own, 0.5 - own + others
    start, middle, end = (Moment((win, 1 - win), None) for win in (0.5, level, result))
    return Review([start, decided(0, 0.5, low), decided(1, low, level), *[middle] * 5, end])


@pytest.mark.parametrize(
    ("result", "own", "others", "sentence"),
    [
        (1, 0, 0, "You won with sound play and good luck."),
        (1, 0.05, 0, "You won mainly through luck, above all in round 2."),
        (1, 0.3, 0, "You won in spite of costly decisions, because luck made up for them."),
        (1, 0, 0.4, "You won mainly thanks to mistakes by Pip."),
        (0, 0, 0.2, "You lost through bad luck, not through bad play."),
        (0, 0.05, 0, "You lost mainly through bad luck, above all in round 2."),
        (0, 0.25, 0, "You lost through bad luck and costly decisions alike."),
        (1, 0, 0.25, "You won thanks to luck and to mistakes by Pip alike."),
        (0, 0.15, 0, "You lost mainly through bad luck, though costly decisions played a part."),
        (0, 0.4, 0, "You lost mainly through costly decisions, above all in round 1."),
        (0.5, 0, 0, "You shared the win, and neither luck nor play tipped the scales."),
        (0.5, 0, 0.3, "You shared the win, and only bad luck stood in the way of more."),
        (0.5, 0.3, 0, "You shared the win in spite of costly decisions, because luck made up for them."),
    ],
)
def test_the_sentence_names_what_weighed_most(result, own, others, sentence):
    assert why_it_ended(ended(result), review_with(result, own, others), 0) == sentence


def test_the_sentence_names_no_round_of_which_the_review_shows_nothing():
    """Four slips of round 2 outweigh the three larger ones of round 1, which are those that are shown."""
    win, made = 0.7, []
    for loss in (0.1, 0.1, 0.1, 0, 0.09, 0.09, 0.09, 0.09):
        chosen, best = (Appraisal(NotYet(), None, (each, 1 - each)) for each in (win - loss, win))
        made.append(Moment(best.outlook, JudgedMove(0, chosen, best, (win - loss, win))))
        win -= loss
    review = Review([*made, Moment((0, 1), None)])
    assert why_it_ended(ended(0), review, 0) == "You lost mainly through costly decisions."


def test_only_the_one_person_at_this_device_is_you():
    review = review_with(0, 0.4, 0)
    assert why_it_ended(ended(0), review, 1) == "Pip won mainly thanks to mistakes by Ada."
    assert why_it_ended(ended(0, None, None), review, 0).startswith("Ada lost")
    assert why_it_ended(ended(0, "steady", None), review, 0).startswith("Ada lost")
