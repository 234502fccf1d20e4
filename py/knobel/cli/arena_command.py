"""`knobel arena`."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tqdm import tqdm

from knobel.api.decks import deck_in
from knobel.api.matches import MOST_CORES, MOST_GAMES, Results, arena
from knobel.api.workers import all_cores
from knobel.cli.bot_file import player_named
from knobel.cli.common import Command, Output, number_from
from knobel.core import files
from knobel.core.contract import BOT_NAMES
from knobel.core.errors import printable
from knobel.games import GAMES, game_named
from knobel.storage.deck_file import DeckFile
from knobel.widgets.language import _, percent, said


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="one of " + ", ".join(game.key for game in GAMES))
    names = ", ".join(BOT_NAMES)
    parser.add_argument("bots", nargs="+", metavar="BOT", help=f"two to five of {names} and FILE.py:FUNCTION")
    parser.add_argument(
        "--games", type=number_from(1, MOST_GAMES), default=200, metavar="N", help="how many to play; 200 if left out"
    )
    parser.add_argument("--seed", default="arena", help="the same seed gives the same cards and dice")
    parser.add_argument("--deck", type=Path, metavar="FILE", help="play with these cards")
    parser.add_argument("--rules", default="{}", metavar="JSON", help="""house rules, as in '{"target": 8}'""")
    parser.add_argument("--rows", type=Path, metavar="FILE", help="write a row for each game, as CSV")
    parser.add_argument("--records", type=Path, metavar="DIR", help="write the record of each game")
    parser.add_argument(
        "--cores",
        type=number_from(1, MOST_CORES),
        default=all_cores(),
        metavar="N",
        help="how many to use; all if left out",
    )


def _arena(arguments: Namespace) -> Output:
    game, rules = game_named(arguments.game), files.read_json(arguments.rules)
    with _one_interrupt():
        results = arena(
            game.key,
            [player_named(text) for text in arguments.bots],
            games=arguments.games,
            seed=arguments.seed,
            deck=arguments.deck and _cards(deck_in(arguments.deck, game), len(arguments.bots), rules),
            rules=rules,
            rows=arguments.rows,
            records=arguments.records,
            cores=arguments.cores,
            progress=lambda outcomes: tqdm(outcomes, total=arguments.games, unit="game", disable=None),
        )
    return Output(results, list(_lines(results)))


def _lines(results: Results) -> Iterator[str]:
    width = max(8, *(len(each["bot"]) for each in results["bots"]))
    yield _("Share of the wins, with its 95% interval:")
    for each in results["bots"]:
        low, high = each["interval"]
        yield f"  {each['bot']:{width}}{percent(each['share'], 1):>8}   {percent(low, 1)} – {percent(high, 1)}"
    yield _("A check of the coach: the chance to win that it called, how often that seat won, and the positions:")
    for band in results["calibration"]:
        yield f"  {percent(band['called']):>6}{percent(band['won']):>8}{band['positions']:>8}"


def _cards(deck: DeckFile, seats: int, rules: Mapping[str, Any]) -> list[str]:
    cards = deck.cards_for(seats, rules)
    for guess in deck.guesses():
        print(printable(said(guess)), file=sys.stderr)
    return cards


@contextmanager
def _one_interrupt() -> Iterator[None]:
    """Ctrl+C is heeded only once, so that a second cannot break off the stopping of the workers."""
    usual = signal.signal(signal.SIGINT, _interrupt_once)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is _interrupt_once:
            signal.signal(signal.SIGINT, usual)


def _interrupt_once(*_where: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


COMMANDS = (Command("arena", "play bots against each other", _arguments, _arena),)
