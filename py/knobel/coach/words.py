"""What the coach says, on the page and in the terminal."""

from collections.abc import Sequence

from knobel.coach.review import Decision, Split, in_points
from knobel.core.moves import Move, NotYet
from knobel.core.seats import leaders
from knobel.core.state import State
from knobel.games import Game
from knobel.widgets.language import _, estimate, listed, ngettext, number, roughly, signed


def who_won(scores: Sequence[int], names: Sequence[str]) -> str:
    winners = [names[seat] for seat in leaders(scores)]
    return ngettext("{names} wins!", "{names} share the win!", len(winners), names=listed(winners))


def split_rows(split: Split) -> list[tuple[str, str]]:
    titles = _("At the start"), _("Luck"), _("Own play"), _("The others' play"), _("Result")
    start, *changes, result = in_points(split)
    return list(zip(titles, [number(start), *map(signed, changes), number(result)], strict=True))


def move_name(game: Game, state: State, move: Move) -> str:
    return _("Wait") if move == NotYet() else game.words.move_name(state, move)


def loss_line(loss_per_decision: float) -> str:
    return _("Loss per decision: {points} percentage points", points=number(100 * loss_per_decision, 2))


def aided_note() -> str:
    return _("Played with help")


def cost(game: Game, state: State, decision: Decision) -> str:
    """One sentence: what the move costs, and why. It speaks of the position alone, never of a throw to come."""
    best, chosen = (appraisal.hint_for(decision.seat) for appraisal in (decision.best, decision.chosen))
    reason = game.coach.why_not(state, decision.chosen, decision.best) if game.has("coach") else None
    return _(
        "“{move}” cuts your chance to win from {best} to {chosen}: {why}.",
        move=game.words.move_name(state, decision.chosen.move),
        best=roughly(best.win, close_to=chosen.win),
        chosen=estimate(chosen.win, close_to=best.win),
        why=reason or _("no single figure shows why; the estimate weighs the whole position"),
    )
