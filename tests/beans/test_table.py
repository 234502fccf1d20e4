"""Several people at one screen: no seat moves, and a harvest stops nothing."""

import random
import re

import pytest

from knobel.beans.rules.moves import Harvest
from knobel.table.passing import state_at_its_turn
from knobel.table.record_json import record_from
from knobel.table.seats import Person
from knobel.table.table import Table
from tests.beans.boards import classes, fault, moves_since, opened, table_with
from tests.beans.positions import PLACE_RED, RED, card, reds
from tests.playing import record_json
from tests.screens.page import Page

RIPE_AND_FITTING = [reds(3), reds(1)]  # after a red bean, its owner may harvest and meet the next card's first order
IDLE = [None, None]
NO_LIMIT = {"order_limit": 9}
PLANT_ALL = "place black black black red | blue blue blue"
REAL = {"real_dice": True}


def asked(*seats, **setup):
    """The first seat has thrown a red bean."""
    return table_with([each for seat in seats for each in seat], RED, rules=NO_LIMIT, **setup)


def test_a_harvest_that_matters_now_is_gold_on_its_seat_and_the_roller_goes_on():
    page = asked(IDLE, RIPE_AND_FITTING, IDLE)
    assert (page.text("second"), "now" in classes(page, "harvest-1")) == ("Plant all", True)
    step = page.step
    page.tap("second")
    assert moves_since(page, step) == ["wait 1", PLANT_ALL]
    assert "now" not in classes(page, "harvest-1")


def test_a_harvest_on_its_seat_uses_the_throw_and_leaves_the_pick_alone():
    page = asked(IDLE, RIPE_AND_FITTING, IDLE).tap("die-0")
    step, main = page.step, page.controls["main"]["data-move"]
    page.tap("harvest-1")
    assert (moves_since(page, step), page.controls["main"]["data-move"]) == (["harvest 1", "card"], main)
    assert page.app._screen.play.table.state.farms[1].done == 1


def test_a_later_seats_harvest_waits_in_sight_and_still_gets_the_throw():
    page = asked(IDLE, RIPE_AND_FITTING, RIPE_AND_FITTING, IDLE)
    step = page.step
    assert "Harvest is waiting" in page.tap("harvest-2").text("harvest-2")
    assert "now" in classes(page, "harvest-1")
    assert moves_since(page.tap("second"), step) == ["wait 1", "harvest 2", "card", PLANT_ALL]
    assert page.app._screen.play.table.state.farms[2].done == 1


@pytest.mark.parametrize("seat", [1, 2])
def test_a_harvest_is_judged_in_the_position_in_which_its_owner_is_asked(seat):
    table = Table(record_from(asked(IDLE, RIPE_AND_FITTING, RIPE_AND_FITTING).games[0]))
    step = table.step
    assert (state_at_its_turn(table, Person(seat), Harvest(seat)).to_move, table.step) == (seat, step)


def test_undo_takes_back_a_waiting_harvest_and_the_seat_shows_it():
    page = fault("waiting-harvest").tap("harvest-1")
    assert "Harvest is waiting" in page.text("harvest-1")
    assert page.tap("undo").text("harvest-1") == "Harvest 1 Taler"


def test_the_rollers_harvest_is_made_at_once_so_that_they_plant_for_the_new_card():
    round_of_three = [RED, "wait 1", PLACE_RED, "wait 0", RED, "wait 0", PLACE_RED, "wait 1", RED]
    page = table_with(RIPE_AND_FITTING * 2, *round_of_three, rules=NO_LIMIT)
    step = page.step
    assert moves_since(page.tap("harvest-0"), step) == ["wait 1", "harvest 0", "card"]


def test_the_full_field_stays_in_view_while_its_owner_can_still_harvest_on_it():
    page = table_with([*RIPE_AND_FITTING, *IDLE], RED, PLACE_RED, rules=NO_LIMIT)
    assert (page.text("main"), "now" in classes(page, "harvest-0")) == ("Throw 7 dice", True)
    assert (page.text("field").startswith("Bean field of A"), page.html.count('id="plot-')) == (True, 7)


def test_a_bots_throw_stops_for_the_question_and_a_bot_that_is_asked_first_does_not_hide_it():
    assert asked(IDLE, RIPE_AND_FITTING, IDLE, bots=("steady", None, None)).text("main") == "Harvest 1 Taler"
    page = asked(IDLE, RIPE_AND_FITTING, RIPE_AND_FITTING, bots=(None, "steady", None)).do("refresh").settle()
    assert (page.text("second"), "now" in classes(page, "harvest-2")) == ("Plant all", True)


