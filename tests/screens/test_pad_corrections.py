"""Whatever was entered on a score pad can be put right. Expected points are those of docs/rules.md."""

import re

import pytest

from knobel.screens.frame.address import read_address
from tests.playing import record_json
from tests.screens.page import Page
from tests.screens.test_my_box import CARD, decks
from tests.screens.test_pad import finished, new_pad, scores, taps

OTHER_CARD = CARD.replace("red blue", "red green", 1)


def pad_of(game, *entries, **more):
    seats = [{"name": name} for name in ("Ada", "Ben", "Cy")]
    record = record_json(game, *entries, seats=seats, knobel={"pad": True}, **more)
    return Page({"game:p": record}, "#game?id=p")


def choose(page, words):
    return page.tap(next(name for name in page.controls if name.startswith("instead") and page.text(name) == words))


def value(page, field):
    return re.search(f'name="{field}"[^>]* value="(.*?)"', page.html)[1]


def harvested(ticks):
    return pad_of("beans", *["order 0"] * ticks, f"harvest 0 {ticks}").tap("to-list")


def test_a_harvest_follows_a_tick_that_is_moved():
    page = choose(harvested(4).tap("entry-1"), "Ben: an order")
    assert scores(page) == (1, 0, 0)
    assert "Ada: 3 orders harvested, 1 Taler" in page.go(page.address).text("notices")  # as the browser arrives back


def test_a_harvest_left_with_two_ticks_pays_nothing_until_one_is_put_in():
    page = harvested(3).tap("entry-0").tap("strike")
    assert (scores(page), "only 2 of 3 orders" in page.text("notices")) == ((0, 0, 0), True)
    page = Page(page.stored, page.address).tap("to-list").tap("entry-2").tap("missing")
    assert scores(choose(page, "Ada: an order")) == (1, 0, 0)


def test_a_harvest_that_is_moved_pays_for_its_new_owners_ticks():
    page = pad_of("beans", *["order 0"] * 5, *["order 1"] * 3, "harvest 0 5").tap("to-list").tap("entry-8")
    assert scores(choose(page, "Ben: 3 orders harvested, 1 Taler")) == (0, 1, 0)
    assert scores(page.tap("harvest-0")) == (3, 1, 0)


def test_a_harvest_that_is_struck_leaves_its_ticks_to_the_next():
    page = pad_of("beans", *["order 0"] * 3, "harvest 0 3", *["order 0"] * 3, "harvest 0 3")
    assert scores(page.tap("to-list").tap("entry-3").tap("strike")) == (4, 0, 0)


def test_a_stored_harvest_pays_what_it_names_while_its_ticks_are_left_alone():
    page = pad_of("beans", "order 1", "order 0", "harvest 0 4")
    assert scores(page) == (2, 0, 0)
    assert scores(page.tap("to-list").tap("entry-0").tap("strike")) == (2, 0, 0)


def test_taps_that_are_quicker_than_the_screen():
    page = pad_of("beans", *["order 0"] * 3)
    tick, harvest = (page.controls[name]["data-action"] for name in ("player-0", "harvest-0"))
    for action in (tick, tick, harvest):
        page.do(action, revision="3")
    assert scores(page) == (3, 0, 0)
    page = pad_of("beans", *["order 0"] * 3).do(harvest).do(harvest, revision="3")
    assert (scores(page), page.step) == ((1, 0, 0), 4)
    assert scores(pad_of("bidding").do("note made 0").do("note made 0", revision="0")) == (3, 0, 0)


def test_a_forgotten_round_is_put_in_and_the_later_ones_move_up_with_their_tasks():
    page = pad_of("bidding", "made 0", "card - 6 6", "made 1,2").tap("rounds")
    assert page.text("entry-2") == "Round 2, made: Ben and Cy"
    taps(page, "entry-2", "missing", "team-1", "was-missed", "rounds")
    assert scores(page) == (3 + 2, 4, 2 + 4)
    assert [page.text(f"entry-{place}")[:14] for place in (1, 2, 3)] == [
        "Round 2, misse",
        "Round 3, task:",
        "Round 3, made:",
    ]


def test_an_eleventh_round_is_refused():
    page = finished()
    taps(page, "rounds", "entry-4", "missing", "team-1", "was-made")
    assert ("ends with round 10" in page.text("notices"), scores(page)) == (True, (51, 0, 0, 0))


def test_a_round_gets_another_team_while_the_next_team_stays_picked():
    page = pad_of("bidding", "made 0").tap("player-2")
    taps(page, "rounds", "entry-0", "team-0", "team-1", "team-2", "was-made", "made")
    assert scores(page) == (0, 3, 6)


def test_a_number_that_was_set_is_typed_again():
    page = pad_of("bidding", "score 1 70", "made 1").tap("to-list").tap("entry-0")
    assert "“x” is not a whole number" in page.do("amend_number 0", form={"number": "x"}).text("notices")
    assert scores(page.do("amend_number 0", form={"number": "7"})) == (0, 10, 0)


