"""Boards of Bean Dice, opened through the page's Python."""

from pathlib import Path

from tests.beans.positions import card
from tests.playing import record_json
from tests.screens.page import Page

FAULTS = Path(__file__).parents[1] / "data/faults"


def opened(record, **settings):
    return Page({"game:g": record, "settings": {"format": 1, **settings}}, "#game?id=g").rest()


def fault(name, **settings):
    return opened((FAULTS / f"{name}.json").read_text(), **settings)


def table_with(cards, *moves, settings=None, **setup):
    """Each seat has its card and its next card. One that is None can never be met."""
    setup.setdefault("bots", (None,) * (len(cards) // 2))
    return opened(record_json("beans", *(each or card() for each in cards), *moves, **setup), **(settings or {}))


def moves_since(page, step):
    """Of a throw or a card, only the verb."""
    moves = page.games[0]["moves"][step:]
    return [move.split()[0] if move.startswith(("roll", "card")) else move for move in moves]


def classes(page, element_id):
    return page.controls[element_id]["class"].split()
