"""Draws a question, its answer, and the result of all ten."""

from collections.abc import Sequence

import htpy as h

from knobel.core.dice import DiceSet
from knobel.screens.call.tendency import Call, tendency
from knobel.widgets.call_slider import call_in_words, call_scale
from knobel.widgets.dice import die, hand_picture, waiting_dice
from knobel.widgets.extras import CallQuestion
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, ngettext, percent, sentence, translate
from knobel.widgets.players import Player

_CLOSE = 5  # in 100


def question_card(question: CallQuestion) -> h.Element:
    dice, kept = question.goal.dice, question.aside
    return h.section(".paper.call-card")[
        h.h2(id="goal")[sentence(goal_words(question.goal))],
        h.div(".small-card")[question.picture],
        h.p(".asked", id="prompt")[question.words],
        h.div(".to-throw")[
            bool(kept) and h.span(".kept-already")[hand_picture(dice, kept), h.small[_("kept")]],
            h.span(".hand")[waiting_dice(dice, question.to_throw)],
        ],
        not dice.has_pips and _sides(dice),
    ]


def _sides(dice: DiceSet) -> h.Element:
    """Nobody can call a chance without knowing what is on the dice."""
    return h.dl(".sides")[
        ([h.dt[translate(kind.title)], h.dd[(die(kind.name, side) for side in kind.sides)]] for kind in dice.kinds)
    ]


def reveal(call: Call, caller: Player) -> h.Element:
    return h.div(".call-reveal", id="reveal")[
        h.b(".truth")[percent(call.chance)],
        call_scale(call.chance, [(caller, call.value)]),
        h.p(class_={"close": abs(call.error) <= _CLOSE})[how_near(call)],
    ]


def how_near(call: Call) -> str:
    called = call_in_words(call.value)
    if call.error > _CLOSE:
        return _("You called {call}, which is {off} points too high.", call=called, off=call.error)
    if call.error < -_CLOSE:
        return _("You called {call}, which is {off} points too low.", call=called, off=-call.error)
    return _("You called {call}: what a nose!", call=called)


def result(questions: Sequence[CallQuestion], calls: Sequence[Call], caller: Player) -> h.Node:
    off = round(sum(abs(call.error) for call in calls) / len(calls))
    score = ngettext("Off by {n} point on average", "Off by {n} points on average", off)
    leaning, figures = tendency(calls) or (_("No clear leaning."), _("These ten calls are too few to show one."))
    return [
        h.div(".headline")[h.h2(id="score")[score]],
        h.div(".paper.call-card", id="tendency")[h.h2[leaning], h.p[figures]],
        h.ol(".call-list")[(_row(*each, caller) for each in zip(questions, calls, strict=True))],
    ]


def _row(question: CallQuestion, call: Call, caller: Player) -> h.Element:
    return h.li(".panel")[
        h.p[h.b[sentence(goal_words(question.goal))], " ", h.small[question.words]],
        call_scale(call.chance, [(caller, call.value)]),
        h.p(".small")[
            _("Called: {call}. True: {chance}.", call=call_in_words(call.value), chance=percent(call.chance))
        ],
    ]
