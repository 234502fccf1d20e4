"""The card editor, through the keys that the page shows."""

import json
import re
from collections import Counter
from itertools import product
from pathlib import Path
from statistics import mean

import pytest

from knobel.core.goal_example import example
from knobel.core.goal_parser import parse_goal, write_goals
from knobel.games import game_named
from knobel.screens.panels.card_entry import CardEntry
from tests.screens.page import Page

BEANS = "red; a a a; no red; a a b b; a a a a; green green"


def editor(game, text="", language="en"):
    deck = {"format": 1, "game": game, "title": "Our box", "text": text}
    return Page({"deck:d": deck, "settings": {"format": 1, "language": language}}, "#deck?id=d").rest()


def stored(page):
    return json.loads(page.stored["deck:d"])["text"]


def tap(page, *keys):
    for key in keys:
        assert f'data-action="key {key.replace("<", "&lt;").replace(">", "&gt;")}"' in page.html, key
        page.do(f"key {key}")
    return page


def keys_for(order):
    """As a person reads an order off the card, from left to right. It knows no trick that the keys do not show."""
    words = order.split()
    if "or" in words:
        left, right = order.split(" or ")
        return [*keys_for(left), "or", *keys_for(right)]
    if words[0] == "no":
        return ["no", *words[1].split("/")]
    if "/" in order:
        return [*words[0].split("/"), f"x{len(words)}"]
    if words[:2] == ["a", "b"]:
        return ["different", f"x{len(words)}"]
    keys = []
    for word, count in Counter(words).items():
        one, two = (word, "alike") if len(word) == 1 else (word, f"{word} {word}")
        keys += {1: [one], 2: [two]}.get(count, [two, f"x{count}"])
    return keys


def test_a_new_bean_card_of_our_deck_takes_at_most_24_taps_on_average():
    cards = (
        (Path(__file__).parents[2] / "py/knobel/beans/editions/bean_dice/deck.txt")
        .read_text(encoding="utf-8")
        .splitlines()[1:]
    )
    counts = []
    for card in cards:
        entry, taps = CardEntry(game_named("beans"), 0), 1  # the confirmation
        for number, order in enumerate(card.split("; "), 1):
            shown = str(entry.builder())
            is_chosen = f'data-action="key order {number}" aria-pressed="true"' in shown
            for key in [";"] * (not is_chosen) + keys_for(order):
                assert f'data-action="key {key}"' in shown
                entry.press(key)
                taps += 1
        assert write_goals(entry.card()) == card
        counts.append(taps)
    print(f"{mean(counts):.1f} taps, {min(counts)} to {max(counts)}")
    assert len(counts) == 66
    assert mean(counts) <= 24


def groups(pips):
    return sorted(Counter(pips).values())


def run_and_high_dice(pips):
    runs = (Counter(range(low, low + 3)) for low in range(1, 5))
    return any(run <= Counter(pips) and min(Counter(pips) - run) >= 4 for run in runs)


# The keys, the words, and what the words mean.
TASKS = [
    (
        "alike|x3|alike|x3|all|odd",
        "2 different triples of odd numbers",
        "2 verschiedene Drillinge aus ungeraden Zahlen",
        lambda pips: groups(pips) == [3, 3] and all(pip % 2 for pip in pips),
    ),
    (
        "3|x4|different",
        "4 threes and 2 other, different numbers",
        "4 Dreien und 2 andere, verschiedene Zahlen",
        lambda pips: pips.count(3) == 4 and groups(pips) == [1, 1, 4],
    ),
    (
        "run|4|5|6|x3",
        "3 numbers in a row, plus 3 dice from 4 to 6",
        "3 Zahlen in Folge, dazu 3 Würfel von 4 bis 6",
        run_and_high_dice,
    ),
    (
        "spread <=|2",
        "All dice within 2 of each other",
        "Alle Würfel höchstens 2 auseinander",
        lambda pips: all(abs(one - other) <= 2 for one in pips for other in pips),
    ),
    ("all|1|6", "Only 1s and 6s", "Nur 1er und 6er", lambda pips: set(pips) <= {1, 6}),
    (
        "alike|x4|alike",
        "4 alike and a pair of another number",
        "4 Gleiche und ein Paar einer anderen Zahl",
        lambda pips: groups(pips) == [2, 4],
    ),
    ("sum <|1|2", "A sum under 12", "Eine Summe unter 12", lambda pips: sum(pips) < 12),
]
THROWS = Counter(tuple(sorted(pips)) for pips in product(range(1, 7), repeat=6))


