"""One visit to every screen and sheet through its real controls, with the layout and axe checks on the live page."""

import re
from urllib.parse import parse_qs

from e2e.checks import live_faults
from e2e.player import WORK_DONE
from e2e.screens import CHALLENGE, evening_of_seven, stored_games
from knobel.screens import routes
from knobel.screens.board.sheets import _SHEETS
from knobel.site.sources import PACKAGE
from tests.coach.one_blunder import ONE_BLUNDER
from tests.playing import record_json

GAMES = {
    "blunder": {**ONE_BLUNDER, "seats": [{"name": "Ada"}, {"name": "Pip", "bot": "steady"}]},
    "real": record_json("bidding", "card 6 6 6", "bid 3", "out", "roll 1 2 3 5 6 6", knobel={"real_dice": True}),
    "closed": record_json("bidding", "card 6 6 6", "bid 3", "out"),
}
AT_A_REAL_RELAY = {"react", "take-over"}  # test_remote.py and test_together.py check these in the same way


class Tour:
    """Checks each screen and sheet when it first comes to it, and wherever a walk ends."""

    def __init__(self, player):
        self.player, self.page = player, player.page
        self.places, self.faults = set(), {}

    def go(self, address):
        self.player.go(address)
        self._look()
        self.places.add((address[1:].partition("?")[0], ""))  # it may have given way to a game
        return self

    def tap(self, ids):
        for element_id in ids.split():
            self.player.tap(f"#{element_id}")
            self._look()
        return self

    def _look(self):
        self.player.wait(WORK_DONE)
        screen, _, query = self.page.url.partition("#")[2].partition("?")
        place = screen, parse_qs(query).get("sheet", [""])[0]
        if place not in self.places:
            self.places.add(place)
            self.check()

    def check(self):
        if wrong := live_faults(self.page):
            self.faults[self.page.url[:120]] = wrong
        return self


def every_sheet():
    """Those of every board, and those to which a screen's source links by name."""
    sources = (file.read_text(encoding="utf-8") for file in (PACKAGE / "screens").rglob("*.py"))
    return {*_SHEETS, *re.findall(r'(?:\.sheet\(|\bsheet=|\bask\(_\(.*\), )"([\w-]+)"', "".join(sources))}


def play_and_look_things_up(tour, player):
    tour.go("#setup?game=beans").tap("main")
    player.play(turns=2)
    assert (player.record["game"], player.step > 4) == ("beans", True)
    tour.go("#game?id=real").tap("menu to-book close menu to-check close goal close")
    tour.tap("log correct-3").go("#game?id=real").tap("seat-1 to-people")
    player.fill("[name=name]", "Zoë")
    tour.tap("main")
    assert player.record["seats"][1]["name"] == "Zoë"
    tour.go("#game?id=closed").check().tap("call-1 call")
    assert player.record["knobel"]["guesses"]
    tour.go("#game?id=beans-2-place").tap("field close hints close")
    tour.go("#learn?game=bidding").check().tap("main").go("#rules?game=beans").tap("main")


def play_five_beans(tour, player):
    tour.go("#").tap("play-beans edition-beans5").check().tap("main").check()
    while not player.has("#second-try:not([aria-disabled])"):
        player.play(turns=1)
        player.await_turn()
    tour.check().tap("second-try").check().tap("menu to-book").check()
    assert (player.record["game"], "repeat" in player.record["moves"]) == ("beans5", True)


def review_and_practise(tour, player):
    tour.go("#games").tap("open-blunder").check().tap("review retry-38")
    player.move()
    tour.check().go("#review?id=blunder").tap("mistakes")
    player.move()
    assert player.has("#ranked")
    tour.check().go("#archive").tap("day-2027-01-31")
    player.move()
    assert player.has("#ranked")
    tour.check()


