"""Draws a puzzle's answer: whether it was right, why, the crib card's rule, and the moves in their order."""

from typing import Any

import htpy as h

from knobel.coach.puzzle import Puzzle
from knobel.coach.words import rule_heading
from knobel.core.moves import Move
from knobel.core.puzzles import CalledChance
from knobel.screens.lab.address import lab_link
from knobel.widgets.call_slider import call_scale
from knobel.widgets.controls import icon, row_link
from knobel.widgets.extras import CallQuestion
from knobel.widgets.language import _, percent, translate
from knobel.widgets.players import Player
from knobel.widgets.scene import Scene

_MOST_LISTED = 4


def call_card_of(puzzle: Puzzle) -> CallQuestion | None:
    return puzzle.game.puzzles.call_card(puzzle.state) if isinstance(puzzle.trap, CalledChance) else None


def verdict(puzzle: Puzzle, answer: Move) -> str:
    if answer in puzzle.solution.best:
        return _("Right!")
    if isinstance(answer, CalledChance):
        return _("Another call is nearer.")
    return _("Not the best, but close.") if answer in puzzle.solution.close else _("There is a better move.")


def _wrong_move(puzzle: Puzzle, answer: Move) -> Move:
    return puzzle.trap if answer in puzzle.solution.best + puzzle.solution.close else answer


def reason(puzzle: Puzzle, answer: Move) -> str:
    return puzzle.why(_wrong_move(puzzle, answer))


def answer_panel(puzzle: Puzzle, answer: Move, player: Player, sequel: str) -> h.Element:
    solution, card = puzzle.solution, call_card_of(puzzle)
    if card and isinstance(answer, CalledChance):
        figures: h.Node = h.div(".call-reveal", id="ranked")[
            h.b(".truth")[percent(card.chance)], call_scale(card.chance, [(player, answer.percent)])
        ]
    else:
        figures = [h.p(".small")[puzzle.question()], _ranked_moves(puzzle, answer)]
    basis = _("These odds are exact.") if solution.is_exact else _("These chances to win are estimates.")
    return h.section(".panel.paper.puzzle-answer")[
        h.h2(id="verdict")[icon("check" if answer in solution.best else "close"), verdict(puzzle, answer)],
        h.div(id="why")[(h.p[line] for line in reason(puzzle, answer).splitlines())],
        figures,
        h.p(".small", id="basis")[basis],
        bool(puzzle.kind) and not card and puzzle.game.has("crib") and _by_the_crib_card(puzzle, answer),
        bool(sequel) and h.p(".small", id="sequel")[sequel],
    ]


def _by_the_crib_card(puzzle: Puzzle, answer: Move) -> h.Node:
    """Names the rule that speaks against the wrong move, or admits that the card would play otherwise."""
    crib, state = puzzle.game.crib, puzzle.state
    against_the_best = [crib.broken_by(state, move) for move in puzzle.solution.best]
    against_the_wrong = (crib.broken_by(state, move) for move in (_wrong_move(puzzle, answer), puzzle.trap))
    deciding = (rule for rule in against_the_wrong if rule and rule not in against_the_best)
    if rule := puzzle.solution.rule or next(deciding, None):
        return h.p(".small", id="crib-rule")[h.b[rule_heading(puzzle.game, rule)], " – ", translate(rule.text)]
    otherwise = _("The crib card is a rule of thumb for a whole game, and would play otherwise here.")
    return all(against_the_best) and h.p(".small", id="crib-rule")[otherwise]


def _ranked_moves(puzzle: Puzzle, answer: Move) -> h.Element:
    ranked = enumerate(puzzle.solution.figures)
    listed = (move for rank, move in ranked if rank < _MOST_LISTED or move in (answer, puzzle.trap))
    return h.ol(id="ranked")[(_row(puzzle, move, answer) for move in listed)]


def _row(puzzle: Puzzle, move: Move, answer: Move) -> h.Node:
    is_best = move in puzzle.solution.best
    right = _("the right answer") if len(puzzle.solution.best) == 1 else _("a right answer")
    remarks = [right] * is_best + [_("your answer")] * (move == answer)
    return h.li(class_={"is-best": is_best, "is-yours": move == answer})[
        h.span[puzzle.name_of(move), bool(remarks) and h.small[", ".join(remarks)]], h.b[puzzle.figure(move)]
    ]


def position_of(puzzle: Puzzle, scene: Scene[Any]) -> h.Node:
    game = puzzle.game
    position = game.lab.position(puzzle.state, puzzle.seat) if game.has("lab") else None
    return [
        h.div(class_=f"table replayed game-{game.key}")[game.view.table(scene)],
        position is not None and h.div(".rows")[row_link(_("Open in the odds lab"), lab_link(game, position), "lab")],
    ]
