"""Tables for the tests, and what people do at them."""

import json
import re

from tests.together.phones import World

GUESTS = ("Ben", "Cleo", "Dora")


def table_of(game, seats="human,guest", has_relay=True, length="full"):
    """Returns each person's tab, and the first invitation."""
    world = World(has_relay)
    tabs = [opener := world.open(f"#new?game={game}&seats={seats}&length={length}")]
    first = opener.invitation
    for name in GUESTS[: seats.count("guest")]:
        tabs.append(world.open(first if has_relay else opener.send_link()).tap("main", name=name))
        if not has_relay:
            opener.go(tabs[-1].send_link())
    return tabs, first


def play(tabs, taps=2000, rather=""):
    """`rather` is tapped wherever it is offered. Without a relay, whoever has moved sends everyone the link."""
    for _ in range(taps):
        if not (movers := [tab for tab in tabs if tab.may_move]):
            return
        [mover] = movers
        mover.tap(rather if rather in mover.moves_offered else mover.may_move)
        if not mover.world.broker:
            link = mover.send_link()
            for tab in tabs:
                tab is mover or tab.go(link)


def play_until_asked(tabs, tab):
    while not tab.may_move:
        assert not tab.game["over"]
        play(tabs, 1)


def hand_to_a_bot(tab, seat):
    return tab.go(f"{tab.board}&sheet=table").tap(f"stand-in-{seat}").tap("confirm")


def names(tab):
    return [seat["name"] for seat in tab.record["seats"]]


def exported(tab):
    return json.loads(tab.do("export " + tab.board.partition("=")[2]).reply["file"]["text"])


def gathered(*guests, on_a_big_screen=False):
    """Returns the tabs of a table that has no game yet, and its invitation. An opener who plays is Ada."""
    world = World()
    opener = world.open().tap("big-screen") if on_a_big_screen else type_name(world.open().tap("gather"), "Ada")
    link = opener.invitation
    return [opener, *(world.open(link).tap("main", name=name) for name in guests)], link


def type_name(tab, name):
    """Into the last field of a gathering."""
    field = re.findall(r'name="(name-[\w-]+)"', tab.html)[-1]
    tab.do("edit", form={field: name}).world.settle()
    return tab


def listed(tab):
    """The names on the page of a gathering."""
    return [shown or typed for shown, typed in re.findall(r'player-name">(.*?)<|<input [^>]*value="(.*?)"', tab.html)]


def big_screen_for(world, link):
    tab = world.open(link).tap("watch")
    return tab.go(f"{tab.board}&screen=1")


def team_of_two():
    """The opener and Ben are a team against Cleo, and their first throw has not made the task."""
    for _ in range(20):
        (ada, ben, cleo), link = table_of("bidding", "human,guest,guest")
        ada.tap("bid-12")
        ben.tap("bid-12")
        cleo.tap("second")
        if "die-0" in ada.move().controls:
            return ada, ben, cleo, link
    raise AssertionError("the thrower never gets to pick")