def test_a_full_card_stops_the_game_but_is_not_under_the_rollers_thumb():
    page = asked(IDLE, [reds(6), None])
    assert ("main" in page.controls, page.text("second")) == (False, "Wait")
    assert (page.controls["harvest-1"]["data-move"], "your card is full" in page.text("prompt")) == ("harvest 1", True)


def test_with_real_dice_undo_leads_back_to_the_open_question_and_then_to_the_throw():
    page = asked(IDLE, RIPE_AND_FITTING, IDLE, knobel=REAL)
    step = page.step
    page.tap("die-0").tap("main").tap("undo").tap("undo")
    assert (page.step, "now" in classes(page, "harvest-1")) == (step, True)
    assert page.tap("undo").text("main") == "Take this throw"


@pytest.mark.parametrize(
    ("bots", "knobel"), [((None,) * 3, {}), ((None,) * 4, REAL), ((None, "steady", None, None), {})]
)
def test_through_a_whole_game_no_seat_moves_and_each_tap_does_what_it_says(bots, knobel):
    rng = random.Random(len(bots))
    page = opened(record_json("beans", bots=bots, rules={"target": 4}, knobel=knobel), spot="on").do("refresh").settle()
    while not page.game["over"]:
        assert re.findall(r'id="seat-(\d)"', page.html) == list(map(str, range(len(bots))))
        if dice := [name for name in page.controls if re.fullmatch(r"die-\d", name)]:
            page.tap(rng.choice(dice))
        if rng.random() < 0.1:
            page = Page(page.stored, page.address).tap("undo").settle()
        controls = page.controls
        name = rng.choice([name for name in controls if "data-move" in controls[name]] or ["main"])
        step, move = page.step, controls[name].get("data-move", "")
        page.tap(name)
        if move.startswith(("harvest", "wait")):
            assert move in moves_since(page, step)
        page.settle()


def test_no_harvest_is_offered_or_promised_that_the_end_of_the_game_would_cut_off():
    assert "if the game goes on" in fault("harvest-too-late").tap("harvest-0").html
    assert [name for name in fault("last-question").controls if name.startswith("harvest-")] == ["harvest-2"]


def test_only_those_who_can_still_win_are_flagged():
    page = fault("cannot-win")
    assert ("Can win!" in page.text("seat-0"), "Neck and neck" in page.html) == (False, False)
    assert [seat for seat in range(5) if "about-to-win" in classes(page, f"seat-{seat}")] == [3]
    page = fault("last-question")  # a harvest makes it 13 against 13, which shares the win
    assert ("Can win!" in page.text("seat-2"), "Neck and neck" in page.html) == (True, True)


def test_a_full_card_is_drawn_with_its_orders():
    page = fault("full-card").tap("second")
    assert "Card full!" in page.text("seat-2")
    shown = re.search('id="board-card-2-.*?</section>', fault("full-card").html)[0]
    assert (shown.count('<li class="done"'), "Card full!" in shown) == (6, True)


def test_no_mark_tells_the_roller_which_thrown_dice_fit():
    tray = re.search('class="tray.*?</div>', fault("wrong-reason").tap("die-0").html)[0]
    assert ("die-5" in tray, "counts for the goal" in tray) == (True, False)


def test_a_pick_that_gives_up_the_order_gets_a_warning():
    page = table_with([card("no red"), None, *IDLE], RED)
    assert "out of reach" not in page.tap("die-0").text("field")
    assert "out of reach" in page.tap("die-3").text("field")


def test_a_pick_that_gives_up_the_order_is_never_on_the_main_button():
    page = table_with([card("no red"), None, *IDLE], RED).tap("die-3")
    assert (page.text("main"), page.text("second")) == ("Pick other dice", "Plant anyway")
    assert ("data-move" in page.controls["main"], "data-move" in page.controls["second"]) == (False, True)
    assert page.tap("second").games[0]["moves"][5] == "place red |"


def test_a_head_start_is_not_drawn_as_a_harvest():
    page = table_with([*IDLE, reds(3), None], RED, rules={"target": 3, "head_start": [0, 2, 0, 0, 0]})
    assert 'aria-label="B: head start 2 + 1"' in page.tap("harvest-1").tap("main").settle().html
