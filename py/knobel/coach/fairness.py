"""Checks a game's dice and cards against its seed, and counts the faces that came."""

from collections import Counter
from dataclasses import dataclass, replace

from knobel.core.errors import N_, KnobelError
from knobel.core.moves import split_move
from knobel.table.table import CHANCE, Table


@dataclass(frozen=True)
class Mismatch:
    number: int  # of the move, from 1
    recorded: str
    expected: str


@dataclass(frozen=True)
class Verdict:
    checked: int
    skipped: int  # entered by the players, or made before the game had this seed
    mismatches: list[Mismatch]


def verify(table: Table) -> Verdict:
    seeded_from = table.setup.notes.get("seeded_from", 0)
    if table.setup.seed is None or seeded_from >= max(table.step, 1):
        raise KnobelError(N_("No throw or card of this record comes from a seed, so there is nothing to check."))
    again = Table(replace(table.setup, moves=()))
    checked, skipped, mismatches = 0, 0, []
    for move in table.moves:
        if split_move(move)[0] in CHANCE:
            if again.step < seeded_from or again.is_entered(again.state):
                skipped += 1
            else:
                checked += 1
                if (expected := table.game.rules.spelled(again.chance_move())) != move:
                    mismatches.append(Mismatch(again.step + 1, move, expected))
        again.play(move)
    return Verdict(checked, skipped, mismatches)


def faces_thrown(table: Table, seat: int) -> dict[str, tuple[int, float]]:
    """How often each face came in that seat's throws, a team's included, and how often it was to be expected."""
    dice = table.game.rules.DICE
    came: Counter[str] = Counter()
    sides: Counter[str] = Counter()
    for state, move in zip(table.states, table.moves, strict=False):
        verb, rest = split_move(move)
        if verb == "roll" and seat in state.actors:
            for kind, face in dice.read(rest):
                came[face] += 1
                sides.update(dice.kinds[kind].sides)
    return {face: (came[face], sides[face] / len(dice.kinds[0].sides)) for face in dice.faces}
