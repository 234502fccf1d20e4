"""Every screen as Python draws it, with the real styles and no interpreter in the browser."""

import re
from functools import cache

import pytest

from e2e.preview import SIZES, Preview, view_at
from e2e.screens import LONG_NAMES, boards, other_screens
from knobel.beans.board.order_rows import order_row
from knobel.beans.editions.bean_dice import EDITION
from knobel.games import GAMES, game_named, games_with
from knobel.widgets.language import use
from tests.playing import record_json
from tests.screens.page import Page

TOGETHER = [".task, .own .orders", ".arena, .stage", ".talk", ".bar", "[id^=seat-]"]
LONG_TABLE = [{"name": LONG_NAMES[0]}, *({"name": name, "bot": "steady"} for name in LONG_NAMES[1:])]
CHOICES = {
    "#game?id=bidding-5-bid": "button[id^=bid-]",
    "#game?id=bidding-2-keep": "button[id^=die-]",
    "#game?id=beans-5-place": "button[id^=die-]",
}
WAYS_ON = ("main", "die-0", "second", "bid-3")
SHORT_GAME = {"beans": {"target": 3}, "beans5": {"target": 3}}


@pytest.fixture
def preview(page):
    yield Preview(page)
    use("en")


def opened(address, language, games=None):
    return Page({**(games or {}), "settings": {"format": 1, "hints": "best", "language": language}}, address).rest()


@cache
def whole_game(game, language):
    """Every frame of a game against four bots, down to its end on the board."""
    record = record_json(game, seats=LONG_TABLE, rules=SHORT_GAME.get(game, {}))
    page = opened("#game?id=g", language, {"game:g": record})
    frames = [page.reply["view"]]
    while not frames[-1]["game"]["over"]:
        assert len(frames) < 2000, "the game does not end"
        if 'class="talk yours' not in page.html:
            page.do("proceed")
        else:
            step = page.step
            if "best" not in page.controls or page.tap("best").step == step:
                page.tap("main")
        frames.append(page.rest().reply["view"])
    return frames


@cache
def lesson(game, language):
    """Each of its pages, and its board once for each tip."""
    page, views = opened(f"#learn?game={game}", language).do("open"), {}
    for _ in range(200):
        said = re.search(r'(?:id="idea-title"|class="tip[^>]*)>([^<]*)', page.settle().html)[1]
        views.setdefault(f"lesson of {game}: {said[:30]}", page.reply["view"])
        if (main := page.controls.get("main")) and "href" in main:
            return views
        usable = (name for name, control in page.controls.items() if "aria-disabled" not in control)
        is_told_to_try_again = re.search("2nd try|2. Versuch", said)
        page.tap("second-try" if is_told_to_try_again else min(set(usable) & set(WAYS_ON), key=WAYS_ON.index))
    pytest.fail("the lesson does not end")


@cache
def board_views(language):
    endings = {f"end of {game.key}": whole_game(game.key, language)[-1] for game in GAMES}
    return {address: view_at(address, language=language) for address in boards()} | endings


@cache
def every_view(language):
    lessons = {name: view for game in games_with("lesson") for name, view in lesson(game.key, language).items()}
    others = {address: view_at(address, language=language) for address in other_screens()}
    return board_views(language) | lessons | others


def is_a_board(view):
    return 'class="board ' in view["html"] and 'id="sheet"' not in view["html"]


def box(preview, selector):
    found = preview.page.evaluate("selector => document.querySelector(selector).getBoundingClientRect()", selector)
    return tuple(round(found[side]) for side in ("x", "y", "width", "height"))


@pytest.mark.parametrize(("size", "language"), [("small", "en"), *((size, "de") for size in SIZES if size != "narrow")])
def test_every_screen_fits_and_the_main_button_and_the_table_stay_in_place(preview, size, language):
    """German is the longer language. To join and to bet against share the bar evenly, so that button is narrower."""
    preview.resize(size)
    found, tables, buttons, even_buttons = {}, set(), set(), set()
    for name, view in every_view(language).items():
        preview.show(view)
        if wrong := preview.faults(TOGETHER if is_a_board(view) else ()):
            found[name] = wrong
        if name in board_views(language):
            tables.add(box(preview, ".table"))
            if 'id="main"' in view["html"]:
                (even_buttons if "either-side" in view["html"] else buttons).add(box(preview, "#main"))
    assert (found, len(tables), len(buttons), len(even_buttons)) == ({}, 1, 1, 1)


