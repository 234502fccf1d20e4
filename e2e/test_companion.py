"""The odds lab, real dice, own decks and house rules, each with the server stopped."""

import random

import pytest

from e2e.player import WORK_DONE
from knobel.coach.fairness import verify
from knobel.table.record_json import record_from
from knobel.table.table import Table
from tests.playing import record_json

pytestmark = pytest.mark.service_worker

TEN_TASKS = "\n".join(f"sum = {total}" for total in range(16, 26))


@pytest.fixture
def offline(player, host):
    def open_and_unplug(*arguments, **settings):
        player.open(*arguments, **settings).wait("html[data-offline=ready]")
        host.stop()
        return player

    return open_and_unplug


def press(player, *keys):
    for key in keys:
        player.tap(f'[data-action="key {key}"]')


def enter(player, kind, faces):
    for face in faces.split():
        player.tap(f"#enter-{kind}-{face}")


def test_the_lab_answers_for_a_tapped_task_and_its_link_opens_the_position(offline):
    player = offline()
    player.tap("#to-more")
    player.tap("#to-lab")
    press(player, *"aaabbb")
    assert (player.text("#reading .words"), player.text("#answer")) == ("2 different triples", "16.3% in 3 attempts")
    assert player.page.locator(".bars span").all_inner_texts()[0:8:7] == ["0.6%", "62.9%"]
    enter(player, "pips", "4 2 4 1 2 4")
    player.tap("#fewer")
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.tap("#copy")
    link = player.page.evaluate("navigator.clipboard.readText()")
    player.page.goto("about:blank")
    player.page.goto(link)
    assert player.ready().text("#answer") == "30.6% in 2 attempts"
    assert player.page.get_attribute(".choices .hand", "aria-label") == "2, 2, 4, 4, 4"
    assert player.page.locator(".choices li").count() == 5


def test_the_lab_for_beans_by_keyboard_in_german(offline):
    player = offline("#lab?game=beans", language="de")
    player.page.focus("#lab-goal")
    player.page.keyboard.type("Blau  BLAU bluu")
    player.settle()
    assert (player.text("#reading mark"), "Meintest du" in player.text("#reading")) == ("bluu", True)
    player.page.keyboard.press("Backspace")
    player.page.keyboard.type("e")
    player.settle()
    assert player.text("#answer") == "98,0\u00a0% in 7 Würfen"
    for control in ("#setting-field", "#enter-white-blue", "#enter-beige-blue", "#enter-beige-blue"):
        player.page.press(control, "Enter")
        player.settle()
    assert player.text("#answer") == "100\u00a0% in 7 Würfen"


def test_one_tap_takes_a_games_position_into_the_lab(offline):
    record = record_json("bidding", "card sum >= 30", "bid 3", "out", "roll 1 3 4 4 5 6")
    player = offline("#game?id=g", {"g": record}, hints="odds")
    player.tap("#lab")
    assert player.text("#answer") == "35.0% in 2 attempts"
    player.tap("#back")
    player.wait(".board")


def test_real_dice_and_cards_with_a_correction(offline):
    player = offline("#setup?game=bidding")
    player.tap("#options summary")
    for field in ("#dice", "#cards-bidding"):
        player.page.select_option(field, "real")
    player.seat_a_person(1)
    player.tap("#main")
    player.fill("[name=goal]", "Summe > 36")
    player.page.keyboard.press("Enter")
    player.page.locator(".notice", has_text="No dice can meet").wait_for()
    press(player, "clear", "6", "6", "6")
    player.tap("#main")
    player.tap("#bid-12")
    player.tap("#second")
    enter(player, "pips", "6 6 5 1 2 3")
    assert (player.record["moves"][-1], player.text("#seat-0 .score")) == ("roll 1 2 3 5 6 6", "0")
    player.tap("#undo")
    player.tap("#entered-3")
    enter(player, "pips", "6")
    assert (player.record["moves"], player.text("#seat-0 .score")) == (
        ["card 6 6 6", "bid 12", "out", "roll 1 2 3 6 6 6"],
        "3",
    )
    player.tap("#main")
    assert player.text("#heading") == "The task of round 2"


