"""The board, the tutor and the review say what is so, and say it of the person whom they speak to."""

import json
import random
import re
from dataclasses import replace

import pytest

from knobel.beans.rules.moves import Place
from knobel.beans.solver import odds as bean_odds
from knobel.coach.explanation import explain
from knobel.coach.review import judge, moments, ranked_for
from knobel.coach.words import objection
from knobel.table.passing import past_open_questions
from knobel.table.record_json import record_from
from knobel.table.table import Table
from knobel.widgets.actions import Submit
from knobel.widgets.language import roughly
from tests.coach.borne_out import check_reason
from tests.playing import DATA, as_json, every_game, new_table, record_json, short_game, submit
from tests.screens.page import Page

COACHED = {"format": 1, "tutor": "on", "hints": "best"}


def case(name):
    return json.loads((DATA / "faults" / f"{name}.json").read_text(encoding="utf-8"))


def board(record):
    page = Page({"game:g": record, "settings": COACHED}, "#game?id=g")
    return page.do("proceed") if page.reply["next"] == 0 else page


def mixed_game(game, seats):
    """Bots sit before people, and people join bids, so that a bot often comes first in a team."""
    bots = ["steady", None, "casual", None, "steady"][:seats]
    table = new_table(game, *bots, seed=f"mixed {seats}", rules=short_game(game))
    rng = random.Random(seats)
    while not table.state.over:
        if table.asked:
            moves = table.state.legal_moves() or ["draw"]
            joining = [move for move in moves if move == f"bid {getattr(table.state, 'lowest_bid', None)}"]
            submit(table, rng.choice(joining or moves))
        else:
            table.advance()
    return table


def is_borne_out(game, state, decision):
    """Returns whether a move that is not the best has a reason. One that is not true fails."""
    reason = decision.loss > 0 and game.coach.why_not(state, decision.chosen, decision.best)
    return bool(reason and check_reason(state, decision, reason))


@pytest.mark.parametrize("game", every_game("coach"))
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_hint_tutor_and_review_agree_and_speak_of_the_person(game, seats):
    table = mixed_game(game, seats)
    record, words, rng = as_json(table), table.game.words, random.Random(seats)
    reviewed = [(step, moment.decision) for step, moment in enumerate(moments(table)) if moment.decision]
    theirs = [
        (step, decision) for step, decision in reviewed if table.setup.decider(table.states[step]) in table.setup.people
    ]
    borne_out = 0
    for step, decision in theirs:
        state = table.states[step]
        assert decision.seat == table.setup.decider(state).seat
        wins = [appraisal.outlook[decision.seat] for appraisal in table.game.strategy.appraise(state)]
        assert decision.best.outlook[decision.seat] == pytest.approx(max(wins), abs=1e-8)
        names = {tuple(sorted(re.split(", |(?<=^Place) ", words.move_name(state, move)))) for move in state.choices()}
        assert len(names) == len(state.choices())
        borne_out += is_borne_out(table.game, state, decision)
    assert borne_out >= len(theirs) / 5 > 0

    behind_a_bot = [each for each in theirs if each[1].seat != table.states[each[0]].to_move]
    assert behind_a_bot or seats == 2 or not any(len(state.actors) > 1 for state in table.states)
    passing = [each for each in theirs if table.states[each[0]].passing_answer() is not None]
    assert passing or game != "beans" or seats < 5
    costliest = sorted(theirs, key=lambda each: -each[1].loss)
    for step, decision in [*behind_a_bot[:3], *costliest[:2], rng.choice(theirs), *passing]:
        so_far = {**record, "moves": record["moves"][:step], "knobel": {}}
        state, page = table.states[step], board(so_far)
        name, win = words.move_name(state, decision.best.move), roughly(decision.best.outlook[decision.seat])
        warning = objection(table.game, state, decision) if decision.is_costly else ""
        if past_open_questions(Table(record_from(so_far))).step == step:
            assert f"Best: {name} (wins {win})" in page.spoken("best")
        else:  # the board shows the next player's choice, and the harvest stays on offer
            assert f"harvest-{decision.seat}" in page.controls
            if decision.chosen.move == state.passing_answer():
                continue
        page.do(str(Submit(decision.seat, str(decision.chosen.move))))
        if decision.is_costly:
            assert warning
            assert warning in page.text("tutor")
        else:
            assert page.step > step


def test_a_person_behind_a_bot_is_given_their_own_chance():
    assert "(wins >99%)" in board(case("bot-first-in-team")).text("best")


def test_a_harvest_in_anothers_turn_is_the_harvesters():
    page = board(case("harvest-in-anothers-turn")).tap("seat-2").tap("sheet-harvest")
    assert "Player 3" in page.text("tutor")
    assert 'id="board-card-2-' in page.html
    page.tap("second").tap("log")
    assert "Player 1 waits." in re.findall('<li class="mine">.*?</li>', page.html)[-1]
    assert re.search(r"Player 3\W* harvests", page.html)


