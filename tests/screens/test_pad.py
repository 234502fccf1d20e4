"""The score pad. Expected points are those of docs/rules.md."""

import json
from pathlib import Path

import pytest

from knobel.cli import main
from knobel.screens.frame.address import read_address
from tests.screens.page import Page
from tests.screens.test_my_box import CARD, decks

NAMES = {f"name-{seat}": name for seat, name in enumerate(["Ada", "Ben", "Cy", "Di"])}


def new_pad(game, stored=None):
    return Page(stored).tap("to-more").tap("to-check").do("edit", form=NAMES).tap(f"pad-{game}")


def taps(page, *ids):
    for each in ids:
        page.tap(each)
    return len(ids)


def scores(page):
    return page.app._screen.pad.tally.scores


def finished():
    page = new_pad("bidding")
    for _ in range(10):
        taps(page, "player-0", "made")
    return page


def test_the_longest_round_for_four_with_a_known_task_takes_six_taps():
    page = new_pad("bidding", {"deck:a": {"format": 1, "game": "bidding", "title": "Box", "text": "6"}})
    count = taps(page, "card", "known-0-0")
    assert "".join(page.text("odds").split()).startswith("167%289%")  # 1 - (5/6)^6, 1 - (5/6)^12
    assert read_address(page.controls["keep"]["href"])["goal"] == "6"
    count += taps(page, "player-0", "player-1", "player-3", "missed")
    assert (count, scores(page)) == (6, (0, 0, 2, 0))
    assert page.text("violet-0-won") == "2 Cy"


def test_the_way_to_a_new_pad_also_offers_the_open_one():
    page = new_pad("bidding").tap("player-0").tap("made")
    resume = f"resume-{read_address(page.address)['id']}"
    assert "Ada 3" in page.go("#pad").text(resume)
    assert scores(page.tap(resume)) == (3, 0, 0, 0)
    assert 'id="resume-' not in finished().go("#pad").html


def test_a_new_pad_names_the_house_rules_that_it_takes_over():
    page = Page().tap("play-beans").do("start", form={"rule-beans-target": "2"}).go("#pad")
    assert page.text("rules-beans").endswith("Changed: Taler that end the game")
    assert "Changed" not in page.text("rules-bidding")


def test_a_new_task_is_entered_and_opens_the_lab():
    page = new_pad("bidding").tap("card").tap("to-plus").do("edit", form={"goal": "1 2 3"}).tap("main")
    assert page.tap("keep").reply["view"]["screen"] == "LabPage"
    assert read_address(page.address)["goal"] == "1 2 3"


@pytest.mark.parametrize("team", [(), (0, 1, 2, 3)])
def test_a_team_is_some_of_the_players(team):
    page = new_pad("bidding")
    taps(page, *(f"player-{seat}" for seat in team), "made")
    assert "Tap the team first" in page.text("notices")
    assert page.games[0]["moves"] == []


def test_an_early_entry_is_corrected_after_a_reload():
    played = finished()
    assert scores(played) == (51, 0, 0, 0)
    page = Page(played.stored, played.address)
    taps(page, "to-list", "entry-0", "was-missed")
    assert page.games[0]["knobel"]["final_scores"] == [48, 2, 2, 2]
    taps(page, "to-list", "entry-3", "strike")
    assert "final_scores" not in page.games[0]["knobel"]


def test_a_game_under_way_is_joined():
    page = new_pad("bidding").tap("to-settings").do("set_figures", form={"score-1": "x"})
    assert "“x” is not a whole number" in page.text("notices")
    page.do("set_figures", form={"score-1": "20", "round": "9"})
    taps(page, "player-1", "made")
    assert (scores(page), page.text("result")) == ((0, 28, 0, 0), "Ben wins!")


def test_an_order_and_a_harvest_take_one_tap_each_and_the_last_throw_counts_for_all():
    page = new_pad("beans")
    taps(page, "player-0", "player-0", "harvest-0")
    assert scores(page) == (0, 0, 0, 0)
    assert taps(page, "player-0", "player-0", "harvest-0") == 3
    assert scores(page) == (2, 0, 0, 0)
    page.do("set_figures", form={"score-0": "12", "done-0": "3", "score-1": "12", "done-1": "6"})
    assert page.tap("harvest-0").text("result") == "Ada wins!"
    assert page.tap("harvest-1").text("result") == "Ben wins!"


def test_the_lab_gets_the_whole_card_and_the_next_order():
    page = new_pad("beans")
    taps(page, "card-2", "known-0-0", "player-2", "keep-2")
    assert read_address(page.address)["goal"] == page.games[0]["moves"][0].removeprefix("card 2 ")
    assert page.rest().controls["stand-1"]["aria-pressed"] == "true"


def test_a_new_card_is_learnt_and_then_found_by_its_first_beans():
    page = new_pad("beans").tap("card-0").tap("to-plus").do("edit", form={"goal": CARD}).tap("main")
    assert decks(page) == {"My box": [CARD]}
    page.tap("card-1").tap("to-plus").do("key blue").do("key red").tap("known-0")
    assert page.games[0]["moves"] == [f"card 0 {CARD}", f"card 1 {CARD}"]
    assert "known-0" not in page.tap("card-2").tap("to-plus").controls


def test_the_lab_writes_the_card_in_the_players_language():
    page = new_pad("beans", {"settings": {"format": 1, "language": "de"}})
    page.tap("card-0").tap("to-plus").do("edit", form={"goal": CARD}).tap("main").tap("keep-0")
    assert 'value="rot blau; a a a; keine rot' in page.html


def test_a_pad_is_listed_backed_up_deleted_and_restored():
    page = finished()
    pad_id = read_address(page.address)["id"]
    page.go("#pad").tap("pad-beans").tap("player-3")
    address = page.address
    page.go("#").settle()
    assert address in [each.get("href") for each in page.controls.values()]
    backup = page.go("#games").settle().do("export_all").reply["file"]["text"]
    other = Page(address="#games").upload(backup).upload(backup)
    assert len(other.games) == 2
    other.tap(f"delete-{pad_id}").tap(f"restore-{pad_id}")
    assert "Ada 1 1" in other.text("results")
    assert other.tap(f"open-{pad_id}").text("result") == "Ada wins!"
    assert "This is a score pad" in other.go(f"#review?id={pad_id}").text("notices")


def test_replay_gives_the_result_and_hint_says_why_not(tmp_path, capsys):
    file = tmp_path / "pad.json"
    file.write_text(json.dumps(finished().games[0]))
    assert main(["replay", str(file)]) == 0
    assert "Ada wins!" in capsys.readouterr().out
    assert main(["hint", str(file)]) != 0
    assert "This is a score pad" in capsys.readouterr().err


def test_the_pad_of_the_second_release_keeps_its_scores():
    backup = (Path(__file__).parents[1] / "data/formats/2/backup.json").read_text(encoding="utf-8")
    assert scores(Page(address="#games").upload(backup).go("#game?id=b33b5627f7b8")) == (3, 0, 0)


def test_the_set_up_gives_its_names_and_house_rules():
    form = {"name-0": "Ada", "who-1": "human", "name-1": "Ben", "rule-beans-target": "1"}
    page = Page(address="#setup?game=beans").do("edit", form=form)
    taps(page, "to-check", "pad-beans", "player-1", "player-1", "player-1", "harvest-1")
    assert page.text("result") == "Ben wins!"
    assert page.tap("keep-0").reply["view"]["screen"] == "LabPage"
