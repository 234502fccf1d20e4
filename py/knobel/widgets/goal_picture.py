"""Draws a goal as dice."""

import htpy as h
from markupsafe import Markup

from knobel.core.dice import DiceSet, Face
from knobel.core.goal import AnyOf, Clause, Every, Goal, Letter, Pattern
from knobel.core.goal_example import example
from knobel.core.partial_card import is_stand_in
from knobel.widgets.dice import die, sprite
from knobel.widgets.goal_words import amount_words, goal_words
from knobel.widgets.language import _, per_language


@per_language
def goal_picture(goal: Goal) -> Markup:
    """The picture is hidden from a screen reader, since the words always stand beside it."""
    if is_stand_in(goal):
        return Markup(h.span(".picture", aria_hidden="true")[h.span(".term")["?"]])
    parts: list[h.Node] = []
    for option in goal.options:
        for place, clause in enumerate(option):
            joint = "&" if place else _("or")
            parts += [bool(parts) and h.span(".joint")[joint], h.span(".clause")[_clause(clause)]]
    return Markup(h.span(".picture", aria_hidden="true")[parts])


@per_language
def goal_figure(goal: Goal) -> Markup:
    return Markup(h.span(".goal")[goal_picture(goal), h.span(".words")[goal_words(goal)]])


def face_picture(dice: DiceSet, face: Face) -> Markup:
    return die(dice.neutral_body or dice.kinds[0].name, face)


def _clause(clause: Clause) -> h.Node:
    dice = clause.dice
    if isinstance(clause, Pattern):
        is_run = any(isinstance(slot, Letter) and slot.step for slot in clause.slots)
        choices = [slot for slot in clause.slots if isinstance(slot, AnyOf) and len(slot.faces) > 1]
        others = Pattern(tuple(slot for slot in clause.slots if slot not in choices), dice)
        if is_run and (faces_in_a_row := example((others,))):
            return [
                h.span(".term")[_("e.g.")],
                [face_picture(dice, face) for face in faces_in_a_row],
                bool(choices) and [h.span(".joint")["+"], [_slot(dice, slot) for slot in choices]],
            ]
        return [_slot(dice, slot) for slot in clause.slots]
    if isinstance(clause, Every):
        faces = [face_picture(dice, face) for face in sorted(clause.choice.faces)]
        if clause.word == "all":
            return [h.span(".term")[_("only")], faces]
        return [h.span(".term")[_("no")], [h.span(".banned")[face] for face in faces]]
    name = _("sum") if clause.word == "sum" else _("spread")
    return [
        h.span(".term")[name],
        h.span(".term")[amount_words(clause)],
    ]


@per_language
def _slot(dice: DiceSet, slot: AnyOf | Letter) -> Markup:
    if isinstance(slot, Letter):
        return Markup(
            h.span(class_=f"tile letter-{slot.name}")[slot.name.upper(), bool(slot.step) and h.small[f"+{slot.step}"]]
        )
    faces = sorted(slot.faces)
    if len(faces) == 1:
        return face_picture(dice, faces[0])
    if dice.has_pips:
        return Markup(h.span(".tile.several")["·".join(faces)])
    return Markup(
        h.span(class_="tile split" if len(faces) == 2 else "tile")[(sprite("motif", f"face-{f}") for f in faces)]
    )
