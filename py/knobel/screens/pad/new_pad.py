"""The page that begins a score pad."""

from contextlib import suppress
from dataclasses import replace

import htpy as h

from knobel.core import limits
from knobel.core.errors import KnobelError
from knobel.games import Game, game_named, games_with
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.pad.actions import BeginPad
from knobel.screens.pad.screen import begin_pad
from knobel.screens.parts.game_summary import resume_row
from knobel.screens.parts.new_game import HUMAN, seated
from knobel.screens.parts.table_plan import OURS, TablePlan
from knobel.table.mode import PAD
from knobel.table.score_pad import scores_in
from knobel.table.setup import Setup
from knobel.widgets.actions import Action, Edit
from knobel.widgets.controls import Control, button
from knobel.widgets.language import _, translate

_MOST_OPEN = 2


class NewPad(Screen):
    """From a game's set-up, it takes that table's names. Otherwise those of a pad, if that was the last game."""

    def __init__(self, visit: Visit, address: Address) -> None:
        super().__init__(visit, address)
        self._games = [game_named(address["game"])] if address["game"] else games_with("pad")
        names = [*self._last_names(), *[""] * limits.MOST_SEATS]
        self._names = {f"name-{seat}": names[seat] for seat in range(limits.MOST_SEATS)}

    def _last_names(self) -> list[str]:
        games = self.visit.games
        last = next(filter(None, map(games.listing, games.recent())), None)
        if last and last.record and last.record.setup.mode == PAD and not self.address["game"]:
            return [seat.name for seat in last.record.setup.seats]
        players = TablePlan.last(self.visit.settings).players
        return [_("Player {number}", number=each.seat + 1) if each.level else each.name for each in players]

    def act(self, action: Action) -> None:
        if isinstance(action, Edit | BeginPad):
            self._names = {field: self.visit.form.get(field, name) for field, name in self._names.items()}
        if isinstance(action, BeginPad):
            begin_pad(self.visit, self._setup(game_named(action.game)))
        else:
            super().act(action)

    def _plan(self, game: Game) -> TablePlan:
        return TablePlan.last(self.visit.settings).filled({"game": game.key, f"cards-{game.key}": OURS})

    def _setup(self, game: Game) -> Setup:
        """With the house rules of the set-up, and the faces of those who sat there."""
        plan = self._plan(game)
        faces = {player.name: player.face for player in plan.players if not player.level}
        names = [name for name in self._names.values() if name.strip()]
        seats = tuple(replace(seat, face=faces.get(seat.name, "")) for seat in seated([HUMAN] * len(names), names))
        return Setup(game, seats, rules=plan.setup(self.visit).rules, mode=PAD)

    def _open_pads(self) -> list[h.Node]:
        """Whoever comes back in the middle of a game looks for it here."""
        games = self.visit.games
        rows: list[h.Node] = []
        pads = [game for game in games.unfinished() if game.record and game.record.setup.mode == PAD]
        for pad in pads[:_MOST_OPEN]:
            with suppress(KnobelError):  # the list of games says what is wrong with it
                rows.append(resume_row(pad, scores_in(games.record(pad.id))))
        return rows

    def _rules_row(self, game: Game) -> h.Node:
        changed = [translate(option.label) for option in self._plan(game).changed_rules]
        return h.a(".row", id=f"rules-{game.key}", href=link("setup", game=game.key))[
            h.span(".summary")[
                _("House rules: {game}", game=translate(game.title)),
                bool(changed) and h.small[_("Changed: {rules}", rules=" · ".join(changed))],
            ]
        ]

    def page(self) -> Page:
        fields = (
            h.input(
                id=field,
                name=field,
                type="text",
                value=name,
                maxlength=limits.NAME_LENGTH,
                autocomplete="off",
                placeholder=_("Add a player"),
                aria_label=_("Player {number}", number=number),
            )
            for number, (field, name) in enumerate(self._names.items(), start=1)
        )
        content = [
            bool(pads := self._open_pads()) and [h.div(".rows")[pads], h.h2[_("Or begin a new pad")]],
            h.p[_("You play with the real box, and Knobel keeps the score. Who is at the table?")],
            h.div(".paper.panel")[fields],
            h.div(".rows")[map(self._rules_row, self._games)],
        ]
        bar = [
            button(Control(translate(game.title), BeginPad(game.key)), f"pad-{game.key}", "button gold")
            for game in self._games
        ]
        return titled_page(_("Score pad"), content, bar)
