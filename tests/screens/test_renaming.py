"""A name is corrected during a game or after it."""

import pytest

from knobel.core import limits
from tests.playing import record_json, reference
from tests.screens.page import Page


def names(page):
    return [seat["name"] for seat in page.games[0]["seats"]]


def test_the_seats_sheet_leads_to_the_name_and_the_board_follows():
    page = Page({"game:g": record_json("bidding", "card a a", "bid 3")}, "#game?id=g&sheet=seat&seat=1")
    page.do(page.tap("to-people").controls["main"]["data-action"], form={"name": " <b>Ada "})
    assert (names(page), page.address, page.games[0]["moves"]) == (["A", "<b>Ada"], "#game?id=g", ["card a a", "bid 3"])
    assert ("<b>Ada" in page.text("prompt"), "<b>Ada" in page.text("seat-1")) == (True, True)


def test_the_result_leads_to_the_name_and_the_review_stays():
    page = Page({"game:g": reference("bidding-2")}, "#game?id=g").settle()
    losses = page.games[0]["knobel"]["losses"]
    page.tap("rename-0").do("rename 0", form={"name": "Grace"})
    assert (names(page)[0], page.games[0]["knobel"]["losses"], "rematch" in page.controls) == ("Grace", losses, True)


@pytest.mark.parametrize(("name", "cause"), [(" ", "Type a name"), ("x" * (limits.NAME_LENGTH + 1), "at most")])
def test_a_bad_name_is_refused_and_the_form_stays(name, cause):
    page = Page({"game:g": record_json("bidding", "card a a")}, "#game?id=g&sheet=name&seat=0")
    page.do("rename 0", form={"name": name})
    assert (names(page), cause in page.text("notices"), page.text("heading")) == (["A", "B"], True, "Correct the name")


def test_a_shared_table_offers_the_form_for_this_phones_people_only():
    page = Page(address="#new?game=bidding&seats=human,guest,steady")
    board = page.address
    offered = ["to-people" in page.go(f"{board}&sheet=seat&seat={seat}").controls for seat in range(3)]
    assert offered == [True, False, False]
