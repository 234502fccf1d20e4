"""Knobel's throws and cards for one game, which follow from its seed and its moves."""

from knobel.core.extras import Pile
from knobel.core.moves import Deal, Throw
from knobel.core.state import Due
from knobel.table.history import History
from knobel.table.seed import Seed
from knobel.table.setup import Setup


class Chance:
    """It follows one history, and must be made anew once moves are taken back."""

    def __init__(self, setup: Setup, seed: str, history: History) -> None:
        self._setup, self._seed, self._history = setup, Seed(seed), history
        self._pile: Pile | None = None

    def next_move(self) -> Deal | Throw:
        """Returns the card or the throw that is due. To ask is not to make it."""
        game, state = self._setup.game, self._history.states[-1]
        if state.due is Due.THROW:
            return Throw(self._seed.throw(self._history.throws, game.rules.DICE, state.to_throw))
        self._pile = self._pile or game.dealer.pile_for(self._history.states, self._setup.deck, self._seed.shuffle)
        return Deal(game.dealer.read_card(self._pile.next_card()))
