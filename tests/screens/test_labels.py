"""What the board says is what it does."""

import json
import random
from itertools import dropwhile

import pytest

from knobel.table.record_json import record_from
from knobel.table.table import Table
from tests.beans.positions import card
from tests.playing import DATA, as_json, every_game, new_table, play_at_random, play_out, record_json, short_game
from tests.screens.page import Page

BLANK = card()


def fault(name):
    return json.loads((DATA / "faults" / f"{name}.json").read_text(encoding="utf-8"))


def board(record, **settings):
    return Page({"game:g": record, "settings": {"format": 1, **settings}}, "#game?id=g")


def moves(page):
    return page.games[0]["moves"]


def reloaded(page):
    return Page(page.stored, page.address)


def rest(page):
    while page.reply["next"] == 0:
        page.do("proceed")
    return page


def dice_in(move):
    return len(move.replace("|", "").split()) - 1


def true_labels(move, following):
    """What a button may say that has played this move, and at the same tap those that follow."""
    verb, count = move.split()[0], dice_in(move)
    thrown = dice_in(following[0]) if following and following[0].startswith("roll") else None
    return {
        "bid": [f"{move[4:]} throws", "1 throw" * (move == "bid 1"), f"Join at {move[4:]}"],
        "out": ["Bet against"],
        "roll": [f"Throw {count} dice", f"Throw {count} die", *["Throw all six"] * (count == 6)],
        "keep": [f"Keep {count}, throw {thrown}", "Keep anyway", *["Throw all six"] * ((count, thrown) == (0, 6))],
        "repeat": ["2nd try"],
        "place": ["Plant anyway", *([f"Plant {count}, throw {thrown}"] if thrown else [f"Plant {count}", "Plant all"])],
    }[verb]


def told_by_the_label(label, played):
    """Whether the words on a button and the moves in the record agree."""
    move, *following = played
    if move.startswith(("wait", "harvest")):
        return label.startswith(("Wait", "Don't ask again") if move.startswith("wait") else "Harvest")
    return label in true_labels(move, following)


@pytest.mark.parametrize("seats", range(2, 6))
@pytest.mark.parametrize("game", every_game())
def test_every_control_plays_what_its_label_says_also_on_a_board_painted_before_python(game, seats):
    rng = random.Random(f"{game} {seats}")
    bots = [None, "casual", None, "steady", None][:seats]
    page = board(record_json(game, bots=bots, rules=short_game(game)), hints="off").settle()
    while not page.reply["view"]["game"]["over"]:
        for name in [name for name in page.controls if str(name).startswith("die-") and rng.random() < 0.4]:
            page.tap(name)
        name = rng.choice([name for name, control in page.controls.items() if "data-move" in control])
        label, action, step, revision = page.text(name), page.controls[name]["data-action"], page.step, page.revision
        if rng.random() < 0.05:  # a Python that has just started knows nothing of the picks
            page = Page({key: text for key, text in page.stored.items() if key != "board"}, page.address)
        shown = int(revision.partition("-")[0])  # the board is past the questions that stop nobody
        played = moves(page.do(action, revision=revision))[step:]
        if not label.startswith("Harvest"):
            assert all(move.startswith("wait") for move in played[: shown - step])
        if not label.startswith(("Wait", "Don't ask again")):
            played = list(dropwhile(lambda move: move.startswith("wait"), played))
        assert told_by_the_label(label, played), (label, played)
        page.settle()


def test_picks_survive_a_reload_and_a_visit_to_the_lab():
    page = board(record_json("bidding", "card a a a", "bid 3", "out", "roll 1 2 3 4 6 6"), hints="odds").tap("die-4")
    assert reloaded(page).text("main") == page.tap("lab").go("#game?id=g").text("main") == "Keep 2, throw 4"
    page = board(fault("dice-to-pick")).tap("die-0").tap("die-3")
    assert reloaded(page).controls["main"] == page.controls["main"]
    assert page.text("main") == "Plant 2, throw 5"


def test_a_pause_half_a_card_and_half_a_throw_survive_a_reload():
    paused = reloaded(board(record_json("bidding", "card a a a", bots=("steady", None))).tap("pause"))
    assert (paused.text("main"), paused.reply["next"]) == ("Go on", None)
    typed = board(record_json("bidding", knobel={"real_cards": True})).do("key 6").do("key 5")
    assert 'value="6 5"' in reloaded(typed).html
    thrown = board(record_json("bidding", "card a a", "bid 1", "out", knobel={"real_dice": True})).do("die 3")
    assert reloaded(thrown).text("main") == "Tap 5 more dice"


@pytest.mark.parametrize("draft", ["", "[]", '["x", 1, 2, 3, 4]', "{", '[null, [99], ["9"], true, {}]'])
def test_a_damaged_draft_is_passed_over(draft):
    record = record_json("bidding", "card a a a")
    revision = board(record).revision
    for text in (draft, draft.replace("null", f'"{revision}"').replace('"x"', f'"{revision}"')):
        page = Page({"game:g": record, "board": f"g\nrunning\n{text}"}, "#game?id=g")
        assert moves(page.tap("bid-2"))[-1] == "bid 2"


def test_an_answer_that_stands_is_never_painted():
    page = board(fault("standing-wait"))
    step, heading = page.step, "Card of " + fault("standing-wait")["seats"][0]["name"]
    page.tap("main")
    assert "wait 2" in moves(page)[step:]
    assert (heading in page.html, any("wait 2" in str(control) for control in page.controls.values())) == (True, False)


