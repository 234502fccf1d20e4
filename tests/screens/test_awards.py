"""The titles on the result, the marks for help, and the bots' moods."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from knobel.widgets.awards import one_each
from knobel.widgets.extras import Award
from tests.playing import as_json, every_game, new_table, play_out, record_json
from tests.screens.page import Page
from tests.screens.test_result import NO_SIX, SIX, bidding_game, opened
from tests.together.phones import World

# With the task "a six", every throw is of six dice, so n attempts make it with 1 - (5/6)^(6n).
SIX_IN_ONE, SIX_IN_TWO = 1 - (5 / 6) ** 6, 1 - (5 / 6) ** 12


def all_awards(record):
    """Every one that is true, as facts by seat and title."""
    play = opened(record).app._screen.play
    found = play.table.game.awards.awards(play.scene(), play.table.states, play.table.moves)
    return {(award.seat, award.title): award.fact for award in found}


def with_guesses(record, *guesses):
    return {**record, "knobel": {**record.get("knobel", {}), "guesses": list(guesses)}}


@cache
def played(game, seats):
    return play_out(new_table(game, *["casual"] * seats, seed=f"awards {seats}"))


def test_the_awards_of_a_game_of_bidding_dice_that_was_counted_by_hand():
    rounds = [
        ["card 6", "bid 2", "out", "out", NO_SIX, "keep", SIX],  # A alone, with the last throw
        ["card 6 6 6 6 6 6", "bid 1", "out", "out", NO_SIX],  # B misses 1 in 46,656
        ["card 6", "bid 2", "out", "out", NO_SIX, "keep", NO_SIX],  # C misses
        *[["card 6", "bid 1", "out", "out", NO_SIX]] * 7,  # A, B, C, A, B, C and A miss
    ]
    record = record_json("bidding", *(move for moves in rounds for move in moves), bots=(None,) * 3)
    assert all_awards(record) == {
        (0, "Nerves of steel"): "made a task with the very last throw",
        (0, "Lone wolf"): "made a task alone against all",
        (0, "Born sceptic"): "was right to drop out 6 times",
        (0, "On a roll"): "scored in 3 rounds in a row",
        (0, "Quick off the mark"): "scored in each of the first 3 rounds",
        (0, "Cool head"): "let the others throw in 6 rounds",
        (1, "The boldest bid"): "bid 1 in round 2, with a chance of <1%",
        (1, "Born sceptic"): "was right to drop out 6 times",
        (1, "Cool head"): "let the others throw in 7 rounds",
        (2, "The worst luck"): f"missed a bid in round 3 that had a chance of {SIX_IN_TWO:.0%}",
        (2, "Born sceptic"): "was right to drop out 6 times",
        (2, "Cool head"): "let the others throw in 7 rounds",
    }
    other = all_awards(bidding_game("1110000000"))
    assert other[0, "Strong finish"] == "scored in each of the last 3 rounds"
    assert (other[0, "On a roll"], other[1, "In the thick of it"]) == (
        "scored in 7 rounds in a row",
        "threw in 5 rounds",
    )


def test_the_awards_of_bean_dice_agree_with_what_happened_to_the_cards():
    table = played("beans", 4)
    own, taken, given, harvests = Counter(), Counter(), Counter(), []
    for before, after in pairwise(table.states):
        for seat, (old, new) in enumerate(zip(before.farms, after.farms, strict=True)):
            if new.taler > old.taler:
                harvests.append((seat, new.taler - old.taler))
            met = new.done - (0 if new.taler > old.taler else old.done)
            (own if seat == before.roller else taken)[seat] += met
            given[before.roller] += met * (seat != before.roller)
    most, times = max(taler for _seat, taler in harvests), Counter(seat for seat, _taler in harvests)
    expected = {
        (harvests[0][0], "Early bird"): None,
        **{(seat, "Green fingers"): count for seat, count in (+own).items()},
        **{(seat, "Happy neighbour"): count for seat, count in (+taken).items()},
        **{(seat, "The most generous"): count for seat, count in given.items() if count == max(given.values())},
        **{(seat, "The biggest harvest"): most for seat, taler in harvests if taler == most},
        **{(seat, "Busy bee"): count for seat, count in times.items() if count > 2},
    }
    found = {key: re.search(r"\d+", fact) for key, fact in all_awards(as_json(table)).items() if "luck" not in key[1]}
    assert {key: figure and int(figure[0]) for key, figure in found.items()} == expected


@pytest.mark.parametrize("game", every_game("awards"))
@pytest.mark.parametrize("seats", [2, 5])
def test_everyone_has_a_title_of_their_own(game, seats):
    record = {**as_json(played(game, seats)), "seats": [{"name": name} for name in "ABCDE"[:seats]]}
    page = opened(record)
    assert len(set(re.findall(r'id="award-\d".*?<b>(.*?)</b>', page.html))) == seats
    assert "very end" not in page.html


def test_a_player_whose_titles_went_to_others_still_gets_one():
    given = one_each([Award(0, "Wolf", "", 0.4), Award(1, "Wolf", "", 0.5), Award(1, "Bee", "", 0.1)], 3)
    assert {seat: award.title for seat, award in given.items()} == {1: "Wolf", 0: "Good company", 2: "A good sport"}


def test_the_best_nose_is_the_nearest_on_average_and_only_a_call_before_a_first_throw_counts():
    game = bidding_game("0000000011", bots=(None, None))
    page = opened(
        with_guesses(game, "3 0 call 0 66", "7 0 call 0 20", "3 1 call 0 60", "7 1 call 0 80", "2 1 call 0 0")
    )
    off = round((100 * SIX_IN_ONE - 60 + 80 - 100 * SIX_IN_ONE) / 2)
    assert page.text("award-1") == f"The best nose B 2 calls, off by {off} percentage points on average"
    assert "nose" not in opened(game).html


def test_the_sharpest_eye_has_spotted_most_and_an_equal_is_named():
    game, spots = as_json(played("beans", 4)), ["9 2 spot 0 1", "20 2 spot 0 1", "9 1 spot 0 1", "30 1 spot 0 0"]
    assert opened(with_guesses(game, *spots)).text("award-2") == "The sharpest eye Seat 2 Spotted an order 2 times"
    spots.append("40 1 spot 0 1")  # it only makes up for the wrong tap
    assert "level" not in opened(with_guesses(game, *spots)).text("award-2")
    assert opened(with_guesses(game, *spots, "50 1 spot 0 1")).text("award-1").endswith("2 times, level with Seat 2")


def marks(page):
    return set(re.findall(r'avatar seat-(\d)(?:(?!"avatar ).)*?help-mark (\w+)', page.html))


def test_help_is_marked_while_it_is_on_and_stays_on_the_podium_once_it_was_used():
    game = bidding_game("0000000011", bots=(None, None))
    page = Page({"game:x": {**game, "moves": game["moves"][:-2], "seed": "a seed"}}, "#game?id=x")
    assert marks(page) == set()
    page.do("set_help 0 odds").do("set_help 1 best").rest()
    assert marks(page) == {("0", "odds"), ("1", "best")}
    page.do("submit 0 out").do("set_help 0 off").do("submit 1 roll")
    result = Page(page.stored, "#game?id=x")
    assert (marks(result), result.text("award-0").endswith("With the odds shown")) == ({("0", "odds")}, True)


def test_the_other_phones_see_help_that_was_used():
    world = World()
    ada = world.open("#new?game=bidding&seats=human,guest")
    ben = world.open(ada.invitation).tap("main", name="Ben")
    ada.do("set hints odds")
    world.settle()
    assert marks(ben) == {("0", "odds")}


@pytest.mark.parametrize(
    ("bot", "winners", "mood"),
    [
        ("novice", "1", "Me!"),  # takes the lead
        ("novice", "11", "Yay!"),  # scores
        ("novice", "111", "Ha-ha!"),  # scores, as the other misses
        ("novice", "00", "Waah!"),  # misses its task
        ("novice", "10", "Hey!"),  # loses the lead
        ("expert", "10", "Noted."),
        ("steady", "0" * 10, "Bravo."),  # loses the game
        ("steady", "0", None),  # the other's task is made
    ],
)
def test_a_bot_reacts_in_its_own_way(bot, winners, mood):
    page = opened({**bidding_game(winners, bots=(None, bot)), "seed": "a seed"})
    assert set(re.findall(r'"mood"[^>]*>(.*?)<', page.html)) == {mood} - {None}


def test_bots_of_one_level_have_faces_of_their_own():
    html = Page(address="#new?game=beans&seats=steady,steady,steady,steady,steady").html
    faces = set(re.findall(r"#avatar-(\w+)", html))
    assert faces == {"pip", "tix", "momo", "zuzu", "ludo"}
