"""Cards that the players enter: where the game has to wait for more of one, and which need not be entered at all."""

from collections.abc import Sequence

from knobel.core.extras import Gap
from knobel.core.moves import Deal
from knobel.core.state import Due, State
from knobel.table.setup import Setup


def gap_in(setup: Setup, states: Sequence[State]) -> Gap | None:
    """It is filled by a correction of that card's deal, which a table on several phones does not have."""
    return setup.game.decks.gap(states) if setup.game.has("decks") and not setup.is_shared else None


def unneeded_card(setup: Setup, state: State) -> Deal | None:
    """A blank card, where the rules want a real one that the end of the game leaves unused."""
    is_asked_for = state.due is Due.CARD and setup.real_cards
    return Deal(blank) if is_asked_for and (blank := setup.game.decks.blank_card(state)) else None