@pytest.mark.parametrize(("keys", "english", "german", "meaning"), TASKS)
def test_a_task_is_tapped_in_and_means_what_it_says(keys, english, german, meaning):
    for language, words in (("de", german), ("en", english)):
        page = tap(editor("bidding", language=language).tap("by-keys"), *keys.split("|"))
        assert re.search('class="words">(.*?)<', page.html)[1] == words
    game = game_named("bidding")
    goal = parse_goal(stored(page.tap("main")), game.rules.DICE)
    met = {pips for pips in THROWS if goal.met_by(game.rules.DICE.read(" ".join(map(str, pips))))}
    assert met == set(filter(meaning, THROWS))
    assert game.odds.first_throw((goal,)) == pytest.approx(sum(THROWS[pips] for pips in met) / 6**6)
    assert meaning(tuple(map(int, example(goal.options[0]))))


@pytest.mark.parametrize(
    ("keys", "task"),
    [("alike|x4", "a a a a"), ("1|6|x4", "1/6 1/6 1/6 1/6"), ("run|x4", "a a+1 a+2 a+3"), ("sum >=|2|8", "sum >= 28")],
)
def test_a_common_shape_takes_two_or_three_taps(keys, task):
    assert stored(tap(editor("bidding").tap("by-keys"), *keys.split("|")).tap("main")) == task


def test_the_keys_are_the_same_whatever_is_entered():
    page = editor("bidding").tap("by-keys")
    before = list(page.controls)
    assert [list(tap(page, key).controls) for key in ("6", "sum <", "1", "9", "or")] == [before] * 5


@pytest.mark.parametrize(
    "rows",
    ["# Ours\n{0}\n\n{1}\n# end", 'Nr;Card;Note\n1;"{0}";old\n2;"{1}";torn', "1; {0}\n2;{1}"],
)
def test_any_order_of_a_card_in_a_deck_is_changed(rows):
    page = editor("beans", rows.format(BEANS, BEANS)).tap("change-2")
    tap(page, "order 3", "clear", "blue", "green", "x3", "order 1", "blue").tap("main")
    changed = "red blue; a a a; blue/green blue/green blue/green; a a b b; a a a a; green green"
    assert stored(page).replace(" ", "") == rows.format(BEANS, changed).replace(" ", "")


def test_a_card_over_several_lines_is_changed_whole():
    page = editor("bidding", 'Task,Points\n"a a\na",2\n6 6,3').tap("change-1")
    assert stored(tap(page, "x4").tap("main")) == "Task,Points\na a a a,2\n6 6,3"


def test_offers_stand_between_the_pictures_and_the_keys():
    shown = str(CardEntry(game_named("beans"), 0).builder(offers="a known card"))
    assert shown.index('id="order-6"') < shown.index("a known card") < shown.index('class="keys')


def test_a_change_can_be_given_up():
    assert stored(tap(editor("beans", BEANS).tap("change-1"), "clear").tap("close-card")) == BEANS


def test_errors_name_the_deck_the_card_and_the_order():
    assert "“Our box”, card 2: Line 3: “sume”" in editor("bidding", "a a a\n\nsume = 4").text("deck-state")
    page = tap(editor("beans", BEANS).tap("change-1"), "order 2", "green", "x4").tap("main")
    assert ("“Our box”, card 1: Order 2: No dice can meet" in page.html, stored(page)) == (True, BEANS)


def test_the_field_speaks_german_and_takes_back_what_it_shows():
    page = editor("beans", BEANS, "de").tap("change-1")
    shown = re.search('name="goal" value="(.*?)"', page.html)[1]
    assert ("red" in shown, "grün grün" in shown) == (False, True)
    assert stored(page.do("edit", form={"goal": shown + " blau"}).tap("main")) == BEANS + " blue"
