"""Shows a stored game that cannot be opened. That game is never written to."""

import htpy as h

from knobel.core.errors import KnobelError
from knobel.screens.board.actions import OpenCopy
from knobel.screens.frame.actions import Export
from knobel.screens.frame.address import Address, link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.frame.visit import Visit
from knobel.screens.setup.new_game import begin
from knobel.storage.salvage import salvaged
from knobel.widgets.actions import Action
from knobel.widgets.controls import Control, button, main_button
from knobel.widgets.language import _, ngettext, said


class DamagedGame(Screen):
    def __init__(self, visit: Visit, address: Address, text: str, fault: KnobelError) -> None:
        super().__init__(visit, address)
        self.fault = fault
        self.saved = salvaged(text)

    def act(self, action: Action) -> None:
        if action == OpenCopy() and self.saved:
            begin(self.visit, self.saved.record, "replace")
        else:
            super().act(action)

    def page(self) -> Page:
        content: h.Node = [
            h.p(".fault")[said(self.fault)],
            h.p[_("Knobel leaves the stored game as it is.")],
            button(Control(_("Export"), Export(self.address["id"])), "export"),
        ]
        copy = None
        if self.saved:
            label = ngettext("Open a copy with {n} move", "Open a copy with {n} moves", self.saved.step)
            copy = main_button(label, OpenCopy())
        return titled_page(_("This game cannot be opened"), content, copy, link("games"))