def read_the_crib_card(tour, player):
    tour.go("#more").tap("crib-bidding")
    player.page.evaluate("addEventListener('beforeprint', () => { window.printed = true })")
    tour.tap("print")
    assert player.page.evaluate("window.printed")
    tour.tap("main")
    player.move()
    assert "rule 1" in player.text("#why")
    tour.check()


def take_on_opponents(tour, player):
    tour.go("#next?after=evening-0&game=beans")
    assert (player.record["game"], player.record["seats"][0]["name"]) == ("beans", "Maximiliane")
    tour.go("#ladder").tap("rung-bidding-casual")
    assert player.record["seats"][1]["bot"] == "casual"
    tour.go(f"#challenge?deal={CHALLENGE}")
    player.fill("#name", "Ada")
    tour.tap("main")
    assert "Ada" in [seat["name"] for seat in player.record["seats"]]
    player.play(turns=1)
    tour.go(f"#challenge?deal={CHALLENGE}").check()
    assert player.text("#prompt") == "You have begun this deal."


def call_a_chance(tour, player):
    tour.go("#more").tap("to-call")
    player.page.locator("#slider").fill("73")
    player.page.dblclick("#main")
    player.wait("#reveal")
    tour.check()
    assert ("1 of 10" in player.text("#heading"), "You called 73" in player.text("#reveal")) == (True, True)


def keep_score(tour, player):
    tour.go("#pad").tap("pad-bidding card to-plus close card known-0-3 player-0 made").check()
    tour.tap("rounds entry-1 missing close rounds entry-0 another to-erase close to-people main to-settings close")
    assert len(player.record["moves"]) == 2


def share_the_evening(tour, player):
    tour.go("#more").tap("to-tonight")
    player.wait("#best-throw")
    with player.page.expect_download() as download:
        tour.check().tap("share-picture")
    picture = download.value.path().read_bytes()
    assert (download.value.suggested_filename, picture[:4]) == ("knobel-tonight-2027-02-01.png", b"\x89PNG")
    assert (int.from_bytes(picture[16:20]), player.errors) == (1080, [])


def use_the_tools(tour, player):
    tour.go("#").tap("to-more to-cards copy-bidding change-1").check()
    tour.go("#lab?game=bidding&goal=6&attempts=1").tap("more")
    assert f"{1 - (5 / 6) ** 12:.1%}" in player.text("#answer")
    tour.go("#settings").tap("set-theme-dark").check()
    assert player.has("html[data-theme=dark]")
    with player.page.expect_download():
        tour.go("#storage").tap("export-all")


def invite_by_link(tour, new_player):
    tour.go("#gather").go("#join").go("#new?game=bidding&seats=human,guest").tap("company")
    invitation = "#" + tour.page.get_attribute("#send-link", "data-share-link").partition("#")[2]
    tour.tap("stand-in-1 close company sit-down-1 close")
    guest = Tour(new_player().open()).go(invitation)
    guest.player.fill("#name", "Ben")
    guest.tap("main")
    assert "Ben" in guest.player.text("#seat-1")
    tour.faults |= guest.faults


def test_every_screen_and_sheet_works_fits_and_passes_axe(player, new_player):
    player.set_the_date("2027-02-01T12:00:00")
    evening = {f"evening-{number}": text for number, text in enumerate(evening_of_seven())}
    tour = Tour(player.open(games={**GAMES, **evening, "beans-2-place": stored_games()["beans-2-place"]})).go("#")
    share_the_evening(tour, player)
    for walk in (play_and_look_things_up, review_and_practise, take_on_opponents, keep_score, use_the_tools):
        walk(tour, player)
    read_the_crib_card(tour, player)
    call_a_chance(tour, player)
    play_five_beans(tour, player)
    invite_by_link(tour, new_player)
    screens, sheets = map(set, zip(*tour.places, strict=True))
    assert tour.faults == {}
    assert screens == set(routes._SCREENS)
    assert every_sheet() - sheets == AT_A_REAL_RELAY
