"""Playing from a program: the first state, the hints, Knobel's bots as functions, and one game among any bots."""

from collections.abc import Mapping, Sequence

from knobel.api import arguments
from knobel.api.decks import Cards, cards_for
from knobel.api.records import Game, game_at
from knobel.coach.bot_game import AnyBot, Chooser, advance, seat_for
from knobel.core import limits
from knobel.core.contract import Hint
from knobel.core.errors import N_, KnobelError
from knobel.core.state import State
from knobel.games import game_named
from knobel.table.record import Record
from knobel.table.record_json import bot_named, read_record, write_record
from knobel.table.seed import checked_seed, new_seed
from knobel.table.setup import Setup, check_that_it_ends
from knobel.table.table import Table


def new_game(game: str, seats: int = 2, first: int = 0, rules: Mapping[str, object] | None = None) -> State:
    """Returns the position before the first card. A bad set-up is a ValueError."""
    seats = arguments.whole_number("seats", seats, limits.FEWEST_SEATS, limits.MOST_SEATS)
    return game_named(game).rules.new_game(seats, arguments.plain(first), arguments.rules(rules))


def hints(state: State) -> list[Hint]:
    """Returns a hint for each legal move. The first is the strongest bot's choice."""
    return game_named(arguments.state(state).game).hints(state)


def bot(name: str) -> Chooser:
    """Returns one of Knobel's bots as a function, which takes a state of any game and returns a legal move."""
    level = bot_named(name)

    def choose(state: State) -> str:
        if arguments.state(state).to_move is None:
            raise KnobelError(N_("No seat is to move."))
        game = game_named(state.game)
        game.check_bots([level])
        return str(game.strategy.choose(level, state))

    choose.__name__ = level
    return choose


def play(
    game: str,
    bots: Sequence[AnyBot],
    *,
    seed: str | None = None,
    rules: Mapping[str, object] | None = None,
    deck: Cards | None = None,
) -> Game:
    """Plays one whole game, with the bots seated in this order. Raises BotError if one of them fails."""
    played, players = game_named(game), players_from(bots)
    rules = arguments.rules(rules)
    played.rules.new_game(len(players), 0, rules)
    seed = new_seed() if seed is None else checked_seed(arguments.seed_text(seed))
    cards = cards_for(deck, played, len(players), rules)
    setup = Setup(played, tuple(map(seat_for, players)), rules=rules, seed=seed, own_deck=cards)
    check_that_it_ends(setup)
    table = Table(readable(Record(setup)))
    while not table.state.over:
        advance(table, players)
    return game_at(table)


def players_from(bots: Sequence[AnyBot]) -> tuple[AnyBot, ...]:
    players = tuple(each if callable(each) else bot_named(each) for each in arguments.items("bots", bots))
    if not limits.FEWEST_SEATS <= len(players) <= limits.MOST_SEATS:
        reason = N_("“bots” must have one for each of {fewest} to {most} seats.")
        raise KnobelError(reason, fewest=limits.FEWEST_SEATS, most=limits.MOST_SEATS)
    return players


def readable(record: Record) -> Record:
    """Refuses a game whose record could not be opened afterwards."""
    return read_record(write_record(record))
