"""Entered cards are remembered, offered again, and sent to another phone."""

import json
import random
import re
from html import unescape

import pytest

from knobel.core import limits
from knobel.games import game_named
from tests.playing import every_game, record_json
from tests.screens.page import Page

CARD = "red blue; a a a; no red, a a; a a b b; a a a a; green green"
SHAPE_KEYS = {"a a+1 a+2": ["run"], "a b c d e": ["different", "x5"], "a a a+1": ["alike", "+1"]}


def deck(game, cards, title="Ours"):
    return {"format": 1, "game": game, "title": title, "text": "\n".join(cards)}


def decks(page):
    stored = (json.loads(text) for key, text in page.stored.items() if key.startswith("deck:"))
    return {each["title"]: each["text"].splitlines() for each in stored}


def entering(game, stored=None):
    return Page({"game:g": record_json(game, knobel={"real_cards": True}), **(stored or {})}, "#game?id=g")


def enter(page, text):
    return page.do("edit", form={"goal": text}).do("enter_card")


def test_an_entered_card_is_kept_once_however_its_beans_are_ordered():
    page = enter(enter(entering("beans"), CARD), CARD.replace("red blue", "blue red"))
    assert (page.step, decks(page)) == (2, {"My box": [CARD]})


def test_a_corrected_card_is_forgotten_unless_it_was_known_before():
    page = enter(enter(entering("bidding"), "6 6 5").tap("undo"), "6 6 6")
    assert decks(page) == {"My box": ["6 6 6"]}
    again = enter(entering("bidding", {"deck:boxbidding": page.stored["deck:boxbidding"]}), "6 6 6").tap("undo")
    assert (again.step, decks(again)) == (0, {"My box": ["6 6 6"]})


def test_the_set_up_names_the_deck_that_learns():
    page = Page({"deck:d": deck("bidding", ["a a a"])}, "#setup?game=bidding")
    assert 'id="box-bidding"' in page.do("edit", form={"cards-bidding": "real"}).html
    enter(page.do("start", form={"box-bidding": "d"}), "6 6")
    assert decks(page) == {"Ours": ["a a a", "6 6"]}


def test_a_full_deck_is_named_and_the_game_goes_on():
    page = enter(entering("bidding", {"deck:boxbidding": deck("bidding", ["a a"] * limits.DECK_CARDS)}), "6 6")
    assert (page.step, len(decks(page)["Ours"])) == (1, limits.DECK_CARDS)
    assert "The card is not remembered. Deck “Ours”" in page.text("notices")


def first_taps(game, card):
    """Its first three beans; of a task, its first three keys."""
    if not game_named(game).rules.DICE.has_pips:
        return [word for word in re.findall(r"\w+", card) if word in game_named(game).rules.DICE.faces][:3]
    for begun, keys in SHAPE_KEYS.items():
        if card.startswith(begun):
            return keys
    card = re.sub(r"(\d)-\d", lambda ends: f"{ends[1]}/{int(ends[1]) + 1}", card)
    return re.findall(r"(?:sum|spread) [<=>]+|[a-z]+(?:\+\d)?|\d|/", card)[:3]


@pytest.mark.parametrize("game", every_game("decks"))
def test_each_known_card_takes_at_most_four_taps(game):
    cards = game_named(game).dealer.own_deck()
    for card in cards:
        page, keys = entering(game, {"deck:d": deck(game, cards)}), first_taps(game, card)
        for key in keys if game_named(game).rules.DICE.has_pips else reversed(keys):
            page.tap(f"key-{key.encode().hex()}")
        offers = {control.get("data-action"): name for name, control in page.controls.items()}
        assert f"take_known {card}" in offers
        assert (len(keys) + 1 <= 4, page.tap(offers[f"take_known {card}"]).games[0]["moves"]) == (
            True,
            [f"card {card}"],
        )


def test_a_card_that_does_not_fit_is_not_offered():
    page = entering("beans", {"deck:d": deck("beans", [CARD])}).do("key blue")
    assert ("known-0" in page.controls, "known-0" in page.do("key yellow").controls) == (True, False)


def test_an_offer_shows_as_many_orders_as_tell_it_from_the_others():
    def orders_shown(*cards):
        page = entering("beans", {"deck:d": deck("beans", cards)}).do("key red")
        return re.search(r'id="known-0".*?</button>', page.html)[0].count('class="picture')

    assert orders_shown(CARD, CARD.replace("red blue", "red red")) == 2
    assert orders_shown(CARD, CARD.replace("green green", "black")) == 6


def test_errors_name_the_round_the_card_and_the_deck():
    assert "The task of round 1: No dice can meet" in enter(entering("bidding"), "sum > 36").text("notices")
    assert re.search(r"Card of \W?A\W?: ", enter(entering("beans"), "bleu").text("notices"))
    page = Page({"deck:d": deck("bidding", ["a a"] * 10 + ["sume 3"])}, "#setup?game=bidding")
    assert "Round 3: " in page.do("start", form={"rule-bidding-blue-3": "lots"}).text("notices")
    page.do("start", form={"rule-bidding-blue-3": "4", "cards-bidding": "d"})
    assert "Deck “Ours”: Line 11" in page.text("notices")


@pytest.mark.parametrize("game", every_game("decks"))
def test_a_deck_is_sent_and_shown_before_it_is_kept(game):
    cards = list(game_named(game).dealer.own_deck())
    sender = Page({"deck:d": deck(game, cards, "Omas Würfel 1.0")}, "#decks").tap("send-d")
    link = sender.controls["send-link"]["data-share-link"]
    assert unescape(re.search(r'<qr-code[^>]* text="([^"]*)"', sender.html)[1]) == link
    receiver = Page(address=link).settle()
    assert (receiver.text("heading"), decks(receiver)) == ("Are these your cards?", {})
    assert decks(receiver.tap("keep")) == {"Omas Würfel 1.0": cards}
    assert "cut off or changed" in Page(address=link[:-20]).text("notices")


def test_a_deck_too_large_for_a_link_says_what_to_do():
    rng, faces = random.Random(0), game_named("beans").rules.DICE.faces
    cards = ["; ".join(" ".join(rng.choices(faces, k=5)) for _ in range(6)) for _ in range(250)]
    page = Page({"deck:d": deck("beans", cards)}, "#decks?send=d")
    assert ("at most 4000. Open it, export it" in page.text("refusal"), "send-link" in page.controls) == (True, False)
