"""Which games make an evening on one phone, and what its page shows."""

from xml.etree import ElementTree

import pytest

from knobel.core import odds_loading
from knobel.storage import saved_games
from tests.evening.stored import ClockedPage, at, bidding, crowns, pad, played, shown
from tests.playing import every_game


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        pytest.param(
            [pad("20:00", "Ada, Ben"), pad("21:00", "Ben, Ada", game="bidding"), pad("22:00", "Ada, Ben", "Ben")],
            [("Ben", 2), ("Ada", 1)],
            id="pads of both games, in any seats",
        ),
        pytest.param(
            [
                pad("29T23:30", "Ada, Ben"),
                pad("00:30", "Ada, Ben"),
                *(pad(f"{hour:02}:00", "Ben, Ada") for hour in (3, 6, 9)),
            ],
            [("Ben", 3), ("Ada", 2)],
            id="past midnight, for as long as there is no long break",
        ),
        pytest.param([pad("19:00", "Ada, Ben"), pad("22:00", "Ada, Ben")], [("Ada", 2), ("Ben", 0)], id="three hours"),
        pytest.param([pad("18:59", "Ada, Ben"), pad("22:00", "Ben, Ada")], [("Ben", 1), ("Ada", 0)], id="a long break"),
        pytest.param([pad("21:00", "Ada, Ben"), pad("22:00", "Cem, Ada")], [("Cem", 1), ("Ada", 0)], id="other people"),
        pytest.param(
            [pad("20:00", "Cem, Ada, Ben"), pad("21:00", "Ada, Ben"), pad("22:00", "Dora, Ada, Ben")],
            [("Cem", 1), ("Dora", 1), ("Ada", 1), ("Ben", 0)],
            id="one leaves, one arrives, and both have outscored more others than Ada",
        ),
        pytest.param(
            [pad("20:00", "Ada, Ben, Cem", "Cem"), pad("21:00", "Ada, Ben, Dora", "Dora")],
            [("Cem", 1), ("Dora", 1), ("Ada", 0), ("Ben", 0)],
            id="another person takes over a seat",
        ),
        pytest.param(
            [
                pad("20:00", "Ada, Ben"),
                bidding("20:30", "Ada, Pip*"),
                pad("21:00", "Ben, Ada"),
                bidding("22:00", "Ada, Pip*"),
            ],
            [("Ada", 1), ("Ben", 1)],
            id="games alone against a bot",
        ),
        pytest.param(
            [pad("17:00", "Ada, Ben"), bidding("19:30", "Ada, Pip*"), pad("22:00", "Ben, Ada")],
            [("Ben", 1), ("Ada", 0)],
            id="a game alone bridges no break",
        ),
        pytest.param(
            [pad("21:00", "Tim, Ada, Ben"), pad("22:00", "Tom, Ada, Ben", "Ada")],
            [("Tim", 1), ("Ada", 1), ("Ben", 0), ("Tom", 0)],
            id="a similar name in the same seat gets no crown of another",
        ),
        pytest.param(
            [pad("21:00", "ada , Ben"), pad("22:00", "BEN, Ada")], [("Ada", 1), ("BEN", 1)], id="case and spaces"
        ),
        pytest.param(
            [pad("20:00", "Player 1, Player 2"), pad("21:00", "Spieler 1, Spieler 2"), pad("22:00", "Ada, Spieler 2")],
            [("Ada", 3), ("Spieler 2", 0)],
            id="no name, another language, and then a name",
        ),
        pytest.param(
            [pad("21:00", "Jan, Jana, Ben"), pad("22:00", "Jana, Ben")],
            [("Jan", 1), ("Jana", 1), ("Ben", 0)],
            id="two people with similar names",
        ),
        pytest.param(
            [pad("21:00", "Ada, Ada"), pad("22:00", "Ada, Ada")], [("Ada", 2), ("Ada (2)", 0)], id="namesakes"
        ),
        pytest.param(
            [pad("22:00", "Ada, Ben, Cem", "Ben", "Cem")], [("Ben", 1), ("Cem", 1), ("Ada", 0)], id="a shared win"
        ),
        pytest.param(
            [
                pad("20:00", "Ada, Ben"),
                bidding("20:10", "Ada, Ben", lesson=True),
                bidding("20:20", "Ada, Ben", copy=True),
                bidding("20:30", "Ada, Ben", table="0123456789ab"),
            ],
            [("Ada", 1), ("Ben", 0)],
            id="lessons and copies",
        ),
        pytest.param([pad("06:59", "Ada, Ben")], [], id="long over"),
        pytest.param([pad("31T20:00", "Ada, Ben")], [], id="played while the clock was wrong"),
    ],
)
def test_the_games_of_an_evening(games, expected):
    assert crowns(ClockedPage(games)) == expected


