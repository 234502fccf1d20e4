"""A damaged link or stored item gives a page, and loses nothing. `make fuzz` runs these for longer."""

import json
import zlib
from base64 import b64encode
from copy import deepcopy
from dataclasses import replace
from datetime import date
from functools import reduce
from operator import getitem

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knobel.coach.puzzle_mistakes import Mistakes, puzzle_from
from knobel.core.errors import KnobelError
from knobel.core.link_code import link_code, read_link_code
from knobel.games import game_named
from knobel.screens.decks.sending import read_deck_code
from knobel.screens.ladder.challenge import read_challenge
from knobel.storage.packing import packed, unpacked
from knobel.storage.saved_mistakes import Mistake
from knobel.storage.store import Store
from knobel.table.record import Accuracy, ReviewNotes
from knobel.table.record_json import read_record, record_from, write_record
from knobel.table.score_pad import ScorePad
from knobel.table.table import Table
from knobel.together.invitation import Invitation
from knobel.together.wire import write_message
from tests.coach.one_blunder import ONE_BLUNDER
from tests.playing import record_json
from tests.screens.page import Page
from tests.together.test_trust import KEY, both, move, opened

DRAWS_PAGES = settings(max_examples=settings().max_examples // 10)
NOW = "2027-01-31T12:00:00"
TASK, CARD = (game_named(key).dealer.own_deck()[0] for key in ("bidding", "beans"))
ODD_VALUES = [None, True, False, 0, 1, 2, -1, 7, 0.5, 10**6, 10**19, float("nan"), float("inf"), [], [0], [[]], {}]
ODD_VALUES += ["", " ", "x", "²", "\ud800", "9" * 50, "beans", "bidding", "expert", "out", "wait", TASK, CARD, [TASK]]
ODD_VALUES += ["0001-01-01", "9999-12-31", "2027-02-30", [CARD], [1, 2, 3], {"target": 1}, {"top_bid": 1}]
odd_values = st.sampled_from(ODD_VALUES) | st.text(max_size=4)


def paths_in(value):
    inner = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    return [(key, *rest) for key, each in inner for rest in [(), *paths_in(each)]]


@st.composite
def changed(draw, *samples):
    """One of these JSON values, with one part replaced or left out."""
    content = deepcopy(draw(st.sampled_from(samples)))
    *path, last = draw(st.sampled_from(paths_in(content)))
    if draw(st.integers(0, 5)):
        reduce(getitem, path, content)[last] = draw(odd_values)
    else:
        del reduce(getitem, path, content)[last]
    return content


@st.composite
def garbled(draw, text):
    at = draw(st.integers(0, len(text)))
    return text[:at] + draw(st.text(max_size=2)) + text[at + draw(st.sampled_from([0, 1, 4, len(text)])) :]


class DatedPage(Page):
    def do(self, action, **request):
        return super().do(action, now=NOW, **request)

    def visit(self, *addresses):
        for address in addresses:
            self.go(address).do("proceed").do("proceed")
            assert '<h1 id="heading"' in self.html
        return self

    def press_on(self, *element_ids):
        for element_id in element_ids:
            if element_id in self.controls:
                self.tap(element_id).do("proceed")
        return self

    @property
    def has_only_sound_games(self):
        listed = self.app.visit.games.listed()
        for each in listed:
            self.app.visit.games.replay(each)
        return not any(each.fault for each in self.app.visit.games.listed())


def deflated(content, wbits=zlib.MAX_WBITS):
    return zlib.compress(json.dumps(content).encode(), wbits=wbits)


@given(st.binary(min_size=1, max_size=30), st.data())
def test_a_garbled_link_is_refused_or_reads_as_it_was(content, data):
    assert read_link_code(data.draw(garbled(link_code(content)))) in (content, None)


challenge_codes = changed(
    {"1": ["bidding", ["casual", None], 1, {"top_bid": 5}, "a seed", [], [["Ada", [3, 9], None]]]},
    {"1": ["beans", [None, "steady"], 0, {}, "a seed", [CARD], [["Ada", [13, 9], 0.01], ["Otto", [2, 13], 0]]]},
).map(lambda content: link_code(deflated(content, -zlib.MAX_WBITS)))


@given(challenge_codes)
def test_a_challenge_is_refused_or_can_be_sent_on(code):
    try:
        challenge = read_challenge(code)
    except KnobelError:
        return
    assert read_challenge(challenge.address.partition("=")[2]) == challenge


@DRAWS_PAGES
@given(challenge_codes)
def test_a_challenge_that_is_taken_begins_a_sound_game(code):
    address = f"#challenge?deal={code}"
    assert DatedPage().visit(address).press_on("main").visit(address).has_only_sound_games


deck_codes = changed(
    {"format": 1, "game": "bidding", "title": "Box", "text": TASK},
    {"format": 1, "game": "beans", "title": "Box", "text": CARD},
).map(lambda content: link_code(deflated(content)))


@given(deck_codes | st.binary(max_size=20).map(zlib.compress).map(link_code))
def test_a_sent_deck_is_refused_or_can_be_stored(code):
    try:
        deck = read_deck_code(code)
    except KnobelError:
        return
    assert read_deck_code(link_code(zlib.compress(str(deck).encode()))) == deck


@DRAWS_PAGES
@given(deck_codes)
def test_a_sent_deck_never_breaks_a_screen(code):
    DatedPage().visit(f"#decks?cards={code}").press_on("keep").visit("#decks", "#setup?game=beans")


MESSAGES = [opened().message, opened("beans").message, move(both()[0], "bid 3")]


@st.composite
def invitations(draw):
    """Its checksum holds: it is what a faulty or a later version might send."""
    content = write_message(draw(st.sampled_from(MESSAGES)))
    *lines, steps = zlib.decompress(content[1:], wbits=-zlib.MAX_WBITS).split(b"\n", 2)
    at = draw(st.integers(0, 1))
    lines[at] = json.dumps(draw(changed(json.loads(lines[at])))).encode()
    plain = b"\n".join([*lines, steps + draw(st.just(b"") | st.binary(max_size=2))])
    return link_code(KEY.secret + content[:1] + zlib.compress(plain, wbits=-zlib.MAX_WBITS))


@DRAWS_PAGES
@given(invitations())
def test_an_invitation_that_is_followed_begins_a_sound_game(code):
    page = DatedPage().visit(f"#join?table={code}")
    page.press_on("main", "main")
    good = Invitation(KEY, opened().message)
    assert page.visit(f"#game?id={KEY.game_id}&sheet=table", f"#join?table={good}", "#").has_only_sound_games


NOTES = ReviewNotes((0.1, 0.0), ("zaaa", "aaaa"), (Accuracy(0.3, 9), Accuracy(0.0, 9)))
FINISHED = Table(record_from(ONE_BLUNDER)).record.filed(id="g", updated=NOW, review=NOTES)
PACKED = packed(FINISHED)
packed_games = (
    garbled(PACKED)
    | changed(json.loads(PACKED)).map(lambda content: json.dumps(content, separators=(",", ":")))
    | changed([list(FINISHED.moves), [TASK]]).map(
        lambda bulk: PACKED.replace(json.loads(PACKED)["packed"], b64encode(deflated(bulk)).decode())
    )
)


@given(packed_games)
def test_a_packed_game_is_refused_or_packs_again_without_loss(text):
    try:
        record = read_record(unpacked(text))
    except KnobelError:
        return
    assert read_record(unpacked(packed(record))) == record


@DRAWS_PAGES
@given(packed_games)
def test_a_packed_game_never_breaks_a_screen_and_a_damaged_one_is_never_written(text):
    page = DatedPage({"game:g": text}).visit("#", "#games", "#ladder", "#storage", "#review?id=g", "#game?id=g")
    assert "cannot be opened" not in page.html or page.stored["game:g"] == text


PADS = [
    record_json("bidding", f"card - {TASK}", "made 0", "round - 4", "missed 1", "score 1 7", knobel={"pad": True}),
    record_json("beans", f"card 0 {CARD}", "order 0", "done 1 3", "harvest 1 3", "score 1 7", knobel={"pad": True}),
]
entries = st.tuples(
    st.sampled_from(["score", "made", "missed", "card", "round", "order", "done", "harvest", ""]),
    st.sampled_from(["-", "0", "1", "0,1", "0,0", "2", ",", "²", "-1", ""]),
    st.sampled_from(["", "0", "3", "6", "10", "13", "999"]) | odd_values.map(str),
).map(lambda words: " ".join(words).strip())
pads = changed(*PADS) | st.builds(
    lambda pad, more: {**pad, "moves": pad["moves"] + more}, st.sampled_from(PADS), st.lists(entries, max_size=3)
)


@given(pads)
def test_a_pad_is_refused_or_keeps_its_scores_when_stored(content):
    try:
        pad = ScorePad(read_record(json.dumps(content)))
    except KnobelError:
        return
    assert ScorePad(read_record(write_record(pad.record))).tally == pad.tally


@DRAWS_PAGES
@given(pads.map(json.dumps))
def test_a_pad_never_breaks_a_screen_and_is_not_written_by_a_look(text):
    sheets = (f"#game?id=g&sheet={sheet}&at=5" for sheet in ("entries", "entry", "scores"))
    page = DatedPage({"game:g": text, "recent": "g"}).visit("#", "#games", "#pad", "#review?id=g", *sheets)
    assert page.stored["game:g"] == text


MISTAKE = Mistake("a", json.dumps(record_json("bidding", "card 6 6 6 6", "bid 2", "out", "roll 1 2 3 6 6 6")), "keep")
changed_mistakes = changed(json.loads(MISTAKE.record)).map(lambda record: replace(MISTAKE, record=json.dumps(record)))


@given(changed_mistakes)
def test_a_mistake_is_dropped_or_makes_a_puzzle_that_it_gets_wrong(mistake):
    puzzle = puzzle_from(mistake)
    assert puzzle is None or puzzle.trap not in puzzle.solution.best


@DRAWS_PAGES
@given(
    changed({"format": 1, "known": ["a"], "waiting": [vars(MISTAKE)]})
    | changed_mistakes.map(lambda mistake: {"format": 1, "known": [], "waiting": [vars(mistake)]})
)
def test_stored_mistakes_never_break_a_screen(content):
    DatedPage({"mistakes": content}).visit("#", "#mistakes").press_on("main", "main").visit("#mistakes")


@pytest.mark.parametrize("damaged", [None, [], {"id": "b"}, {**vars(MISTAKE), "x": 1}, {**vars(MISTAKE), "due": None}])
def test_a_damaged_mistake_costs_no_other_and_none_waits_for_ever(damaged):
    store = Store()
    store.absorb({"mistakes": json.dumps({"format": 1, "known": [], "waiting": [vars(MISTAKE), damaged]})})
    mistakes = Mistakes(store)
    assert mistakes.waiting()[:1] == [MISTAKE]
    assert mistakes.due(date.max) == mistakes.waiting()


@DRAWS_PAGES
@given(st.dictionaries(st.just(NOW[:10]) | garbled(NOW[:10]), st.just("10110") | garbled("10110 late"), max_size=3))
def test_stored_days_never_break_a_screen_and_come_through_a_backup(days):
    stored = {f"daily:{day}": text for day, text in days.items()}
    page = DatedPage(stored).visit("#", "#archive", "#daily", "#games")
    backup = json.dumps({"format": 1, "knobel_backup": True, "games": [], "decks": [], "daily": days})
    assert stored.items() <= page.stored.items()
    assert days.get(NOW[:10]) != "10110" or page.upload(backup).stored[f"daily:{NOW[:10]}"] == "10110"


def test_the_samples_are_sound_before_they_are_damaged():
    assert [ScorePad(record_from(pad)).tally.scores[1] for pad in PADS] == [7, 7]
    assert read_record(unpacked(PACKED)) == FINISHED
    assert list(map(str, puzzle_from(MISTAKE).solution.best)) == ["keep 6 6 6"]
