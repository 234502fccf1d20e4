"""Checks a game's dice and cards against its seed, and counts the faces that came."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from knobel.core.errors import N_, KnobelError
from knobel.core.moves import CHANCE, Move, Throw
from knobel.table.chance import Chance
from knobel.table.history import History
from knobel.table.table import Table
from knobel.widgets.language import _, ngettext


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


def verify(table: Table, progress: Callable[[Iterator[Move | None]], Iterable[Move | None]] = iter) -> Verdict:
    return verdict_on(table, progress(expected_moves(table)))


def expected_moves(table: Table) -> Iterator[Move | None]:
    """Yields for each move the throw or card that the seed gives, or None if the seed did not make that move."""
    if table.setup.seed is None or (table.step and not any(map(table.is_seeded, range(table.step)))):
        raise KnobelError(N_("No throw or card of this record comes from a seed, so there is nothing to check."))
    return _played_again(table, table.setup.seed)


def _played_again(table: Table, seed: str) -> Iterator[Move | None]:
    again = History(table.states[0])
    chance = Chance(table.setup, seed, again)
    for step, move in enumerate(table.moves):
        yield chance.next_move() if table.is_seeded(step) else None
        again.add(move)


def verdict_on(table: Table, expected: Iterable[Move | None]) -> Verdict:
    checked, skipped, mismatches = 0, 0, []
    for number, (from_seed, move) in enumerate(zip(expected, table.moves, strict=True), start=1):
        if from_seed is None:
            skipped += isinstance(move, CHANCE)
        else:
            checked += 1
            if from_seed != move:
                mismatches.append(Mismatch(number, str(move), str(from_seed)))
    return Verdict(checked, skipped, mismatches)


def verdict_lines(verdict: Verdict) -> list[str]:
    """Says whether the check passed, and if not, where it first failed."""
    if verdict.mismatches:
        how_many = ngettext(
            "{n} of {checked} throws and cards is not what the seed gives.",
            "{n} of {checked} throws and cards are not what the seed gives.",
            len(verdict.mismatches),
            checked=verdict.checked,
        )
        where = _("The first difference is at move {number}.", number=verdict.mismatches[0].number)
        lines = [_("The check failed."), how_many, where]
    else:
        lines = [
            ngettext(
                "{n} throw or card follows from the seed.",
                "All {n} throws and cards follow from the seed.",
                verdict.checked,
            )
        ]
    if verdict.skipped:
        lines.append(
            ngettext(
                "{n} other was not made from it, and cannot be checked.",
                "{n} others were not made from it, and cannot be checked.",
                verdict.skipped,
            )
        )
    return lines


def faces_thrown(table: Table, seat: int) -> dict[str, tuple[int, float]]:
    """Says how often each face came in that seat's throws, a team's included, and how often it was to be expected."""
    dice = table.game.rules.DICE
    came: Counter[str] = Counter()
    sides: Counter[str] = Counter()
    for state, move in zip(table.states, table.moves, strict=False):
        if isinstance(move, Throw) and seat in state.actors:
            for kind, face in move.dice:
                came[face] += 1
                sides.update(dice.kinds[kind].sides)
    return {face: (came[face], sides[face] / len(dice.kinds[0].sides)) for face in dice.faces}
