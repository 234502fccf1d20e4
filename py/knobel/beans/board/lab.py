"""Puts Bean Dice into the odds lab."""

from knobel.beans.rules.edition import Edition
from knobel.beans.rules.state import State
from knobel.core.extras import LabPosition
from knobel.core.partial_card import entered_part
from knobel.widgets.extras import LabShape


class Lab:
    def __init__(self, edition: Edition) -> None:
        throws = edition.dice.size + edition.dice.second_tries  # each other throw places at least one die
        self.SHAPE = LabShape(has_field=True, usual_throws=throws, most_throws=throws, most_at_once=3)

    def position(self, state: State, seat: int) -> LabPosition | None:
        """Someone who is asked in another's turn sees their own card, before a turn of their own."""
        is_asked_aside = state.to_move == seat != state.roller
        farm = state.farms[seat if is_asked_aside else state.roller]
        if not farm.cover:
            return None
        card, done = (farm.cover, 0) if farm.is_full else (farm.active, farm.done)
        turn = State.before_a_turn(state.rules, state.farms, seat) if is_asked_aside else state
        return LabPosition(entered_part(card), turn.field, turn.thrown, self.SHAPE.usual_throws, done, turn.tries_used)
