"""What a tap on this phone may change about the people at a shared table."""

from knobel.screens.board.name_form import Rename, typed_name
from knobel.screens.board.shared import actions
from knobel.screens.frame.visit import Visit
from knobel.together.shared_table import SharedTable
from knobel.widgets.actions import Action


def change_a_seat(visit: Visit, shared: SharedTable, action: Action) -> bool:
    """Does the action and says so, if it is about a seat."""
    time = visit.request.time
    match action:
        case actions.SitDown(seat):
            shared.sit_down(seat, time)
        case actions.TakeOver(seat):
            shared.take_over(seat, time)
        case actions.GiveBack(seat):
            shared.give_back(seat, time)
        case actions.HandToBot(seat):
            shared.hand_to_a_bot(seat)
        case actions.EndStandIn(seat):
            shared.end_stand_in(seat)
        case Rename(seat):
            shared.rename(seat, typed_name(visit))
        case _:
            return False
    return True
