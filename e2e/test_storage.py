import json
import subprocess
import sys
from time import time
from urllib.parse import quote

import pytest

from e2e.player import WORK_DONE
from tests.playing import as_json, new_table, play_at_random, record_json

OPENING = record_json("bidding", "card a a a a")
FILL_THE_STORAGE = """() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith('knobel-cache:')) localStorage.removeItem(key);
    for (let size = 1 << 22, n = 0; size; size >>= 1) {
        try { for (;;) localStorage.setItem('filler' + n++, 'x'.repeat(size)) } catch {}
    }
}"""


def exported(player, selector):
    with player.page.expect_download() as download:
        player.tap(selector)
    return download.value


def test_when_the_storage_is_full_play_goes_on_and_nothing_is_deleted(player):
    player.open("#game?id=g", {"g": OPENING, "other": OPENING})
    player.wait(WORK_DONE)
    player.page.evaluate(FILL_THE_STORAGE)
    keys = set(player.page.evaluate("Object.keys(localStorage)"))
    player.move()
    player.page.locator(".notice", has_text="storage is full").wait_for()
    player.tap("#main")
    player.tap("#unsaved")
    backup = json.loads(exported(player, "#export-all").path().read_bytes())
    assert sorted(len(game["moves"]) for game in backup["games"]) == [1, 3]
    player.go("#game?id=g")
    assert (set(player.page.evaluate("Object.keys(localStorage)")), len(player.record["moves"])) == (keys, 1)

    player.page.evaluate("localStorage.removeItem('filler0'); localStorage.removeItem('filler1')")
    player.move()
    player.page.locator("#unsaved").wait_for(state="detached")
    assert len(player.record["moves"]) == player.step == 4


def test_with_site_data_blocked_the_player_is_told_and_can_play_and_export(own_profile, host, tmp_path):
    (tmp_path / "profile/Default").mkdir(parents=True)
    preferences = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "profile/Default/Preferences").write_text(json.dumps(preferences))
    player = own_profile(host.url)
    player.page.goto(host.url + "#new?game=bidding&seats=human,steady")
    assert "blocks storage" in player.ready().text(".notice")
    player.play(turns=2)
    player.tap("#unsaved")
    assert len(json.loads(exported(player, "#export-all").path().read_bytes())["games"][0]["moves"]) >= 3
    assert player.errors == []


def test_when_the_storage_is_cleared_mid_game_the_game_is_saved_again(player):
    player.page.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    player.open("#game?id=g", {"g": OPENING})
    player.move()
    player.page.evaluate("localStorage.clear()")
    player.tap("#second")
    assert ("was cleared" in player.text(".notice"), player.has("#offer")) == (True, True)
    assert player.record["moves"] == ["card a a a a", "bid 12", "out"]
    assert player.page.evaluate("window.askedToPersist")


def test_other_apps_keys_are_left_alone(player):
    theirs = {"game:g": "1", "knobel": "2", "settings": "3"}
    player.open()
    player.page.evaluate("items => Object.assign(localStorage, items)", theirs)
    player.reload().tap("#again")
    player.go("#games")
    player.tap("[id^=delete-]")
    player.tap("#empty-bin")
    player.tap("#really-empty-bin")
    stored = player.page.evaluate("({...localStorage})")
    assert {key: text for key, text in stored.items() if not key.startswith(("knobel:", "knobel-cache:"))} == theirs


@pytest.mark.running_page
def test_damaged_and_newer_records_are_listed_exported_and_never_overwritten(player):
    texts = {
        "cut": json.dumps(record_json("bidding", "card a a a a", "bid 3", "bid 2"))[:-6],
        "illegal": json.dumps(record_json("bidding", "card a a a a", "bid 3", "bid 9")),
        "newer": json.dumps({**OPENING, "format": 2}),
    }
    player.open(games={**texts, "good": OPENING})
    assert "games cannot be opened" in player.text(".start")
    player.go("#games")
    for cause in ("not valid JSON", "Move 3: The bid must be", "newer version"):
        player.page.locator(".fault", has_text=cause).wait_for()
    assert exported(player, "#export-cut").path().read_text() == texts["cut"]
    for name in ("cut", "illegal"):
        player.go(f"#game?id={name}")
        player.tap("#main")
        assert (player.game_id != name, player.record["moves"]) == (True, ["card a a a a", "bid 3"])
    player.go("#game?id=newer")
    assert not player.has("#main")
    player.go("#game?id=good")
    player.move()
    assert (player.step, {name: player.stored(f"game:{name}") for name in texts}) == (2, texts)


@pytest.mark.running_page
def test_deleting_can_be_undone_at_once_or_after_a_reload(player):
    player.open("#games", {"g": OPENING})
    text = player.stored("game:g")
    player.tap("#delete-g")
    assert not player.has("#open-g")
    player.tap("#offer")
    player.tap("#delete-g")
    player.reload().tap("#restore-g")
    assert player.stored("game:g") == text


