"""Replies as they travel: only the parts that have changed, from which the page can always make the whole view."""

import re

import htpy as h
import pytest

from knobel.screens.app import cut_down
from knobel.widgets.parts import WHOLE, SentParts, part, split_into_parts
from tests.playing import every_game, record_json
from tests.screens.page import Page


def seats(*names, title="Round 1"):
    return str(h.main[title, part("seats", h.ul[(part("seat", h.li[name]) for name in names)])])


def assembled(parts, key=WHOLE):
    return re.sub(r"<!--([\w-]+ \d+)-->", lambda place: assembled(parts, place[1]), parts[key])


def test_parts_within_parts_and_of_one_name_are_told_apart():
    assert split_into_parts(seats("Ann", "Bo")) == {
        WHOLE: "<main>Round 1<!--seats 0--></main>",
        "seats 0": '<ul data-part="seats"><!--seat 0--><!--seat 1--></ul>',
        "seat 0": '<li data-part="seat">Ann</li>',
        "seat 1": '<li data-part="seat">Bo</li>',
    }


def test_only_what_has_changed_or_gone_is_sent():
    sent = SentParts()
    sent.changes_for(seats("Ann", "Bo"))
    assert sent.changes_for(seats("Ann", "Bo")) == {}
    assert sent.changes_for(seats("Ann", "Cy")) == {"seat 1": '<li data-part="seat">Cy</li>'}
    assert sent.changes_for(seats("Ann")) == {"seats 0": '<ul data-part="seats"><!--seat 0--></ul>', "seat 1": None}
    assert sent.changes_for(seats("Ann", title="Round 2")) == {WHOLE: "<main>Round 2<!--seats 0--></main>"}


def test_what_a_player_typed_is_never_taken_for_a_mark():
    typed = "<!--/part seat--><!--seat 0-->"
    parts = split_into_parts(part("seat", h.li(title=typed)[typed]))
    assert assembled(parts) == str(h.li(title=typed, data_part="seat")[typed])


def a_move(page):
    return [name for name, control in page.controls.items() if "data-move" in control][-1]


def five_seats(game):
    stored = {"game:g": record_json(game, bots=(None,) * 5, seed="parts"), "settings": {"format": 1, "hints": "odds"}}
    return Page(stored, "#game?id=g")


@pytest.mark.parametrize("game", every_game())
def test_the_changes_add_up_to_each_view(game):
    page, sent, parts = five_seats(game), SentParts(), {}
    for control in [None] * 12 + ["menu", "close", None, "back"]:
        changes = cut_down(page.settle().tap(control or a_move(page)).reply, sent)["view"]["parts"]
        parts = {key: markup for key, markup in (parts | changes).items() if markup is not None}
        assert assembled(parts) == re.sub("<!--.*?-->", "", page.html)


@pytest.mark.parametrize("game", every_game("picking", "coach"))
def test_hints_and_a_picked_die_change_only_their_own_parts(game):
    page, sent = five_seats(game), SentParts()
    while "die-1" not in page.controls:
        page.tap(a_move(page.settle()))

    def changed(page):
        return {key.partition(" ")[0] for key in cut_down(page.reply, sent)["view"]["parts"]}

    changed(page)
    assert changed(page.rest()) == {"talk", *{"second-try"} & page.controls.keys()}  # it shows its own odds
    assert changed(page.tap("die-1")) - {"talk"} == {"tray", "buttons"}
