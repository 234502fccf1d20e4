import re
from html import unescape

import pytest

from knobel.beans.rules import events as beans
from knobel.bidding.rules import events as bidding
from knobel.core.events import Ended, LeadChanged, Thrown
from knobel.screens.panels.log import Log
from knobel.table.events import events_at, stream
from knobel.table.record_json import record_from
from knobel.table.table import Table
from tests.beans.positions import RED, card
from tests.playing import as_json, every_game, new_table, play_at_random, record_json
from tests.screens.page import Page


def lines_of(html):
    items = re.findall(r"<li.*?</li>", html[html.rindex('<ul class="log"') :].split("</ul>")[0])
    return [re.sub("[\u2066-\u2069]", "", unescape(re.search("<span>(.*?)</span>", item)[1])) for item in items]


@pytest.mark.parametrize("game", every_game())
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_events_and_the_pages_of_the_log_add_up_to_the_score(game, seats):
    table = play_at_random(new_table(game, *[None] * seats, seed=f"log {seats}"), seats)
    scores = [0] * seats
    for step in range(table.step):
        for event in events_at(table, step):
            for seat, points in event.gains.items():
                scores[seat] += points
        assert tuple(scores) == table.states[step + 1].scores
    events = [event for _, event in stream(table)]
    assert [event for event in events if isinstance(event, Ended)] == [Ended(table.state.winners, tuple(scores))]

    page = Page({"game:g": as_json(table)}, "#game?id=g&sheet=log")
    lines = lines_of(page.html)
    while earlier := re.search(r'href="([^"]*)"(?:(?!</a>).)*Show earlier', page.html[page.html.rindex("</ul>") :]):
        lines += lines_of(page.go(unescape(earlier[1])).html)
    assert len(lines) == len(events)
    paying = [(line, re.search(r"(\d+) (Taler|point)", line)) for line in lines]
    assert [
        sum(int(paid[1]) for line, paid in paying if paid and f"Seat {seat}" in line) for seat in range(seats)
    ] == scores


def test_a_round_of_bidding():
    moves = "card 6 6", "bid 3", "bid 2", "bid 2", "out", "roll 1 2 3 4 5 6", "keep 6", "roll 1 1 1 1 6"
    table = Table(record_from(record_json("bidding", *moves, bots=(None,) * 3)))
    events = [event for _, event in stream(table)]
    assert [(type(event), event.seats) for event in events] == [
        (bidding.TaskTurnedUp, (0, 1, 2)),
        (bidding.Opened, (0,)),
        (bidding.Undercut, (1,)),
        (bidding.Joined, (2,)),
        (bidding.DroppedOut, (0,)),
        (bidding.TeamsFormed, (1, 2)),
        (Thrown, (1, 2)),
        (bidding.Kept, (1, 2)),
        (bidding.LastAttempt, (1, 2)),
        (Thrown, (1, 2)),
        (bidding.Made, (1, 2)),
        (LeadChanged, (1, 2)),
    ]
    assert (events[-2].gains, str(events[-2].dice)) == ({1: 3, 2: 3}, "1 1 1 1 6 6")
    assert "Chosen by" in str(Log(table).listing(9, 0))


def test_an_order_is_told_with_its_step_its_dice_and_whose_throw_it_was():
    moves = card(), card(), card("red", "blue blue"), card(), RED, "place black black black red | blue blue blue"
    table = Table(record_from(record_json("beans", *moves)))
    _, first, second = events_at(table, 4)
    assert [(met.seats, met.step, str(met.dice), met.roller) for met in (first, second)] == [
        ((1,), 0, "red |", 0),
        ((1,), 1, "| blue blue", 0),
    ]
    assert [type(event) for event in events_at(table, 5)] == [beans.Placed, beans.TurnEnded]
    assert "B meets order 2 (2 blue beans) on the throw of A" in lines_of(str(Log(table).listing(9, 0)))