@pytest.mark.parametrize("hints", ["odds", "best"])
def test_a_hopeless_pick_has_its_own_odds_though_the_main_button_refuses_it(hints):
    """Five kept dice with one six leave room for two sixes at most, and a second black bean is not different."""
    bidding = record_json("bidding", "card 6 6 6", "bid 2", "out", "roll 1 2 3 4 5 6")
    for record, positions in ((bidding, (0, 1, 2, 3, 5)), (case("wrong-reason"), (0, 1))):
        page = Page({"game:g": record, "settings": {"format": 1, "hints": hints}}, "#game?id=g").rest()
        for die in (f"die-{at}" for at in positions):
            if page.controls[die]["aria-pressed"] == "false":
                page.tap(die)
        assert (page.text("main"), re.findall(r"\d+%", page.text("advice"))) == ("Pick other dice", ["0%"])


def test_the_odds_of_the_best_move_do_not_stand_by_another_pick():
    page = board(record_json("bidding", "card 6 6 6", "bid 3", "out", "roll 1 2 3 4 5 6"))
    assert "%" in page.text("advice")
    assert page.tap("die-5").text("advice") == "Pick dice to see their odds."


def test_two_blue_dice_are_told_apart():
    table = Table(record_from(case("two-blue-dice")))
    moves = map(table.state.read_move, ("place blue yellow |", "place yellow | blue", "place blue | blue"))
    assert [table.game.words.move_name(table.state, move) for move in moves] == [
        "Plant blue (white die), yellow",
        "Plant yellow, blue (beige die)",
        "Plant blue, blue",
    ]


def test_the_last_question_says_that_it_is_the_last():
    page = board(case("last-question"))
    assert "last chance" in page.text("prompt")
    assert "standing" not in page.controls
    assert "“Wait” is costly" in page.tap("second").text("tutor")


def test_a_standing_wait_says_how_long_it_holds():
    assert board(case("costly-wait")).text("standing") == "Don't ask again until my card changes"


def test_no_die_counts_for_a_goal_out_of_reach():
    """The planted orange bean suits “no black/green” until a black one joins it."""
    record = case("order-out-of-reach")
    before, after = board({**record, "moves": record["moves"][:-2]}), board(record)
    assert ("out of reach" in before.text("prompt"), "counts for the goal" in before.html) == (False, True)
    assert ("out of reach" in after.text("prompt"), "counts for the goal" in after.html) == (True, False)


@pytest.mark.parametrize(("bid", "is_out_of_reach"), [(2, True), (3, False)])
def test_a_task_is_within_reach_while_another_throw_could_mend_the_keep(bid, is_out_of_reach):
    page = board(record_json("bidding", "card 6 6 6", f"bid {bid}", "out", "roll 1 2 3 4 5 6", "keep 1 2 3 4 6"))
    assert ("out of reach" in page.text("prompt")) == is_out_of_reach


@pytest.mark.parametrize(("throw", "counting"), [("6 6 5 1 2", 3), ("6 5 5 1 2", 0)])
def test_dice_count_for_a_task_once_it_is_made(throw, counting):
    moves = "card 6 6 6", "bid 2", "out", "roll 1 2 3 4 5 6", "keep 6", f"roll {throw}"
    page = board(record_json("bidding", *moves))
    assert re.findall(r'aria-label="(\w+)[^"]*counts for the goal', page.html) == ["6"] * counting


def test_an_order_is_out_of_reach_just_when_the_solver_gives_it_no_chance():
    states = [state for state in mixed_game("beans", 2).states if state.due == "place"]
    found = [state.order_is_out_of_reach for state in states]
    assert found == [not any(bean_odds.chances(state).values()) for state in states]
    assert set(found) == {True, False}


def test_every_reason_in_a_position_with_worse_odds_for_later_orders_is_borne_out():
    table = Table(record_from(case("wrong-reason")))
    state, game = table.state, table.game
    decisions = [judge(game, state, appraisal.move, 0) for appraisal in ranked_for(game, state, 0)[1:]]
    borne_out = sum(is_borne_out(game, state, each) for each in decisions)
    assert borne_out >= len(decisions) / 2 > 0


@pytest.mark.parametrize("name", ["last-question", "costly-wait"])
def test_the_reason_against_waiting_is_borne_out(name):
    table = Table(record_from(case(name)))
    state = table.state
    assert is_borne_out(table.game, state, judge(table.game, state, state.choices()[-1], state.to_move))


def test_without_a_figure_to_show_for_it_no_reason_is_made_up():
    table = Table(record_from(case("wrong-reason")))
    state, game = table.state, table.game
    decision = judge(game, state, Place(state.thrown), 0)
    assert "No one thing" in explain(game, state, replace(decision, best=decision.chosen)).reason
