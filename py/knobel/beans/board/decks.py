"""Words what is said about the players' own cards in Bean Dice."""

from collections.abc import Sequence

from knobel.beans.rules.state import State
from knobel.core.extras import Gap
from knobel.core.goal import Card
from knobel.core.partial_card import NotEntered, entered_part, filled_up
from knobel.widgets.language import _
from knobel.widgets.scene import Names


def card_wanted(state: State, names: Names) -> str:
    seat = state.short_of_a_card or 0
    return (
        _("Next card of {name}", name=names[seat])
        if state.farms[seat].active
        else _("Card of {name}", name=names[seat])
    )


def gap(history: Sequence[State]) -> Gap | None:
    """Returns the order that must be entered now. The rules need only the next order, and the cover card's first."""
    for seat, farm in enumerate(history[-1].farms):
        if farm.done < len(farm.active) and isinstance(farm.next_order, NotEntered):
            return Gap(seat, cards_in_play(history, seat)[0], entered_part(farm.active))
    return None


def cards_in_play(history: Sequence[State], seat: int) -> list[int]:
    deals = [step for step, state in enumerate(history[:-1]) if state.short_of_a_card == seat]
    return deals[-2:] if history[-1].farms[seat].cover else deals[-1:]


def blank_card(state: State) -> Card | None:
    """In the last check, a cover card only decides whether its owner is asked to harvest once more."""
    farm = state.farms[state.short_of_a_card or 0]
    is_asked_anyway = farm.taler >= state.rules.target
    has_no_room_for_it = state.room(state.met_in_check + state.edition.ripe_at) <= 0
    return (
        filled_up((), state.edition.orders, state.edition.dice)
        if state.target_is_reached and (is_asked_anyway or has_no_room_for_it)
        else None
    )


def chances_caption() -> str:
    return _("The chance of each order on one throw, from the bottom up:")
