"""Draws the switches of the settings, on their own page and for a game's menu."""

import htpy as h

from knobel.screens.frame.actions import Set
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page, Screen
from knobel.storage.settings import Settings
from knobel.widgets.controls import switch
from knobel.widgets.language import LANGUAGES, _


class SettingsPage(Screen):
    def page(self) -> Page:
        licences = h.a(".row", href="licences.txt")[_("Licences of the bundled software")]
        switches = h.div(".paper.panel.switches")[settings_switches(self.visit.settings)]
        return titled_page(_("Settings"), [switches, h.div(".rows")[licences]])


def hint_levels() -> dict[str, str]:
    return {"off": _("Off"), "after": _("Afterwards"), "odds": _("Odds"), "best": _("Best move")}


def settings_switches(settings: Settings) -> h.Node:
    hints = _drawn(settings, {"hints": (_("Hints"), hint_levels())})
    return [hints, help_switches(settings), device_switches(settings)]


def help_switches(settings: Settings) -> h.Node:
    """The level of help is not among them: in a game, the bulb offers it."""
    switches = {"tutor": (_("Tutor: warn me of a costly move"), _off_on())}
    return _drawn(settings, switches)


def device_switches(settings: Settings) -> h.Node:
    switches = {
        "speed": (
            _("Speed of the bots"),
            {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast"), "instant": _("Instant")},
        ),
        "spot": (_("Bean Dice: spot it yourself"), _off_on()),
        "language": (_("Language"), {"auto": _("Automatic"), **LANGUAGES}),
        "theme": (_("Colours"), {"auto": _("Automatic"), "light": _("Light"), "dark": _("Dark")}),
        "sound": (_("Sound"), _off_on()),
        "vibration": (_("Vibration"), {"auto": _("Automatic"), **_off_on()}),
    }
    return _drawn(settings, switches)


def _off_on() -> dict[str, str]:
    return {"off": _("Off"), "on": _("On")}


def _drawn(settings: Settings, switches: dict[str, tuple[str, dict[str, str]]]) -> h.Node:
    return [
        switch(label, {Set(name, value): text for value, text in choices.items()}, Set(name, settings[name]))
        for name, (label, choices) in switches.items()
    ]
