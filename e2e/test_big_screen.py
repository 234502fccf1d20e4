"""The big screen as Python draws it, with the real styles and no interpreter in the browser."""

import re
from functools import cache
from random import Random
from unittest.mock import patch

import pytest

from e2e.preview import Preview
from e2e.test_layout import order_rows, task_cards
from knobel.widgets.language import use
from tests.together.phones import World
from tests.together.tables import play

NAMES = ("Maximiliane Wolfgang Hannelore Konstanze", "Annemarie-Charlotte", "Wilhelm Wunderlich", "Bartholomäus", "Jo")
FIVE = ",".join(["guest"] * 5)
TABLES = [
    ("bidding", FIVE, "full", "de"),
    ("beans", FIVE, "short", "de"),
    ("bidding", "human,guest,steady", "short", "en"),
    ("beans", "human,guest", "short", "en"),
    ("beans5", FIVE, "short", "de"),
]
# The classes that tell one moment of a game from another.
MOMENTS = {
    *("auction", "from-end", "forced", "callers", "with-calls", "revealing", "at-stake", "is-made", "is-missed"),
    *("longest", "gauge", "whose", "met", "crop", "next-card", "all-done", "about-to-win", "winner", "harvest"),
    *("suggested", "suggestions", "main", "room-result", "evening-ranking"),
}
TEXTS_TOO_SMALL = """(least) => [...new Set(linesOfText(document.getElementById('app'))
    .filter(({node}) => parseFloat(getComputedStyle(node.parentElement).fontSize) < least - 0.01)
    .map(({text}) => `“${text}” is too small`))]"""


@cache
@patch("os.urandom", Random("big screen").randbytes)
def views_of_a_game(game, seats, length, language):
    """Returns the first view of each moment."""
    world, views = World(), {}
    settings = {"settings": f'{{"format":1,"speed":"instant","language":"{language}"}}'}
    screen = world.open(f"#new?game={game}&seats={seats}&length={length}&screen=1", settings)
    invitation, tabs = screen.invitation, [screen]
    for name in NAMES[: seats.count("guest")]:
        views["gathering"] = screen.reply["view"]
        tabs.append(world.open(invitation).tap("main", name=name))

    def look(action, **request):
        type(screen).do(screen, action, **request)
        classes = {name for names in re.findall('class="(.*?)"', screen.html) for name in names.split()}
        for moment in sorted(classes & MOMENTS - views.keys()):
            views[moment] = screen.reply["view"]
        if "auction" in classes:
            views["last auction"] = screen.reply["view"]
        return screen

    def make_a_move():
        """Once a task has been made, the lowest bid gets through the other rounds soonest."""
        play(tabs, 1, rather="bid-1" if "is-made" in views else "")

    screen.do = look
    while not screen.game["over"]:
        if "callers" in views and "with-calls" not in views:
            for seat, tab in enumerate(tabs[1:], seats.count("human")):
                if f"call-{seat}" in tab.controls:
                    tab.tap(f"call-{seat}").do("edit", form={"slider": str(20 * seat)}).tap("call")
        if "suggested" not in views:
            for tab in (tab for tab in tabs if "suggest-0" in tab.controls):
                tab.tap("suggest-0").tap("suggest-1")
        make_a_move()
    if (game, seats) == ("beans", FIVE):
        tabs[1].tap("main").tap("next-bidding")
        views["tonight"] = screen.reply["view"]
        while not screen.game["over"]:
            make_a_move()
        views["page of the evening"] = screen.tap("menu").tap("to-crown").reply["view"]
        screen.go(tabs[1].board)
        tabs[1].tap("main").tap("next-players")
        views["next players"] = screen.reply["view"]
    use("en")
    return views


def faults_of(preview, least):
    # A long name is meant to end in dots.
    shortened = re.compile(f"({'|'.join(name[:12] for name in NAMES[:4])}).* is cut off")
    faults = [fault for fault in preview.faults() if not shortened.search(fault)]
    return [*faults, *preview.page.evaluate(TEXTS_TOO_SMALL, least), *preview.page.evaluate("whatScrolls()")]


@cache
def views_of_a_gathering(language):
    world, settings = World(), {"settings": f'{{"format":1,"language":"{language}"}}'}
    screen = world.open("#gather?screen=1", settings)
    views = {"empty gathering": screen.reply["view"]}
    screen.tap("add-person").tap("add-bot")
    for number, name in enumerate(NAMES):
        world.open(screen.invitation).tap("main", name=name)
        views[f"{number + 2} at the gathering"] = screen.reply["view"]
    use("en")
    return {f"{language}: {name}": view for name, view in views.items()}


def all_views():
    games = {f"{table} {moment}": view for table in TABLES for moment, view in views_of_a_game(*table).items()}
    return games | views_of_a_gathering("en") | views_of_a_gathering("de")


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1920, 1080), (1024, 768), (3840, 2160)])
def test_every_moment_fits_without_scrolling_and_can_be_read_from_three_metres(page, width, height):
    """The least size of text is explained in docs/big-screen.md."""
    preview, found = Preview(page), {}
    page.set_viewport_size({"width": width, "height": height})
    for name, view in all_views().items():
        preview.show(view)
        if faults := faults_of(preview, least=width * 9 / 16 / 32):
            found[name] = faults
    assert found == {}


@pytest.mark.parametrize(("moment", "moves"), [("auction", ()), ("with-calls", ("bid 3", "out", "roll 1 1 2 4 6 6"))])
def test_every_task_of_the_deck_fits(page, moment, moves):
    assert too_large(page, views_of_a_game(*TABLES[0])[moment], ".task", task_cards(moves)) == []


def test_every_order_of_the_deck_fits_on_five_cards(page):
    assert too_large(page, views_of_a_game(*TABLES[1])["next-card"], ".orders .current", order_rows()) == []


def too_large(page, view, selector, figures):
    page.set_viewport_size({"width": 1280, "height": 720})
    Preview(page).show(view)
    return page.evaluate("given => goalsThatDoNotFit(...given)", [selector, figures])


def test_axe_finds_nothing_on_a_big_screen(page):
    preview, found = Preview(page), {}
    page.set_viewport_size({"width": 1280, "height": 720})
    for name, view in all_views().items():
        if name.endswith(("gathering", "callers", "with-calls", "met", "main", "room-result", "evening-ranking")):
            preview.show(view)
            if violations := preview.axe_violations():
                found[name] = violations
    assert found == {}
