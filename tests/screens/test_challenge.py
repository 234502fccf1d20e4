"""A finished game goes to a friend as a link, and their answer comes back."""

import json
import zlib

import pytest
from bs4 import BeautifulSoup

from knobel.core.link_code import link_code
from knobel.core.moves import Draw
from knobel.table.record_json import record_as_json, record_from
from knobel.table.table import Table
from tests.playing import record_json
from tests.screens.page import Page
from tests.screens.test_result import bidding_game

GRADED = [[0.2, 9], [0.1, 9]]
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
    assert ("with help" in at_the_end.text("comparison").partition("Ada")[2]) == bool(aided)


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
        grade + " {1} : {0}".format(*record["knobel"]["final_scores"])
        for record, grade in ((sent, "Dice sage"), (answer, "Beginner"))
    )
    assert friend.text("comparison").endswith(f"Ben You · {ben} <b>Ada {ada}")
    assert sender.go(link_on(friend)).text("comparison").endswith(f"<b>Ada You · {ada} Ben {ben}")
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
    assert friend.text("comparison").endswith("Ada 9 : 3")


def answer_to(link, name, style="novice"):
    """Returns the friend's page, at the result of their game."""
    [begun] = Page(address=link).do("take_challenge", form={"name": name}).games
    return result_of(played_out(begun, style), accuracy=GRADED)


def rows(page):
    return [row.bdi.text for row in BeautifulSoup(page.html, "html.parser").select("#comparison tr:has(bdi)")]


def test_an_answer_is_kept_once_with_the_game_though_its_player_has_begun_the_deal_again(sent):
    ada = result_of(sent, accuracy=GRADED)
    challenge = link_on(ada)
    assert ada.go(challenge).text("prompt") == "This is your challenge"
    assert ada.tap("main").games[1]["knobel"]["replay"] is True
    ben, cy = (link_on(answer_to(challenge, name)) for name in ("Ben", "Cy"))
    assert (rows(ada.go(ben)), ada.controls["main"]["href"]) == (["<b>Ada", "Ben"], "#game?id=x")
    stored = dict(ada.go(cy).stored)
    assert ada.go("#").go(ben).stored == stored
    assert rows(Page(ada.stored, "#game?id=x")) == ["<b>Ada", "Cy", "Ben"]
    assert ada.games[0]["moves"] == sent["moves"]


def test_equal_names_and_scores_do_not_confuse_either_side(sent):
    ada = result_of(sent, accuracy=GRADED)
    challenge = link_on(ada)
    twin = answer_to(challenge, "<b>Ada", "steady")
    answer = link_on(twin)
    assert (ada.go(answer).text("prompt"), rows(ada)) == ("You did as well as <b>Ada.", ["<b>Ada", "<b>Ada (2)"])
    assert (twin.go(answer).text("prompt"), len(rows(twin))) == ("This is your answer", 2)
    assert twin.go(challenge).text("prompt") == "You did as well as <b>Ada."
    assert ["answers" in page.games[0]["knobel"] for page in (ada, twin)] == [True, False]


def test_an_answer_in_another_browser_is_no_new_challenge(sent):
    page = Page(address=link_on(answer_to(link_on(result_of(sent, accuracy=GRADED)), "Ben")))
    assert (page.text("prompt"), rows(page)) == ("Ben has answered", ["Ben", "<b>Ada"])


def test_nobody_is_called_player_1_and_a_name_that_comes_later_holds(sent):
    ada = result_of({**sent, "seats": [sent["seats"][0], {"name": "Player 2"}]}, accuracy=GRADED)
    friend = answer_to(link_on(ada), "")
    assert rows(friend) == ["You", "No name"]
    ada.tap("add-name").do("rename 1", form={"name": "Ada"})
    assert rows(ada.go(link_on(friend))) == ["Ada", "No name"]
    assert ada.go("#ladder?play=novice").games[-1]["seats"][0]["name"] == "Ada"


def test_the_name_that_a_friend_types_stays_and_their_hints_wait():
    friend = Page({"settings": {"format": 1, "hints": "best"}}, address_of({"1": DEAL}))
    [game] = friend.do("take_challenge", form={"name": "Ben"}).games
    assert game["seats"][1] == {"name": "Ben", "help": "after"}
    assert friend.go("#ladder?play=novice").games[-1]["seats"][0]["name"] == "Ben"


@pytest.mark.parametrize("note", [7, [7], [{"name": "A", "scores": [1]}]])
def test_strange_answers_are_passed_over(sent, note):
    assert rows(result_of(sent, answers=note)) == []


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
