"""Shows the set-up: the players round a table, and the place card of one of them."""

from dataclasses import replace

import htpy as h

from knobel.core import limits
from knobel.core.spelling import whole_number
from knobel.games import Game, game_named
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Notice, Visit
from knobel.screens.settings import hint_levels
from knobel.screens.setup.actions import AddSeat, ChooseLength, ChooseSeat, RemoveSeat, Reset, UndoRemoval, UndoReset
from knobel.screens.setup.fields import planned_length, radios
from knobel.screens.setup.new_game import GUEST
from knobel.screens.setup.options_panel import options_panel
from knobel.screens.setup.seat_card import seat_card
from knobel.screens.setup.table_plan import Start, TablePlan, seat_options
from knobel.widgets.actions import Action, Edit
from knobel.widgets.controls import Control, choice_button, icon, main_button, row_link, wired
from knobel.widgets.dice import hand_picture
from knobel.widgets.edition_choice import edition_choice
from knobel.widgets.language import _, translate
from knobel.widgets.players import Player, avatar, player_name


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
        """The table stays, and a short game stays short."""
        self.plan.in_edition(game).remember(self.visit.settings)
        super().show_edition(game)

    def page(self) -> Page:
        plan = self.plan
        chosen = self.chosen if self.chosen in plan.seats else 0
        bots = sum(bool(player.level) for player in plan.players)
        content = h.div(".setup")[
            edition_choice(self.game),
            planned_length(plan, (len(plan.seats) - bots, bots)),
            _table(plan, chosen),
            seat_card(plan, chosen),
            plan.has_guests and _hints(plan),
            options_panel(plan, self.visit.decks),
            h.div(".rows")[
                self.game.has("pad")
                and row_link(_("Score pad for the real box"), link("pad", game=self.game.key), "check"),
                row_link(_("The ladder: beat all five"), link("ladder", game=self.game.key), "star"),
            ],
        ]
        start = main_button(_("Start the game"), Start())
        page = titled_page(translate(self.game.title), content, start)
        # “Back to the usual” and its undoing take each other's place, and so do the bins of the seats.
        return replace(page, meaning=f"{bool(plan.options_put_aside)} {len(plan.seats)}")


def _hints(plan: TablePlan) -> h.Node:
    choices = radios("hints", {"": _("Allowed"), "off": _("Not allowed")}, plan.fields["hints"])
    return h.fieldset(".switch.table-hints")[h.legend[_("Hints at this table")], choices]


def _table(plan: TablePlan, chosen: int) -> h.Node:
    free_chair = wired(Control("", AddSeat()), "add-seat", "chair free")[h.span[icon("plus")], _("Add a player")]
    return h.div(".round-table", role="group", aria_label=_("Seats"))[
        h.div(".centrepiece.emblem", aria_hidden="true")[hand_picture(plan.game.rules.DICE, plan.game.guide.EMBLEM)],
        (_chair(plan, player, chosen) for player in plan.players),
        len(plan.seats) < limits.MOST_SEATS and free_chair,
    ]


def _chair(plan: TablePlan, player: Player, chosen: int) -> h.Node:
    seat = player.seat
    help_ = plan.fields[f"help-{seat}"]
    return choice_button(ChooseSeat(seat), f"chair-{seat}", seat == chosen, "chair")[
        avatar(player, seat == chosen),
        player_name(player),
        h.span(".perks")[
            not player.level
            and help_ in hint_levels()
            and h.span[icon(f"hints-{help_}"), h.span(".unseen")[_("Hints"), ": ", hint_levels()[help_]]],
            (
                h.span[h.span(".unseen")[translate(option.label), ": "], f"+{number}"]
                for name, option in seat_options(plan.game, seat).items()
                if (number := whole_number(plan.fields[name].strip()))
            ),
        ],
    ]
