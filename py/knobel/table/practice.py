"""A position of a finished game, to be played again."""

from dataclasses import replace

from knobel.core.moves import Deal
from knobel.table.record import Record
from knobel.table.seed import new_seed
from knobel.table.setup import Kind
from knobel.table.table import Table


def practice_from(table: Table, step: int) -> Record:
    """The game goes on with new dice, as the old ones are known by now, and with the cards that had not been dealt."""
    setup, moves = table.setup, table.moves[:step]
    dealt = {move.card for move in moves if isinstance(move, Deal)}
    rest = tuple(card for card in setup.deck if setup.game.dealer.read_card(card) not in dealt) if dealt else ()
    if rest and len(rest) >= setup.game.dealer.smallest_deck(setup.start()):
        setup = replace(setup, own_deck=rest)
    setup = replace(setup, kind=Kind.GAME, seed=new_seed(), seeded_from=len(moves), real_dice=False, real_cards=False)
    return Record(setup, tuple(map(str, moves)), undo_floor=len(moves))
