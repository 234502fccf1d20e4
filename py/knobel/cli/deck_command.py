"""`knobel deck`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from knobel.api.decks import checked_deck
from knobel.cli.common import Command, Output
from knobel.games import game_named
from knobel.widgets.language import _, ngettext, percent, translate


def _arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, nargs="?", metavar="FILE", help="without it, Knobel's own deck of --game")
    parser.add_argument("--game", help="the game, if the cards do not show it")
    parser.add_argument("--columns", help="those that hold the cards, in order: 2, 2-7, 7,6,5 or headings")


def _deck(arguments: Namespace) -> Output:
    deck = checked_deck(arguments.file, arguments.game, arguments.columns, "--columns")
    game, cards = game_named(deck.game), list(zip(deck.cards, deck.chances, strict=True))
    first_title = list(deck.titles.items())[:1]  # further ones are among the warnings
    lines = [
        translate(game.title) + ": " + ngettext("{n} card", "{n} cards", len(cards)),
        *(_("Line {number} is taken for a title: {text}", number=at, text=text) for at, text in first_title),
        game.decks.chances_caption(),
        *("".join(f"{percent(chance):>6}" for chance in chances) + f"  {card}" for card, chances in cards),
        *deck.warnings,
    ]
    listed = [{"card": card, "chances": chances} for card, chances in cards]
    return Output({"game": deck.game, "cards": listed, "warnings": deck.warnings}, lines)


COMMANDS = (Command("deck", "check a deck and print its odds", _arguments, _deck),)
