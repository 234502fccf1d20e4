"""Says what sets two picks of dice apart, for the coach of any game."""

from collections import Counter

from knobel.core.dice import DiceSet, Face, Hand
from knobel.widgets.dice import face_name
from knobel.widgets.language import _, listed, percent


def better_pick(dice: DiceSet, chosen: Hand, better: Hand, aim: str) -> str:
    """The caller has made sure that the better pick meets the aim, such as “the task”, more often."""
    mine, other = Counter(chosen.faces), Counter(better.faces)
    spare, lacking = (_named(dice, faces) for faces in (mine - other, other - mine))
    if spare and lacking:
        return _("For {aim} it is better to build on {lacking} than on {spare}.", aim=aim, lacking=lacking, spare=spare)
    if spare:
        return _("For {aim} it is better to throw {spare} again, and so to try with more dice.", aim=aim, spare=spare)
    if lacking:
        return _("For {aim} it is better to hold on to {lacking} than to throw again.", aim=aim, lacking=lacking)
    return _("For {aim} it is better to take this from the other kind of die, as their sides differ.", aim=aim)


def rising_chance(chance: float, at_best: float) -> str:
    return _("That raises the chance from {chance} to {best}.", best=percent(at_best), chance=percent(chance))


def _named(dice: DiceSet, faces: Counter[Face]) -> str:
    return listed([face_name(dice, face) + (f" ({times}×)" if times > 1 else "") for face, times in faces.items()])