@pytest.mark.parametrize("game", [game.key for game in GAMES])
def test_long_names_stand_whole_at_every_number_of_seats(preview, game):
    names = [{"name": name} for name in reversed(LONG_NAMES)]
    tables = ({"game:g": record_json(game, seats=names[-seats:])} for seats in range(2, 6))
    views = [opened("#game?id=g", "de", table).reply["view"] for table in tables]
    found = {}
    for size in ("narrow", "small", "sideways"):
        preview.resize(size)
        for seats, view in enumerate(views, 2):
            preview.show(view)
            if wrong := preview.faults(TOGETHER):
                found[size, seats] = wrong
    assert found == {}


@pytest.mark.parametrize("game", [game.key for game in GAMES])
def test_everything_fits_through_a_whole_german_game_and_the_table_never_jumps(preview, game):
    found, tables = {}, set()
    for view in whole_game(game, "de"):
        preview.show(view)
        tables.add(box(preview, ".table"))
        if wrong := preview.faults(TOGETHER):
            found[view["game"]["step"]] = wrong
    assert (found, len(tables)) == ({}, 1)


def every_goal(key):
    dealer = game_named(key).dealer
    return {goal for card in dealer.own_deck() for goal in dealer.read_card(card)}


def goals_that_do_not_fit(preview, addresses, selector, figures):
    found = {}
    for size in ("small", "sideways"):
        preview.resize(size)
        for address in addresses:
            preview.show(board_views("de")[address])
            if too_large := preview.page.evaluate("given => goalsThatDoNotFit(...given)", [selector, figures]):
                found[address, size] = too_large
    return found


@cache
def task_cards(moves):
    def card(task):
        page = Page({"game:g": record_json("bidding", f"card {task}", *moves), "settings": german}, "#game?id=g")
        return re.search('<section id="task-.*?</section>', page.html)[0]

    german = {"format": 1, "language": "de", "hints": "off"}
    return {task.text: card(task) for task in every_goal("bidding")}


def order_rows():
    use("de")
    return {order.text: str(order_row(EDITION, order, 3, "current")) for order in every_goal("beans")}


@pytest.mark.parametrize(
    ("phases", "moves"), [(("bid",), ()), (("roll", "keep", "card"), ("bid 3", "out", "roll 1 1 2 4 6 6"))]
)
def test_every_task_of_the_deck_fits_every_phase_on_the_smallest_screens(preview, phases, moves):
    addresses = [address for address in boards() if "bidding" in address and address.endswith(phases)]
    assert goals_that_do_not_fit(preview, addresses, ".task", task_cards(moves)) == {}


def test_every_order_of_the_deck_fits_on_the_smallest_screens(preview):
    """The most crowded boards: a rival has just met an order, the keys take room, or the player is asked."""
    addresses = [f"#game?id=beans-{board}" for board in ("2-roll", "5-real", "5-answer")]
    assert goals_that_do_not_fit(preview, addresses, ".orders .current", order_rows()) == {}


@pytest.mark.parametrize("open_games", [1, 2, 3])
def test_both_games_stand_whole_below_the_open_ones(preview, open_games):
    games = {f"game:g{number}": record_json("beans", bots=(None, *["steady"] * 4)) for number in range(open_games)}
    preview.show(opened("#", "de", games).reply["view"])
    assert preview.page.locator(".resume").count() == open_games
    cards, window = (preview.page.locator(each).bounding_box() for each in (".games", ".scroll"))
    assert cards["y"] + cards["height"] <= window["y"] + window["height"]


def test_text_at_200_percent(preview):
    found = {}
    for name, view in every_view("de").items():
        preview.show(view)
        preview.page.evaluate("document.documentElement.style.fontSize = '200%'")
        if wrong := preview.faults([".bar"] if is_a_board(view) else ()):
            found[name] = wrong
    assert found == {}


