"""Offers to open a table on several phones. An installed app gets no links, so an invitation can be pasted here."""

import htpy as h

from knobel.core.link_code import code_in
from knobel.screens.frame.address import link
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.together.invitation import read_invitation
from knobel.widgets.actions import Action, Edit
from knobel.widgets.controls import Control, button
from knobel.widgets.language import _, translate


class OpenInvitation(Action):
    """Opens the link that was pasted."""


def _checked(pasted: str) -> str:
    """Returns the invitation that the text begins with, as it was sent."""
    read_invitation(pasted)
    return code_in(pasted)


class PasteInvitation(Screen):
    _pasted = ""

    def act(self, action: Action) -> None:
        if action in (Edit(), OpenInvitation()):
            self._pasted = self.visit.request.form.get("invitation", "")
        if action == OpenInvitation():
            table, _and, before = self._pasted.split("table=")[-1].partition("before=")
            self.visit.go(link("join", table=_checked(table), before=code_in(before)), "replace")
        else:
            super().act(action)

    def page(self) -> Page:
        how = _("Everyone plays on their own phone. Open a table, then show its code or send its link.")
        tables = [h.a(".button.gold", id="gather", href=link("gather"))[_("Open a table")]]
        if not self.visit.network.has_relay or self.visit.network.trouble:
            how = _("Everyone plays on their own phone. After your turn you send a link, in any messenger.")
            tables = [
                h.a(".button.gold", id=f"open-{game.key}", href=link("setup", game=game.key, guest=1))[
                    translate(game.title)
                ]
                for game in self.visit.settings.games()
            ]
        field = h.input(id="invitation", name="invitation", value=self._pasted, autocomplete="off", spellcheck="false")
        content = [
            h.section(".paper.panel")[h.h2[_("Open a table")], h.p[how], h.div(".buttons")[tables]],
            h.section(".paper.panel")[
                h.h2[_("Invited?")],
                h.label(".labelled")[_("Paste the link here"), field],
                button(Control(_("Open the invitation"), OpenInvitation()), "main"),
            ],
        ]
        return titled_page(_("Play on several phones"), content)
