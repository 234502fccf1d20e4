"""Draws a goal as its card does: in the game's own way, or else as dice."""

from importlib import import_module

import htpy as h
from markupsafe import Markup

from knobel.core.dice import DiceSet, Face
from knobel.core.goal import AnyOf, Clause, Every, Goal, GoalOption, Letter, Pattern
from knobel.core.goal_example import example
from knobel.core.partial_card import NotEntered
from knobel.widgets.dice import die, sprite
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, per_language


@per_language
def goal_picture(goal: Goal) -> Markup:
    """The picture is hidden from a screen reader, since the words always stand beside it."""
    picture = h.span(".picture", aria_hidden="true")
    if isinstance(goal, NotEntered):
        return Markup(picture[h.span(".term")["?"]])
    if goal.dice.goals_drawn_by:
        return Markup(picture[import_module(goal.dice.goals_drawn_by).order_picture(goal)])
    parts: list[h.Node] = []
    for option in goal.options:
        for place, drawn in enumerate([_example(option)] if goal.dice.has_pips else map(_clause, option)):
            parts += [bool(parts) and h.span(".joint")["&" if place else _("or")], h.span(".clause")[drawn]]
    return Markup(picture[parts])


def goal_at_a_glance(goal: Goal) -> Markup:
    """Draws a goal where no words stand beside it. A mere example does not say what a goal is, so it keeps them."""
    return goal_figure(goal) if goal.dice.has_pips else goal_picture(goal)


@per_language
def goal_figure(goal: Goal) -> Markup:
    return Markup(h.span(".goal")[goal_picture(goal), h.span(".words")[goal_words(goal)]])


def face_picture(dice: DiceSet, face: Face) -> Markup:
    return die(dice.neutral_body or dice.kinds[0].name, face)


def _example(option: GoalOption) -> h.Node:
    first, *others = option
    slots = first.slots if isinstance(first, Pattern) and not others else ()
    is_exact = bool(slots) and all(isinstance(slot, AnyOf) and len(slot.faces) == 1 for slot in slots)
    dice = [face_picture(first.dice, face) for face in example(option)]
    return [not is_exact and h.span(".term")[_("e.g.")], dice] if dice else h.span(".term")["–"]


def _clause(clause: Clause) -> h.Node:
    if isinstance(clause, Pattern):
        return [_slot(clause.dice, slot) for slot in clause.slots]
    assert isinstance(clause, Every), "only pips can be measured"
    faces = [face_picture(clause.dice, face) for face in sorted(clause.choice.faces)]
    if clause.word == "all":
        return [h.span(".term")[_("only")], faces]
    return [h.span(".term")[_("no")], [h.span(".banned")[face] for face in faces]]


@per_language
def _slot(dice: DiceSet, slot: AnyOf | Letter) -> Markup:
    if isinstance(slot, Letter):
        return Markup(h.span(class_=f"tile letter-{slot.name}")[slot.name.upper()])
    faces = sorted(slot.faces)
    if len(faces) == 1:
        return face_picture(dice, faces[0])
    return Markup(
        h.span(class_="tile split" if len(faces) == 2 else "tile")[(sprite("motif", f"face-{f}") for f in faces)]
    )
