"""Draws the answer to a question, and the result of all ten."""

from collections.abc import Sequence

import htpy as h

from knobel.screens.call.tendency import Call, tendency
from knobel.widgets.call_slider import call_in_words, call_scale
from knobel.widgets.extras import CallQuestion
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, ngettext, percent, sentence
from knobel.widgets.players import Player

_CLOSE = 5  # in 100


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