def test_a_default_font_of_24_pixels_leaves_the_question_and_its_choices_in_view(preview):
    found = {}
    for address, choices in CHOICES.items():
        preview.show(view_at(address, language="de", hints="after"))
        preview.page.evaluate("document.documentElement.style.fontSize = '24px'")
        if wrong := preview.faults(["#menu", "#prompt", ".bar", choices]):
            found[address] = wrong
    assert found == {}


def test_a_page_zoom_of_200_percent_leaves_a_game_playable(preview):
    preview.page.set_viewport_size({"width": 180, "height": 320})
    around = ["#", "#setup?game=beans", "#game?id=beans-2-over", "#game?id=beans-2-place&sheet=hints"]
    found = {}
    for address in [*CHOICES, *around]:
        preview.show(view_at(address, language="de", hints="after"))
        if wrong := preview.faults(["#prompt", ".bar"] if address in CHOICES else ()):
            found[address] = wrong
    assert found == {}


@pytest.mark.parametrize(("theme", "language"), [("light", "en"), ("dark", "de")])
def test_axe_finds_no_violation(preview, theme, language):
    found = {}
    for name, view in every_view(language).items():
        preview.show({**view, "theme": theme})
        if violations := preview.axe_violations():
            found[name] = violations
    assert found == {}


def test_the_safe_areas_are_kept_clear(preview):
    preview.resize("phone")
    preview.show(view_at("#game?id=beans-2-place"))
    devtools = preview.page.context.new_cdp_session(preview.page)
    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 47, "bottom": 34}})
    main, menu = (preview.page.locator(selector).bounding_box() for selector in ("#main", "#menu"))
    assert menu["y"] >= 47
    assert main["y"] + main["height"] <= 844 - 34


def test_full_and_empty_dots_differ_in_forced_colours(page):
    preview = Preview(page, is_painted=True)
    preview.page.emulate_media(forced_colors="active")
    preview.show(view_at("#new?game=beans&seats=human,human"))
    dot = preview.page.locator(".pips i:visible").first
    empty = dot.screenshot(animations="disabled")
    dot.evaluate("dot => dot.classList.add('on')")
    assert dot.screenshot(animations="disabled") != empty


def test_nothing_moves_for_those_who_ask_for_less_motion(preview):
    moving = set()
    for view in [*every_view("de").values(), *(view for game in GAMES for view in whole_game(game.key, "de"))]:
        preview.show(view)
        moving.update(preview.page.evaluate("whatMoves()"))
    assert moving == set()
    preview.page.emulate_media(reduced_motion="no-preference")
    preview.show(board_views("de")["#game?id=beans-2-place"])
    assert preview.page.evaluate("document.getAnimations().length") > 0


def test_only_transforms_and_opacity_are_animated(preview):
    preview.show(view_at("#settings"))
    animated = set(preview.page.evaluate("animatedProperties()"))
    assert {"transform"} <= animated <= {"transform", "translate", "rotate", "scale", "opacity"}


def test_text_that_is_cut_off_or_overlaps_is_noticed(preview):
    html = '<p style="width: 2em; overflow: hidden; white-space: nowrap">Far too long</p>'
    preview.show({**view_at("#settings"), "html": f'{html}<p>Under</p><p style="margin-top: -1.2em">Over</p>'})
    assert preview.faults() == ["“Far too long” is cut off", "“Under” overlaps “Over”"]


def test_pale_text_and_a_button_without_a_name_are_noticed(preview):
    html = '<main><h1 style="color: #ccc; background: #fff; padding: 1em">Round 4</h1><button></button></main>'
    preview.show({**view_at("#settings"), "html": html})
    assert [each.partition(":")[0] for each in preview.axe_violations()] == ["button-name", "color-contrast"]


def test_a_title_with_a_letter_to_a_line_is_noticed(preview):
    preview.show({**view_at("#settings"), "html": '<h1 style="width: 0.5em">Round 4</h1>'})
    assert preview.faults() == ["“Round 4” runs down the page"]


def test_only_open_orders_may_be_left_out_of_a_short_card(preview):
    rows = "".join(f'<li class="{status}">{status}</li>' for status in ("met", "current", "open"))
    html = f'<div class="farm"><ol class="orders" style="height: 1.5em">{rows}</ol></div>'
    preview.show({**view_at("#settings"), "html": html})
    assert preview.faults() == ["“current” is cut off"]
