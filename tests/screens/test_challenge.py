"""A finished game goes to a friend as a link, and their answer comes back."""

import json
import zlib

import pytest

from knobel.core.link_code import link_code
from knobel.core.moves import Draw
from knobel.table.record_json import record_as_json, record_from
from knobel.table.table import Table
from tests.playing import record_json
from tests.screens.page import Page
from tests.screens.test_result import bidding_game

DEAL = ["bidding", ["casual", None], 1, {}, "a seed", [], [["Ada", [3, 9], None]]]


def played_out(record, style):
    """With the person deciding as that bot would."""
    table = Table(record_from(record))
    while not table.state.over:
        if table.asked and len(table.state.choices()) > 1:
            table.submit(table.asked, table.game.strategy.choose(style, table.state), table.revision)
        elif table.asked:
            table.submit(table.asked, Draw(table.state.due.value), table.revision)
        else:
            table.advance()
    return record_as_json(table.record)


def result_of(record, **notes):
    return Page({"game:x": {**record, "knobel": {**record["knobel"], **notes}}}, "#game?id=x")


def link_on(page):
    return page.controls["send-challenge"]["data-share-link"]


def address_of(content):
    return "#challenge?deal=" + link_code(zlib.compress(json.dumps(content).encode(), wbits=-15))


def changed(place, value):
    return {"1": [*DEAL[:place], value, *DEAL[place + 1 :]]}


@pytest.fixture(scope="module")
def sent():
    seats = [{"name": "Kiki", "bot": "casual"}, {"name": "<b>Ada"}]
    return played_out(record_json("beans", seats=seats, first=1, rules={"target": 3}), "steady")


def test_a_friend_who_decides_alike_gets_the_very_same_game(sent):
    link = link_on(result_of(sent, accuracy=[[0.2, 9], [0.001, 9]]))
    friend = Page(address=link + "). See you")
    assert (friend.text("prompt"), "<b>Ada" in friend.html, len(link) < 160) == ("<b>Ada challenges you", False, True)
    [game] = friend.do("take_challenge", form={"name": "Ben"}).games
    assert [seat["name"] for seat in game["seats"]] == ["Kiki", "Ben"]
    assert played_out(game, "steady")["moves"] == sent["moves"]
    assert (friend.go(link).text("main"), len(friend.games)) == ("Go on with your game", 1)


@pytest.mark.parametrize("aided", [[], [1]])
def test_the_friend_sees_if_the_best_move_was_shown(sent, aided):
    friend = Page(address=link_on(result_of(sent, accuracy=[[0.2, 9], [0.0, 9]], aided=aided)))
    assert ("with help" in friend.text("comparison")) == bool(aided)
    [begun] = friend.do("take_challenge", form={"name": "Ben"}).games
    at_the_end = result_of(played_out(begun, "novice"), accuracy=[[0.2, 9], [0.3, 9]])
    assert at_the_end.text("comparison").endswith("with help") == bool(aided)


def test_a_sender_without_a_name_is_a_friend():
    assert (
        Page(address=address_of(changed(6, [["Spieler 2", [3, 9], None]]))).text("prompt") == "A friend challenges you"
    )


def test_both_see_both_scores_and_both_grades(sent):
    sender = result_of(sent, accuracy=[[0.2, 9], [0.0, 9]])
    [begun] = Page(address=link_on(sender)).do("take_challenge", form={"name": "Ben"}).games
    answer = played_out(begun, "novice")
    friend = result_of(answer, accuracy=[[0.2, 9], [0.3, 9]])
    ada, ben = (
        "{1} : {0} ".format(*record["knobel"]["final_scores"]) + grade
        for record, grade in ((sent, "Dice sage"), (answer, "Beginner"))
    )
    assert friend.text("comparison").endswith(f"You {ben} <b>Ada {ada}")
    assert sender.go(link_on(friend)).text("comparison").endswith(f"You {ada} Ben {ben}")
    assert Page(address=link_on(friend)).text("comparison").endswith(f"Ben {ben} <b>Ada {ada}")


@pytest.mark.parametrize(
    ("theirs", "verdict"),
    [([9, 4], "You did better than Ada!"), ([7, 1], "You did as well as Ada."), ([7, 0], "Ada did better.")],
)
def test_the_lead_over_the_bots_decides(theirs, verdict):
    eight_to_two = {**bidding_game("0000000011"), "seed": "a seed", "knobel": {}}
    page = result_of(eight_to_two, challenge={"name": "Ada", "scores": theirs, "loss": None})
    assert page.text("verdict") == verdict


def test_the_loss_that_an_earlier_release_sent_is_not_taken_for_a_grade():
    friend = Page(address=address_of(changed(6, [["Ada", [3, 9], 0.01, False]])))
    assert friend.text("comparison").endswith("Ada 9 : 3 \N{EN DASH}")


def test_the_link_waits_for_the_grade(sent):
    page = result_of(sent)
    assert "data-share-link" not in page.controls["send-challenge"]
    assert link_on(page.settle()).startswith("#challenge?deal=")


@pytest.mark.parametrize("notes", [{"real_dice": True}, {"real_cards": True}, {"seeded_from": 5}, {"lesson": True}])
def test_a_game_that_cannot_be_dealt_again_is_no_challenge(sent, notes):
    assert "send-challenge" not in result_of(sent, **notes).controls


def test_nor_is_a_game_of_two_people(sent):
    assert "send-challenge" not in result_of({**sent, "seats": [{"name": "A"}, {"name": "B"}]}).controls


@pytest.mark.parametrize("note", [7, {}, {"name": "A", "scores": [1], "loss": 0}, {"name": 1, "scores": [1, 2]}])
def test_a_strange_note_is_passed_over(sent, note):
    assert result_of(sent, challenge=note).text("send-challenge") == "Challenge a friend"


def test_a_link_that_is_cut_off_or_changed_says_so():
    whole = address_of({"1": DEAL})
    assert Page(address=whole).text("prompt") == "Ada challenges you"
    for damaged in ("#challenge", whole[:-1], whole[:40], whole[:30] + whole[31:]):
        assert "This challenge is cut off or changed" in Page(address=damaged).html


@pytest.mark.parametrize(
    "content",
    [
        {"2": DEAL},
        changed(0, "chess"),
        changed(1, [None, None]),
        changed(1, ["casual", "casual"]),
        changed(2, 7),
        changed(4, None),
        changed(6, []),
        changed(6, [["Ada", [3], None]]),
        changed(6, [["Ada", [3, 9], "low"]]),
        changed(6, [["A" * 41, [3, 9], None]]),
    ],
)
def test_a_whole_link_with_something_else_in_it_is_refused(content):
    assert "Knobel cannot read this challenge" in Page(address=address_of(content)).html