def test_with_no_evening_the_page_says_how_one_comes_about_and_offers_a_game():
    page = ClockedPage([], "#more").tap("to-tonight")
    assert "Games that the same people play in a row" in page.html
    assert page.tap("play-beans").address == "#setup?game=beans"


@pytest.mark.parametrize(
    ("winners", "headline"),
    [
        (["Ben"], "Ben leads the evening"),
        (["Ada", "Cem"], "Ada and Cem share the lead"),
        (["Ada", "Ben", "Cem"], "3 players share the lead"),
    ],
)
def test_the_headline_names_who_leads(winners, headline):
    assert ClockedPage([pad("22:00", "Ada, Ben, Cem", *winners)]).text("leader") == headline


def test_a_bots_win_earns_nobody_a_crown():
    page = ClockedPage([pad("22:00", "Pip*, Ada, Ben")])
    assert (page.text("leader"), crowns(page)) == ("No crown yet", [("Ada", 0), ("Ben", 0)])
    assert shown(page, "#evening-games small") == ["Pip: 13 Taler"]


def test_the_buttons_go_on_from_the_last_game():
    controls = ClockedPage([pad("21:00", "Ada, Ben"), pad("22:00", "Ada, Ben", game="bidding")]).controls
    assert [controls[name]["href"] for name in ("again", "main", "to-people", "game-1")] == [
        "#next?after=g2&game=bidding",
        "#next?after=g2&game=beans",
        "#next?after=g2",
        "#game?id=g1",
    ]


def test_wins_are_not_taken_for_a_part_of_a_name_that_ends_in_a_number():
    games = [pad("21:00", "Ada, Player 2"), pad("22:00", "Player 2, Ada")]
    assert ClockedPage(games, "#game?id=g2").text("to-tonight") == "Tonight: Ada (1) · Player 2 (1)"


def test_a_result_shows_the_evening_from_its_second_game_on():
    first, second = pad("21:00", "Ada, Ben"), pad("22:00", "Ben, Ada")
    assert "to-tonight" not in ClockedPage([first], "#game?id=g1").controls
    assert ClockedPage([first, second], "#game?id=g2").text("to-tonight") == "Tonight: Ada 1 · Ben 1"
    page = ClockedPage([first, second, bidding("22:30", "Ada, Ben"), bidding("22:40", "Ada, Pip*")], "#game?id=g3")
    assert page.controls["to-tonight"]["href"] == "#tonight"
    assert "to-tonight" not in page.go("#game?id=g4").controls


def test_a_deleted_game_and_an_undone_or_corrected_end_are_followed():
    page = ClockedPage([pad("21:00", "Ada, Ben"), pad("22:00", "Ada, Ben")], "#game?id=g2")
    assert crowns(page.tap("undo").go("#tonight")) == [("Ada", 1), ("Ben", 0)]
    page.go("#game?id=g2&sheet=scores").do("set_figures", form={"score-1": "14"})
    assert crowns(page.go("#tonight")) == [("Ada", 1), ("Ben", 1)]
    assert crowns(page.go("#games").tap("delete-g1").go("#tonight")) == [("Ben", 1), ("Ada", 0)]


def test_a_misspelt_name_is_one_person_again_once_the_earlier_game_is_corrected():
    page = ClockedPage([bidding("21:00", "Adda, Ben"), pad("22:00", "Ada, Ben")], "#game?id=g1&sheet=name&seat=0")
    page.do("rename 0", form={"name": "Ada"})
    assert crowns(page.go("#tonight")) == [("Ada", 2), ("Ben", 0)]


