"""Ways to reach a position."""

import json
import random
from pathlib import Path

import knobel
from knobel.core.moves import read_submission
from knobel.games import GAMES, game_named
from knobel.table.record import Record
from knobel.table.record_json import record_as_json
from knobel.table.seats import Person, Seat
from knobel.table.setup import Setup
from knobel.table.table import Table
from knobel.table.undo import undo, undo_point

DATA = Path(__file__).parent / "data"
RECORDS = sorted((DATA / "records").glob("*.json"))


def every_game(*parts):
    """The keys of the games that have all these parts."""
    return [game.key for game in GAMES if all(map(game.has, parts))]


def short_game(game, target=4):
    """House rules that end it soon, if it is played to a target."""
    return {"target": target} if any(option.key == "target" for option in game_named(game).rules.OPTIONS) else {}


def reference(name):
    return json.loads((DATA / "records" / f"{name}.json").read_text(encoding="utf-8"))


def played(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def after(game, *moves, **setup):
    return played(knobel.new_game(game, **setup), *moves)


def new_table(game, *bots, seed="a seed", **setup):
    seats = tuple(Seat(f"Seat {number}", bot) for number, bot in enumerate(bots))
    return Table(Record(Setup(game_named(game), seats, seed=seed, **setup)))


def submit(table, text):
    """As whoever may make that move. `draw` asks for the card or the throw that is due."""
    text = table.state.due.value if text == "draw" else text
    if text == "undo":
        return undo(table, undo_point(table).who, table.revision)
    submission = read_submission(text, table.state.read_move)
    able = [
        who
        for who in (table.setup.decider(table.state), *table.setup.people)
        if table.offers(who, submission, table.revision)
    ]
    return table.submit(able[0], submission, table.revision)


def play_at_random(table, seed, moves=100_000):
    rng = random.Random(seed)
    while not table.state.over and table.step < moves:
        state = table.state
        wishes = [move for move in state.out_of_turn() if Person(state.mover(move)) in table.setup.people]
        if wishes and rng.random() < 0.05:
            submit(table, str(rng.choice(wishes)))
        else:
            submit(table, "draw" if state.to_move is None else rng.choice(state.legal_moves()))
    return table


def play_out(table):
    while not table.state.over:
        table.advance()
    return table


def as_json(table):
    return record_as_json(table.record)


def record_json(game, *moves, bots=(None, None), **more):
    seats = [{"name": name, **({"bot": bot} if bot else {})} for name, bot in zip("ABCDE", bots, strict=False)]
    return {"format": 1, "game": game, "seats": seats, "seed": "a seed", "moves": list(moves), **more}
