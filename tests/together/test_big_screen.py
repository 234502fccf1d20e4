"""What a big screen shows, hides and does by itself."""

import json
import re
from random import Random
from unittest.mock import patch

import pytest

from tests.together.phones import World
from tests.together.tables import play, play_until_asked, table_of


@pytest.fixture(autouse=True)
def the_same_dice():
    with patch("os.urandom", Random("big screen").randbytes):
        yield


def settings(**chosen):
    return {"settings": json.dumps({"format": 1, "speed": "instant", **chosen})}


def room(game, seats="guest,guest", phones=None, **chosen):
    """Returns the big screen and the phones. `chosen` are the big screen's own settings."""
    screen = World().open(f"#new?game={game}&seats={seats}&screen=1", settings(**chosen))
    invitation, names = screen.invitation, ("Ada", "Ben", "Cleo")[: seats.count("guest")]
    return screen, [screen.world.open(invitation, phones).tap("main", name=name) for name in names]


def is_a_big_screen(tab):
    return '<div id="screen" class="big-screen"' in tab.html


def after(seconds, tab):
    tab.world.wait(seconds)
    return tab.do("proceed")


def test_it_shows_who_has_joined_until_every_seat_is_taken_and_keeps_a_code_for_late_comers():
    screen = World().open("#new?game=bidding&seats=guest,guest&screen=1")
    invitation = screen.invitation
    screen.world.open(invitation).tap("main", name="Ada")
    assert (screen.text("joined-0"), screen.text("joined-1")) == ("Ada", "")
    screen.world.open(invitation).tap("main", name="Ben")
    assert screen.text("prompt").startswith("Ada")
    late = screen.world.open(re.search('id="room-qr" text="(.*?)"', screen.html)[1])
    assert "claim-0" in late.controls
    assert not {"main", "second", "hints", "lab"} & screen.controls.keys()


@pytest.mark.parametrize("game", ["bidding", "beans"])
def test_a_seat_at_it_has_buttons_only_when_asked_and_no_hint_whatever_the_device_would_give(game):
    screen, [phone] = room(game, "human,guest", hints="best", tutor="on")
    asked = 0
    for _ in range(25):
        assert not re.search('id="(best|lab|hints|tutor)"|help-mark', screen.html)
        assert not screen.text("advice")
        assert "%" not in "".join(screen.text(f"bid-{bid}") for bid in range(1, 13))
        assert not (phone.may_move and {"main", "second"} & screen.controls.keys())
        asked += bool(screen.may_move)
        play([screen, phone], 1)
    assert 0 < asked < 25


@pytest.mark.parametrize("has_hints", [True, False])
def test_the_meter_follows_the_table_and_not_the_device(has_hints):
    world = World()
    ada = world.open("#setup?game=bidding&guest=1").do("start", form={"hints": "" if has_hints else "off"})
    invitation = ada.invitation
    ben = world.open(invitation).tap("main")
    screen = world.open(invitation, settings(hints="off" if has_hints else "best")).tap("watch")
    screen.go(f"{screen.board}&screen=1")
    while "tumble" not in screen.html:
        assert not screen.game["over"]
        play([ada, ben], 1)
    assert ('id="meter"' in screen.html) == has_hints


@pytest.mark.parametrize("game", ["bidding", "beans"])
def test_it_shows_the_dice_that_a_player_is_picking(game):
    screen, phones = room(game)
    while not (picking := [phone for phone in phones if "die-0" in phone.controls]):
        play(phones, 1)
    picking[0].tap("die-0")
    assert screen.html.count("tumble picked") == picking[0].html.count('aria-pressed="true"') > 0


@pytest.mark.parametrize("spot", ["on", "off"])
def test_it_hides_a_met_order_for_just_as_long_as_its_owner_has_yet_to_spot_it(spot):
    screen, phones = room("beans", phones=settings(spot=spot), spot="off" if spot == "on" else "on")
    while True:
        play(phones, 1)
        finds = [
            (seat, phone)
            for seat, phone in enumerate(phones)
            if phone.controls.get(f"spot-{seat}", {}).get("data-action", "").endswith("1 spot")
            or (spot == "off" and f'id="met-{seat}-' in phone.html and not phone.may_move)
        ]
        if finds:
            break
    seat, phone = finds[0]
    assert (f'id="met-{seat}-' in screen.html) == (spot == "off")
    if spot == "on":
        phone.tap(f"spot-{seat}")
        assert f'id="met-{seat}-' in screen.html


