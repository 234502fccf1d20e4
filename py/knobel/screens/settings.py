"""Draws the switches of the settings, on their own page and for a game's menu."""

import htpy as h

from knobel.screens.frame.actions import Set
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.storage.settings import Settings
from knobel.widgets.controls import switch
from knobel.widgets.language import LANGUAGES, _

FOR_THE_DEVICE = ("speed", "spot", "language", "theme", "sound", "vibration")


class SettingsPage(Screen):
    def page(self) -> Page:
        licences = h.a(".row", href="licences.txt")[_("Licences of the bundled software")]
        panel = h.div(".paper.panel.switches")[switches(self.visit.settings, "hints", "tutor", *FOR_THE_DEVICE)]
        return titled_page(_("Settings"), [panel, h.div(".rows")[licences]])


def hint_levels() -> dict[str, str]:
    return {"off": _("Off"), "after": _("Afterwards"), "odds": _("Odds"), "best": _("Best move")}


def switches(settings: Settings, *names: str) -> h.Node:
    off_on = {"off": _("Off"), "on": _("On")}
    speeds = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")}
    labels_and_choices = {
        "hints": (_("Hints"), hint_levels()),
        "tutor": (_("Tutor: warn me of a costly move"), off_on),
        "speed": (_("Speed of the bots"), speeds),
        "spot": (_("Bean Dice: spot it yourself"), off_on),
        "language": (_("Language"), {"auto": _("Automatic"), **LANGUAGES}),
        "theme": (_("Colours"), {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}),
        "sound": (_("Sound"), off_on),
        "vibration": (_("Vibration"), {"auto": _("Automatic"), **off_on}),
    }
    return [
        switch(label, {Set(name, value): text for value, text in choices.items()}, Set(name, settings[name]))
        for name, (label, choices) in labels_and_choices.items()
        if name in names
    ]
