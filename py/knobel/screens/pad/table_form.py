"""Draws and reads the form with a pad's names and house rules. A row without a name is nobody's."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from knobel.core import limits
from knobel.screens.setup.fields import number_field, table_rule_fields
from knobel.screens.setup.new_game import HUMAN, seated
from knobel.screens.setup.table_plan import TablePlan, option_fields, seat_options
from knobel.table.seats import Seat
from knobel.table.setup import Setup
from knobel.widgets.controls import name_field
from knobel.widgets.language import _, translate

ROWS = range(limits.MOST_SEATS)


def fields_of(setup: Setup) -> dict[str, str]:
    fields = {f"name-{row}": setup.seats[row].name if row < len(setup.seats) else "" for row in ROWS}
    for option in setup.game.rules.OPTIONS:
        value = setup.rules.get(option.key, option.default)
        texts = ("" if each is None else str(each) for each in (value if isinstance(value, list | tuple) else [value]))
        fields |= dict(zip(option_fields(setup.game, option), texts, strict=True))
    return {"game": setup.game.key, **fields}


def named_rows(plan: TablePlan) -> dict[int, str]:
    return {row: name for row in ROWS if (name := plan.fields[f"name-{row}"].strip())}


def with_form(setup: Setup, plan: TablePlan, seats: Mapping[int, Seat]) -> Setup:
    """Returns the set-up with the form's names and rules. `seats` has the rest of each seat, by its row."""
    rows = named_rows(plan)
    named = zip(rows, seated([HUMAN] * len(rows), list(rows.values())), strict=True)
    renamed = tuple(replace(seats.get(row, seat), name=seat.name) for row, seat in named)
    return replace(setup, seats=renamed, rules=plan.rules(rows))


def name_fields(plan: TablePlan) -> h.Node:
    return h.div(".paper.panel")[(_name_field(plan, row) for row in ROWS)]


def _name_field(plan: TablePlan, row: int) -> h.Node:
    field, label = f"name-{row}", _("Player {number}", number=row + 1)
    return name_field(field, plan.fields[field], type="text", placeholder=_("Add a player"), aria_label=label)


def house_rules(plan: TablePlan) -> h.Node:
    game, rows = plan.game, named_rows(plan)
    changed = [translate(option.label) for option in plan.changed_rules(rows)]
    by_seat = (
        h.label(".for-seat.pad-for-seat")[h.span[h.bdi[name], ": ", translate(option.label)], number_field(plan, field)]
        for row, name in rows.items()
        for field, option in seat_options(game, row).items()
    )
    return h.details(".more.pad-rules", id=f"house-{game.key}")[
        h.summary(id=f"rules-{game.key}")[
            _("House rules: {game}", game=translate(game.title)),
            bool(changed) and h.small[_("Changed: {rules}", rules=" · ".join(changed))],
        ],
        h.div[table_rule_fields(plan), by_seat],
    ]
