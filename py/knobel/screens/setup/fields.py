"""Draws the fields of the forms in which a table is set up: choices, faces, the length and house rules."""

from collections.abc import Mapping
from functools import partial

import htpy as h

from knobel.core import files
from knobel.core.options import Option
from knobel.screens.setup.actions import ChooseLength
from knobel.screens.setup.table_plan import TablePlan, option_fields
from knobel.widgets.controls import name_field
from knobel.widgets.dice import sprite
from knobel.widgets.language import _, translate
from knobel.widgets.length_choice import length_choice
from knobel.widgets.players import FACES


def radios(name: str, choices: Mapping[str, h.Node], chosen: str) -> h.Element:
    return h.div[
        (
            h.label[
                h.input(id=f"{name}-{value or 'usual'}", type="radio", name=name, value=value, checked=value == chosen),
                content,
            ]
            for value, content in choices.items()
        )
    ]


def face_choice(name: str, chosen: str) -> h.Node:
    choices: dict[str, h.Node] = {
        face: [sprite("face", f"avatar-{face}"), h.span(".unseen")[translate(said)]] for face, said in FACES.items()
    }
    return h.fieldset(".switch.bare.faces")[h.legend[_("Face")], radios(name, choices, chosen)]


def introduction(name: str, face: str, **name_attributes: str) -> h.Node:
    """Draws the fields in which someone who joins a table gives their name and face."""
    field = name_field("name", name, **name_attributes)
    return [h.label(".labelled")[_("Your name, if you like"), field], face_choice("face", face)]


def introduced(form: Mapping[str, str]) -> tuple[str, str]:
    """Returns the name and the face from those fields."""
    face = form.get("face", "")
    return files.checked_name(form.get("name", "").strip()), face if face in FACES else ""


def planned_length(plan: TablePlan, people_and_bots: tuple[int, int] | None = None, legend: str = "") -> h.Node:
    game = plan.game
    if not game.has("lengths"):
        return None
    choose = partial(ChooseLength, game.key)
    return length_choice(game, plan.length(game), choose, people_and_bots, plan.own_length(game), legend)


def number_field(plan: TablePlan, name: str) -> h.VoidElement:
    return h.input(id=name, name=name, value=plan.fields[name], inputmode="numeric", autocomplete="off")


def table_rule_fields(plan: TablePlan) -> list[h.Node]:
    """Draws the fields of the rules that hold for the whole table."""
    return [_option(plan, option) for option in plan.game.rules.OPTIONS if not option.by_seat]


def _option(plan: TablePlan, option: Option) -> h.Node:
    label = translate(option.label)
    inputs = [number_field(plan, name) for name in option_fields(plan.game, option)]
    if len(inputs) == 1:
        return h.label(".labelled")[label, inputs]
    rounds = (h.label[h.small[_("Round {round}", round=at)], field] for at, field in enumerate(inputs, start=1))
    return h.fieldset(".by-round")[h.legend[label], h.div[rounds]]
