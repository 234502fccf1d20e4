"""From the first visit to practice: what a game leaves behind, with nothing but taps."""

from tests.playing import record_json
from tests.screens.page import Page, PageModel
from tests.screens.test_puzzles import THREE_SIXES_THROWN_AWAY
from tests.screens.test_result import bidding_game

THE_OTHER_THROWS_FAIL = ["roll 1 1 2", *["keep 1 2 3", "roll 1 1 2"] * 3]


def test_a_newcomer_sees_the_games_and_one_way_to_begin_and_later_their_open_game_first():
    page = Page()
    games = ["play-bidding", "learn-bidding", "play-beans", "edition-beans", "edition-beans5", "learn-beans"]
    assert list(page.controls) == ["settings", *games, "again", "gather", "big-screen", "to-more"]
    game_id = page.tap("again").address.partition("=")[2]
    assert list(page.go("#").controls)[:3] == ["settings", f"resume-{game_id}", "play-bidding"]


def badly_begun():
    game = bidding_game("0" * 10)
    return {**game, "moves": [*THREE_SIXES_THROWN_AWAY, *THE_OTHER_THROWS_FAIL, *game["moves"][4:]]}


def test_a_finished_games_mistakes_become_puzzles_without_opening_the_review():
    page = Page({"game:x": badly_begun()}, "#more")
    assert "to-undo" not in page.controls
    page.go("#game?id=x").settle().go("#more").tap("to-undo").settle()
    assert page.address == "#mistakes"
    assert page.text("prompt").startswith("Your mistakes")
    assert "keep 1 2 3" in [mistake.played for mistake in page.app.visit.mistakes.waiting()]


def test_the_review_says_where_the_loss_comes_from():
    page = Page({"game:x": badly_begun()}, "#review?id=x").settle()
    assert page.text("decision-4").startswith("Round 1")


def test_a_pause_holds_in_every_tab():
    one = Page({"game:g": record_json("beans", bots=("steady", "steady"))}, "#game?id=g")
    other = PageModel(one._storage, "#game?id=g")
    other.exchange("refresh", {"drives": False})
    for control, is_paused in (("pause", True), ("main", False)):
        one.tap(control)
        other.exchange("refresh", {"drives": False})
        assert (other.text("prompt") == "The game is paused.") == is_paused
