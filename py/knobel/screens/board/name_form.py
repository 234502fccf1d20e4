"""Draws the form in which a player's name is corrected, during a game or after it."""

import htpy as h

from knobel.core import files
from knobel.core.errors import N_, KnobelError
from knobel.screens.frame.layout import titled_page
from knobel.screens.frame.screen import Page
from knobel.screens.frame.visit import Visit
from knobel.table.seats import Person
from knobel.table.setup import Setup
from knobel.widgets.actions import Action
from knobel.widgets.controls import main_button, name_field
from knobel.widgets.language import _


class Rename(Action):
    """Gives that seat the name that is in the form."""

    seat: int


def can_rename(setup: Setup, seat: int) -> bool:
    """At a table on several phones, each phone names only its own people."""
    if setup.is_shared:
        return Person(seat) in setup.people
    return seat < len(setup.seats)


def typed_name(visit: Visit) -> str:
    if not (name := visit.request.form.get("name", "").strip()):
        raise KnobelError(N_("Type a name first."))
    return files.checked_name(name)


def name_page(setup: Setup, seat: int, back: str) -> Page:
    """It is a page and no sheet, because Enter taps the main button, which under a sheet would make a move."""
    field = name_field("name", setup.seats[seat].name, id=f"name-{seat}")
    form = h.div(".paper.panel")[h.label(".labelled")[_("Name at seat {number}", number=seat + 1), field]]
    save = main_button(_("Take this name"), Rename(seat))
    return titled_page(_("Correct the name"), form, save, back)
