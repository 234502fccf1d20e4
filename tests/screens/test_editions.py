"""An edition is a choice within its game, and a deck belongs to one."""

import pytest

import knobel
from knobel.games import game_named
from knobel.screens.frame.address import read_address
from knobel.storage.deck_file import read_deck
from tests.evening.stored import ClockedPage
from tests.screens.page import Page

SIX = "\n".join(game_named("beans").dealer.own_deck()[:12])
FIVE = "\n".join(game_named("beans5").dealer.own_deck()[:12])
NOT_FOR_FIVE = "This deck is for Bean Dice, with 6 orders on a card, not for Five Beans, which has 5."
NOT_FOR_SIX = "This deck is for Five Beans, with 5 orders on a card, not for Bean Dice, which has 6."


def owner_of_five(address="#"):
    return Page(Page().tap("edition-beans5").stored, address)


def named(page, prefix):
    return [name.removeprefix(prefix) for name in page.controls if name.startswith(prefix)]


def chosen(page):
    return [key for key in named(page, "edition-") if page.controls[f"edition-{key}"]["aria-pressed"] == "true"]


@pytest.mark.parametrize(
    ("address", "prefix"),
    [
        ("#", "play-"),
        ("#more", "rules-"),
        ("#more", "crib-"),
        ("#pad", "pad-"),
        ("#decks", "new-"),
        ("#lab", "choose_game-"),
        ("#tonight", "play-"),
        ("#join", "open-"),
    ],
)
def test_a_list_has_two_games_in_the_chosen_edition(address, prefix):
    assert named(Page(address=address), prefix) == ["bidding", "beans"]
    assert named(owner_of_five(address), prefix) == ["bidding", "beans5"]


@pytest.mark.parametrize("screen", ["setup", "rules", "crib", "lab", "pad", "ladder"])
def test_an_address_names_its_edition_and_only_a_tap_is_remembered(screen):
    page = owner_of_five(f"#{screen}?game=beans")
    assert chosen(page) == ["beans"]
    assert chosen(Page(page.stored)) == ["beans5"]
    for key in ("beans", "beans5"):
        page.tap(f"edition-{key}")
        assert (chosen(page), read_address(page.address)["game"], chosen(Page(page.stored))) == ([key], key, [key])


def test_the_choice_outlasts_the_other_game_and_a_backup():
    page = owner_of_five().tap("play-bidding").tap("main").go("#")
    assert chosen(page) == ["beans5"]
    assert 'id="play-beans5"' in page.reply["start"]["html"]
    assert chosen(Page().upload(page.do("export_all").reply["file"]["text"]).go("#")) == ["beans5"]


def test_the_table_and_its_length_stay_when_the_edition_changes():
    page = Page().tap("play-beans").tap("add-seat").tap("length-beans-short").do("edit", form={"name-0": "Mia"})
    [game] = page.tap("edition-beans5").tap("main").games
    assert (game["game"], game["rules"], len(game["seats"])) == ("beans5", {"target": 4}, 3)
    assert game["seats"][0]["name"] == "Mia"


def test_the_calls_keep_the_edition_that_they_began_with():
    address = owner_of_five("#call").address
    first, second = (page.settle().tap("main").tap("main") for page in (owner_of_five(address), Page(address=address)))
    assert first.html == second.html
    assert first.html != Page(address=address.replace("beans5", "beans")).settle().tap("main").tap("main").html


def test_a_used_second_try_leaves_the_lab_five_throws():
    page = Page(address="#lab?game=beans5&goal=red+red&attempts=6&tried=1").settle()
    assert page.text("answer").endswith("in 5 throws")
    assert page.tap("more").settle().text("answer").endswith("in 5 throws")
    assert page.tap("use_tries-0").settle().text("answer").endswith("in 6 throws")
    assert page.tap("use_tries-1").settle().text("answer").endswith("in 5 throws")


def test_a_bean_of_the_other_edition_is_no_slip_of_the_finger():
    reading = Page(address="#lab?game=beans5&goal=black").settle().text("reading")
    assert "Did you mean" not in reading
    assert "blue green orange purple red yellow" in reading


def test_a_pad_counts_the_last_harvest_and_its_evening_stays_with_the_edition():
    page = ClockedPage([], "#pad?game=beans").do("edit", form={"name-0": "Ada", "name-1": "Ben"}).tap("edition-beans5")
    page.tap("pad-beans5").tap("to-settings")
    page.do("set_figures", form={"score-0": "9", "done-0": "3", "score-1": "8", "done-1": "5"}).tap("harvest-0")
    pad = page.address
    assert page.text("result").startswith("Ben wins")  # 8 + 3 against 9 + 1
    assert page.text("harvest-1") == "Harvest"  # its 3 Taler are counted in
    assert "Ben" in page.go("#tonight").settle().text("leader")

    page.go(pad).tap("to-settings").do("set_figures", form={"done-1": "3"})
    assert page.text("result").startswith("Ada wins")  # 8 + 1
    assert "Ada" in page.go("#tonight").settle().text("leader")

    page.go("#").tap("edition-beans").go(pad).tap("next-bidding")
    page.tap("to-settings").do("set_figures", form={"round": "10"})
    assert named(page, "next-") == ["bidding", "beans5"]


@pytest.mark.parametrize("separator", ["; ", "\t"])
@pytest.mark.parametrize(
    ("text", "key"), [(SIX, "beans"), (FIVE, "beans5"), (FIVE.replace("red", "black", 1), "beans5")]
)
def test_a_sheet_is_sorted_to_its_edition(text, key, separator):
    assert read_deck(text.replace("; ", separator)).game.key == key


@pytest.mark.parametrize(("text", "key", "refusal"), [(SIX, "beans5", NOT_FOR_FIVE), (FIVE, "beans", NOT_FOR_SIX)])
def test_a_deck_of_the_other_edition_is_refused_by_name(text, key, refusal, tmp_path):
    deck = {"format": 1, "game": key, "title": "Ours", "text": text}
    page = Page({"deck:d": deck}, "#deck?id=d")
    assert refusal in page.text("deck-state")
    assert refusal in page.go(f"#setup?game={key}").do("start", form={f"cards-{key}": "d"}).text("notices")

    (file := tmp_path / "deck.txt").write_text(text)
    record = {"format": 1, "game": key, "seats": [{"name": "A"}, {"name": "B"}], "first": 0, "rules": {}, "moves": []}
    for use in (
        lambda: knobel.read_deck(file, key),
        lambda: knobel.play(key, ["steady", "steady"], deck=knobel.read_deck(file)),
        lambda: knobel.play(key, ["steady", "steady"], deck=text.splitlines()[:1]),
        lambda: knobel.read_record({**record, "knobel": {"deck": text.splitlines()}}),
    ):
        with pytest.raises(ValueError, match=refusal):
            use()


def test_a_typed_card_of_the_other_edition_is_refused_by_name():
    page = owner_of_five("#decks").tap("new-beans5").tap("by-keys")
    page.do("edit", form={"goal": SIX.splitlines()[0]}).tap("main")
    assert page.text("notices").endswith("This card has 6 orders, as in Bean Dice. A card for Five Beans has 5.")
