"""Marks a seat as aided at the moment when help is shown to it, and says which mark its face wears."""

from contextlib import suppress
from typing import TYPE_CHECKING

from knobel.core.errors import KnobelError
from knobel.screens.board.advice import Objection
from knobel.table.aid import LEVELS_THAT_AID, Aid, most_aid, with_aid
from knobel.table.seats import Person
from knobel.table.setup import Kind
from knobel.table.undo import UndoPoint

if TYPE_CHECKING:
    from knobel.screens.board.play import Play


def help_mark(play: "Play", seat: int) -> str:
    """Returns the present level of someone who is playing at this screen, and otherwise the most that they have had."""
    if not play.table.state.over and Person(seat) in play.table.setup.people:
        level = play.advice.level_of(seat)
        return level if level in LEVELS_THAT_AID else ""
    return aid.name.lower() if (aid := _noted(play, seat)) else ""


def note_what_is_shown(play: "Play") -> None:
    """The board calls this before it is drawn, so no mark depends on what the player does next."""
    shows_chances = any(chance is not None for chance in play.advice.chances.values())
    if play.advice.best:
        note_aid(play, play.seat, Aid.BEST)
    elif shows_chances or (play.shown["sheet"] == "goal" and play.shows_odds_of_goals):
        note_aid(play, play.seat, Aid.ODDS)
    elif isinstance(play.question, Objection):
        note_aid(play, play.seat, Aid.COACH)
    if play.hindsight and play.hindsight.criticises is not None and play.remark:
        play.criticised_moves.add(play.hindsight.criticises)


def is_aided_by_undoing(play: "Play", point: UndoPoint) -> bool:
    """Says whether that undo would be the first help that its player has had."""
    seat = point.who.seat
    return point.step in play.criticised_moves and can_be_marked(play, seat) and not _noted(play, seat)


def can_be_marked(play: "Play", seat: int) -> bool:
    """Lessons, practice and puzzles count for nothing anyway."""
    table = play.source.latest
    is_running = bool(play.id) and table.setup.kind is Kind.GAME and not table.state.over
    return is_running and Person(seat) in table.setup.people


def note_aid(play: "Play", seat: int, aid: Aid) -> None:
    if can_be_marked(play, seat) and aid > _noted(play, seat):
        with suppress(KnobelError):  # a record that has no room for the note has none for a move either
            play.source.note_guesses(with_aid(play.source.latest.guesses, seat, aid))


def _noted(play: "Play", seat: int) -> Aid:
    table = play.source.latest
    return most_aid(seat, table.aided, table.guesses)
