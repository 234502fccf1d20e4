"""The games that the start screen offers to resume."""

from collections.abc import Sequence

import htpy as h

from knobel.screens.frame.address import link
from knobel.storage.saved_games import ListedGame
from knobel.table.kind import Kind
from knobel.widgets.controls import row_link
from knobel.widgets.language import ngettext

_SHOWN = 3


def resumable(unfinished: Sequence[ListedGame], our_turns: Sequence[str]) -> list[ListedGame]:
    """All that wait for this phone, then the latest real games, and the latest lesson if they leave room for it."""
    kinds = [(game, game.record.setup.kind) for game in unfinished if game.record and not game.fault]
    real = [game for game, kind in kinds if kind is not Kind.LESSON]
    lessons = [game for game, kind in kinds if kind is Kind.LESSON]
    real.sort(key=lambda game: game.id not in our_turns)
    return [*real, *lessons[:1]][: max(_SHOWN, len(our_turns))]


def damaged_row(unfinished: Sequence[ListedGame]) -> h.Node:
    count = sum(game.fault is not None for game in unfinished)
    text = ngettext("{n} game cannot be opened", "{n} games cannot be opened", count)
    return count > 0 and row_link(text, link("games"), "info")
