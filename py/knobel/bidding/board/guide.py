"""Presents Bidding Dice: its emblem, its credit, and the chapters of its rules, which the lesson shares."""

import htpy as h

from knobel.bidding.board.signs import signs_chapter
from knobel.bidding.board.tableau import first_rounds, stone
from knobel.bidding.board.task_card import goal_example
from knobel.bidding.rules.state import DICE, State
from knobel.widgets.call_slider import call_scale
from knobel.widgets.illustration import captioned, face_of_a_bot, face_of_a_person, plaque, row, small_card, some_dice
from knobel.widgets.language import _, percent, translate
from knobel.widgets.players import FACES, Player
from knobel.widgets.scene import Chapter

EMBLEM = DICE.read("4 5 6")


def tagline() -> str:
    return _("Bet on how few throws a task takes.")


def credit() -> str:
    return _("After the rules of Biddle by Ralf zur Linde and Carsten Rohlfs (Amigo, 2025).")


def chapters(state: State) -> list[Chapter]:
    return [
        aim(),
        bidding(),
        joining(),
        betting_against(state),
        teams(state),
        calling(),
        keeping(),
        scoring(state),
        signs_chapter(),
    ]


def aim() -> Chapter:
    return Chapter(
        _("Win the most points"),
        _("Each round shows a task for six dice. You bet on how few throws it takes, and whoever is right scores."),
        [
            small_card(DICE, "6 6 6", goal_example),
            captioned(some_dice(DICE, "1 2 4 6 6 6"), _("Made it! Spare dice do no harm.")),
        ],
    )


def bidding() -> Chapter:
    return Chapter(
        _("The lowest bid throws"),
        _(
            "A bid of 3 says: “I can do it in three throws.” The lowest bid gets the dice. "
            "But the fewer the throws, the smaller the chance."
        ),
        row(
            captioned([face_of_a_person(), plaque("gold", 3)], _("gets the dice")),
            captioned([face_of_a_bot(), plaque("plain", 5)], _("is undercut")),
        ),
    )


def joining() -> Chapter:
    return Chapter(
        _("Joining a bid"),
        _(
            "Instead of going lower, anyone may join the lowest bid. But you cannot stand still: "
            "when your turn comes again, go lower or bet against it."
        ),
        captioned([face_of_a_person(), plaque("gold", 4), face_of_a_bot()], _("Both stand on one bid.")),
    )


def betting_against(state: State) -> Chapter:
    return Chapter(
        _("Too bold? Bet against it"),
        _(
            "If you doubt a bid, bet against it. You are then out of the bidding, "
            "and if the task is missed, you score the violet points."
        ),
        row(
            captioned([face_of_a_bot(), plaque("gold", 1)], _("“One throw will do!”")),
            captioned([face_of_a_person(), _points("violet", state.rules.violet[max(state.round, 0)])], _("“Never!”")),
        ),
    )


def teams(state: State) -> Chapter:
    return Chapter(
        _("Two teams form"),
        _(
            "The start player must bid, from 1 to {top}. Bidding goes round until someone bets against and all "
            "the others stand on one bid. They throw as a team.",
            top=state.rules.top_bid,
        ),
        row(
            captioned([face_of_a_person(), face_of_a_bot(2)], _("throw together")),
            captioned([face_of_a_bot(), face_of_a_person(3)], _("bet against them")),
        ),
    )


def keeping() -> Chapter:
    return Chapter(
        _("Keep what helps"),
        _(
            "After a throw, keep the dice that help with the task and throw the rest. "
            "All six always count, and a kept die may be thrown again later."
        ),
        [
            small_card(DICE, "6 6 6", goal_example),
            row(captioned(some_dice(DICE, "6 6"), _("keep")), captioned(some_dice(DICE, "1 2 4 5"), _("throw again"))),
        ],
    )


def calling() -> Chapter:
    fox, cat = (Player(seat, translate(FACES[face]), face) for seat, face in enumerate(("fox", "cat")))
    return Chapter(
        _("Guess first, then see"),
        _(
            "Before the first throw, anyone may tap their face and call the chance. Then Knobel shows the true one, "
            "and who was nearest. Calls change no points."
        ),
        captioned(call_scale(0.62, [(fox, 55), (cat, 25)]), _("The true chance: {chance}", chance=percent(0.62))),
    )


def reading_the_tableau(state: State) -> Chapter:
    return Chapter(
        _("The points of each round"),
        _(
            "Each column is a round: blue pays if the task is made, violet if it is missed. "
            "Your stone marks the points that you have won."
        ),
        [
            first_rounds(state.rules),
            row(
                captioned([face_of_a_person(), stone(0)], _("won round {number}", number=1)),
                captioned([face_of_a_bot(), stone(1)], _("won round {number}", number=2)),
            ),
        ],
    )


def scoring(state: State) -> Chapter:
    blue, violet, rounds = state.rules.blue, state.rules.violet, state.rules.rounds
    return Chapter(
        _("Blue or violet"),
        _(
            "If the team meets the task in time, each member scores the blue points. If not, everyone who bet "
            "against scores the violet points. After round {last} the most points win, and equal points share the "
            "win.",
            last=rounds,
        ),
        [
            captioned([_points("blue", blue[at]), _points("violet", violet[at])], _("in round {number}", number=at + 1))
            for at in sorted({0, rounds - 1})
        ],
    )


def two_ways_to_score() -> h.Node:
    return row(
        captioned([face_of_a_person(), plaque("blue", "+")], _("Bid, and make it")),
        captioned([face_of_a_person(), plaque("violet", "+")], _("Bet against, and be right")),
    )


def _points(colour: str, points: int) -> h.Node:
    return plaque(colour, f"+{points}")
