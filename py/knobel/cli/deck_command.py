"""`knobel deck`."""

from argparse import ArgumentParser, Namespace

from knobel.cli.common import Command, Report, deck_in, file_argument
from knobel.games import game_named
from knobel.shelf.deck_file import easiness
from knobel.widgets.language import _, ngettext, percent, said, translate


def _arguments(parser: ArgumentParser) -> None:
    file_argument(parser)
    parser.add_argument("--game", help="if the cards do not show it")


def _deck(arguments: Namespace) -> Report:
    deck = deck_in(arguments.file, game_named(arguments.game) if arguments.game else None)
    game, cards = deck.game, deck.cards()
    chances = [game.odds.card_chances(line.card) for line in deck.lines]
    faults = [line.refusal(easy) for line in deck.lines if (easy := easiness(game, line.card))]
    warnings = [said(fault) for fault in (*faults, deck.too_small()) if fault]
    lines = [
        translate(game.title) + ": " + ngettext("{n} card", "{n} cards", len(cards)),
        *(_("Line {number} is taken for a title: {text}", number=row.number, text=row) for row in deck.passed_over),
        game.words.card_chances(),
        *(
            "".join(f"{percent(chance):>6}" for chance in each) + f"  {card}"
            for card, each in zip(cards, chances, strict=True)
        ),
        *warnings,
    ]
    listed = [{"card": card, "chances": each} for card, each in zip(cards, chances, strict=True)]
    return Report({"game": game.key, "cards": listed, "warnings": warnings}, lines)


COMMANDS = (Command("deck", "check a deck and print its odds", _arguments, _deck),)
