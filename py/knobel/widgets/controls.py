"""Draws buttons and links. `data-action` and `data-move` are all that the page's script knows of them."""

from collections.abc import Mapping
from dataclasses import dataclass

import htpy as h
from markupsafe import Markup

from knobel.core import limits
from knobel.core.moves import Submission, move_in
from knobel.widgets.actions import Action, Say, Submit
from knobel.widgets.dice import sprite
from knobel.widgets.language import per_language


@dataclass(frozen=True)
class Control:
    """Says what a button does. One that cannot be used has a `why_not`, which it shows and says when tapped."""

    label: str
    action: Action | None = None
    move: Submission | None = None  # only where a tap adds to the record
    why_not: str = ""
    link_to_share: str = ""  # the page shares or copies it during the tap, and only then sends the action
    is_urgent: bool = False  # it is what the player should do next, though it is no move


def move_control(label: str, seat: int, submission: Submission) -> Control:
    return Control(label, Submit(seat, str(submission)), move_in(submission) or submission)


def icon(name: str) -> Markup:
    return sprite("icon", f"icon-{name}")


def wired(control: Control, element_id: str, css: str) -> h.Element:
    action = Say(control.why_not) if control.why_not else control.action
    return h.button(
        id=element_id,
        class_=css,
        type="button",
        data_action=str(action) if action else None,
        data_move=str(control.move) if control.move else None,
        data_share_link=control.link_to_share or None,
        aria_disabled="true" if control.why_not else None,
        title=control.why_not or None,
    )


@per_language
def button(control: Control, element_id: str, css: str = "button") -> Markup:
    return Markup(wired(control, element_id, css)[control.label])


def main_button(label: str, action: Action, element_id: str = "main") -> Markup:
    """Draws the button under the thumb."""
    return button(Control(label, action), element_id, "button main")


@per_language
def icon_button(control: Control, element_id: str, name: str) -> Markup:
    return Markup(wired(control, element_id, "round")[icon(name), h.span(".unseen")[control.label]])


@per_language
def icon_link(label: str, address: str, element_id: str, name: str, history: str = "push") -> Markup:
    link = h.a(".round", id=element_id, href=address, data_history=history)
    return Markup(link[icon(name), h.span(".unseen")[label]])


def row_link(label: str, address: str, name: str, history: str = "push") -> h.Element:
    return h.a(".row", id=f"to-{name}", href=address, data_history=history)[icon(name), label]


def summary(title: h.Node, facts: h.Node) -> h.Element:
    """Draws the text of a row: a title, with smaller facts under it."""
    return h.span(".summary")[h.b[title], h.small[facts]]


def choice_button(action: Action, element_id: str, is_chosen: bool, css: str | None = None) -> h.Element:
    """Draws a button that shows whether it is the chosen one. The caller fills it."""
    return h.button(
        id=element_id, class_=css, type="button", data_action=str(action), aria_pressed=str(is_chosen).lower()
    )


def switch(label: str, choices: Mapping[Action, str], chosen: Action, css: str = "") -> h.Element:
    """Draws a choice of one among several, which takes effect at once."""
    buttons = (
        choice_button(action, str(action).strip().replace(" ", "-"), action == chosen)[text]
        for action, text in choices.items()
    )
    return h.fieldset(class_=["switch", css])[h.legend[label], h.div[buttons]]


def name_field(field: str, value: str, **attributes: str | None) -> h.VoidElement:
    """Draws the field for the name of a player or a deck."""
    usual = {"id": field, "name": field, "value": value, "maxlength": str(limits.NAME_LENGTH), "autocomplete": "off"}
    return h.input(**{**usual, **attributes})


def select(name: str, label: str, choices: Mapping[str, str], chosen: str) -> h.Element:
    options = (h.option(value=value, selected=value == chosen)[text] for value, text in choices.items())
    return h.select(id=name, name=name, aria_label=label)[options]


def file_button(label: str, verb: str, most_bytes: int) -> h.Element:
    return h.label(".button.file")[label, h.input(id=verb, type="file", data_file=verb, data_limit=most_bytes)]


def progress(label: str, done: float | None = None) -> h.Element:
    return h.label(".working")[label, h.progress(max="100", value=None if done is None else str(round(100 * done)))]