def test_correcting_an_old_game_does_not_make_it_tonights():
    page = ClockedPage([bidding("02T20:00", "Adda, Ben")], "#game?id=g1&sheet=name&seat=0")
    page.do("rename 0", form={"name": "Ada"})
    assert (page.games[0]["seats"][0]["name"], page.games[0]["knobel"]["updated"]) == ("Ada", at("02T20:00"))
    assert crowns(page.go("#tonight")) == []


def test_an_old_game_that_is_imported_tonight_does_not_count():
    old = ClockedPage([pad("02T20:00", "Ben, Ada")]).do("export g1").reply["file"]["text"]
    page = ClockedPage([pad("22:00", "Ada, Ben")], "#games").upload(old)
    assert (len(page.games), crowns(page.go("#tonight"))) == (2, [("Ada", 1), ("Ben", 0)])


def with_highlights():
    """One throw of six dice has a six in 66.5 % of cases, and three sixes or more in 2,906 of 46,656."""
    three_sixes = ("card 6 6 6", "bid 1", "out", "roll 1 2 3 6 6 6")
    return [
        bidding("21:00", "Ada, Ben", guesses=["3 0 call 0 66", "3 1 call 0 60"]),
        bidding("22:00", "Ben, Ada", three_sixes, guesses=["3 0 call 0 70", "3 1 call 0 90", "7 0 call 0 65"]),
    ]


def test_the_best_nose_is_over_all_calls_and_the_throw_is_the_least_likely():
    page = ClockedPage(with_highlights()).settle()
    # Ben was off by 6.5, 3.5 and 1.5 points, and Ada by 0.5 and 23.5.
    assert page.text("best-nose") == "The best nose Ben 3 calls, off by 4 percentage points on average"
    assert page.spoken("best-throw") == "The throw of the evening Ada Bidding Dice, a chance of 6.2% 6, 6, 6"


@pytest.mark.parametrize("game", every_game("awards"))
def test_the_throw_of_an_evening_of_one_game_has_the_chance_and_dice_of_its_award(game):
    page = ClockedPage([played(game, "22:00", ["Ada", "Ben", "Cem"])], "#game?id=g1")
    award = page.spoken("awards").partition("The luckiest throw")[2]
    chance, _percent, dice = (
        page.go("#tonight").settle().spoken("best-throw").partition("a chance of ")[2].partition("%")
    )
    assert f": {chance}%{dice}" in award


def test_the_standings_need_no_numpy_and_the_picture_waits_for_it(monkeypatch):
    monkeypatch.setattr(odds_loading, "is_loaded", False)
    page = ClockedPage(with_highlights()).settle().tap("share-picture")
    assert (len(crowns(page)), shown(page, "#best-nose"), page.reply["file"]) == (2, [], None)
    monkeypatch.setattr(odds_loading, "is_loaded", True)
    assert "The best nose" in page.do("refresh").reply["file"]["text"]


def test_what_was_typed_stays_text_in_the_picture():
    name = '</text><image href="x"/>&'
    file = (
        ClockedPage([pad("29T23:30", f"{name}, Ben"), pad("00:30", f"{name}, Ben")], time="01:00")
        .tap("share-picture")
        .reply["file"]
    )
    texts = [text.text for text in ElementTree.fromstring(file["text"]).iter("text")]
    assert texts == ["Knobel", "29 Jan 2027", f"{name} leads the evening", "after 2 games", name, "Ben"]
    assert (file["name"], file["share"]) == ("knobel-tonight-2027-01-30.png", True)


def test_of_1500_stored_games_only_the_evenings_are_read(monkeypatch):
    read, outline_of = [], saved_games.outline_of
    monkeypatch.setattr(saved_games, "outline_of", lambda text: read.append(text) or outline_of(text))
    tonight = [pad("21:00", "Ada, Ben"), pad("22:00", "Ada, Ben")]
    assert crowns(ClockedPage([*[pad("02T20:00", "Ada, Ben")] * 1500, *tonight])) == [("Ada", 2), ("Ben", 0)]
    assert read == tonight
