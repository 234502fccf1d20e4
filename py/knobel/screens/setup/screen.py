"""Changes the table that is being set up, and begins its game."""

from knobel.games import Game, game_named
from knobel.screens.frame.address import Address
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.setup.actions import AddSeat, ChooseLength, ChooseSeat, RemoveSeat, Reset, UndoRemoval, UndoReset
from knobel.screens.setup.new_game import GUEST
from knobel.screens.setup.page import setup_page
from knobel.screens.setup.table_plan import Start, TablePlan
from knobel.widgets.actions import Action, Edit
from knobel.widgets.controls import Control
from knobel.widgets.language import _


class SetupPage(Screen):
    """The table is remembered as it is changed."""

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self.game = game_named(address["game"])
        self.chosen = 0
        self._before_removal: TablePlan | None = None
        if address["guest"] and not self.plan.has_guests:
            self.plan.filled({"who-1": GUEST}).remember(visit.settings)

    @property
    def plan(self) -> TablePlan:
        return TablePlan.last(self.visit.settings).filled({"game": self.game.key})

    def act(self, action: Action) -> None:
        plan, settings = self.plan, self.visit.settings
        match action:
            case Edit():
                plan.edited(self.visit.request.form).remember(settings)
            case ChooseSeat(seat):
                self.chosen = seat
            case ChooseLength(units=units):
                plan.with_length(self.game, units).remember(settings)
            case AddSeat():
                plan.with_another_seat().remember(settings)
                self.chosen = self.plan.seats[-1]
            case RemoveSeat(seat) if plan.without_seat(seat) != plan:
                plan.without_seat(seat).remember(settings)
                self.chosen, self._before_removal = max(seat - 1, 0), plan
                gone = _("{name} has left the table.", name=plan.players[seat].name)
                self.visit.notice = Notice(gone, Control(_("Undo"), UndoRemoval()))
            case UndoRemoval() if self._before_removal:
                self._before_removal.remember(settings)
            case Reset():
                plan.with_usual_options().remember(settings)
            case UndoReset():
                plan.with_options_back().remember(settings)
            case Start():
                plan.filled(self.visit.request.form).start(self.visit, "replace")  # leaving the game leads past here
            case _:
                super().act(action)

    def show_edition(self, game: Game) -> None:
        """Keeps the players in the other edition, and a short game short."""
        self.plan.in_edition(game).remember(self.visit.settings)
        super().show_edition(game)

    def page(self) -> Page:
        plan = self.plan
        return setup_page(plan, self.chosen if self.chosen in plan.seats else 0, self.visit.decks)
