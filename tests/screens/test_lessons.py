import json
import random
from pathlib import Path

import pytest

from knobel.widgets import language
from tests.screens.page import Page

IDEAS = {
    "bidding": [
        "Win the most",
        "The lowest bid",
        "Guess first",
        "Keep what",
        "The points of",
        "Too bold?",
        "Joining",
        "Now you can",
    ],
    "beans": [
        "Be first to 2",
        "One order",
        "Every throw",
        "Plant what",
        "Harvest, or",
        "Any kind",
        "Now you can",
    ],
    "beans5": [
        "Race to 2",
        "One order",
        "Every throw",
        "The chance is",
        "Plant what",
        "A second try",
        "Harvest, or",
        "A last harvest",
        "Now you can",
    ],
}
RELEASED = json.loads((Path(__file__).parents[1] / "data/formats/1/storage.json").read_text())


def board(page):
    return page.app._screen


def follow_the_advice(page):
    table = board(page).play.table
    move = table.game.lesson.good_move(table.state, 0)
    return page.do(f"submit 0 {move}") if move else page.tap("main")


def choose_at_random(seed):
    chance = random.Random(seed)

    def choose(page):
        choices = board(page).play.table.state.choices()
        if not choices or board(page).play.question:
            return page.tap("main")
        return page.do(f"submit 0 {chance.choice(choices)}")

    return choose


def insist(seed):
    choose = choose_at_random(seed)
    return lambda page: page.tap("second") if board(page).play.question else choose(page)


def played(page, act):
    """The titles of the pages that were shown."""
    titles = []
    for _ in range(600):
        page.settle()
        if 'id="idea"' not in page.html:
            act(page)
            continue
        titles.append(page.text("idea-title"))
        if "href" in page.controls["main"]:
            return titles
        page.tap("main")
    raise AssertionError("the lesson does not end")


def begun(game):
    return Page(address=f"#learn?game={game}").do("open")


@pytest.mark.parametrize(
    ("game", "seed"), [("bidding", None), ("beans5", None), *(("beans", seed) for seed in range(6))]
)
def test_the_ideas_come_in_order_for_a_learner_who_heeds_the_answers(game, seed):
    titles = played(begun(game), follow_the_advice if seed is None else choose_at_random(seed))
    assert [title[: len(start)] for title, start in zip(titles, IDEAS[game], strict=True)] == IDEAS[game]


@pytest.mark.parametrize("game", IDEAS)
@pytest.mark.parametrize("seed", range(3))
def test_a_learner_who_insists_gets_to_the_end_and_on_to_a_real_game(game, seed):
    page = begun(game)
    titles = played(page, insist(seed))
    assert len(titles) == len(set(titles))
    assert page.controls["main"]["href"].replace("%2C", ",") == f"#new?game={game}&seats=human,casual"
    assert [each["game"] for each in page.tap("main").games if "lesson" not in each.get("knobel", {})] == [game]


@pytest.mark.parametrize("game", ["beans", "beans5"])
def test_an_objection_does_not_contradict_the_tip_to_plant_all(game):
    page, objections = begun(game), []

    def try_each_choice_first(page):
        table = board(page).play.table
        state, lesson = table.state, table.game.lesson
        if "Plant all" in lesson.tip(state, 0):
            objections.extend(filter(None, (lesson.fault_of(state, move, 0) for move in state.choices())))
        return follow_the_advice(page)

    played(page, try_each_choice_first)
    assert {objection.partition(". ")[2] for objection in objections} == {"Plant all: 100%."}


def test_the_bot_waits_for_the_reader_even_after_a_skip():
    page, choose = begun("beans"), choose_at_random(0)
    while "Every throw counts" not in page.html:
        if 'id="idea"' in page.html:
            page.tap("main")
        elif board(page).play.table.asked:
            choose(page)
        else:
            page.do("skip")
    step = page.step
    assert board(page).play.table.state.roller == 1
    assert page.rest().do("proceed").do("skip").step == step
    assert page.tap("main").settle().step > step


def test_a_reload_repeats_no_idea_that_is_past():
    page = begun("bidding").tap("main").tap("main").tap("bid-12")
    assert 'id="idea"' not in Page(page.stored, page.address).html


def test_the_bidding_lesson_can_be_played_on_to_the_tenth_round():
    page = begun("bidding")
    played(page, follow_the_advice)
    played(page.tap("second"), follow_the_advice)
    assert board(page).play.table.state.over


def test_a_lesson_stored_by_the_release_plays_to_its_end():
    (key,) = (key for key, stored in RELEASED.items() if "lesson" in str(stored))
    page = Page(RELEASED, f"#game?id={key.removeprefix('game:')}")
    played(page, choose_at_random(0))
    assert board(page).play.table.state.over


@pytest.mark.parametrize("game", IDEAS)
def test_every_german_tip_is_short(game):
    page = begun(game)
    played(page, insist(1))
    table = board(page).play.table
    language.use("de")
    tips = {table.game.lesson.tip(state, 0) for state in table.states[4:]}
    assert max(map(len, tips)) <= 80  # two lines on a small phone
