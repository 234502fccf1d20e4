"""What lies on the table, for programs and in print. docs/python.md explains each key."""

from typing import Any

from knobel.beans.rules.cards import Farm
from knobel.beans.rules.state import State
from knobel.core.dice import DiceSet, Hand
from knobel.core.goal_parser import write_goals
from knobel.core.sketch import SketchRow


def facts(state: State) -> dict[str, Any]:
    return {
        "rules": {"target": state.rules.target, "order_limit": state.rules.order_limit},
        "roller": state.roller,
        "field": _by_kind(state.dice_set, state.field),
        "thrown": _by_kind(state.dice_set, state.thrown),
        "second_tries_left": state.tries_left,
        "checking": list(state.checkers),
        "met_in_check": state.met_in_check,
        "players": [_player(farm) for farm in state.farms],
    }


def _by_kind(dice: DiceSet, hand: Hand) -> dict[str, list[str]]:
    return {die.name: list(faces) for die, faces in zip(dice.kinds, hand.groups, strict=True)}


def _player(farm: Farm) -> dict[str, Any]:
    return {
        "card": list(map(str, farm.active)),
        "cover": list(map(str, farm.cover)),
        "done": farm.done,
        "next_order": str(farm.next_order) if farm.active else None,
        "pays": farm.pays,
    }


def sketch(state: State) -> list[SketchRow]:
    rows: list[SketchRow] = [("target", f"{state.rules.target} Taler")]
    for seat, farm in enumerate(state.farms):
        rows += [
            (f"seat {seat}", f"{farm.done} done, a harvest pays {farm.pays}"),
            ("  open", write_goals(farm.active[farm.done :])),
            ("  cover", write_goals(farm.cover)),
        ]
    roller = f"seat {state.roller}" + ", with a second try" * bool(state.tries_left)
    return [*rows, ("roller", roller), ("field", state.field), ("thrown", state.thrown)]
