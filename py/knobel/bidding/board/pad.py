"""Draws the score pad of Bidding Dice: tap the team, then made or missed."""

import htpy as h

from knobel.bidding.board import words
from knobel.bidding.board.lab import SHAPE
from knobel.bidding.board.tableau import pad_tableau, stone
from knobel.bidding.rules.pad_tally import MADE, MISSED, ROUND, Tally
from knobel.bidding.rules.pad_tally import after as after
from knobel.bidding.rules.pad_tally import blank as blank
from knobel.bidding.rules.state import DICE
from knobel.core.extras import LabPosition
from knobel.core.goal_parser import parse_goals
from knobel.core.pad_entry import CARD, MOST_POINTS, SCORE, Entry
from knobel.widgets.actions import Pick
from knobel.widgets.controls import Control, button, icon
from knobel.widgets.goal_picture import goal_figure
from knobel.widgets.goal_words import goal_words
from knobel.widgets.language import _, listed, percent
from knobel.widgets.pad import PadScene
from knobel.widgets.players import Player, avatar, player_name, score_figure
from knobel.widgets.scene import Names

_MOST_ATTEMPTS_SHOWN = 12


def face(scene: PadScene[Tally]) -> h.Node:
    tally = scene.tally
    return h.div(".bidding-pad")[
        h.div(".pad-rounds")[
            pad_tableau(tally, tuple(scene.names)),
            h.a(id="rounds", href=scene.entries_link)[h.span(".unseen")[_("Correct a round")]],
        ],
        not tally.over and h.h2[_prompt(tally)],
        h.div(".pad-team")[(_player(scene, player) for player in scene.players)],
        not tally.over and _task(scene),
    ]


def bar(scene: PadScene[Tally]) -> h.Node:
    return None if scene.tally.over else _endings(scene, "")


def round_form(scene: PadScene[Tally]) -> h.Node:
    """Draws the form for an earlier round, which stands in a sheet."""
    team = (_toggle(scene, each.seat, "team")[avatar(each), player_name(each)] for each in scene.players)
    return h.div(".bidding-pad")[
        h.p[_prompt(scene.tally)], h.div(".pad-team")[team], h.div(".bar")[_endings(scene, "was-")]
    ]


def _prompt(tally: Tally) -> str:
    return _("Round {round} of {rounds}: who is in the team?", round=tally.played + 1, rounds=tally.rules.rounds)


def _endings(scene: PadScene[Tally], id_prefix: str) -> h.Node:
    rules, played, team = scene.tally.rules, scene.tally.played, tuple(sorted(scene.picked))
    labels = {
        MADE: _("Made +{points}", points=rules.blue[played]),
        MISSED: _("Missed +{points}", points=rules.violet[played]),
    }
    return [
        button(Control(label, scene.write(Entry(verb, team))), id_prefix + verb, f"button pad-{verb}")
        for verb, label in labels.items()
    ]


def _toggle(scene: PadScene[Tally], seat: int, id_prefix: str) -> h.Element:
    is_in = str(seat in scene.picked).lower()
    return h.button(id=f"{id_prefix}-{seat}", type="button", data_action=str(Pick(seat)), aria_pressed=is_in)


def _player(scene: PadScene[Tally], player: Player) -> h.Node:
    seat, scores = player.seat, scene.tally.scores
    inside: h.Node = [
        avatar(player, False, scores[seat] == max(scores) > min(scores)),
        player_name(player),
        h.span[stone(seat), score_figure(seat, scores[seat], words.score(scores[seat]))],
    ]
    return (h.div if scene.tally.over else _toggle(scene, seat, "player"))[inside]


def _task(scene: PadScene[Tally]) -> h.Node:
    task = scene.tally.task
    lab = scene.lab_link(LabPosition(task, DICE.empty, DICE.empty, SHAPE.usual_throws))
    return h.div(".paper.rows")[
        h.a(".row", id="card", href=scene.card_link((), bool(task)))[
            goal_figure(task[0]) if task else [icon("cards"), _("Name the task, for its odds")]
        ],
        bool(task) and _odds_row(scene),
        h.a(".row", id="keep", href=lab)[icon("lab"), _("What should I keep?")],
    ]


def _odds_row(scene: PadScene[Tally]) -> h.Node:
    if scene.odds is None:
        return h.p(".row")[_("One moment: the odds are still loading.")]
    most = min(scene.tally.rules.top_bid, _MOST_ATTEMPTS_SHOWN)
    curve = scene.odds.study(LabPosition(scene.tally.task, DICE.empty, DICE.empty, most)).curve[:most]
    return h.div(".pad-odds")[
        h.p(".small")[_("The chance within so many attempts:")],
        h.dl(id="odds")[(h.div[h.dt[bid], h.dd[percent(chance)]] for bid, chance in enumerate(curve, start=1))],
    ]


def figures(tally: Tally, names: Names) -> dict[Entry, str]:
    scores = {Entry(SCORE, (seat,), str(score)): names[seat] for seat, score in enumerate(tally.scores)}
    return {**scores, Entry(ROUND, (), str(tally.played)): _("Rounds played")}


def restated(entry: Entry, was: Tally, now: Tally) -> Entry:
    """A round takes its points from its place, so no entry has to change."""
    return entry


def may_come_twice(entry: Entry) -> bool:
    return False


def correction(scene: PadScene[Tally], entry: Entry) -> h.Node:
    return entry.verb in (MADE, MISSED) and round_form(scene)


def insertion(scene: PadScene[Tally]) -> h.Node:
    if scene.tally.over:
        return h.p[_("This game ends with round {last}.", last=scene.tally.rules.rounds)]
    return round_form(scene)


def entry_words(entry: Entry, before: Tally, names: Names) -> str:
    who, number = listed([names[seat] for seat in entry.seats]) if entry.seats else "", before.played + 1
    if entry.verb == MADE:
        return _("Round {round}, made: {names}", round=number, names=who)
    if entry.verb == MISSED:
        return _("Round {round}, missed: {names}", round=number, names=who)
    if entry.verb == CARD:
        return _("Round {round}, task: {task}", round=number, task=goal_words(parse_goals(entry.detail, DICE)[0]))
    if entry.verb == ROUND:
        return _("Rounds played: {n}", n=entry.detail)
    return _("{name}: set to {score}", name=who, score=words.score(entry.number(0, MOST_POINTS)))
