"""Shows the settings."""

import htpy as h

from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.screens.parts.settings_switches import settings_switches
from knobel.widgets.language import _


class SettingsPage(Screen):
    def page(self) -> Page:
        licences = h.a(".row", href="licences.txt")[_("Licences of the bundled software")]
        switches = h.div(".paper.panel.switches")[settings_switches(self.visit.settings)]
        return titled_page(_("Settings"), [switches, h.div(".rows")[licences]])