def test_it_goes_on_to_the_result_and_the_next_game_by_itself_and_stays_awake():
    screen, phones = room("bidding&length=short", speed="normal")
    play(phones)
    while screen.revision != phones[0].revision:
        after(1, screen)
    assert "ranking" not in screen.html
    assert not screen.text("tonight")
    assert screen.reply["next"] == 4000
    assert "ranking" in after(4, screen).html
    assert (screen.reply["sound"], screen.reply["view"]["staysAwake"]) == ("win", True)
    first = screen.board
    phones[0].tap("main").tap("rematch")
    assert screen.board == first
    assert after(5, screen).board == phones[0].board != first
    assert is_a_big_screen(screen)


def test_the_second_game_has_the_evening_in_its_header_and_the_standings_after_its_awards():
    screen, (ada, ben) = room("bidding&length=short")
    assert screen.text("tonight") == ""
    play([ada, ben])
    scores = [int(points) for points in re.findall(r'id="score-\d-(\d+)"', ada.html)]
    winners = [f"{name} 1" for name, score in zip(("Ada", "Ben"), scores, strict=True) if score == max(scores)]
    assert ('id="awards"' in screen.html, 'id="standings"' in screen.html) == (True, False)
    ada.tap("main").tap("rematch")
    assert screen.text("tonight") == f"Tonight: {' · '.join(winners)}"
    play([ada, ben])
    assert screen.text("standings").split()[0] in ("Ada", "Ben")


def test_the_room_has_its_own_switch_for_the_sound():
    screen, phones = room("bidding")
    heard = []
    screen.do = lambda action, **request: (
        heard.append(type(screen).do(screen, action, **request).reply["sound"]) or screen
    )
    play(phones, 4)
    assert "slow_throw" in heard
    screen.tap("sound")
    heard.clear()
    play(phones, 3)
    assert set(heard) == {""}
    assert "sound" not in json.loads(screen.stored["settings"])


def test_it_shows_a_reaction_on_the_face_of_whoever_sent_it():
    screen, (_ada, ben) = room("beans")
    ben.do("react cheer").world.settle()
    assert ("🎉" in screen.text("seat-0"), "🎉" in screen.text("seat-1")) == (False, True)


def test_a_notice_goes_by_itself():
    screen, _phones = room("bidding")
    assert screen.do("say Hello").reply["next"] == 10_000
    assert "Hello" in screen.world.wait(9).tabs[0].html
    assert "Hello" not in screen.world.wait(2).tabs[0].html


def test_a_sheet_that_was_left_open_goes_at_the_first_move_after_a_minute():
    screen, phones = room("bidding")
    screen.tap("menu")
    play(phones, 1)
    assert 'id="sheet"' in after(60, screen).html
    play(phones, 1)
    assert 'id="sheet"' not in screen.html


def test_a_running_table_gains_one_which_survives_a_reload_and_can_become_a_watcher_again():
    (ada, ben), invitation = table_of("beans")
    play([ada, ben], 4)
    screen = ada.world.open(invitation).tap("big-screen")
    assert is_a_big_screen(screen)
    screen.close()
    play_until_asked([ada, ben], ben)
    play([ada, ben], 4)
    screen = screen.phone.open(screen.address)
    assert is_a_big_screen(screen)
    assert screen.revision == ada.revision
    screen = screen.tap("menu").tap("to-undo").reload()
    assert not is_a_big_screen(screen)
    assert screen.text("company") == "You are watching"
    assert is_a_big_screen(screen.tap("company").tap("big-screen"))


def test_its_games_are_not_among_the_results_of_that_device_even_with_a_seat_at_it():
    screen, [phone] = room("bidding&length=short", "human,guest")
    play([screen, phone])
    assert 'id="results"' in phone.go("#games").html
    assert "Ada" not in screen.go("#games").text("results")


def test_everyone_sees_a_second_try_and_the_last_harvest_of_five_beans():
    screen, phones = room("beans5&length=short", speed="normal")
    ada, ben = phones
    ada.move().tap("second-try")
    assert all("Second try: Ada" in after(3, tab).spoken("field") for tab in (ada, ben, screen))
    while not ben.game["over"]:
        play(phones, 1, rather="second" if ben.may_move else "")  # Ben never harvests
        after(1, ben)
    while not screen.text("last-harvest"):
        assert "room-result" not in after(1, screen).html
    assert (ada.record["moves"], ben.record["moves"][5]) == (ben.record["moves"], "repeat")
    told = [tab.text("last-harvest") for tab in (ada, ben, screen)]
    assert told == told[:1] * 3
    assert re.search(r"^Ada reached the target.*Ben \+[123]", told[0])
