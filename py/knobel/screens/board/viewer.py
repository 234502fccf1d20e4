"""A board's viewer: who looks at this screen, and so what it offers while nobody here is asked.

Here all the people share it. shared/viewer.py is a phone that holds some of a table's seats, or none.
"""

from typing import TYPE_CHECKING, Protocol

import htpy as h

from knobel.screens.board import actions
from knobel.screens.board.name_form import Rename, can_rename, typed_name
from knobel.screens.frame.address import Address
from knobel.screens.players import players_of
from knobel.screens.setup.new_game import begin
from knobel.table.record import Record
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button, icon_button
from knobel.widgets.language import _
from knobel.widgets.players import Player

if TYPE_CHECKING:
    from knobel.screens.board.play import Play


class Viewer(Protocol):
    def takes(self, play: "Play", action: Action) -> bool:
        """Does the action and says so, if it is one of this viewer's own."""

    def catch_up(self, play: "Play") -> None:
        """It is called before and after each action."""

    def pending(self, play: "Play") -> int | None:
        """In how many milliseconds it will have something else to show, if nothing happens."""

    def take_said(self, play: "Play") -> list[str]:
        """What a screen reader is to hear besides the moves."""

    def players(self, play: "Play") -> tuple[Player, ...]: ...

    def banner(self, play: "Play") -> h.Node:
        """It stands above the prompt, and on the result above the story."""

    def prompt(self, play: "Play") -> str | None:
        """None for the usual one, as for the next two."""

    def corner(self, play: "Play") -> h.Node:
        """It stands beside the buttons, in the place of undo."""

    def sheet(self, play: "Play", address: Address) -> h.Node: ...

    def buttons_while_waiting(self, play: "Play") -> tuple[Control | None, Control | None]: ...

    def rematch_button(self, play: "Play") -> h.Node: ...


class SharedScreen:
    def takes(self, play: "Play", action: Action) -> bool:
        table = play.source.table
        match action:
            case actions.Pause() | actions.GoOn():
                play.paused = action == actions.Pause()
                play.remember()
            case Rename(seat) if play.id and can_rename(table.setup, seat):
                table.setup = table.setup.with_seat(seat, name=typed_name(play.visit))
                play.source.save()
                play.follow_a_change_of_seat()
                play.close_the_sheet()
            case actions.Rematch() if table.state.over:
                begin(play.visit, Record(table.setup.rematch()), "replace")
            case _:
                return False
        return True

    def catch_up(self, play: "Play") -> None:
        return

    def pending(self, play: "Play") -> int | None:
        return None

    def take_said(self, play: "Play") -> list[str]:
        return []

    def players(self, play: "Play") -> tuple[Player, ...]:
        return players_of(play.table.setup)

    def banner(self, play: "Play") -> h.Node:
        return None

    def prompt(self, play: "Play") -> str | None:
        return _("The game is paused.") if play.paused else None

    def corner(self, play: "Play") -> h.Node:
        """Pause stands where no move will ever be."""
        is_running = not (play.asked or play.paused or play.question or play.table.gap or play.table.state.over)
        return icon_button(Control(_("Pause"), actions.Pause()), "pause", "pause") if is_running else None

    def sheet(self, play: "Play", address: Address) -> h.Node:
        return None

    def buttons_while_waiting(self, play: "Play") -> tuple[Control | None, Control | None]:
        people = play.table.setup.people
        is_a_bots_turn = bool(people) and play.table.setup.decider(play.table.state) not in people
        skip = Control(_("Skip to my turn"), actions.Skip()) if is_a_bots_turn else None
        return Control(_("Go on"), actions.GoOn()) if play.paused else None, skip

    def rematch_button(self, play: "Play") -> h.Node:
        return button(Control(_("Rematch"), actions.Rematch()), "rematch", "button main")
