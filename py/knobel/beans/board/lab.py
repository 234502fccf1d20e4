"""Bean Dice in the odds lab."""

from knobel.beans.rules.edition import Edition
from knobel.beans.rules.state import State
from knobel.core.partial_card import entered_part
from knobel.widgets.extras import LabPosition, LabShape


class Lab:
    def __init__(self, edition: Edition) -> None:
        throws = edition.dice.size  # each throw places at least one die
        self.SHAPE = LabShape(has_field=True, usual_throws=throws, most_throws=throws, most_at_once=3)

    def position(self, state: State, seat: int) -> LabPosition | None:
        farm = state.farms[state.roller]
        if not farm.cover:
            return None
        card, done = (farm.cover, 0) if farm.is_full else (farm.active, farm.done)
        return LabPosition(entered_part(card), state.field, state.thrown, self.SHAPE.usual_throws, done)
