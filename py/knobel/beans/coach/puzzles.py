"""Puzzles of Bean Dice: which dice to plant, and whether to harvest or wait."""

from collections.abc import Iterator, Mapping, Sequence

from knobel.beans.coach.aims import MostTaler, NextOrders, WayToTheTarget
from knobel.beans.coach.puzzle_positions import harvest_questions, placements
from knobel.beans.rules.state import Decision, State
from knobel.core.puzzles import Aim, Playthrough, SeededDraws
from knobel.widgets.language import _

KINDS: Mapping[str, Aim[State]] = {"place": NextOrders(1), "harvest": WayToTheTarget()}
AIMS: Sequence[Aim[State]] = (*KINDS.values(), NextOrders(2), MostTaler())


def positions(kind: str, draws: SeededDraws) -> Iterator[Playthrough[State]]:
    while True:
        yield from placements(draws) if kind == "place" else harvest_questions(draws)


def facts(state: State) -> list[str]:
    farm = state.farms[state.actors[0]]
    lines = [_("Next order: {order}", order=farm.next_order), _("Dice: {dice}", dice=state.checked_dice)]
    if state.due is Decision.PLACE and state.field:
        lines.append(f"{_('On the field')}: {state.field}")
    if state.due is Decision.ANSWER:
        lines.append(_("You have {taler} Taler, and a harvest pays {pay}.", taler=farm.taler, pay=farm.pays))
    return lines