def test_a_wish_to_harvest_is_taken_while_a_bot_is_asked_and_played_at_the_next_chance():
    page = board(fault("bot-is-asked")).tap("pause")
    step = page.step
    assert "data-move" not in page.controls["harvest-0"]
    page = reloaded(page.tap("harvest-0"))
    assert (page.step, "Harvest is waiting" in page.html) == (step, True)
    since = moves(page.tap("main").settle())[step:]
    assert not any(move.startswith(("roll", "place")) for move in since[: since.index("harvest 0")])


def test_undo_never_crosses_knobels_throw():
    page = board(record_json("bidding", knobel={"real_cards": True})).do("key 6").do("key 6").do("key 6").do("key 6")
    page.do("key 6").tap("main").do("submit 0 bid 9").do("submit 1 out").tap("main")
    assert (page.step, page.tap("undo").step) == (4, 4)
    left_to_knobel = board(record_json("bidding", "card a a a a a a", "bid 3", "out", knobel={"real_dice": True}))
    assert reloaded(left_to_knobel.tap("second")).tap("undo").step == 4


def test_correcting_an_entry_asks_first_if_it_takes_more_back():
    page = board(record_json("bidding", "card a a a", "bid 3", bots=("steady", None), knobel={"real_cards": True}))
    assert (page.tap("undo").step, "also takes back the move after it" in page.html) == (2, True)
    assert page.tap("main").step == 2
    assert (page.tap("undo").tap("second").step, 'value="a a a"' in page.html) == (0, True)


def test_undo_during_a_half_entered_throw_takes_back_the_last_die():
    page = board(record_json("bidding", "card a a", "bid 1", "out", knobel={"real_dice": True}))
    for action in ("die 5", "die 2", "die 6", "die 1"):
        page.do(action)
    page.tap("undo").tap("undo")
    for _ in range(4):
        page.do("die 4")
    assert moves(page) == ["card a a", "bid 1", "out", "roll 2 4 4 4 4 5"]


def test_the_tutor_warns_the_one_who_harvests_under_their_own_card():
    record = fault("harvest-in-anothers-turn")
    page, name = rest(board(record, tutor="on")).do("submit 2 harvest 2"), record["seats"][2]["name"]
    assert (page.text("tutor").startswith(f"{name}: "), f"Card of {name}" in page.html) == (True, True)
    assert moves(page.tap("second"))[len(record["moves"])] == "harvest 2"


def test_an_answer_still_stands_after_the_tutors_objection():
    page = rest(board(fault("costly-wait"), tutor="on")).tap("standing")
    assert page.tap("second").games[0]["knobel"]["standing"] == [len(fault("costly-wait")["moves"])]


def test_a_tap_on_a_best_move_that_is_not_picked_plays_it():
    page = rest(board(fault("costly-wait"), hints="best"))
    assert ("Best: Harvest" in page.html, moves(page.tap("best"))[len(fault("costly-wait")["moves"])][:7]) == (
        True,
        "harvest",
    )


def test_practice_deals_the_rest_of_the_deck_and_stores_nothing():
    played = as_json(play_out(new_table("beans", "steady", "steady", "steady")))
    step = 2 * len(played["moves"]) // 3
    for _ in range(5):
        page = Page({"game:g": played}).settle()
        stored = dict(page.stored)
        table = page.go(f"#practice?id=g&step={step}").settle().app._screen.play.table
        cards = [move for move in table.record.moves if move.startswith("card")]
        assert (table.state.over, table.record.moves[:step]) == (True, tuple(played["moves"][:step]))
        assert (len(set(cards)), page.stored) == (len(cards), stored)


@pytest.mark.parametrize("action", ["explode", "pick", "pick x", "dismiss now", "submit 0"])
def test_an_unknown_action_is_an_error(action):
    assert "does not know the action" in board(record_json("bidding", "card a a a")).do(action).html


def test_opening_a_record_changes_nothing_in_it():
    record = {**record_json("beans", BLANK), "seed": None}
    assert Table(record_from(record)).record == record_from(record)


def test_a_waiting_wish_can_be_taken_back():
    page = board(fault("bot-is-asked")).tap("pause").tap("harvest-0").tap("undo")
    assert ("wishes" in page.games[0]["knobel"], moves(page)) == (False, fault("bot-is-asked")["moves"])


def test_a_harvest_out_of_turn_leaves_half_entered_dice_alone():
    page = board({**fault("harvest-in-anothers-turn"), "knobel": {"real_dice": True}}).do("die red |").do("die | blue")
    assert (page.do("submit 2 harvest 2").text("main"), "harvest 2" in moves(page)[-2:]) == ("Tap 5 more dice", True)


def test_a_pause_ends_when_a_person_takes_their_move_back():
    page = (
        board(record_json("bidding", "card a a a", bots=(None, "steady"))).tap("bid-5").tap("pause").do("submit 0 undo")
    )
    assert "pause" in page.tap("bid-5").controls


def test_undo_asks_before_it_takes_back_another_persons_move_and_more():
    page = board(record_json("bidding", "card a a a", "bid 5", "bid 4", bots=(None, "steady", None))).tap("undo")
    assert (page.step, page.text("tutor")) == (3, "To undo what A did also takes back the move after it.")


def test_undo_in_practice_stops_at_its_position():
    played = as_json(play_at_random(new_table("bidding", None, None), 0))
    assert Page({"game:g": played}, "#practice?id=g&step=2").tap("undo").step == 2
