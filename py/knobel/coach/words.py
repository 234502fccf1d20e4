"""What the coach says, on the page and in the terminal."""

from collections.abc import Sequence

from knobel.coach.explanation import explain
from knobel.coach.review import JudgedMove, Split, in_points
from knobel.core.crib import CribRule
from knobel.core.moves import Move, NotYet
from knobel.core.seats import leaders
from knobel.core.state import State
from knobel.games import Game
from knobel.table.table import Table
from knobel.widgets.language import _, listed, ngettext, number, signed, translate


def who_won(scores: Sequence[int], names: Sequence[str]) -> str:
    winners = [names[seat] for seat in leaders(scores)]
    return ngettext("{names} wins!", "{names} share the win!", len(winners), names=listed(winners))


def split_rows(split: Split) -> list[tuple[str, str]]:
    titles = _("At the start"), _("Luck"), _("Own play"), _("The others' play"), _("Result")
    start, *changes, result = in_points(split)
    return list(zip(titles, [number(start), *map(signed, changes), number(result)], strict=True))


def move_name(game: Game, state: State, move: Move) -> str:
    return _("Wait") if move == NotYet() else game.words.move_name(state, move)


def aided_note() -> str:
    return _("Played with help")


def place_names(table: Table) -> list[str]:
    """Names each position of the game by its round. A game without a coach has no rounds."""
    if not table.game.has("coach"):
        return [_("Move {number}", number=step + 1) for step in range(len(table.states))]
    return [_("Round {round}", round=each) for each in table.game.coach.rounds(table.states)]


def rule_heading(game: Game, rule: CribRule) -> str:
    return _("Crib card, rule {number}: {title}", number=game.crib.rules.index(rule) + 1, title=translate(rule.title))


def objection(game: Game, state: State, decision: JudgedMove) -> str:
    """Says what speaks against a move. It speaks of the position alone, never of a throw to come."""
    found, move = explain(game, state, decision), move_name(game, state, decision.chosen.move)
    if found.card_allows_it:
        return _("“{move}” is costly here, though the crib card allows it. {why}", move=move, why=found.reason)
    why = f"{rule_heading(game, found.rule)} – {translate(found.rule.text)}" if found.rule else found.reason
    return _("“{move}” is costly. {why}", move=move, why=why)
