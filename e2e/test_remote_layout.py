"""A phone beside a big screen as Python draws it, with the real styles and no interpreter in the browser."""

from functools import cache
from random import Random
from unittest.mock import patch

import pytest

from e2e.preview import Preview
from e2e.screens import LONG_NAMES
from e2e.test_layout import TOGETHER, is_a_board
from knobel.widgets.language import use
from tests.together.phones import World
from tests.together.tables import big_screen_for, play


def phones_at(game, seats, language):
    world, settings = World(), {"settings": f'{{"format":1,"speed":"instant","language":"{language}"}}'}
    opener = world.open(f"#new?game={game}&seats={seats}&length=short", settings)
    link = opener.invitation
    guests = [world.open(link, settings).tap("main", name=name) for name in LONG_NAMES[1 : seats.count("guest") + 1]]
    opener.do("rename 0", form={"name": LONG_NAMES[0]})
    big_screen_for(world, link)
    return [opener, *guests]


def bidding_views(language):
    thrower, *mates, rival = phones_at("bidding", "human,guest,guest,guest,guest", language)
    yield "opening bid", thrower
    yield "waiting for a bid", rival
    thrower.tap("bid-3")
    yield "join or bet against", mates[0]
    for mate in mates:
        mate.tap("bid-3")
    rival.tap("second")
    yield "first throw", thrower
    yield "call", rival
    rival.tap("call-4").tap("call")
    if "die-0" in thrower.move().controls:
        yield "suggesting", mates[0].tap("suggest-0")
        yield "one suggestion", thrower.tap("die-1")
        thrower.tap("main")
    if "die-0" not in thrower.controls:  # the task was made too soon
        yield from bidding_views(language)
        return
    for mate, dice in zip(mates, [(2, 3), (2, 4, 5), (2, 3, 4)], strict=True):
        for at in dice:
            mate.tap(f"suggest-{at}")
    yield "three suggestions", thrower
    yield "whole table, suggestions", thrower.tap("whole-table")
    yield "watching the throws", rival
    thrower.tap("whole-table").do("set speed normal").do("refresh")
    for _ in range(6):
        if "verdict" not in thrower.html:
            thrower.move() if thrower.may_move else thrower.world.wait(1)
    assert "verdict" in thrower.html
    yield "verdict", thrower


def bean_views(language):
    roller, waiter = phones_at("beans", "human,guest,steady,steady,steady", language)
    yield "beans, throw", roller
    roller.move()
    yield "beans, plant", roller.tap("die-0")
    yield "beans, waiting", waiter
    while "harvest button" not in roller.html + waiter.html:
        assert roller.may_move or waiter.may_move
        play([roller, waiter], 1)
    yield "beans, harvest", roller if "harvest button" in roller.html else waiter
    pair, other = phones_at("beans", "human,human,guest", language)
    yield "beans, two seats", pair.move()
    play([pair, other])
    opener = other.world.open("#new?game=beans&seats=human,guest", {"settings": other.stored["settings"]})
    yield "sitting down", opener.tap("company").tap("sit-down-1")
    yield "podium", other.tap("main").tap("podium-cheer")


@cache
@patch("os.urandom", Random("remote").randbytes)
def remote_views(language):
    games = bidding_views(language), bean_views(language)
    views = {name: tab.do("refresh").reply["view"] for game in games for name, tab in game}
    use("en")
    return views


@pytest.mark.parametrize(("width", "height", "language"), [(360, 640, "en"), (320, 568, "de"), (640, 360, "de")])
def test_every_phase_fits_a_phone_beside_a_big_screen(page, width, height, language):
    preview, found = Preview(page), {}
    page.set_viewport_size({"width": width, "height": height})
    for name, view in remote_views(language).items():
        preview.show(view)
        if faults := preview.faults(TOGETHER if is_a_board(view) else ()):
            found[name] = faults
    assert found == {}


def test_axe_finds_nothing_on_a_phone_beside_a_big_screen(page):
    preview, found = Preview(page), {}
    page.set_viewport_size({"width": 360, "height": 640})
    for name, view in remote_views("de").items():
        preview.show(view)
        if violations := preview.axe_violations():
            found[name] = violations
    assert found == {}
