"""Whatever goes into a parser, a value or our own error comes out. `make fuzz` runs these for longer."""

import json
from contextlib import suppress
from urllib.parse import urlencode

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from knobel.core import files
from knobel.core.errors import IllegalMove, KnobelError, MalformedGoal, MalformedMove
from knobel.core.goal_parser import parse_goal, vocabulary, write_goals
from knobel.games import GAMES, games_with
from knobel.storage.deck_file import deck_text, read_deck, write_deck
from knobel.storage.packing import unpacked
from knobel.storage.salvage import salvaged
from knobel.table.record_json import read_record, write_record
from knobel.table.score_pad import ScorePad
from knobel.table.setup import Kind
from knobel.table.table import Table
from knobel.widgets.goal_picture import goal_figure
from tests.coach.one_blunder import ONE_BLUNDER
from tests.playing import as_json, every_game, new_table, play_at_random, record_json
from tests.screens.page import Page

WORDS = sorted({word for game in GAMES for word in vocabulary(game.rules.DICE)})
SIGNS = [*"/,;|+-<>=≥\"'#\t\n\u00a0", ">=", "30", "9" * 12, "grün", "oder", "Task", "Order 1", "Nr", "\ud800", "İ", "²"]
SIGNS += ["\u00ad", "\u200b", "\u0308"]
TABLES = [play_at_random(new_table(game.key, None, None, "steady"), 0, moves=40) for game in GAMES]
ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=12)

phrases = st.lists(
    st.tuples(st.sampled_from(WORDS) | st.sampled_from(SIGNS) | ANY_TEXT, st.sampled_from([" ", " ", ""])).map("".join),
    max_size=9,
).map("".join)
moves = st.tuples(st.sampled_from(["card", "roll", "bid", "out", "keep", "place", "harvest", "wait", ""]), phrases).map(
    " ".join
)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | phrases,
    lambda inner: (
        st.lists(inner, max_size=5)
        | st.dictionaries(ANY_TEXT | st.sampled_from(["name", "bot", "target", "blue"]), inner, max_size=3)
    ),
    max_leaves=8,
)
NOTES = [
    "id",
    "updated",
    "deck",
    "seeded_from",
    "real_dice",
    "real_cards",
    "lesson",
    "standing",
    "losses",
    "accuracy",
    "final_scores",
]


@st.composite
def records(draw):
    """A good record with one thing changed."""
    record = as_json(draw(st.sampled_from(TABLES)))
    key = draw(st.sampled_from([*record, "first", "rules", *NOTES, "a move", "a cut"]))
    value = draw(json_values | st.lists(st.integers(0, 45), max_size=4) | st.lists(phrases, min_size=10, max_size=10))
    if key == "a move":
        record["moves"][draw(st.integers(0, 39))] = draw(moves)
    elif key in NOTES:
        record["knobel"] = {key: value}
    elif key != "a cut":
        record[key] = value
    text = json.dumps(record)
    return text[: draw(st.integers(0, len(text)))] if key == "a cut" else text


@given(st.sampled_from(games_with("odds")), phrases)
def test_goals(game, text):
    try:
        goal = parse_goal(text, game.rules.DICE)
    except MalformedGoal as fault:
        (start, end), said = fault.span, str(fault)
    else:
        assert parse_goal(str(goal), game.rules.DICE).options == goal.options
        assert (0 <= game.odds.first_throw((goal,)) <= 1, bool(goal_figure(goal))) == (True, True)
        return
    assert (0 <= start <= end <= len(text), said.isprintable()) == (True, True)


@given(st.sampled_from([state for table in TABLES for state in table.states]), moves)
def test_moves(state, text):
    with suppress(MalformedMove, IllegalMove):
        assert state.play(text) != state


@given(records())
def test_records(text):
    try:
        table = Table(read_record(text))
    except KnobelError:
        return
    assert Table(read_record(files.text_of(write_record(table.record).encode(), 10**6))).states == table.states
    assert salvaged(text).moves == table.moves


@given(records())
def test_a_stored_record_never_breaks_a_screen_and_a_damaged_one_is_never_written(text):
    page = Page({"game:g": text})
    for address in ("#games", "#game?id=g&sheet=log", "#game?id=g", "#review?id=g"):
        page.go(address).do("proceed").do("confirm").do("copy")
    if "cannot be opened" in page.go("#game?id=g").html:
        assert page.stored["game:g"] == text


@given(
    st.lists(phrases, max_size=5).map("\n".join), st.sampled_from(["utf-8", "utf-16", "cp1252"]), st.binary(max_size=2)
)
def test_decks(text, encoding, junk):
    try:
        deck = read_deck(files.text_of(junk + text.encode(encoding, "replace"), 10**6))
        cards = deck.cards()
    except KnobelError:
        return
    assert [write_goals(line.card) for line in read_deck(write_deck(text, deck_text(cards)), deck.game).lines] == cards