@pytest.mark.own_context
def test_a_double_tap_on_a_bin_deletes_one_game(player):
    player.open("#games", {name: {**OPENING, "seed": name} for name in "abc"})
    player.wait(WORK_DONE)
    box = player.page.locator("[id^=delete-]").first.bounding_box()
    # The page's timers stand still, so the second tap is early however slow this machine is.
    player.page.clock.install()
    player.page.clock.pause_at(time() + 60)
    for _ in range(2):
        player.page.mouse.click(box["x"] + 20, box["y"] + 20)
        player.page.locator("#offer").wait_for()
    player.page.clock.resume()
    player.settle()
    assert (player.page.locator("[id^=open-]").count(), player.has("#offer")) == (2, True)


@pytest.mark.running_page
def test_enter_leads_through_the_names_but_not_while_it_confirms_a_word_and_starts_no_game(player):
    def focused():
        return player.page.evaluate("document.activeElement.id")

    player.open("#pad")
    player.page.focus("#name-0")
    for fields in ({"isComposing": True}, {"keyCode": 229}):
        player.page.dispatch_event("#name-0", "keydown", {"key": "Enter", **fields})
    visited = [focused()]
    fields = player.page.eval_on_selector_all("[name^=name-]", "fields => fields.map(field => field.id)")
    for _ in fields:
        player.page.keyboard.press("Enter")
        player.settle()
        visited.append(focused())
    assert (visited, player.game_id) == ([*fields, ""], None)
    assert len(fields) > 1


@pytest.mark.running_page
def test_exports_are_read_by_the_command_line_and_by_another_browser(player, new_player):
    finished = play_at_random(new_table("beans", None, None), 0)
    player.open("#games", {"open": OPENING, "done": as_json(finished)}, theme="dark")
    one, everything = (exported(player, button).path() for button in ("#export-done", "#export-all"))
    replayed, each = (
        json.loads(
            subprocess.run(
                [sys.executable, "-m", "knobel", "replay", path, "--json"], capture_output=True, check=True
            ).stdout
        )
        for path in (one, everything)
    )
    assert (replayed["scores"], replayed in each, len(each)) == (list(finished.state.scores), True, 2)

    other = new_player().open("#games")
    for path, report in (
        (one, "1 new"),
        (everything, "1 new, 1 already"),
        (everything, "Nothing new"),
    ):
        other.upload("backup.json", path.read_text(encoding="utf-8").encode("utf-16"))
        other.page.locator(".notice", has_text=report).wait_for()
    assert (other.page.locator("[id^=open-]").count(), other.has("html[data-theme=dark]")) == (2, True)


def test_the_share_sheet_gets_the_record(player):
    player.page.add_init_script(
        "navigator.canShare = () => true; navigator.share = async ({files}) => { window.shared = await "
        "files[0].text() }"
    )
    player.open("#game?id=g&sheet=menu", {"g": OPENING})
    player.tap("#share")
    assert json.loads(player.page.wait_for_function("() => window.shared").json_value()) == OPENING


@pytest.mark.running_page
def test_500_finished_games_are_all_kept_and_listed_a_page_at_a_time(player):
    finished = as_json(play_at_random(new_table("bidding", None, None), 0))
    player.open(games={f"g{number}": finished for number in range(500)})
    player.tap("#again")
    player.go("#games")
    assert (player.page.locator("[id^=open-]").count(), player.text("#results td")) == (21, "500")


@pytest.mark.parametrize("text", ['<img src=x onerror="alert(1)">{name}%s', "=cmd|'/c calc'!A0 ../../x\\"])
@pytest.mark.running_page
def test_names_titles_and_links_stay_text(player, text):
    player.open("#setup?game=bidding")
    player.fill("#name-0", text)
    player.tap("#main")
    assert player.text("#prompt") == f"{text}, how many throws do you need?"
    player.reload().go("#games")
    assert text in player.text(".summary")
    player.go("#decks")
    player.tap("#new-bidding")
    player.fill("#title", text)
    player.fill("#cards", text)
    download = exported(player, "#export")
    assert download.suggested_filename.removesuffix(".txt").replace("-", "").isalnum()
    assert not any(line.startswith("=") for line in download.path().read_text().splitlines())
    player.go(f"#lab?goal={quote(text)}")
    assert (player.page.input_value("#lab-goal"), player.text(".quoted"), player.has("img")) == (text, text, False)


def test_a_storage_that_another_app_has_filled_is_measured_again_and_its_notice_is_readable(player):
    player.page.set_viewport_size({"width": 360, "height": 640})
    player.open(games={"g": OPENING})
    player.go("#games")
    player.page.evaluate("""() => {
        for (const key of Object.keys(localStorage)) if (key.startsWith('knobel-cache:')) localStorage.removeItem(key);
        for (let size = 2 ** 22, n = 0; size >= 1; ) {
            try { localStorage.setItem('other' + n++, 'x'.repeat(size)) } catch { size /= 2 }
        }
    }""")
    player.tap("#delete-g")
    player.page.locator("#offer").wait_for()
    text, offer = (player.page.locator(part).bounding_box() for part in (".notice p", "#offer"))
    assert offer["y"] >= text["y"] + text["height"] - 1
    player.go("#storage")
    assert ("100" in player.text("#used"), player.has("#room-others")) == (True, True)
