"""A record as JSON. docs/notation.md describes it."""

import re
from collections.abc import Callable
from typing import Any

from knobel.core import files, limits
from knobel.core.contract import BOT_NAMES
from knobel.core.errors import N_, KnobelError
from knobel.core.guess import MOST_GUESSES, latest, read_guess
from knobel.core.options import is_number, is_score
from knobel.core.state import State
from knobel.core.wrong_edition import wrong_deck
from knobel.games import Game, game_named
from knobel.table.history import too_many_moves
from knobel.table.record import Accuracy, Filing, Record, ReviewNotes, read_accuracy
from knobel.table.seats import Seat
from knobel.table.seed import checked_seed
from knobel.table.setup import Kind, Setup

_KNOWN_KEYS = ("format", "game", "seats", "first", "rules", "seed", "moves", "knobel")
_SLIPS = re.compile("[a-z]{1,20}( [a-z]{1,20})*")


def _is_short_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= limits.NAME_LENGTH


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _is_count(value: object) -> bool:
    return is_number(value, 0, limits.RECORD_MOVES)


def _are_rule_costs(value: object) -> bool:
    return isinstance(value, dict) and all(is_number(points, 0, 100 * limits.RECORD_MOVES) for points in value.values())


def _list_of(is_item: Callable[[Any], bool], most: int) -> Callable[[object], bool]:
    return lambda value: isinstance(value, list) and len(value) <= most and all(map(is_item, value))


# What the page notes in a record under the key "knobel". docs/notation.md explains each.
_NOTE_CHECKS: dict[str, Callable[[object], bool]] = {
    "id": _is_short_text,
    "updated": _is_short_text,
    "deck": _list_of(lambda card: isinstance(card, str), limits.DECK_CARDS),
    "seeded_from": _is_count,
    "real_dice": _is_flag,
    "real_cards": _is_flag,
    "lesson": _is_flag,
    "pad": _is_flag,
    "standing": _list_of(_is_count, limits.MOST_SEATS),
    "wishes": _list_of(_is_short_text, limits.MOST_SEATS),
    "together": lambda note: isinstance(note, str),
    "table": _is_short_text,
    "lineage": lambda note: isinstance(note, str),
    "copy": _is_flag,
    "watched": _is_flag,
    "undo_floor": _is_count,
    "losses": _list_of(lambda loss: isinstance(loss, int | float) and 0 <= loss <= 1, limits.MOST_SEATS),
    "slips": lambda note: isinstance(note, str) and bool(_SLIPS.fullmatch(note)),
    "accuracy": _list_of(lambda each: read_accuracy(each) is not None, limits.MOST_SEATS),
    "crib": _list_of(_are_rule_costs, limits.MOST_SEATS),
    "guesses": _list_of(lambda text: read_guess(text) is not None, MOST_GUESSES),
    "aided": _list_of(_is_count, limits.MOST_SEATS),
    "final_scores": _list_of(is_score, limits.MOST_SEATS),
}


def write_record(record: Record) -> str:
    return files.write_json(record_as_json(record))


def record_as_json(record: Record) -> dict[str, Any]:
    setup = record.setup
    notes = {
        "deck": list(setup.own_deck),
        "real_dice": setup.real_dice,
        "real_cards": setup.real_cards,
        "lesson": setup.kind is Kind.LESSON,
        "pad": setup.kind is Kind.PAD,
        "seeded_from": setup.seeded_from,
        "standing": list(record.standing_answers),
        "wishes": list(record.wishes),
        "undo_floor": record.undo_floor,
        "together": record.together,
        "table": record.from_table,
        "copy": record.is_copy,
        "watched": record.is_watched,
        "id": record.filing.id,
        "updated": record.filing.updated,
        "final_scores": list(record.filing.final_scores),
        "losses": list(record.filing.review.losses),
        "slips": " ".join(record.filing.review.slips),
        "accuracy": list(map(list, record.filing.review.accuracy)),
        "crib": list(record.filing.review.rule_costs),
        "aided": list(record.aided),
        "guesses": list(map(str, record.guesses)),
        "lineage": record.filing.lineage,
    }
    return {
        "format": files.FORMAT,
        "game": setup.game.key,
        "seats": [
            {"name": seat.name, **_unless_empty(bot=seat.bot, face=seat.face, help=seat.help), **seat.unknown}
            for seat in setup.seats
        ],
        **_unless_empty(first=setup.first, rules=dict(setup.rules), seed=setup.seed),
        **record.unknown,
        "moves": list(record.moves),
        **_unless_empty(knobel={**_unless_empty(**notes), **record.unknown_notes}),
    }


def _unless_empty(**values: object) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def read_record(text: str) -> Record:
    files.check_text_size(text, limits.RECORD_BYTES)
    return record_from(files.read_json(text))


