"""Shows the page that begins a score pad."""

from contextlib import suppress

import htpy as h

from knobel.core.errors import KnobelError
from knobel.games import Game, game_named
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.pad.actions import BeginPad
from knobel.screens.pad.screen import begin_pad
from knobel.screens.pad.table_form import ROWS, fields_of, house_rules, name_fields, named_rows, with_form
from knobel.screens.panels.game_summary import resume_row
from knobel.screens.setup.actions import ChooseLength
from knobel.screens.setup.fields import planned_length
from knobel.screens.setup.table_plan import TablePlan, seat_options, usual_options
from knobel.table.score_pad import scores_in
from knobel.table.seats import Seat
from knobel.table.setup import Kind, Setup
from knobel.widgets.actions import Action, Edit
from knobel.widgets.controls import Control, button
from knobel.widgets.edition_choice import edition_choice
from knobel.widgets.language import _, translate

_MOST_OPEN = 2


class NewPad(Screen):
    """The house rules are the set-up's. What is typed for each person is in the address, so it outlasts a reload."""

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self._named = game_named(address["game"]) if address["game"] else None
        offered = self._last_people()
        is_typed = any(map(address.facts.get, offered))
        self._people = {field: address[field] for field in offered} if is_typed else offered

    def shows(self, address: Address) -> bool:
        return address == self.address or (address.facts == self._facts and address.screen == self.address.screen)

    @property
    def _games(self) -> list[Game]:
        return [self._named] if self._named else [game for game in self.visit.settings.games() if game.has("pad")]

    @property
    def _facts(self) -> dict[str, str]:
        return {name: text for name, text in {"game": self.address["game"], **self._people}.items() if text}

    def _own_fields(self, row: int) -> list[str]:
        return [field for game in self._games for edition in game.editions for field in seat_options(edition, row)]

    def _last_people(self) -> dict[str, str]:
        """Offers the people of the set-up, or those of the last pad if that was played last and no game is named."""
        games, plan = self.visit.games, TablePlan.last(self.visit.settings)
        planned = [_("Player {number}", number=each.seat + 1) if each.level else each.name for each in plan.players]
        people = TablePlan.usual().filled({f"name-{row}": name for row, name in enumerate(planned)})
        last = next(filter(None, map(games.listing, games.recent())), None)
        if last and last.record and last.record.setup.kind is Kind.PAD and not self.address["game"]:
            people = people.filled(fields_of(last.record.setup))
        for row, name in named_rows(people).items():
            if name in planned:
                seat = row if planned[row : row + 1] == [name] else planned.index(name)
                theirs = map(plan.fields.__getitem__, self._own_fields(seat))
                people = people.filled(dict(zip(self._own_fields(row), theirs, strict=True)))
        return {field: people.fields[field] for row in ROWS for field in (f"name-{row}", *self._own_fields(row))}

    def act(self, action: Action) -> None:
        match action:
            case Edit():
                self._take_the_form()
                self.visit.go(link("pad", **self._facts), "replace")
            case ChooseLength(key, units):
                settings = self.visit.settings
                TablePlan.last(settings).with_length(game_named(key), units).remember(settings)
            case BeginPad(key):
                self._take_the_form()
                self.visit.settings.choose_edition(game_named(key))
                begin_pad(self.visit, self._setup(game_named(key)))
            case _:
                super().act(action)

    def show_edition(self, game: Game) -> None:
        if self._named:
            self.visit.go(link("pad", **{**self._facts, "game": game.key}), "replace")

    def _take_the_form(self) -> None:
        form, plan = self.visit.request.form, TablePlan.last(self.visit.settings)
        self._people = {field: form.get(field, text) for field, text in self._people.items()}
        rules = {field: form[field] for game in self._games for field in usual_options(game) if field in form}
        if plan.filled(rules) != plan:
            plan.filled(rules).remember(self.visit.settings)

    def _plan(self, game: Game) -> TablePlan:
        return TablePlan.last(self.visit.settings).filled({"game": game.key, **self._people})

    def _setup(self, game: Game) -> Setup:
        """Builds the pad's set-up. Whoever sat at the last table keeps their face."""
        plan, sat = self._plan(game), TablePlan.last(self.visit.settings).players
        faces = {player.name: player.face for player in sat if not player.level}
        seats = {row: Seat(name, face=faces.get(name, "")) for row, name in named_rows(plan).items()}
        return with_form(Setup(game, (), kind=Kind.PAD), plan, seats)

    def _open_pads(self) -> list[h.Node]:
        """Lists the open pads, since whoever comes back in the middle of a game looks for it here."""
        games = self.visit.games
        rows: list[h.Node] = []
        pads = [game for game in games.unfinished() if game.record and game.record.setup.kind is Kind.PAD]
        for pad in pads[:_MOST_OPEN]:
            with suppress(KnobelError):  # the list of games says what is wrong with it
                rows.append(resume_row(pad, scores_in(games.record(pad.id))))
        return rows

    def page(self) -> Page:
        plans = list(map(self._plan, self._games))
        content = [
            bool(pads := self._open_pads()) and [h.div(".rows")[pads], h.h2[_("Or begin a new pad")]],
            [edition_choice(game, _which_box(game)) for game in self._games],
            h.p[_("You play with the real box, and Knobel keeps the score. Who is at the table?")],
            name_fields(plans[0]),
            [planned_length(plan, legend=translate(plan.game.title)) for plan in plans],
            list(map(house_rules, plans)),
        ]
        bar = [
            button(Control(translate(game.title), BeginPad(game.key)), f"pad-{game.key}", "button gold")
            for game in self._games
        ]
        return titled_page(_("Score pad"), content, bar)


def _which_box(game: Game) -> str:
    return _("{game}: which dice are in your box?", game=translate(game.family.title))
