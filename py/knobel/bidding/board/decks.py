"""Words what is said about the players' own cards in Bidding Dice."""

from collections.abc import Sequence

from knobel.bidding.rules.state import State
from knobel.core.state import Due
from knobel.widgets.language import _
from knobel.widgets.scene import Names


def card_wanted(state: State, names: Names) -> str:
    return _("The task of round {round}", round=state.round + 2)


def gap(history: Sequence[State]) -> None:
    """A card has one task, so it is always whole."""


def cards_in_play(history: Sequence[State], seat: int) -> list[int]:
    return [step for step, state in enumerate(history[:-1]) if state.due is Due.CARD][-1:]


def blank_card(state: State) -> None:
    """Every task is played."""


def chances_caption() -> str:
    return _("The chance of each task within 1 to 6 attempts:")
