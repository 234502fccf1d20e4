"""Explains a puzzle by what a player can count: the dice that are missing, and the sides that help."""

from collections.abc import Mapping

from knobel.core.dice import DiceSet, Hand
from knobel.core.goal import Card
from knobel.core.outs import Outs, outs_of
from knobel.widgets.dice import face_name
from knobel.widgets.language import _, either, ngettext


def helpful_faces(dice: DiceSet, outs: Outs) -> str:
    return either([face_name(dice, face) for face in outs.faces])


def counting_favours(goals: Card, better: Hand, worse: Hand) -> bool:
    """Where a goal has several conditions, a side that serves only one of them would seem to help."""
    outs = outs_of(goals, better) if all(len(option) == 1 for goal in goals for option in goal.options) else None
    return outs is not None and outs.beats(outs_of(goals, worse))


def why_these_dice(goals: Card, better_and_worse: Mapping[str, Hand]) -> str:
    """Takes the names of two moves, the better first, each with all the dice that it leaves set aside."""
    counted = {move: outs_of(goals, aside) for move, aside in better_and_worse.items()}
    counts = (_count(goals[0].dice, move, outs) for move, outs in counted.items())
    return "\n".join([_moral(*counted.values()), *counts])


def _moral(better: Outs | None, worse: Outs | None) -> str:
    if worse is None:
        return _("Leave enough dice for what is missing.")
    if better is None or not better.beats(worse):
        is_roomier = better is not None and len(better.hits) > len(worse.hits)
        return _("Every die that you throw is another try.") if is_roomier else _("Leave the easier gap to fill.")
    if better.missing < worse.missing:
        return _("Hold on to the dice that bring you nearer.")
    if better.missing > worse.missing:
        return _("A step back pays if it leaves more sides that help.")
    return _("Leave yourself the most sides that help.")


def _count(dice: DiceSet, move: str, outs: Outs | None) -> str:
    if outs is None:
        return _("After “{move}”, no throw of the other dice is enough.", move=move)
    if not outs.missing:
        return _("“{move}” is enough already.", move=move)
    if outs.any_side_may_help:
        return _("“{move}” leaves you {n} dice short, and they must go together.", move=move, n=outs.missing)
    return ngettext(
        "“{move}” leaves you {n} die short, with {dice} to throw: {faces} helps, on {hits} of {sides} sides.",
        "“{move}” leaves you {n} dice short, with {dice} to throw: {faces} helps, on {hits} of {sides} sides.",
        outs.missing,
        move=move,
        dice=len(outs.hits),
        faces=helpful_faces(dice, outs),
        hits=sum(outs.hits),
        sides=sum(outs.sides),
    )
