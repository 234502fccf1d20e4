"""What follows an answer: whether it was right, why, and the moves in their order."""

from typing import Any

import htpy as h

from knobel.coach.puzzle import Puzzle
from knobel.core.moves import Move
from knobel.screens.frame.layout import titled_page
from knobel.screens.lab.address import lab_link
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button, icon, row_link
from knobel.widgets.language import _
from knobel.widgets.scene import Scene

_MOST_LISTED = 6


class NextPuzzle(Action):
    pass


def verdict(puzzle: Puzzle, answer: Move) -> str:
    return _("Right!") if answer in puzzle.solution.best else _("There is a better move.")


def why(puzzle: Puzzle, answer: Move) -> str:
    return puzzle.why(puzzle.trap if answer in puzzle.solution.best else answer)


def answer_body(title: str, puzzle: Puzzle, answer: Move, scene: Scene[Any]) -> h.Node:
    game, best = puzzle.game, puzzle.solution.best
    position = game.lab.position(puzzle.state, puzzle.seat) if game.has("lab") else None
    listed = (
        move
        for rank, move in enumerate(puzzle.solution.figures)
        if rank < _MOST_LISTED or move in (*best, answer, puzzle.trap)
    )
    content = [
        h.section(".panel.paper.puzzle-answer")[
            h.h2(id="verdict")[icon("check" if answer in best else "close"), verdict(puzzle, answer)],
            h.p(id="why")[why(puzzle, answer)],
            h.p(".small")[puzzle.question()],
            h.ol(id="ranked")[(_row(puzzle, move, answer) for move in listed)],
            h.p(".small", id="basis")[_("These odds are exact.")],
        ],
        h.div(class_=f"table replayed game-{game.key}")[game.view.table(scene)],
        position is not None and h.div(".rows")[row_link(_("Open in the odds lab"), lab_link(game, position), "lab")],
    ]
    return titled_page(title, content, button(Control(_("Go on"), NextPuzzle()), "main", "button main")).body


def _row(puzzle: Puzzle, move: Move, answer: Move) -> h.Node:
    is_best = move in puzzle.solution.best
    right = _("the right answer") if len(puzzle.solution.best) == 1 else _("a right answer")
    remarks = [right] * is_best + [_("your answer")] * (move == answer)
    return h.li(class_={"is-best": is_best, "is-yours": move == answer})[
        h.span[puzzle.game.words.move_name(puzzle.state, move), bool(remarks) and h.small[", ".join(remarks)]],
        h.b[puzzle.figure(move)],
    ]