def test_a_whole_real_dice_game_with_a_bot_and_house_rules_is_an_ordinary_record(offline):
    player = offline()
    player.tap("#play-beans")
    player.tap("#options summary")
    player.page.select_option("#dice", "real")
    player.fill("#rule-beans-target", "2")
    player.fill("#rule-beans-order_limit", "")
    player.tap("#main")
    rng = random.Random(0)
    while player.await_turn():
        if player.has(".keys"):
            keys = player.page.locator(".keys button:not([aria-disabled])").evaluate_all(
                "keys => keys.map(key => key.id)"
            )
            player.click("#" + rng.choice(keys))
        else:
            player.move(player.click)
    assert player.record["rules"] == {"target": 2, "order_limit": None}
    verdict = verify(Table(record_from(player.record)))
    assert (verdict.skipped > 0, verdict.checked > 4, verdict.mismatches) == (True, True, [])
    player.tap("#main")
    player.tap("#review")
    player.wait("#why-it-ended")


def test_house_rules_are_checked_remembered_and_followed(offline):
    player = offline("#setup?game=bidding")
    player.tap("#options summary")
    player.fill("#rule-bidding-blue-1", "lots")
    player.tap("#main")
    assert "must be a whole number from 0 to 100" in player.text(".notice")
    player.fill("#rule-bidding-blue-1", "9")
    player.fill("#rule-bidding-top_bid", "6")
    player.fill("#rule-bidding-rounds", "7")
    player.tap("#length-bidding-short")
    assert (player.page.input_value("#rule-bidding-rounds"), "7" in player.text("#length-bidding-own")) == ("3", True)
    player.reload().tap("#main")
    assert player.record["rules"] == {"rounds": 3, "blue": [9, 3, 4, 4, 5, 5, 6, 6, 7, 8], "top_bid": 6}
    assert (player.text(".tableau .blue .open b"), player.page.locator(".space").count()) == ("9", 6)


def test_a_deck_is_made_checked_played_and_kept_by_its_game(offline):
    player = offline("#decks")
    player.tap("#new-bidding")
    editor = player.page.url
    player.fill("#cards", "a a\nsum > 36\nsume = 4")
    player.wait(WORK_DONE)
    for warning in ("too easy", "No dice can meet", "“My deck”, card 3: “sume”", "2 players need 10 cards"):
        assert warning in player.text()
    player.fill("#cards", TEN_TASKS.removesuffix("\nsum = 25"))
    player.tap("#by-keys")
    press(player, "sum =", "2", "5")
    player.tap("#main")
    player.tap("#close-card")
    player.wait("#cards")
    assert player.reload().page.input_value("#cards") == TEN_TASKS

    player.go("#setup?game=bidding")
    player.tap("#options summary")
    player.page.select_option("#cards-bidding", label="My deck")
    player.tap("#main")
    game = player.page.url
    player.go("#decks")
    player.tap("[id^=delete-]")
    player.go(game[game.index("#") :])
    player.play(player.click)
    assert sorted(move[5:] for move in player.record["moves"] if move.startswith("card")) == TEN_TASKS.split("\n")
    player.go("#decks")
    player.tap("[id^=restore-]")
    player.go(editor[editor.index("#") :])
    player.tap("#copy")
    assert player.page.input_value("#title") == "Copy of My deck"


def test_a_spreadsheets_export_is_imported_and_exported_again(offline):
    player = offline("#decks")
    player.upload("box.csv", b"Nr;Aufgabe\r\n1;a a a\r\n2;sume 3\r\n")
    player.page.locator("#deck-state", has_text="Line 3: “sume”").wait_for()
    for encoding in ("cp1252", "utf-16"):
        player.upload(
            "box.csv", "Für uns;;\r\n\r\ngrün;rot;blau blau;a a a;a a a a;lila lila lila\r\n".encode(encoding)
        )
        player.page.locator("h2", has_text="Für uns").wait_for()
        player.wait(".cards li [role=img]")
        player.tap("#keep")
        player.wait("#cards")
        with player.page.expect_download() as download:
            player.tap("#export")
        assert (
            download.value.path().read_text(encoding="utf-8")
            == "# Für uns\ngreen; red; blue blue; a a a; a a a a; purple purple purple\n"
        )
        player.tap("#back")
        player.wait("#import")
    assert player.page.locator("[id^=open-]").count() == 1
