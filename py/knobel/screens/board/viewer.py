"""A viewer is who looks at a board. It decides what the screen offers while nobody there is asked.

This one is a screen that all the players share. `OwnPhone` changes the answers for a table on several phones.
"""

from typing import TYPE_CHECKING

import htpy as h
from markupsafe import Markup

from knobel.screens.board import actions
from knobel.screens.board.name_form import Rename, can_rename, typed_name
from knobel.screens.board.ways_on import change_of_players, next_game_buttons
from knobel.screens.frame.screen import News, Page
from knobel.screens.players import players_of
from knobel.screens.setup.new_game import begin
from knobel.screens.setup.table_plan import remember_own_name
from knobel.table.record import Record
from knobel.table.seats import Person
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, icon_button
from knobel.widgets.language import _
from knobel.widgets.players import Player

if TYPE_CHECKING:
    from knobel.screens.board.play import Play


class Viewer:
    shows_the_room = False  # all the players look at it, wherever they make their moves

    def takes(self, play: "Play", action: Action) -> bool:
        """Does the action and says so, if it is one of this viewer's own."""
        table = play.source.table
        match action:
            case actions.Pause() | actions.GoOn():
                play.paused = action == actions.Pause()
                play.remember()
            case Rename(seat) if play.id and can_rename(table.setup, seat):
                table.setup = table.setup.with_seat(seat, name=typed_name(play.visit))
                play.source.save()
                if table.setup.people == (Person(seat),):
                    remember_own_name(play.visit.settings, table.setup.seats[seat].name)
                play.follow_a_change_of_seat()
                play.close_the_sheet()
            case actions.Rematch() if table.state.over:
                begin(play.visit, Record(table.setup.rematch()), "replace")
            case _:
                return False
        return True

    def catch_up(self, play: "Play") -> None:
        """The board calls this before and after each action."""

    def is_outdated(self) -> bool:
        """Says whether another game has taken this one's place."""
        return False

    def pending(self, play: "Play") -> int | None:
        """Returns in how many milliseconds there will be something else to show, if nothing happens."""
        return None

    def take_news(self, play: "Play", news: News) -> News:
        """Returns what is said and heard here, given the news of the moves."""
        return news

    @property
    def layout(self) -> str:
        """The board gets these classes."""
        return ""

    def layout_button(self) -> Markup | None:
        """It stands in the top bar. None leaves that place to the switch for the sound."""
        return None

    def players(self, play: "Play") -> tuple[Player, ...]:
        return players_of(play.table.setup)

    def banner(self, play: "Play") -> h.Node:
        """The banner stands above the prompt, and on the result above the story."""
        return None

    def prompt(self, play: "Play") -> str | None:
        """Returns None for the usual prompt."""
        return _("The game is paused.") if play.paused else None

    def corner(self, play: "Play") -> h.Node:
        """The corner is beside the buttons, where no move will ever be. None leaves it to undo."""
        is_running = not (play.asked or play.paused or play.question or play.table.gap or play.table.state.over)
        return icon_button(Control(_("Pause"), actions.Pause()), "pause", "pause") if is_running else None

    def page(self, play: "Play") -> Page | None:
        """Returns None for the usual board and result."""
        return None

    def sheet(self, play: "Play") -> h.Node:
        """Returns None for the sheets that every board has."""
        return None

    def buttons_while_waiting(self, play: "Play") -> tuple[Control | None, Control | None]:
        people = play.table.setup.people
        is_a_bots_turn = bool(people) and play.table.setup.decider(play.table.state) not in people
        skip = Control(_("Skip to my turn"), actions.Skip()) if is_a_bots_turn else None
        return Control(_("Go on"), actions.GoOn()) if play.paused else None, skip

    def buttons_after_the_end(self, play: "Play") -> h.Node:
        return next_game_buttons(play)

    def who_plays_next(self, play: "Play") -> h.Node:
        return change_of_players(play)
