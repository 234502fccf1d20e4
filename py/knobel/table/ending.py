"""Whether a new game will end. A game that has begun is never asked, so every record still replays."""

from knobel.table.setup import Setup


def check_that_it_ends(setup: Setup) -> None:
    game, bots = setup.game, [seat.bot for seat in setup.seats]
    if setup.own_deck:
        game.odds.check_deck(setup.start(), bots, [game.dealer.read_card(card) for card in setup.deck])
    elif game.has("dealer"):
        game.dealer.check_own_deck(setup.start(), bots)
