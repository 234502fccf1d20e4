"""Which games count for the ladder, and the link that begins one."""

from dataclasses import replace

from knobel.games import Game
from knobel.screens.frame.address import link
from knobel.screens.parts.opponents import OPPONENTS, Opponent
from knobel.table.mode import GAME
from knobel.table.record import Record


def lone_person(record: Record) -> int | None:
    """Their seat, if this is a finished, counted game of one person against bots."""
    setup = record.setup
    is_on_one_phone = not (record.together or setup.is_shared)
    fits = record.filing.final_scores and setup.mode == GAME and is_on_one_phone and len(setup.people) == 1
    return setup.people[0].seat if fits else None


def ladder_results(record: Record) -> dict[Opponent, bool]:
    """Whether the person won outright, for each opponent at the table. Empty for a game that does not count."""
    setup, scores, person = record.setup, record.filing.final_scores, lone_person(record)
    if person is None or (setup.rules and setup.start() != replace(setup, rules={}).start()):  # house rules
        return {}
    has_won = all(score < scores[person] for seat, score in enumerate(scores) if seat != person)
    return {OPPONENTS[seat.bot]: has_won for seat in setup.seats if seat.bot}


def link_to_play(game: Game, opponent: Opponent) -> str:
    return link("ladder", game=game.key, play=opponent.bot)
