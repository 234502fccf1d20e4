"""Works out the set-up with which people go on after a game, to the same game or to another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from knobel.core.errors import N_, KnobelError
from knobel.games import Game
from knobel.table.seats import Seat
from knobel.table.setup import Setup


def length_of(setup: Setup) -> int:
    """Returns it in the game's units, such as rounds, or 0 for a game that has only one length."""
    return setup.game.lengths.units_in(setup.rules) if setup.game.has("lengths") else 0


def like_length(length: int, before: Game, game: Game) -> int:
    """A short game stays short. A length that the players have typed counts as the nearest that has a name."""
    if game == before:
        return length
    if not (before.has("lengths") and game.has("lengths")):
        return length_of(Setup(game, ()))
    named = before.lengths.units
    return game.lengths.units[min(named, key=lambda name: abs(named[name] - length))]


def with_the_same_players(before: Setup, game: Game) -> Setup:
    length = like_length(length_of(before), before.game, game)
    return next_setup(before, game, length, before.seats, range(len(before.seats)))


def next_setup(before: Setup, game: Game, length: int, seats: Sequence[Seat], sat_at: Sequence[int | None]) -> Setup:
    """`sat_at` has each player's seat in the game before. House rules and cards belong to a game, and stay with it."""
    first = (before.first + 1) % len(seats)
    setup = Setup(game, tuple(seats), first, real_dice=before.real_dice, kind=before.kind)
    if game == before.game:
        rules = _reseated_rules(before, sat_at)
        setup = replace(setup, rules=rules, own_deck=before.own_deck, real_cards=before.real_cards)
    if game.has("lengths"):
        setup = replace(setup, rules=game.lengths.with_units(setup.rules, length))
    start = game.rules.new_game(len(seats), first, setup.rules)
    if setup.own_deck and (needed := game.dealer.smallest_deck(start)) > len(setup.own_deck):
        reason = N_("The deck is too small: {seats} players need {needed} cards, and it has {count}.")
        raise KnobelError(reason, seats=len(seats), needed=needed, count=len(setup.own_deck))
    return setup


def _reseated_rules(before: Setup, sat_at: Sequence[int | None]) -> dict[str, Any]:
    """A rule for one seat, such as a head start, moves with its player."""
    rules = dict(before.rules)
    for option in before.game.rules.OPTIONS:
        if option.by_seat and isinstance(usual := option.default, tuple):
            had = rules.pop(option.key, usual)
            values = [usual[seat] if old is None else had[old] for seat, old in enumerate(sat_at)]
            if (moved := (*values, *usual[len(values) :])) != usual:
                rules[option.key] = moved
    return rules
