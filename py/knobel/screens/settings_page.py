"""The settings, as a page of their own and in a game's menu."""

import htpy as h

from knobel.screens.frame import titled_page
from knobel.screens.screen import Page, Screen
from knobel.shelf.settings import Settings
from knobel.widgets.controls import switch
from knobel.widgets.language import LANGUAGES, _


def hint_levels() -> dict[str, str]:
    return {"off": _("Off"), "odds": _("Odds"), "best": _("Best move")}


def settings_switches(settings: Settings) -> h.Node:
    off_on = {"off": _("Off"), "on": _("On")}
    switches = {
        "hints": (_("Hints"), hint_levels()),
        "tutor": (_("Tutor: warn me of a costly move"), off_on),
        "speed": (
            _("Speed of the bots"),
            {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")},
        ),
        "language": (_("Language"), {"auto": _("Automatic"), **LANGUAGES}),
        "theme": (_("Colours"), {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}),
        "sound": (_("Sound"), off_on),
        "vibration": (_("Vibration"), off_on),
    }
    return [switch(label, f"set {name}", choices, settings[name]) for name, (label, choices) in switches.items()]


class SettingsPage(Screen):
    def page(self) -> Page:
        licences = h.a(".row", href="licences.txt")[_("Licences of the bundled software")]
        return titled_page(_("Settings"), [settings_switches(self.visit.settings), h.div(".rows")[licences]])
