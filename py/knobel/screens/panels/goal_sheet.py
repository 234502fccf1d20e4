"""Draws what a tap on a goal shows."""

from itertools import chain

import htpy as h

from knobel.core.errors import KnobelError
from knobel.core.goal import Goal
from knobel.core.goal_parser import parse_goal
from knobel.core.partial_card import as_recorded
from knobel.games import Game
from knobel.widgets.dice import hand_picture, lying_die
from knobel.widgets.goal_picture import goal_figure
from knobel.widgets.language import _, percent, said


def goal_sheet(game: Game, text: str, may_show_odds: bool) -> h.Node:
    try:
        goal = as_recorded(parse_goal(text, game.rules.DICE))
    except KnobelError as fault:
        return h.p[said(fault)]
    chance = may_show_odds and game.has("odds") and percent(game.odds.first_throw((goal,)), 1)
    return [
        h.div(".illustration")[goal_figure(goal)],
        _examples(goal),
        chance and h.p[_("One throw of all the dice meets it with a chance of {chance}.", chance=chance)],
    ]


def _examples(goal: Goal) -> h.Node:
    """Draws a throw that meets the goal, and a near miss."""
    dice = goal.dice
    # Throws with many different faces look the most like real ones.
    throws = sorted(dice.throws, key=lambda throw: -len(set(throw.faces)))
    hit = next(filter(goal.met_by, throws), None)
    if hit is None:
        return h.p[_("No throw can meet this goal.")]
    one_die_turned = (
        hit - hit.picked([at]) + dice.one(kind, face)
        for at, (kind, _face) in enumerate(hit)
        for face in dice.kinds[kind].faces
    )
    miss = next((throw for throw in chain(one_die_turned, throws) if not goal.met_by(throw)), None)
    useful = goal.useful(hit)
    return [
        h.h3[_("This throw meets it")],
        h.div(".example")[(lying_die(dice, kind, face, at in useful) for at, (kind, face) in enumerate(hit))],
        [h.h3[_("This one does not")], h.div(".example")[hand_picture(dice, miss)]]
        if miss
        else h.p[_("So does every other throw.")],
    ]
