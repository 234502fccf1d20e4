import pytest

import knobel
from e2e.player import WORK_DONE
from knobel.games import GAMES, game_named
from knobel.table.record_json import record_from
from knobel.table.table import Table
from knobel.widgets.language import percent
from tests.playing import record_json, submit

GAME_KEYS = [game.key for game in GAMES]


def on_the_table(player):
    """The goals in play and the dice."""
    player.wait(WORK_DONE)
    dice = player.page.locator(".tray .spot").evaluate_all("dice => dice.map(die => die.ariaLabel)")
    return player.page.locator(".task h2, .current .words").all_text_contents(), dice


@pytest.mark.parametrize("game", GAME_KEYS)
@pytest.mark.motion
def test_a_game_from_the_start_screen_to_the_rematch_with_a_reload_midway(player, game):
    player.open()
    if player.has(f"#edition-{game}"):
        player.tap(f"#edition-{game}")
    player.tap(f"#play-{game}")
    player.fill("#name-0", "Zoë")
    player.tap("#add-seat")
    if game == "beans":
        player.tap("#options summary")
        player.fill("#rule-beans-target", "4")
    player.tap("#main")
    player.play(turns=4)
    player.await_turn()
    before = player.record, on_the_table(player)
    player.reload()
    assert (player.record, on_the_table(player)) == before
    assert player.step == len(player.record["moves"])
    player.page.emulate_media(reduced_motion="reduce")  # the rest would only show the same animations again
    player.play()
    assert (player.has(".board"), player.text("#main")) == (True, "See the result")
    player.tap("#main")

    state = Table(record_from(player.record)).state
    assert state.over
    assert [seat["name"] for seat in player.record["seats"]] == ["Zoë", "Pip", "Momo"]
    assert player.page.text_content(".ranking li > b") == game_named(game).words.score(max(state.scores))
    finished = player.game_id
    player.tap("#rematch")
    assert (player.game_id != finished, player.over, player.record["first"]) == (True, False, 1)


@pytest.mark.parametrize("game", GAME_KEYS)
@pytest.mark.running_page
def test_the_same_seed_and_moves_give_the_same_dice_bots_and_hints_as_on_the_desktop(player, game):
    record = record_json(game, bots=(None, "steady"))
    player.open("#game?id=same", {"same": record}, hints="best")
    shown = {}

    def note_the_hints():
        if player.has("[data-move=roll], [data-move=card]"):
            return
        player.wait("#best")
        if not player.has("#best[data-move]"):
            player.click("#best")
            shown[player.step] = player.spoken("#best")

    player.play(player.click, note_the_hints, turns=25)
    desktop = Table(record_from(record))
    played = player.record["moves"]
    while desktop.step < len(played):
        state = desktop.state
        if desktop.step in shown:
            best = knobel.hints(state)[0]
            assert desktop.game.words.move_name(state, state.read_move(best.move)) in shown[desktop.step]
            assert best.chance is None or best.move == "out" or percent(best.chance) in shown[desktop.step]
        if desktop.asked:
            submit(desktop, "draw" if state.to_move is None else played[desktop.step])
        else:
            desktop.advance()
    assert list(desktop.record.moves[: len(played)]) == played
    assert len(shown) > 5


@pytest.mark.running_page
def test_a_link_starts_a_game_of_people_or_of_bots_and_gives_way_to_its_address(player):
    player.open("#new?game=beans&seats=human,steady")
    started = player.game_id
    assert (player.step, player.reload().game_id) == (4, started)

    player.go("#new?game=bidding&seats=human,human")
    assert player.text("#prompt").startswith("Player 1")
    player.move()
    assert player.text("#prompt").startswith("Player 2")

    player.go("#new?game=bidding&seats=steady,steady")
    player.wait("html[data-over]")
    assert Table(record_from(player.record)).state.over


@pytest.mark.running_page
def test_hints_follow_the_picked_dice_and_can_be_switched_off(player):
    record = record_json("bidding", "card a a a b b b", "bid 3", "out", "roll 1 2 2 4 4 4")
    player.open("#game?id=g", {"g": record}, hints="odds")
    player.wait(WORK_DONE)
    player.tap("#die-1")
    player.wait(WORK_DONE)
    assert (player.text("#main"), "31%" in player.text("#advice")) == ("Keep 2, throw 4", False)
    player.tap("#die-3")
    assert player.text("#main") == "Keep 5, throw 1"
    assert player.text("#advice") == "31% to make it in 2 throws"  # 11/36
    player.tap("#hints")
    player.tap("#set-hints-best")
    player.wait(WORK_DONE)
    assert "Best: Keep 2, 2, 4, 4, 4" in player.spoken("#best")
    player.tap("#hints")
    player.tap("#set-hints-off")
    assert "%" not in player.text()


@pytest.mark.parametrize("game", GAME_KEYS)
@pytest.mark.running_page
def test_a_board_that_was_patched_move_by_move_is_the_same_as_one_painted_afresh(player, game):
    def board():
        player.wait(WORK_DONE)
        return player.page.locator("main > *").evaluate_all(
            "parts => parts.map(part => [...part.querySelectorAll('*')].map(node => [node.id, node.textContent]))"
        )

    player.open("#game?id=g", {"g": record_json(game, bots=(None, None))}, hints="best")
    player.play(player.click, turns=20)
    player.await_turn()
    patched = board()
    player.go("#")
    player.go("#game?id=g")
    assert board() == patched
