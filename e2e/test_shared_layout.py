"""The screens of a shared table as Python draws them, with the real styles and no interpreter in the browser."""

from functools import cache
from random import Random
from unittest.mock import patch

import pytest

from e2e.preview import Preview
from e2e.test_layout import TOGETHER, is_a_board
from knobel.widgets.language import use
from tests.together.phones import World
from tests.together.tables import hand_to_a_bot, play

LONG_NAME = "Maximiliane Wolfgang Hannelore Konstanze"
# Whether a notice lies over any of these.
COVERED = """() => {
    const notice = document.querySelector('.notice')?.getBoundingClientRect();
    return [...document.querySelectorAll('#prompt, .bar .button, .ranking .place-1')].filter((each) => {
        const box = each.getBoundingClientRect();
        return notice && !each.closest('[inert]') && box.top < notice.bottom && notice.top < box.bottom;
    }).map((each) => each.id || each.className);
}"""


@cache
@patch("os.urandom", Random("layout").randbytes)
def shared_views(language):
    world, views = World(), {}
    settings = {"settings": f'{{"format":1,"speed":"instant","language":"{language}"}}'}

    def look(name, tab):
        views[name] = tab.do("refresh").reply["view"]
        return tab

    ada = look("free seats", world.open("#new?game=bidding&seats=human,guest,guest", settings))
    first = look("invite", ada.tap("company")).go(ada.board).invitation
    ben = look("join", world.open(first, settings)).tap("main", name=LONG_NAME)
    cleo = world.open(first, settings).tap("main", name="Cleo")
    look("waiting", ada.move())
    look("which player", late := world.open(first, settings))
    look("take over", late.tap("claim-1"))
    ben.phone.lose_the_network()
    ben.tap("second").world.wait(20)
    look("not sent", ben)
    look("away", ada)
    look("who plays", ada.tap("main"))
    look("stand in", ada.tap("stand-in-1"))
    play([hand_to_a_bot(ada, 1), cleo], 8)
    ben.phone.is_online = True
    world.wait(10)
    look("a bot plays, and the copy", ben)
    play([ada, cleo, ben.do("end_stand_in 1")])
    world.open(first, settings).tap("main", name="Dora")
    look("comings and goings", ada.tap("main"))
    look("who plays next", ada.tap("next-players")).tap("start")
    look("rematch, and the copy", ben.tap("main") if "rematch" not in ben.controls else ben)
    look("start", ben.go("#"))
    opener = look("gathering alone", world.open("#gather", settings))
    look("join a gathering", world.open(opener.invitation, settings)).tap("main", name=LONG_NAME)
    look("gathering", opener.tap("add-bot").tap("add-person"))
    world.broker.is_up = False
    look("no relay", world.open(first, settings))
    use("en")
    return views


@pytest.mark.parametrize(("width", "height", "language"), [(360, 640, "en"), (360, 640, "de"), (320, 568, "de")])
def test_every_screen_of_a_shared_table_fits_and_no_notice_covers_whose_turn_it_is(page, width, height, language):
    preview, found = Preview(page), {}
    page.set_viewport_size({"width": width, "height": height})
    for name, view in shared_views(language).items():
        preview.show(view)
        way_on = "#bid-12" if name == "free seats" else "#main"  # the opening bid has no main button
        must_fit = [*(TOGETHER if height == 640 else ["#prompt", ".bar"]), way_on] if is_a_board(view) else ()
        # On a tile or in a row, a name of this length is meant to end in dots.
        faults = [fault for fault in preview.faults(must_fit) if fault != f"“{LONG_NAME[:30]}” is cut off"]
        if wrong := [*faults, *page.evaluate(COVERED)]:
            found[name] = wrong
    assert found == {}


def test_axe_finds_nothing_at_a_shared_table(page):
    preview, found = Preview(page), {}
    for name, view in shared_views("de").items():
        preview.show(view)
        if violations := preview.axe_violations():
            found[name] = violations
    assert found == {}