def test_names_and_house_rules_are_changed():
    page = pad_of("bidding", "made 0", "missed 0", rules={"top_bid": 9}).tap("to-people")
    form = {"name-1": "Benno", "rule-bidding-blue-1": "10", "rule-bidding-head_start-3": "5"}
    [pad] = page.do("edit", form=form).tap("main").games
    assert [seat["name"] for seat in pad["seats"]] == ["Ada", "Benno", "Cy"]
    assert (scores(page), pad["rules"]["top_bid"]) == ((10, 2, 7), 9)


def test_a_player_comes_or_goes_unless_they_have_entries():
    page = pad_of("beans", "score 2 7", rules={"order_limit": None}).tap("to-people")
    assert "Cy has entries" in page.do("set_table", form={"name-2": ""}).text("notices")
    [pad] = page.do("set_table", form={"name-0": " ", "name-4": "Di"}).games
    assert ([seat["name"] for seat in pad["seats"]], scores(page)) == (["Ben", "Cy", "Di"], (0, 7, 0))
    assert pad["rules"] == {"order_limit": None}


def test_a_new_pad_keeps_its_names_and_rules_over_a_reload():
    form = {"name-0": "", "name-1": "Ben", "name-2": "Cy", "rule-beans-target": "5", "rule-beans-head_start-3": "2"}
    typed = Page(address="#pad").do("edit", form=form)
    [pad] = Page(typed.stored, typed.address).tap("pad-beans").games
    assert [seat["name"] for seat in pad["seats"]] == ["Ben", "Cy"]
    assert pad["rules"] == {"target": 5, "head_start": [0, 2, 0, 0, 0]}


@pytest.mark.parametrize(("cleared", "expected"), [("name-0", (2, 0)), ("name-1", (1, 0))])
def test_a_head_start_stays_with_its_person(cleared, expected):
    table = {"seats": "3", "rule-beans-head_start-1": "1", "rule-beans-head_start-2": "2"}
    page = Page(address="#setup?game=beans").do("edit", form=table).tap("to-check")
    assert scores(page.do("edit", form={cleared: ""}).tap("pad-beans")) == expected


def test_the_last_pads_people_get_no_strangers_head_start():
    stored = Page(address="#setup?game=beans").do("edit", form={"name-0": "Ben", "rule-beans-head_start-1": "4"}).stored
    page = new_pad("bidding", stored).go("#pad")
    assert scores(page.tap("pad-beans")) == (0, 4, 0, 0)


def test_the_team_is_still_picked_after_the_lab():
    page = pad_of("bidding").tap("player-0").tap("player-2")
    address = page.address
    assert scores(page.tap("keep").go(address).tap("made")) == (3, 0, 3)
    assert read_address(page.address)["team"] == ""


def entered(page, seat, card):
    return page.tap(f"card-{seat}").tap("to-plus").do("edit", form={"goal": card}).tap("main")


def test_a_corrected_card_takes_the_place_of_the_wrong_one_in_the_box():
    page = entered(entered(pad_of("beans"), 0, CARD), 1, OTHER_CARD)
    page = Page(page.stored, page.address).tap("card-0").tap("to-erase")
    assert value(page, "goal") == CARD
    page.tap("order-1").do("key clear").do("key orange").tap("main")
    right = CARD.replace("red blue", "orange", 1)
    assert decks(page) == {"My box": [OTHER_CARD, right]}
    assert page.games[0]["moves"] == [f"card 0 {right}", f"card 1 {OTHER_CARD}"]
    assert CARD in decks(page.tap("offer"))["My box"]


def test_a_card_that_was_in_the_box_before_or_is_still_named_stays_there():
    page = entered(pad_of("beans"), 0, CARD).tap("card-1").tap("known-0-0")
    assert decks(entered(page, 0, OTHER_CARD)) == {"My box": [CARD, OTHER_CARD]}
    page = entered(new_pad("beans", page.stored), 0, CARD).tap("undo")
    assert decks(page) == {"My box": [CARD, OTHER_CARD]}


def test_an_open_pad_counts_as_a_game_in_play_which_keeps_the_screen_on():
    assert [page.reply["view"]["game"]["over"] for page in (pad_of("beans"), finished())] == [False, True]


@pytest.mark.parametrize(
    ("game", "entry", "sheet"),
    [
        ("beans", "order 0", "new-card&seats=0"),
        ("beans", f"card 0 {CARD}", "entry&at=0"),
        ("bidding", "made 0", "entry&at=0"),
        ("bidding", "made 0", "table"),
    ],
)
def test_no_id_is_there_twice(game, entry, sheet):
    ids = re.findall(' id="(.*?)"', pad_of(game, entry).go(f"#game?id=p&sheet={sheet}").html)
    assert ("sheet" in ids, len(ids)) == (True, len(set(ids)))


def test_a_struck_or_changed_entry_comes_back_by_undo_but_not_after_another_entry():
    page = harvested(4)
    entries = page.games[0]["moves"]
    page.tap("to-list").tap("entry-1").tap("strike")
    assert (page.text("notices").startswith("Struck: "), page.games[0]["moves"] != entries) == (True, True)
    assert page.text("undo").startswith("Strike the last entry")
    assert page.tap("offer").games[0]["moves"] == entries
    page.tap("undo").tap("player-1")
    later = page.games[0]["moves"]
    assert page.do("undo_change").games[0]["moves"] == later