def record_from(content: object) -> Record:
    """Checks the set-up. The moves are checked by playing them."""
    content = _with_clean_keys(files.as_object(content), _KNOWN_KEYS)
    files.check_format(content)
    seats, moves, seed = files.list_under(content, "seats"), files.list_under(content, "moves"), content.get("seed")
    if len(moves) > limits.RECORD_MOVES:
        raise too_many_moves()
    seed = None if seed is None else checked_seed(seed)
    game = game_named(content.get("game"))
    rules = content.get("rules", {})
    if isinstance(rules, dict):
        rules = _with_clean_keys(rules, tuple(option.key for option in game.rules.OPTIONS))
    first = content.get("first", 0)
    start = game.rules.new_game(len(seats), first, rules)
    notes = _checked_notes(content.get("knobel", {}), game, start)
    setup = Setup(
        game,
        tuple(map(seat_from, seats)),
        first,
        rules,
        seed,
        seeded_from=notes.get("seeded_from", 0),
        own_deck=tuple(notes.get("deck", ())),
        real_dice=notes.get("real_dice", False),
        real_cards=notes.get("real_cards", False),
        kind=Kind.PAD if notes.get("pad") else Kind.LESSON if notes.get("lesson") else Kind.GAME,
    )
    game.check_bots([seat.bot for seat in setup.seats])
    scores = tuple(notes.get("final_scores", ()))
    review = ReviewNotes(
        losses=tuple(notes.get("losses", ())),
        slips=tuple(notes.get("slips", "").split()),
        accuracy=tuple(Accuracy(*each) for each in notes.get("accuracy", ())),
        rule_costs=tuple(notes.get("crib", ())),
    )
    return Record(
        setup,
        tuple(moves),
        standing_answers=tuple(notes.get("standing", ())),
        wishes=tuple(notes.get("wishes", ())),
        undo_floor=notes.get("undo_floor", 0),
        aided=tuple(notes.get("aided", ())),
        guesses=latest(
            guess for guess in map(read_guess, notes.get("guesses", ())) if guess and guess.seat < len(seats)
        ),
        together=notes.get("together", ""),
        from_table=notes.get("table", ""),
        is_copy=notes.get("copy", False),
        is_watched=notes.get("watched", False),
        filing=Filing(notes.get("id", ""), notes.get("updated", ""), scores, review, notes.get("lineage", "")),
        unknown={key: value for key, value in content.items() if key not in _KNOWN_KEYS},
        unknown_notes={key: value for key, value in notes.items() if key not in _NOTE_CHECKS},
    )


def seat_from(content: object) -> Seat:
    if not isinstance(content, dict):
        raise KnobelError(N_("Each seat must be an object with a “name”."))
    unknown = _with_clean_keys(content, ("name", "bot"))
    name, bot = unknown.pop("name", None), unknown.pop("bot", None)
    # Another program may have used these keys for something else.
    face, help_ = (
        unknown.pop(key) if isinstance(unknown.get(key), str) and unknown[key] else "" for key in ("face", "help")
    )
    return Seat(files.checked_name(name), None if bot is None else bot_named(bot), face, help_, unknown)


def bot_named(name: object) -> str:
    if isinstance(name, str) and name.strip().lower() in BOT_NAMES:
        return name.strip().lower()
    raise KnobelError(N_("There is no bot “{bot}”. Knobel has: {bots}."), bot=name, bots=", ".join(BOT_NAMES))


def _with_clean_keys(content: dict[str, Any], known: tuple[str, ...]) -> dict[str, Any]:
    """Mends the case and stray spaces of known keys. A key that is also there in its clean form stays unknown."""
    return {
        clean if (clean := key.strip().lower()) in known and clean not in content else key: value
        for key, value in content.items()
    }


def _checked_notes(notes: object, game: Game, start: State) -> dict[str, Any]:
    seats = start.seats
    if not isinstance(notes, dict):
        raise KnobelError(N_("“{key}” has a value that Knobel would not write."), key="knobel")
    for key, value in notes.items():
        fits = _NOTE_CHECKS[key](value) if key in _NOTE_CHECKS else True
        if fits and key in ("losses", "accuracy", "crib", "final_scores"):
            fits = len(value) == seats
        if fits and key == "slips":
            fits = len(value.split()) == seats
        if fits and key == "aided":
            fits = all(seat < seats for seat in value)
        if fits and key == "deck":
            if refusal := wrong_deck(game, value[:1]):
                raise refusal
            fits = len(value) >= game.dealer.smallest_deck(start)
        if not fits:
            raise KnobelError(N_("“{key}” has a value that Knobel would not write."), key=key)
    return notes
