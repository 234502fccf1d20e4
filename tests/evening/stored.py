"""Finished games and pads with a time, and a phone whose clock a test sets."""

from bs4 import BeautifulSoup

from knobel.storage.game_version import stored_form
from knobel.table.record_json import record_from
from knobel.table.score_pad import checked
from tests.playing import as_json, new_table, play_out, record_json, short_game
from tests.screens.page import Page

NO_SIX = "roll 1 2 3 4 5 5"


def at(time):
    """`20:15` is on 30 January 2027, and `31T00:30` on the day after."""
    return f"2027-01-{time if 'T' in time else '30T' + time}:00"


def finished(content, time, **notes):
    notes = {**content.get("knobel", {}), **notes, "updated": at(time)}
    return stored_form(checked(record_from({**content, "knobel": notes})))


def seats(names):
    """A name with a star is a bot."""
    return [{"name": name.strip("*"), **({"bot": "steady"} if "*" in name else {})} for name in names]


def pad(time, names, *winners, game="beans", **notes):
    """The first player wins, unless others are named."""
    names = names.split(", ")
    moves = [f"score {names.index(name)} 13" for name in winners or names[:1]] + ["round - 10"] * (game == "bidding")
    return finished({"format": 1, "game": game, "seats": seats(names), "moves": moves}, time, pad=True, **notes)


def bidding(time, names, last_round=("card 6", "bid 1", "out", NO_SIX), **notes):
    """Nine bids of one throw for a six are missed, by the two players in turn."""
    moves = [*["card 6", "bid 1", "out", NO_SIX] * 9, *last_round]
    return finished(record_json("bidding", *moves, seats=seats(names.split(", "))), time, **notes)


def played(game, time, names):
    table = play_out(new_table(game, *["steady"] * len(names), rules=short_game(game)))
    return finished({**as_json(table), "seats": seats(names)}, time)


def by_id(games):
    return {f"game:g{number}": text for number, text in enumerate(games, start=1)}


class ClockedPage(Page):
    def __init__(self, games, address="#tonight", time="23:00", **settings):
        self.now = at(time)
        super().__init__({**by_id(games), "settings": {"format": 1, **settings}}, address)

    def do(self, action, **request):
        return super().do(action, **{"now": self.now, **request})


def crowns(page):
    """The rows of the standings, as a name and its wins."""
    rows = BeautifulSoup(page.html, "html.parser").select("#standings li")
    return [(row.bdi.text, int(row.select_one(".crowns")["aria-label"].split()[0])) for row in rows]


def shown(page, selector):
    found = BeautifulSoup(page.html, "html.parser").select(selector)
    return [" ".join(element.get_text(" ").split()) for element in found]