@st.composite
def decks(draw):
    game = draw(st.sampled_from(games_with("decks")))
    like_a_table = ["1, a a", "2, a a a", "3, 3", "1, 2, 3, 4, 5, 6"] if game.rules.DICE.has_pips else []
    cards = st.sampled_from(game.dealer.own_deck()) | st.sampled_from(like_a_table or game.dealer.own_deck())
    return game, draw(st.lists(cards, min_size=1, max_size=4))


@given(phrases, decks())
@example("Box; tasks", (GAMES[0], ["a a a", "all even, sum >= 30"]))
@example('Nr,"Task', (GAMES[0], ["1, a a", "2, a a a"]))
def test_whatever_its_title_an_exported_deck_reads_back_with_nothing_in_doubt(title, deck):
    game, cards = deck
    read = read_deck(write_deck(title, deck_text(cards)))
    assert (read.game, read.cards(), read.guesses()) == (game, cards, [])


@given(st.lists(st.text(max_size=40) | st.sampled_from(["Jürgen", "🎲", "Öl ÄÖÜ", "Ã¼", "coding: cp1252"]), max_size=5))
def test_no_name_makes_a_backup_in_utf_8_read_as_another_encoding(names):
    text = files.write_json({"format": 1, "knobel_backup": True, "games": [{"seats": names}]})
    assert files.text_of(text.encode(), 10**6) == text


GOOD_LINKS = {
    "": [""],
    "new?game=beans": ["game", "seats"],
    "learn?game=bidding": ["game"],
    "rules?game=beans": ["game"],
    "setup?game=bidding": ["game", "guest"],
    "game?id=g&sheet=goal": ["id", "sheet", "goal"],
    "game?id=g&sheet=seat": ["seat"],
    "game?id=g&sheet=log": ["until"],
    "game?id=pad&sheet=entry": ["sheet", "at"],
    "game?id=pad&sheet=card": ["seats", "at"],
    "review?id=over&tab=moves": ["id", "tab", "player", "step"],
    "review?id=over&step=2&sheet=seat": ["step", "sheet", "seat", "goal"],
    "practice?id=over": ["id", "step"],
    "lab?game=bidding&goal=a+a+a": ["goal", "dice", "field", "attempts", "done", "further"],
    "lab?game=beans&goal=red;blue;a+a+a;no+red;green;black": ["goal", "dice", "field", "attempts", "done", "further"],
    "daily?date=2027-01-31": ["date", "again", "puzzle", "answer"],
    "call?seed=a": ["seed", "calls", "answer"],
    "archive?": ["page"],
    "mistakes?": ["id", "puzzle", "answer"],
    "ladder?": ["game", "play"],
    "challenge?": ["deal"],
    "pad?": ["game"],
    "join?": ["table"],
    "decks?": ["cards", "send", "view"],
    "deck?": ["id", "card"],
    "games?": ["id"],
    "settings?": ["id"],
    "storage?": ["id"],
}
FACTS = ["0", "1", "2", "3", "6", "7", "40", "-1", "9" * 30, "0001-01-01", "9999-12-31", "2027-02-30", "beans", "sharp"]
FACTS += ["g", "pad", "over", "goal", "dice", "file", "human,guest", "1 2 3 4 5 6", "red | blue", "red red red red |"]
LINKED_GAMES = {
    "game:g": write_record(TABLES[1].record),
    "game:over": ONE_BLUNDER,
    "game:pad": record_json("bidding", "card - 6", "made 0", knobel={"pad": True}),
}


@st.composite
def links(draw):
    good, names = draw(st.sampled_from(list(GOOD_LINKS.items())))
    facts = draw(st.dictionaries(st.sampled_from(names), st.sampled_from(FACTS) | phrases, max_size=3))
    return f"#{good or draw(ANY_TEXT) + '?'}&{urlencode(facts, errors='replace')}"


@given(links())
def test_links(address):
    assert '<h1 id="heading"' in Page(LINKED_GAMES).go(address).do("proceed").html


@pytest.mark.parametrize("game", every_game())
@given(st.lists(st.integers(0, 1000), max_size=25), st.sampled_from(["knobel", "real"]))
def test_any_taps_on_what_is_shown(game, taps, source):
    form = {"who-1": "human", "dice": source, f"cards-{game}": source}
    page = Page({"settings": {"format": 1, "tutor": "on", "hints": "best"}}, f"#setup?game={game}")
    assert page.do("start", form=form).step is not None
    for tap in taps:
        offered = [name for name, control in page.controls.items() if control.get("href", "#").startswith("#")]
        page.tap(offered[tap % len(offered)]).do("proceed")
    records = [read_record(unpacked(text)) for key, text in page.stored.items() if key.startswith("game:")]
    assert all((ScorePad if record.setup.kind is Kind.PAD else Table)(record) for record in records)
