"""Draws the place card of one seat: who sits there, and the help that they get."""

import htpy as h

from knobel.core import limits
from knobel.screens.players import OPPONENTS
from knobel.screens.settings import hint_levels
from knobel.screens.setup.actions import ChooseSeat, RemoveSeat
from knobel.screens.setup.fields import face_choice, number_field, radios
from knobel.screens.setup.new_game import GUEST, HUMAN, usual_name
from knobel.screens.setup.table_plan import TablePlan, seat_options
from knobel.widgets.controls import Control, icon_button, name_field
from knobel.widgets.language import _, translate
from knobel.widgets.players import FACES, Player, avatar, usual_face


def seat_card(plan: TablePlan, seat: int) -> h.Node:
    kind, player = plan.kind(seat), plan.players[seat]
    removal = Control(_("Remove {name} from the table", name=player.name), RemoveSeat(seat))
    return h.section(class_=f"paper place-card seat-{seat}", id=f"place-{seat}", aria_label=player.name)[
        h.header[
            _name_field(plan, seat),
            len(plan.seats) > limits.FEWEST_SEATS and icon_button(removal, f"remove-{seat}", "bin"),
        ],
        _kinds(plan, seat),
        [face_choice(f"face-{seat}", player.face), not plan.has_guests and _help(plan, seat)]
        if kind == HUMAN
        else h.p(".character")[_character(kind)],
        (
            h.label(".for-seat")[translate(option.label), number_field(plan, name)]
            for name, option in seat_options(plan.game, seat).items()
        ),
    ]


def _name_field(plan: TablePlan, seat: int) -> h.Node:
    """Enter leads on to the name of the next person at this screen."""
    following = next((other for other in plan.seats[seat + 1 :] if plan.kind(other) == HUMAN), None)
    return name_field(
        f"name-{seat}",
        plan.fields[f"name-{seat}"],
        placeholder=usual_name(seat, plan.kinds),
        data_on_enter=None if following is None else str(ChooseSeat(following)),
        data_next_field=None if following is None else f"name-{following}",
        aria_label=_("Name at seat {number}", number=seat + 1),
    )


def _kinds(plan: TablePlan, seat: int) -> h.Node:
    face = plan.fields[f"face-{seat}"]
    people = {
        HUMAN: Player(seat, _("Human"), face if face in FACES else usual_face(seat, False)),
        GUEST: Player(seat, _("Another phone"), "phone"),
    }
    looks = people | {bot: opponent.at(seat) for bot, opponent in OPPONENTS.items()}
    choices: dict[str, h.Node] = {kind: [avatar(player), player.name] for kind, player in looks.items()}
    return h.fieldset(".switch.bare.kinds")[
        h.legend[_("Who plays seat {number}", number=seat + 1)], radios(f"who-{seat}", choices, plan.kind(seat))
    ]


def _help(plan: TablePlan, seat: int) -> h.Node:
    name, choices = f"help-{seat}", {"": _("As in the settings"), **hint_levels()}
    return h.fieldset(".switch.help")[h.legend[_("Hints for this player")], radios(name, choices, plan.fields[name])]


def _character(kind: str) -> str:
    if kind == GUEST:
        return _("Joins by a code or a link, and plays on their own phone.")
    return translate(OPPONENTS[kind].trait)
