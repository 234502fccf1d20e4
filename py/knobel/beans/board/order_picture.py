"""Draws an order as beans. A rainbow bean stands for any kind."""

from collections import Counter

import htpy as h
from markupsafe import Markup

from knobel.core.goal import AnyOf, Clause, Every, Goal, Letter, Pattern
from knobel.core.partial_card import NotEntered
from knobel.widgets.dice import sprite
from knobel.widgets.language import _, per_language


@per_language
def order_picture(order: Goal) -> Markup:
    """The picture is hidden from a screen reader, since the words always stand beside it."""
    if isinstance(order, NotEntered):
        return Markup(h.span(".beans", aria_hidden="true")[_word("?")])
    options = [
        [[bool(place) and _word(_("and")), _clause(clause)] for place, clause in enumerate(option)]
        for option in order.options
    ]
    parts: h.Node = options
    if len(options) > 1:
        parts = [[bool(place) and _word(_("or")), h.span(".option")[option]] for place, option in enumerate(options)]
    return Markup(h.span(".beans", aria_hidden="true")[parts])


def names_every_bean(order: Goal) -> bool:
    """Says whether the dice that meet the order look just like its picture."""
    clause, *others = (clause for option in order.options for clause in option)
    slots = clause.slots if isinstance(clause, Pattern) and not others else ()
    return bool(slots) and all(isinstance(slot, AnyOf) and len(slot.faces) == 1 for slot in slots)


def _word(text: str) -> h.Element:
    return h.span(".word")[text]


def _beans(choice: AnyOf) -> list[Markup]:
    return [sprite("bean", f"face-{face}") for face in sorted(choice.faces)]


def _clause(clause: Clause) -> h.Node:
    if isinstance(clause, Pattern):
        return _pattern(clause)
    assert isinstance(clause, Every), "beans have no pips to measure"
    if clause.word == "all":
        return [_word(_("only")), _beans(clause.choice)]
    return [_word(_("no")), [sprite("bean", f"face-{face}", "struck-out") for face in sorted(clause.choice.faces)]]


def _pattern(pattern: Pattern) -> h.Node:
    choices = [_beans(slot) for slot in pattern.slots if isinstance(slot, AnyOf)]
    named = [beans if len(beans) == 1 else h.span(".either")[beans] for beans in choices]
    groups = list(Counter(slot.name for slot in pattern.slots if isinstance(slot, Letter)).values())
    if len(groups) > 1 and max(groups) == 1:
        assorted = h.span(".assorted")[[sprite("bean", "plain-bean")] * len(groups)]
        return [named, assorted, _word(_("{n} different", n=len(groups)))]
    has_room_for_a_word = not named and len(groups) == 1 and groups[0] > 1
    alike = [[bool(place) and _word("+"), _alike(size)] for place, size in enumerate(groups)]
    return [named, alike, has_room_for_a_word and _word(_("alike"))]


def _alike(size: int) -> h.Element:
    bean = sprite("bean", "any-bean")
    return h.span(".alike")[bean, [[h.i["="], bean]] * (size - 1)]
